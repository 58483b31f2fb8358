"""Two questions that SDL can answer and pygame-ce does not ask: window state and the work area."""

import ctypes
import sys
from functools import cache

import pygame
from pygame import Rect

FULL_SCREEN, MINIMISED, MAXIMISED = 0x1, 0x40, 0x80


def window_flags(window: pygame.Window) -> int:
    """A combination of the flags above, or 0 if SDL cannot be reached."""
    sdl = _library()
    return int(sdl.SDL_GetWindowFlags(ctypes.c_void_p(_pointer(sdl, window)))) if sdl else 0


def work_area() -> Rect:
    """The main display less its taskbar, dock or panels, in the units of a window's size."""
    sdl, bounds = _library(), (ctypes.c_int * 4)()
    if sdl and sdl.SDL_GetDisplayUsableBounds(0, bounds) == 0 and min(bounds[2:]) > 0:
        return Rect(*bounds)
    return Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def _pointer(sdl: ctypes.CDLL, window: pygame.Window) -> int:
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return int(sdl.SDL_GetWindowFromID(window.id))


@cache
def _library() -> ctypes.CDLL | None:
    """The copy of SDL that pygame has loaded. Outside Windows, a module leads to what it links."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    except OSError:
        return None
    return sdl if hasattr(sdl, "SDL_GetDisplayUsableBounds") else None
