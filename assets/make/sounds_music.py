"""The music: sixteen lightly swung bars in C major, for marimba, keys, bass and shaker."""

from collections.abc import Iterator
from functools import cache
from random import Random

from assets.make.sounds_synth import BASS, KEYS, MARIMBA, Samples, Synth

SYNTH = Synth(22_050)
BEAT = 60 / 112.5
SWING = 0.58  # The share of a beat that its first half takes.
LEAD_IN = 0.02  # The seam falls in the hush just before the first beat.

# Two bass notes, then a voicing that moves by small steps from chord to chord.
CHORDS = {
    "Cmaj7": "C3 G2 G3 B3 E4",
    "Am7": "A2 E3 G3 C4 E4",
    "Fmaj7": "F2 C3 A3 C4 E4",
    "G6": "G2 D3 G3 B3 E4",
    "Em7": "E3 B2 G3 B3 D4",
    "Dm7": "D3 A2 A3 C4 F4",
    "G7": "G2 D3 G3 B3 F4",
    "G7sus": "G2 D3 G3 C4 F4",
}
# A chord and eight half beats of melody a bar.
BARS = (
    ("Cmaj7", "E5 .  G5 .  .  E5 D5 C5"),
    ("Am7", "  E5 .  .  .  .  .  A4 C5"),
    ("Fmaj7", "A5 .  G5 .  .  E5 C5 A4"),
    ("G6", "   D5 .  .  .  .  .  .  . "),
    ("Cmaj7", "E5 .  G5 .  .  E5 D5 C5"),
    ("Em7", "  B4 .  .  .  .  .  G4 B4"),
    ("Dm7", "  D5 .  F5 .  E5 .  C5 . "),
    ("G7", "   D5 .  .  .  .  .  G4 A4"),
    ("Fmaj7", "C5 .  .  A4 C5 .  E5 . "),
    ("G6", "   D5 .  .  B4 D5 .  G5 . "),
    ("Em7", "  G5 .  .  E5 B4 .  D5 . "),
    ("Am7", "  C5 .  .  .  .  .  E5 G5"),
    ("Dm7", "  A5 .  F5 .  .  E5 D5 . "),
    ("G7", "   B4 .  D5 .  .  F5 E5 D5"),
    ("Cmaj7", "C5 .  .  .  .  .  .  . "),
    ("G7sus", ".  .  G4 A4 C5 .  D5 . "),
)

_tone = cache(SYNTH.tone)


def music(rng: Random) -> Samples:
    played = SYNTH.mix(part for bar in range(len(BARS)) for part in _bar(bar, rng))
    length = round(len(BARS) * 4 * BEAT * SYNTH.rate)
    # What rings on past the end is heard under the start, so the loop has no seam.
    loop = SYNTH.mix([(0, 1, played[:length]), (0, 1, played[length:])])
    # A mixer that resamples pads both ends with silence, so cut where the wave crosses zero.
    cut = min(range(round(LEAD_IN * SYNTH.rate)), key=lambda at: abs(loop[at - 1]) + abs(loop[at]))
    return loop[cut:] + loop[:cut]


def _bar(bar: int, rng: Random) -> Iterator[tuple[float, float, Samples]]:
    def part(half_beat: int, gain: float, samples: Samples) -> tuple[float, float, Samples]:
        beats = 4 * bar + half_beat // 2 + half_beat % 2 * SWING
        # No player is exactly on time, or strikes twice alike.
        return LEAD_IN + beats * BEAT + 0.008 * rng.random(), gain * (1 - rng.random() / 5), samples

    chord, melody = BARS[bar]
    root, fifth, *voicing = CHORDS[chord].split()
    yield part(0, 0.6, _tone(BASS, root, 1.8))
    yield part(4, 0.45, _tone(BASS, fifth, 1.4))
    for note in voicing:
        yield part(0, 0.2, _tone(KEYS, note, 3.2))
        yield part(3, 0.14, _tone(KEYS, note, 2.0))
    for half_beat, note in enumerate(melody.split()):
        if note != ".":
            gain = 0.4 if half_beat % 2 else 0.52
            yield part(half_beat, gain, _tone(MARIMBA, note, 1.1))
            yield part(half_beat + 2, gain / 7, _tone(MARIMBA, note, 1.1))  # Its echo.
    for half_beat, gain in ((2, 0.06), (5, 0.03), (6, 0.06)):
        yield part(half_beat, gain, SYNTH.swish(3200, 2600, 0.07, rng))
