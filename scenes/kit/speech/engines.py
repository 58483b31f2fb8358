"""The speech programs of each system. All get their text on standard input, as plain data."""

import base64
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass

LISTING_SECONDS = 5

# It is the same whatever is said, and ends when its input does. The first line names the language.
_POWERSHELL = (
    "Add-Type -AssemblyName System.Speech;"
    "$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
    "$culture = [Console]::In.ReadLine();"
    "try { $voice.SelectVoiceByHints('NotSet', 'NotSet', 0, [cultureinfo]$culture) } catch {};"
    "while ($null -ne ($line = [Console]::In.ReadLine())) {"
    "$voice.SpeakAsyncCancelAll();"
    "$text = [Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($line));"
    "[void]$voice.SpeakAsync($text) }"
)


@dataclass(frozen=True)
class Engine:
    """How to run one speech program. A locale is written as in "pt-BR"."""

    command: Callable[[str], list[str]]
    """The command line for a locale."""
    encode: Callable[[str], bytes] = str.encode
    streams: bool = False
    """One process speaks line after line, each cutting off the last. Otherwise each has its own."""
    greeting: Callable[[str], bytes] = lambda locale: b""
    """What a new process is sent first, for a locale."""


def find() -> Engine | None:
    """The engine that this system has, if any."""
    if sys.platform == "win32":
        makers = {"powershell": powershell}
    elif sys.platform == "darwin":
        makers = {"say": say}
    else:
        # espeak-ng first: it falls silent when it is ended, and starts no server.
        makers = {"espeak-ng": espeak, "spd-say": speech_dispatcher}
    return next((make(path) for name, make in makers.items() if (path := shutil.which(name))), None)


def plain(text: str) -> str:
    """One line, without the control codes and brackets that speech programs take as commands."""
    kept = (sign if sign.isprintable() and sign not in "[]<>" else " " for sign in text)
    return " ".join("".join(kept).split())


def espeak(path: str) -> Engine:
    def command(locale: str) -> list[str]:
        # It knows regions only for a few languages.
        voice = locale.lower() if locale in ("en-GB", "en-US", "pt-BR") else locale[:2]
        return [path, "-v", voice, "-s", "160", "-b", "1", "--stdin"]

    return Engine(command)


def speech_dispatcher(path: str) -> Engine:
    # A line that starts with "!-!" would be a command, so none starts with the text itself.
    return Engine(
        lambda locale: [path, "--pipe-mode", "--priority", "text", "--language", locale],
        lambda text: f" {text}\n".encode(),
        streams=True,
    )


def say(path: str) -> Engine:
    voices: list[tuple[str, str]] = []

    def command(locale: str) -> list[str]:
        if not voices:
            listing = subprocess.check_output([path, "-v", "?"], timeout=LISTING_SECONDS)
            found = re.findall(r"^(.+?)\s+([a-z]{2})_(\w+)\s+#", listing.decode(), re.MULTILINE)
            voices.extend((name, f"{language}-{region}") for name, language, region in found)
        fitting = [name for name, its in voices if its == locale]
        fitting += [name for name, its in voices if its[:2] == locale[:2]]
        # In English, the voice that the user chose is better than the first in the list.
        chosen = ["-v", fitting[0]] if fitting and not locale.startswith("en") else []
        return [path, *chosen, "-f", "-"]

    return Engine(command)


def powershell(path: str) -> Engine:
    return Engine(
        lambda locale: [path, "-NoProfile", "-NonInteractive", "-Command", _POWERSHELL],
        lambda text: base64.b64encode(text.encode()) + b"\n",  # The console's code page is unknown.
        streams=True,
        greeting=lambda locale: f"{locale}\n".encode(),
    )
