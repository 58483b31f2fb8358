"""A small synthesiser. A sound is a list of samples, and every voice starts and ends at zero."""

import wave
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from math import cos, exp, log10, pi, sin, tau
from pathlib import Path
from random import Random

Samples = list[float]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
LOUDNESS_SECONDS = 0.1  # About the time over which the ear adds up a short sound.


@dataclass(frozen=True)
class Timbre:
    partials: tuple[tuple[float, float, float], ...]
    """Each is a multiple of the pitch, a strength, and how much faster than the note it dies."""
    attack: float = 0.004


MARIMBA = Timbre(((1, 1, 1), (2, 0.12, 1.8), (4, 0.2, 4)))
BELL = Timbre(((1, 1, 1), (2, 0.3, 1.3), (3, 0.12, 2), (5.04, 0.04, 4)))
KEYS = Timbre(((1, 1, 1), (1.003, 0.3, 1), (2, 0.3, 1.6), (3, 0.08, 2.5)), attack=0.012)
REED = Timbre(((1, 1, 1), (3, 0.24, 1.3), (5, 0.07, 1.8)), attack=0.01)  # A rounded square wave.
BASS = Timbre(((1, 1, 1), (2, 0.5, 1.4), (3, 0.18, 2)), attack=0.012)
WOOD = Timbre(((1, 1, 1), (2.4, 0.4, 1.8), (3.9, 0.12, 3)), attack=0.002)


def hertz(note: str) -> float:
    """The pitch of a note such as "A4"."""
    return 440 * 2 ** (int(note[1]) - 4 + (SEMITONES[note[0]] - SEMITONES["A"]) / 12)


@dataclass(frozen=True)
class Synth:
    rate: int

    def tone(self, timbre: Timbre, note: str, seconds: float, bend: float = 0) -> Samples:
        """A struck note that dies away, gliding by `bend` semitones as it does."""
        length, step = round(seconds * self.rate), tau * hertz(note) / self.rate
        phases = list(accumulate(step * 2 ** (bend / 12 * at / length) for at in range(length)))
        samples = [0.0] * length
        for multiple, strength, haste in timbre.partials:
            decay = -4.5 * haste / length
            for at, phase in enumerate(phases):
                samples[at] += strength * exp(decay * at) * sin(multiple * phase)
        return self._faded(samples, timbre.attack, seconds / 4)

    def swish(self, start: float, end: float, seconds: float, rng: Random) -> Samples:
        """Noise in a band that sweeps between two frequencies, like card on cloth."""
        length = round(seconds * self.rate)
        samples = [rng.random() * 2 - 1 for _ in range(length)]
        for _ in range(2):  # Twice through a state-variable filter takes the hiss off.
            low = band = 0.0
            for at, sample in enumerate(samples):
                tuning = 2 * sin(pi * start * (end / start) ** (at / length) / self.rate)
                low += tuning * band
                band += tuning * (sample - low - 0.8 * band)
                samples[at] = band
        return self._faded(samples, seconds * 0.3, seconds * 0.7)

    def mix(self, parts: Iterable[tuple[float, float, Samples]]) -> Samples:
        """Adds up parts, each given as its start in seconds, its gain and its samples."""
        mixed: Samples = []
        for seconds, gain, samples in parts:
            start = round(seconds * self.rate)
            mixed += [0.0] * (start + len(samples) - len(mixed))
            for at, sample in enumerate(samples, start):
                mixed[at] += gain * sample
        return mixed

    def echoed(self, samples: Samples, delay: float) -> Samples:
        return self.mix([(0, 1, samples), (delay, 0.2, samples), (2 * delay, 0.06, samples)])

    def levelled(self, samples: Samples, decibels: float) -> Samples:
        """Scaled so that the loudest tenth of a second has this RMS level, in dB of full scale."""
        window = round(LOUDNESS_SECONDS * self.rate)
        energy = [0.0] * window + list(accumulate(sample * sample for sample in samples))
        loudest = max(
            after - before for before, after in zip(energy, energy[window:], strict=False)
        )
        gain = 10 ** ((decibels - 10 * log10(loudest / window)) / 20)
        return [gain * sample for sample in samples]

    def write(self, path: Path, samples: Samples) -> None:
        # array() refuses a sample that would clip.
        frames = array("h", (round(sample * 32767) for sample in samples))
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, self.rate, len(frames), "NONE", ""))
            file.writeframes(frames.tobytes())

    def _faded(self, samples: Samples, rise: float, fall: float) -> Samples:
        for seconds, edge, inward in ((rise, 0, 1), (fall, -1, -1)):
            length = int(seconds * self.rate)
            for at in range(length):
                samples[edge + inward * at] *= (1 - cos(pi * at / length)) / 2
        return samples
