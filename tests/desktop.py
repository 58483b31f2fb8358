"""A private X server with a window manager, for whatever needs a real window."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

TOOLS = ("Xvfb", "xdotool", "openbox", "setxkbmap")
PATIENCE = 30


def available(*more_tools):
    return all(map(shutil.which, TOOLS + more_tools))


@contextmanager
def running(command, **how):
    with subprocess.Popen(command, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(size="1600x900"):
    """Yields the environment for programs that are to open on it."""
    quiet = {"stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
        server = stack.enter_context(running(command, stdout=subprocess.PIPE, text=True, **quiet))
        environment = os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # Software OpenGL makes a flip 18 times slower.
        }
        stack.enter_context(
            running(
                ["openbox", "--sm-disable"], env=environment, stdout=subprocess.DEVNULL, **quiet
            )
        )
        asking = ["xdotool", "get_num_desktops"]
        until(lambda: not subprocess.run(asking, env=environment, capture_output=True).returncode)
        yield environment


def until(condition):
    """Waits for a condition to hold, and gives its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.02)
    return value
