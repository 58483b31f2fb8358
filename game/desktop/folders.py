"""The folder that saved files go to, and showing a folder in the system's file manager."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

NAME = "Tally Arcade"
CSIDL_PERSONAL = 5


def for_exports() -> Path | None:
    """A folder of ours in the player's Documents. None for an account without a home folder.

    TALLY_ARCADE_EXPORTS overrides it. It may not exist yet.
    """
    with suppress(RuntimeError, OSError):
        if chosen := os.environ.get("TALLY_ARCADE_EXPORTS"):
            return Path(chosen).expanduser().absolute()
        return _documents() / NAME
    return None


def show(folder: Path) -> "subprocess.Popen[bytes] | None":
    """Opens the file manager without waiting for it. Raises OSError if there is none.

    Gives the program that was asked, if any: a status other than 0 means that it failed later.
    """
    if sys.platform == "win32":
        os.startfile(folder)
        return None
    return subprocess.Popen(
        ["open" if sys.platform == "darwin" else "xdg-open", folder.absolute()],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # It stays open after the game, and after Ctrl+C.
    )


def _documents() -> Path:
    """Documents may be translated, or moved to a network drive or to OneDrive."""
    if sys.platform == "win32":
        import ctypes

        found = ctypes.create_unicode_buffer(260)
        if ctypes.windll.shell32.SHGetFolderPathW(None, CSIDL_PERSONAL, None, 0, found) == 0:
            return Path(found.value)
    home = Path.home()
    choices = [_xdg_documents(home), home / "Documents"]
    return next((it for it in choices if it and it.is_dir()), home)


def _xdg_documents(home: Path) -> Path | None:
    settings = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config", "user-dirs.dirs")
    try:
        lines = os.fsdecode(settings.read_bytes())
    except OSError:
        return None
    found = re.search(r'^XDG_DOCUMENTS_DIR="(\$HOME/?)?(.*)"', lines, re.MULTILINE)
    return home / re.sub(r"\\(.)", r"\1", found[2]) if found else None
