"""Turns pygame's events into actions, and remembers which device was used last."""

from pathlib import Path

import pygame
from pygame import Vector2

from scenes.kit import keyboard, pads
from scenes.kit.actions import (
    REPEATING,
    Action,
    Brought,
    Device,
    Input,
    Phase,
    Pointer,
    Press,
    Scroll,
    Typed,
    Zoom,
)

REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.09
WHEEL_ZOOM = 1.2
PHASES = {
    pygame.MOUSEMOTION: Phase.MOVE,
    pygame.MOUSEBUTTONDOWN: Phase.DOWN,
    pygame.MOUSEBUTTONUP: Phase.UP,
}


class Inputs:
    def __init__(self) -> None:
        self.device = Device.MOUSE
        self.pads = pads.Pads()
        self.units_per_point = 1.0
        """Pointer positions come in window points, which on a dense screen are not pixels."""
        self._pointer = Vector2()
        self._fingers: dict[int, Vector2] = {}
        self._wheel = 0.0
        self._held: tuple[object, Press] | None = None
        self._repeat_in = 0.0
        self._clicks_ended = False

    def translate(self, event: pygame.Event, typing: bool) -> Input | None:
        match event.type:
            case pygame.KEYDOWN:
                # A shortcut beside the mouse should not change how the mouse is explained.
                done = keyboard.translate(event, typing)
                if self.device is not Device.MOUSE or _steers(done):
                    self.device = Device.KEYBOARD
                self._clicks_ended = False
                return self._hold(event.key, done)
            case pygame.KEYUP:
                self._release(event.key)
            case pygame.TEXTINPUT if typing:
                return Typed(event.text)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return self._point(event)
            case pygame.MOUSEWHEEL:
                return self._scroll(event)
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                return self._pinch(event)
            case pygame.DROPFILE:
                return Brought(Path(event.file))
            case pygame.DROPTEXT if event.text:
                return Brought(event.text)
            case pygame.WINDOWFOCUSLOST:
                self._held, self._fingers = None, {}
                return Pointer(Phase.CANCEL, self._pointer)
            case _:
                return self._pad(event)
        return None

    def repeat(self, seconds: float) -> Press | None:
        self._repeat_in -= seconds
        if self._held is None or self._repeat_in > 0:
            return None
        self._repeat_in = REPEAT_EVERY
        return self._held[1]

    def end_clicks(self) -> None:
        """What is under the pointer has changed, so the rest of a double click would hit that."""
        self._clicks_ended = True

    def _hold(self, source: object, done: Input | None) -> Input | None:
        if isinstance(done, Press):
            self._held = (source, done) if done.action in REPEATING else None
            self._repeat_in = REPEAT_AFTER
        return done

    def _release(self, source: object) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def _point(self, event: pygame.Event) -> Input | None:
        """A touch comes as mouse events too, so finger events are only needed for a pinch."""
        self.device = Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE
        self._pointer = Vector2(event.pos) * self.units_per_point
        phase, button = PHASES[event.type], getattr(event, "button", pygame.BUTTON_LEFT)
        if button == pygame.BUTTON_RIGHT and phase is Phase.DOWN:
            return Press(Action.TURN)
        if phase is Phase.DOWN:
            self._clicks_ended &= getattr(event, "clicks", 1) > 1
            if self._clicks_ended:
                return None
        return Pointer(phase, self._pointer) if button == pygame.BUTTON_LEFT else None

    def _scroll(self, event: pygame.Event) -> Input | None:
        self._wheel -= getattr(event, "precise_y", event.y)  # A touchpad sends many small steps.
        if abs(self._wheel) < 1:
            return None
        step, self._wheel = 1 if self._wheel > 0 else -1, 0
        if pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return Zoom(WHEEL_ZOOM**-step, self._pointer)
        return Scroll(step)

    def _pinch(self, event: pygame.Event) -> Input | None:
        before = self._spread()
        self._fingers[event.finger_id] = Vector2(event.x, event.y)
        if event.type == pygame.FINGERUP:
            del self._fingers[event.finger_id]
        if self.device is not Device.TOUCH or not (spread := self._spread()):
            return None
        return (
            Zoom(spread / before, self._pointer) if before else Pointer(Phase.CANCEL, self._pointer)
        )

    def _spread(self) -> float:
        fingers = list(self._fingers.values())
        return fingers[0].distance_to(fingers[1]) if len(fingers) == 2 else 0

    def _pad(self, event: pygame.Event) -> Input | None:
        """A press comes as a joystick event too, which is ignored."""
        action = source = None
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self.pads.connect(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.pads.disconnect(event.instance_id)
                self._held = None
            case pygame.CONTROLLERBUTTONDOWN:
                action, source = pads.BUTTONS.get(event.button), ("button", event.button)
            case pygame.CONTROLLERBUTTONUP:
                self._release(("button", event.button))
            case pygame.CONTROLLERAXISMOTION:
                source = ("axis", event.axis)
                action = self.pads.push(event.instance_id, event.axis, event.value)
                if abs(event.value) < pads.RELEASED:
                    self._release(source)
        if action is None:
            return None
        self.device = Device.PAD
        return self._hold(source, Press(action, event.instance_id))


def _steers(done: Input | None) -> bool:
    return isinstance(done, Press) and (done.action in REPEATING or done.action is Action.CONFIRM)
