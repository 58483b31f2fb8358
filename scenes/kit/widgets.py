"""The things that a screen is built from."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Generic, TypedDict, TypeVar

from pygame import FRect, Vector2

from scenes.kit import layout, text, theme
from scenes.kit.actions import Action
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.theme import Colour

T = TypeVar("T")


@dataclass
class Label:
    words: str
    rect: FRect
    size: float = 22
    colour: Colour = theme.TEXT
    align: float = text.CENTRE
    title: bool = False

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.words, self.rect, self.size, self.colour, self.align, self.title)


@dataclass
class Panel:
    rect: FRect
    accent: Colour | None = None

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, self.accent or theme.EDGE, bool(self.accent))


@dataclass
class Picture:
    """Anything else that is only looked at."""

    rect: FRect
    paint: Callable[[Canvas, FRect], None]

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas, self.rect)


@dataclass
class Control:
    """Something to press. Its key keeps the focus on it when the screen is built anew."""

    key: str
    rect: FRect
    _: KW_ONLY
    accent: Colour = theme.CYAN
    enabled: bool = True
    shortcut: Action | None = None
    focusable: bool = True
    slides: ClassVar[bool] = False
    """It follows a pointer that is dragged along it."""

    def press(self, at: Vector2 | None) -> None:
        """`at` is where the pointer was, if it was a pointer."""
        raise NotImplementedError

    @property
    def takes_arrows(self) -> bool:
        """Left and right go to nudge(), and don't move the focus."""
        return False

    def nudge(self, step: int) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas, lit: float, cap: str) -> None:
        raise NotImplementedError

    def ring(self, canvas: Canvas, lit: float, glow: float = 0.7) -> None:
        """The focus is a shape as well as a colour."""
        canvas.glow(self.rect, self.accent, glow * lit)
        if lit > 0.5:
            canvas.box(self.rect.inflate(10, 10), None, theme.WHITE, 19, 2.5)


class Style(TypedDict, total=False):
    """A button's optional fields."""

    accent: Colour
    enabled: bool
    shortcut: Action
    focusable: bool
    icon: str
    size: float
    quiet: bool
    marked: bool


@dataclass
class Button(Control):
    label: str
    on_press: Callable[[], object]
    _: KW_ONLY
    icon: str = ""
    size: float = 22
    quiet: bool = False
    """Only its label shows until it has the focus."""
    marked: bool = False
    """Outlined in its accent, to stand out or to show that it is chosen."""

    def press(self, at: Vector2 | None) -> None:
        self.on_press()

    def draw(self, canvas: Canvas, lit: float, cap: str) -> None:
        self.ring(canvas, lit)
        rest = canvas.colour(theme.BUTTON if self.enabled else theme.WELL)
        edge = self.accent if self.marked else theme.RIM if self.enabled else theme.BUTTON
        if lit or not self.quiet:
            canvas.box(self.rect, theme.mix(rest, self.accent, lit), edge, 14)
        ink = theme.INK if lit > 0.5 else self.accent if self.marked else theme.TEXT
        ink = ink if self.enabled else theme.FADED
        room = self.rect.inflate(-min(20, self.rect.width / 5), -4)
        if cap and self.label:
            room, corner = layout.columns(room, [REST, canvas.measure(cap, 15) + 10], 4)
            canvas.box(key := layout.centred(corner, corner.width, 24), theme.INK, radius=6)
            canvas.text(cap, key, 15, theme.DIM)
        if self.icon:
            place = room
            if self.label:
                place, room = layout.columns(room, [self.size + 4, REST], 2)
            canvas.icon(self.icon, place.center, self.size + 4, ink)
        if self.label:
            canvas.text(self.label, room, self.size, ink)


@dataclass
class Tile(Control):
    """A button with a face of its own."""

    paint: Callable[[Canvas, FRect], None] | None
    """None if its face is part of a picture behind it."""
    on_press: Callable[[], object]

    def press(self, at: Vector2 | None) -> None:
        self.on_press()

    def draw(self, canvas: Canvas, lit: float, cap: str) -> None:
        if self.paint:
            self.ring(canvas, lit)
            self.paint(canvas, self.rect)
        else:
            self.ring(canvas, lit, glow=0)


@dataclass
class Choice(Control, Generic[T]):
    """Steps through a few values."""

    label: str
    options: Mapping[T, str]
    value: T
    on_change: Callable[[T], object]
    shares_row: bool = False
    """The arrows must then lead to its neighbours."""

    def press(self, at: Vector2 | None) -> None:
        picker = self._picker()
        self.nudge(-1 if at is not None and picker.left <= at.x < picker.left + 64 else 1)

    @property
    def takes_arrows(self) -> bool:
        return not self.shares_row

    def nudge(self, step: int) -> None:
        values = list(self.options)
        self.on_change(values[(values.index(self.value) + step) % len(values)])

    def draw(self, canvas: Canvas, lit: float, cap: str) -> None:
        self.ring(canvas, lit)
        canvas.box(self.rect, theme.BUTTON if self.enabled else theme.WELL, radius=14)
        picker, ink = self._picker(), theme.TEXT if self.enabled else theme.FADED
        if self.label:
            room = FRect(self.rect.x + 18, picker.y, picker.x - self.rect.x - 22, picker.height)
            canvas.text(self.label, room, 21, ink, text.LEFT)
        canvas.box(picker.inflate(-8, -8), theme.mix(theme.WELL, self.accent, lit), radius=11)
        ink = theme.INK if lit > 0.5 else self.accent if self.enabled else ink
        left, middle, right = layout.columns(picker, [42, REST, 42])
        canvas.text(self.options[self.value], middle.inflate(0, -10), 21, ink)
        if self.enabled:
            canvas.icon("left", left.center, 22, ink)
            canvas.icon("right", right.center, 22, ink)

    def _picker(self) -> FRect:
        share = 0.54 if self.label else 1
        return self.rect.move_to(width=self.rect.width * share, right=self.rect.right)


@dataclass
class Slider(Control):
    label: str
    value: int
    most: int
    on_change: Callable[[int], object]
    slides = True

    def press(self, at: Vector2 | None) -> None:
        bar = self._bar()
        if at is None:
            self.on_change((self.value + 1) % (self.most + 1))
        elif at.x > bar.x - 30:
            self.nudge(round((at.x - bar.x) / bar.width * self.most) - self.value)

    @property
    def takes_arrows(self) -> bool:
        return True

    def nudge(self, step: int) -> None:
        self.on_change(max(0, min(self.most, self.value + step)))

    def draw(self, canvas: Canvas, lit: float, cap: str) -> None:
        self.ring(canvas, lit)
        canvas.box(self.rect, theme.BUTTON, radius=14)
        bar = self._bar()
        room = FRect(self.rect.x + 18, self.rect.y, bar.x - self.rect.x - 36, self.rect.height)
        canvas.text(self.label, room, 21, align=text.LEFT)
        canvas.meter(bar, self.value / self.most, self.accent)
        knob = layout.around((bar.x + bar.width * self.value / self.most, bar.centery), 32, 32)
        canvas.box(knob, theme.TEXT, radius=16)
        canvas.text(str(self.value), knob, 17, theme.INK)

    def _bar(self) -> FRect:
        bar = self.rect.move_to(size=(self.rect.width * 0.54 - 48, 12))
        return bar.move_to(midright=self.rect.move(-26, 0).midright)


Widget = Label | Panel | Picture | Control
