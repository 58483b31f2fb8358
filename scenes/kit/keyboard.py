"""Which key does what, on any layout."""

import pygame

from scenes.kit.actions import ARROWS, PANS, Action, Input, Press, Typed

KEYS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_TAB: Action.NEXT,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_DELETE: Action.ERASE,
    pygame.K_F1: Action.RULES,
    pygame.K_F11: Action.FULL_SCREEN,
}
# These keys type something, so they rest while a name is being typed.
LETTERS = {
    pygame.K_SPACE: Action.CONFIRM,
    pygame.K_p: Action.PAUSE,
    pygame.K_r: Action.TURN,
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
    pygame.K_h: Action.HINT,
    pygame.K_l: Action.LESSON,
    pygame.K_m: Action.MUTE,
    pygame.K_f: Action.FIT,
    pygame.K_EQUALS: Action.ZOOM_IN,
    pygame.K_PLUS: Action.ZOOM_IN,
    pygame.K_KP_PLUS: Action.ZOOM_IN,
    pygame.K_MINUS: Action.ZOOM_OUT,
    pygame.K_KP_MINUS: Action.ZOOM_OUT,
}
WITH_CONTROL = {
    pygame.K_c: Action.COPY,
    pygame.K_v: Action.PASTE,
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
}
WITH_SHIFT = {
    Action.NEXT: Action.PREVIOUS,
    Action.TURN: Action.TURN_BACK,
    Action.UNDO: Action.REDO,
} | dict(zip(ARROWS, PANS, strict=True))
CAPS = {
    Action.CONFIRM: "Enter",
    Action.BACK: "Esc",
    Action.PAUSE: "Esc",
    Action.NEXT: "Tab",
    Action.TURN: "R",
    Action.UNDO: "Z",
    Action.REDO: "Y",
    Action.HINT: "H",
    Action.RULES: "F1",
    Action.LESSON: "L",
    Action.ZOOM_IN: "+  −  F",
    Action.MUTE: "M",
    Action.FULL_SCREEN: "F11",
    Action.PASTE: "Ctrl+V",
}


def translate(event: pygame.Event, typing: bool) -> Input | None:
    key, scancode = event.key, getattr(event, "scancode", 0)
    modifiers = getattr(event, "mod", 0)
    # A Latin letter acts as its cap says; on a layout with none, the key in its place does.
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z and not 0 < key < 128:
        key = pygame.K_a + scancode - pygame.KSCAN_A
    if modifiers & pygame.KMOD_ALT:
        action = Action.FULL_SCREEN if key == pygame.K_RETURN else None
    elif modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        action = WITH_CONTROL.get(key)
    elif typing:
        action = KEYS.get(key)
    elif digit := _digit(scancode):
        return Typed(str(digit))
    else:
        action = KEYS.get(key) or LETTERS.get(key, Action.ANY_OTHER_KEY)
    if action and modifiers & pygame.KMOD_SHIFT:
        action = WITH_SHIFT.get(action, action)
    return Press(action) if action else None


def _digit(scancode: int) -> int | None:
    """1 to 5 go by place, because AZERTY has them under Shift."""
    offsets = (scancode - pygame.KSCAN_1, scancode - pygame.KSCAN_KP_1)
    return next((offset + 1 for offset in offsets if 0 <= offset < 5), None)
