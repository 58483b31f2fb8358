"""The things that a screen is built from."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar, Generic, TypedDict, TypeVar

from pygame import FRect, Vector2

from scenes.kit import layout, text, theme
from scenes.kit.actions import Action
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.motion import Glide
from scenes.kit.theme import Colour

T = TypeVar("T")

CAPTION_HEIGHT = 26
ICON_COLOURS = {
    **dict.fromkeys(("hint", "trophy", "crown", "medal", "star", "bolt"), theme.GOLD),
    **{"heart": theme.PINK, "flame": theme.ORANGE, "puzzle": theme.GREEN, "gem": theme.CYAN},
}
"""On a dark button. Other icons take the label's colour."""


@dataclass
class Label:
    words: str
    rect: FRect
    size: float = 22
    colour: Colour = theme.TEXT
    align: float = text.CENTRE
    title: bool = False
    outlined: bool = False

    def draw(self, canvas: Canvas) -> None:
        if self.outlined:
            canvas.outlined(self.words, self.rect, self.size, self.colour, self.align)
        else:
            canvas.text(self.words, self.rect, self.size, self.colour, self.align, self.title)


@dataclass
class Panel:
    rect: FRect
    accent: Colour | None = None
    fill: Colour | None = None

    def draw(self, canvas: Canvas) -> None:
        if self.fill:
            canvas.plate(self.rect, self.fill, 24, 7)
        else:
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
    dip: Glide | None = field(default=None, init=False, repr=False, compare=False)
    """Follows its presses. Controls sets it."""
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

    @property
    def sunk(self) -> float:
        """How far it is pressed in, from 0 to 1."""
        return self.dip.value if self.dip else 0

    def ring(self, canvas: Canvas, lit: float, glow: float = 0.7, radius: float = 18) -> None:
        """The focus is a shape as well as a colour."""
        if lit > 0.5:
            canvas.glow(self.rect, self.accent, glow * lit)
            canvas.box(self.rect.inflate(8, 8), None, theme.WHITE, radius + 4, 4.5)


class Look(TypedDict, total=False):
    """The optional fields that all buttons have."""

    accent: Colour
    enabled: bool
    shortcut: Action
    focusable: bool
    size: float
    quiet: bool
    marked: bool
    primary: bool
    fill: Colour
    faces: tuple[str, ...]


class Style(Look, total=False):
    """A button's optional fields."""

    icon: str
    note: str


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
    """Filled with its accent, to stand out or to show that it is chosen."""
    primary: bool = False
    """The one obvious next step: green, in title letters."""
    fill: Colour = ""
    faces: tuple[str, ...] = ()
    """Its picture, in the place of an icon."""
    note: str = ""
    """A smaller line under the label."""

    def press(self, at: Vector2 | None) -> None:
        self.on_press()

    def draw(self, canvas: Canvas, lit: float, cap: str) -> None:
        radius = min(20, self.rect.height * 0.3)
        self.ring(canvas, lit, radius=radius)
        face = self._slab(canvas, self.rect, radius, lit)
        room = face.inflate(-min(24, face.width / 5), -6)
        if cap and self.label:
            room, corner = layout.columns(room, [REST, canvas.measure(cap, 15) + 10], 4)
            key_cap(canvas, cap, corner.center)
        if self.icon or self.faces:
            room = self._beside_picture(canvas, face, room)
        if self.note:
            room, below = layout.rows(
                layout.centred(room, room.width, self.size * 2.15), [self.size * 1.25, REST]
            )
            canvas.text(self.note, below, self.size * 0.72, self._ink())
        if self.label:
            canvas.text(self.label, room, self.size, self._ink(), title=self._bold())

    def _bold(self) -> bool:
        return self.primary or bool(self.note)

    def _colour(self) -> Colour:
        if not self.enabled:
            return theme.WELL
        plain = self.accent if self.marked else theme.GREEN if self.primary else theme.BUTTON
        return self.fill or plain

    def _ink(self) -> Colour:
        return theme.ink_on(self._colour()) if self.enabled else theme.FADED

    def _slab(self, canvas: Canvas, rect: FRect, radius: float, lit: float) -> FRect:
        """Draws what is pressed, and returns its face."""
        lip = min(8, round(rect.height / 10)) if self.enabled else 0
        if self.quiet and lit <= 0.5:
            return FRect(rect.topleft, (rect.width, rect.height - lip))
        fill = canvas.colour(self._colour())
        if lit > 0.5:
            fill = theme.mix(fill, theme.WHITE, 0.25 if theme.is_light(fill) else 0.06)
        return canvas.plate(rect, fill, radius, lip, self.sunk)

    def _beside_picture(self, canvas: Canvas, face: FRect, room: FRect) -> FRect:
        """Draws the picture, centred together with the label, and returns the label's room."""
        side = min(face.height - 6, 96) if self.faces else min(self.size * 1.45, face.height * 0.66)
        width = side * (0.3 + 0.62 * len(self.faces)) if self.faces else side
        place = room
        if self.label:
            needed = max(
                canvas.measure(self.label, self.size, self._bold()),
                canvas.measure(self.note, self.size * 0.72),
            )
            room = layout.centred(room, width + needed + 14, room.height)
            place, room = layout.columns(room, [width, REST], 8 if room.w > width + needed else 3)
        for number, name in enumerate(self.faces):
            x = place.centerx + (number - (len(self.faces) - 1) / 2) * side * 0.62
            canvas.face(name, (x, face.bottom - side / 2 - 2), side)
        if not self.faces:
            self._icon(canvas, place.center, side)
        return room

    def _icon(self, canvas: Canvas, centre: tuple[float, float], side: float) -> None:
        ink = self._ink()
        colour = ICON_COLOURS.get(self.icon, ink) if ink == theme.TEXT else ink
        canvas.icon(self.icon, centre, side, colour)


