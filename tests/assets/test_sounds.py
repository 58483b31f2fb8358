"""Measures the shipped sounds, with none of the generator's own arithmetic."""

import cmath
import wave
from array import array
from functools import cache
from itertools import accumulate, pairwise
from math import log10, tau

import pygame
import pytest

from assets.make import sounds
from game import ASSETS
from game.advice import LEVELS

FOLDER = ASSETS / "sounds"
FULL_SCALE = 32768
POINTS = [f"point{step}" for step in range(8)]
LOUDNESS = {
    **dict.fromkeys(["move", "flip", "turn", "slide", "tick", "deal"], -27),
    **dict.fromkeys(
        ["lay", "select", "back", "refuse", "hint", "hop", "chip", "gem", "wrong"], -24
    ),
    **dict.fromkeys([*POINTS, "loss", "star", "lose", "right", "heart", "multiplier"], -20),
    **dict.fromkeys(["bonus", "win", "slam", "unlock", "mark", "badge"], -18),
}
EFFECTS = list(LOUDNESS)
TUNES = ["home", *LEVELS]
NOISY = {"flip", "turn", "slide", "lay", "deal"}


@cache
def read(name, folder=FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        return array("h", file.readframes(file.getnframes())), file.getframerate()


@cache
def decoded(place):
    """As the game's mixer hears it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(22_050, -16, 1, allowedchanges=0)
        samples = array("h", pygame.Sound(FOLDER / f"{place}.ogg").get_raw())
        pygame.mixer.quit()
    return samples


def loudest(samples, length):
    """The RMS level, in dB of full scale, of the loudest run of `length` samples."""
    energy = list(accumulate(sample * sample for sample in [0, *samples, *[0] * length]))
    most = max(energy[at + length] - energy[at] for at in range(len(samples)))
    return 10 * log10(most / length / FULL_SCALE**2)


def sharpest_kink(samples):
    """The largest third difference: small for a low tone, and twice the size of any jump."""
    for _ in range(3):
        samples = [after - before for before, after in pairwise(samples)]
    return max(map(abs, samples))


def strongest_semitone(name):
    """Counted from A4, by a Fourier sum at each semitone."""
    samples, rate = read(name)

    def strength(semitone):
        step = -1j * tau * 440 * 2 ** (semitone / 12) / rate
        return abs(sum(samples[at] * cmath.exp(step * at) for at in range(0, len(samples), 8)))

    return max(range(-12, 24), key=strength)


def test_the_folder_holds_these_sounds_and_stays_small():
    assert {path.stem for path in FOLDER.iterdir()} == {*EFFECTS, *TUNES}
    assert set(EFFECTS) == set(sounds.EFFECTS)
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 2_500_000


@pytest.mark.parametrize("name", LOUDNESS)
def test_a_sound_has_headroom_no_offset_and_the_loudness_of_its_kind(name):
    samples, rate = read(name)
    assert rate == 44_100
    assert max(map(abs, samples)) < FULL_SCALE / 2
    assert abs(sum(samples) / len(samples)) < FULL_SCALE / 1000
    assert loudest(samples, rate // 10) == pytest.approx(LOUDNESS[name], abs=0.5)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_has_no_click(name):
    samples, _ = read(name)
    assert max(map(abs, samples[:4] + samples[-4:])) < FULL_SCALE / 1000
    if name not in NOISY:
        assert sharpest_kink(samples) < FULL_SCALE / 50


@pytest.mark.parametrize("place", TUNES)
def test_a_tune_loops_without_a_click_and_is_even_from_phrase_to_phrase(place):
    samples = decoded(place)
    assert 29 < len(samples) / 22_050 < 43
    assert sharpest_kink(samples[-50:] + samples[:50]) < FULL_SCALE / 200
    sparse = samples[::20]
    assert loudest(sparse, 110) == pytest.approx(-24, abs=1)
    length = len(sparse) // 4
    levels = [loudest(sparse[at * length :][:length], length) for at in range(4)]
    assert max(levels) - min(levels) < 2


def test_every_place_has_a_tempo_of_its_own():
    assert len({len(decoded(place)) for place in TUNES}) == len(TUNES)


def test_the_generator_makes_the_shipped_music(tmp_path):
    sounds.make("home", tmp_path)
    made = read("home", tmp_path)[0][::20]
    error = [one - other for one, other in zip(made, decoded("home")[::20], strict=True)]
    assert loudest(error, len(error)) < loudest(made, len(made)) - 20


def test_points_rise_through_the_pentatonic_scale():
    assert [strongest_semitone(name) for name in POINTS] == [-2, 0, 3, 5, 7, 10, 12, 15]


@pytest.mark.parametrize("name", LOUDNESS)
def test_the_generator_makes_the_shipped_file(tmp_path, name):
    sounds.make(name, tmp_path)
    pairs = zip(read(name, tmp_path)[0], read(name)[0], strict=True)
    # Another system's sin() may round the last bit differently.
    assert max(abs(made - shipped) for made, shipped in pairs) <= 1
