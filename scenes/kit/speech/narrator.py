"""Decides what is read aloud: whatever is new on the top screen, and the control in focus."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.language import Catalogue
from scenes.kit.canvas import Canvas
from scenes.kit.stack import Layer

if TYPE_CHECKING:
    from scenes.kit.speech.voice import Voice

SIGNS = {"−": "speech.minus", "×": "speech.times", " : ": "speech.to", "=": "speech.equals"}


class Narrator:
    """All that is to be said in one frame becomes one utterance."""

    def __init__(self) -> None:
        self.voice: Voice | None = None
        self._layer: Layer | None = None
        self._told: Sequence[str] = ()
        self._asked: list[str] = []

    @property
    def speaking(self) -> bool:
        return bool(self.voice and self.voice.speaking)

    def start(self) -> bool:
        """Finds the system's voice, and tells whether there is one."""
        from scenes.kit.speech import engines  # Late, as most players never need subprocess.
        from scenes.kit.speech.voice import Voice

        if not self.voice and (engine := engines.find()):
            self.voice, self._layer = Voice(engine), None
        return self.voice is not None

    def stop(self) -> None:
        if self.voice:
            self.voice.close()
        self.voice, self._asked = None, []

    def tell(self, words: str) -> None:
        """Has these words said at the end of the frame, even if they were just said."""
        if self.voice:
            self._asked.append(words)

    def follow(self, layer: Layer, canvas: Canvas, notice: str, say: Catalogue) -> None:
        """Call after a frame was drawn. `notice` is the toast that is showing."""
        if not self.voice:
            return
        lines = [notice, *layer.narration(canvas)]
        known = self._told if layer is self._layer else ()
        news = dict.fromkeys([*self._asked, *(line for line in lines if line not in known)])
        self._layer, self._told, self._asked = layer, lines, []
        if sentences := [spelled(line, say) for line in news if line.strip()]:
            self.voice.say(" ".join(sentences), say("language.voice"))


def spelled(line: str, say: Catalogue) -> str:
    """A line as a sentence, with its signs in words."""
    for sign, key in SIGNS.items():
        line = line.replace(sign, f" {say(key)} ")
    line = " ".join(re.sub(r"\s*·\s*", ", ", line).split())
    line = line.capitalize() if line.isupper() else line  # Or it would be spelt letter by letter.
    return line if line[-1] in ".!?…:" else f"{line}."