@dataclass
class IconButton(Button):
    """A round button. Its label is its name: read aloud, and shown below it as a caption."""

    _: KW_ONLY
    caption: bool = False
    """The label shows, in the lowest CAPTION_HEIGHT of `rect`, which may be wide to hold it."""
    size: float = 17

    @property
    def disc(self) -> FRect:
        side = min(self.rect.width, self.rect.height - (CAPTION_HEIGHT if self.caption else 0))
        disc = layout.around(self.rect.center, side * 0.93, side)
        return disc.move_to(top=self.rect.top) if self.caption else disc

    def draw(self, canvas: Canvas, lit: float, cap: str) -> None:
        disc = self.disc
        if lit > 0.5:
            canvas.box(disc.inflate(8, 8), theme.WHITE, radius=disc.width)
        face = self._slab(canvas, disc, disc.width / 2, lit)
        if self.faces:
            canvas.avatar(self.faces[0], face.center, face.width, self._colour())
        else:
            self._icon(canvas, (face.centerx, face.centery + 1), face.width * 0.56)
        if self.caption:
            below = self.rect.move_to(height=CAPTION_HEIGHT - 3, bottom=self.rect.bottom)
            canvas.outlined(
                self.label, below, self.size, theme.TEXT if self.enabled else theme.FADED
            )
        elif cap:
            key_cap(canvas, cap, (disc.centerx, disc.bottom + 2))


def key_cap(canvas: Canvas, cap: str, centre: tuple[float, float]) -> None:
    """The key or the gamepad's button that presses a control."""
    key = layout.around(centre, canvas.measure(cap, 15) + 10, 22)
    canvas.box(key, theme.INK, radius=7)
    canvas.text(cap, key, 15, theme.DIM)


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
class Option(Control):
    """One of a few picture choices. The chosen one is filled with its accent, and ticked."""

    label: str
    on_press: Callable[[], object]
    _: KW_ONLY
    chosen: bool = False
    icon: str = ""
    face: str = ""
    paint: Callable[[Canvas, FRect], None] | None = None
    """Draws its picture, if that is neither an icon nor a face."""
    size: float = 19

    def press(self, at: Vector2 | None) -> None:
        self.on_press()

    def draw(self, canvas: Canvas, lit: float, cap: str) -> None:
        self.ring(canvas, lit)
        fill = theme.WELL if not self.enabled else self.accent if self.chosen else theme.BUTTON
        ink = theme.ink_on(fill) if self.enabled else theme.FADED
        face = canvas.plate(self.rect, fill, 18, 6 if self.enabled else 0, self.sunk)
        picture = words = face.inflate(-14, -12)
        if self.label and (self.icon or self.face or self.paint):
            if face.width > 2 * face.height:
                picture, words = layout.columns(picture, [picture.height, REST], 6)
            else:
                lines = 2 if canvas.measure(self.label, self.size * 0.85) > words.width else 1
                picture, words = layout.rows(picture, [REST, self.size * (0.25 + lines)], 2)
        side = min(picture.size)
        if self.paint:
            self.paint(canvas, picture)
        elif self.face:
            mood = "happy" if self.chosen else "idle" if self.enabled else "shadow"
            canvas.avatar(self.face, picture.center, side, theme.PANEL, mood)
        elif self.icon:
            canvas.icon(self.icon, picture.center, side * 0.8, ink)
        if self.label:
            canvas.text(self.label, words, self.size, ink)
        if self.chosen:
            tick = layout.around((face.right - 9, face.top + 9), 28, 28)
            canvas.plate(tick, theme.WHITE, 14, 0)
            canvas.icon("check", tick.center, 16, theme.INK)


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
        canvas.plate(self.rect, theme.BUTTON if self.enabled else theme.WELL, 18, 0)
        picker, ink = self._picker(), theme.TEXT if self.enabled else theme.FADED
        if self.label:
            room = FRect(self.rect.x + 18, picker.y, picker.x - self.rect.x - 22, picker.height)
            canvas.text(self.label, room, 21, ink, text.LEFT)
        canvas.box(picker.inflate(-8, -8), theme.mix(theme.WELL, self.accent, lit), radius=14)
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
        canvas.plate(self.rect, theme.BUTTON, 18, 0)
        bar = self._bar()
        room = FRect(self.rect.x + 18, self.rect.y, bar.x - self.rect.x - 36, self.rect.height)
        canvas.text(self.label, room, 21, align=text.LEFT)
        canvas.meter(bar, self.value / self.most, self.accent)
        knob = layout.around((bar.x + bar.width * self.value / self.most, bar.centery), 32, 32)
        canvas.plate(knob.inflate(6, 6), theme.CREAM, 19, 0)
        canvas.text(str(self.value), knob, 17, theme.INK)

    def _bar(self) -> FRect:
        bar = self.rect.move_to(size=(self.rect.width * 0.54 - 48, 12))
        return bar.move_to(midright=self.rect.move(-26, 0).midright)


Widget = Label | Panel | Picture | Control
