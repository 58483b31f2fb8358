"""The cards of whoever holds the screen: choosing one, turning it, and the pile beside them."""

from collections import Counter

from pygame import FRect, Surface, Vector2
from pygame.math import lerp
from pygame.typing import Point

from game.matchpoint.cards import card_of, turned, turns
from game.matchpoint.rules import HAND_SIZE, Position
from scenes.kit import art, layout, theme
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.motion import Clip, Glide, ease_in_out
from scenes.kit.scene import Scene
from scenes.matchpoint import cards

CARD_SIZE, PILE_SIZE = 120, 54
FLIP_SECONDS, DRAW_DELAY, DRAW_SECONDS = 0.3, 0.15, 0.4


class Hand:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.cards: tuple[str, ...] = ()
        self.seat: int | None = None
        self.chosen = 0
        self._quarters: Counter[str] = Counter()
        self._spin = Glide(scene.timeline)
        self._flip = self._drawing = Clip(scene.timeline)

    @property
    def face(self) -> str:
        return self._face(self.chosen)

    @property
    def drawing(self) -> bool:
        return not self._drawing.done

    def place(self, rect: FRect) -> None:
        self.rect = rect
        self.title, middle, bottom = layout.rows(rect.inflate(-36, -28), [28, REST, 58], 6)
        row = layout.centred(middle, 2 * CARD_SIZE + 26, CARD_SIZE)
        self.slots = layout.columns(row, HAND_SIZE, 26)
        self.pile, self._count, button = layout.columns(bottom, [PILE_SIZE + 4, REST, 132], 6)
        self.button = button.inflate(0, -8)

    def hold(self, seat: int | None, held: tuple[str, ...]) -> None:
        """Shows a seat's cards, which flip over if they were not the ones showing."""
        if seat != self.seat:
            self._flip, self.chosen = Clip(self.scene.timeline, FLIP_SECONDS + 0.1), 0
        self.seat, self.cards = seat, held
        self.chosen = max(0, min(self.chosen, len(held) - 1))

    def draw_from_pile(self) -> None:
        self._drawing = Clip(self.scene.timeline, DRAW_DELAY + DRAW_SECONDS)

    def choose(self, slot: int) -> None:
        self.chosen = slot % len(self.cards)
        self._spin.jump(0)
        self.scene.app.speaker.play("move")

    def turn(self, quarters: int) -> None:
        self._quarters[self.cards[self.chosen]] += quarters
        self._spin.jump(75 * quarters)
        self._spin.to(0)
        self.scene.app.speaker.play("turn")

    def present(self, face: str) -> None:
        """Chooses the card with this face, and turns it that way."""
        self.chosen = [card_of(card) for card in self.cards].index(card_of(face))
        self._quarters[self.cards[self.chosen]] = turns(self.cards[self.chosen]).index(face)

    def slot_at(self, point: Point) -> int | None:
        slots = enumerate(self.slots[: len(self.cards)])
        return next(
            (slot for slot, rect in slots if rect.inflate(16, 16).collidepoint(point)), None
        )

    def picture(self, canvas: Canvas, face: str, size: float = CARD_SIZE) -> Surface:
        return cards.card(face, None, self.scene.app.settings.numerals, canvas.pixels(size))

    def draw(
        self, canvas: Canvas, state: Position, title: str, colour: theme.Colour, active: bool
    ) -> None:
        canvas.panel(self.rect, colour, active)
        canvas.text(title, self.title, 20, colour if active else theme.DIM)
        for slot in range(len(self.cards)):
            if (
                self.drawing
                and state.last
                and (state.last.seat, state.last.slot) == (self.seat, slot)
            ):
                continue
            centre, chosen = Vector2(self.slots[slot].center), active and slot == self.chosen
            if chosen:
                canvas.glow(self.slots[slot], colour)
                canvas.box(self.slots[slot].inflate(13, 13), None, theme.WHITE, 19, 3)
            turned_up = self._flip.step(0.1 * slot, FLIP_SECONDS)
            face = self.picture(canvas, self._face(slot))
            if chosen and self._spin.value:
                canvas.image(face, centre, angle=self._spin.value)
            else:
                canvas.flip(face, centre, turned_up)
        left = len(state.pile) + (self._drawing.step(0, DRAW_DELAY) < 1)
        if left:
            for layer in range(min(3, left)):
                canvas.image(
                    art.back(canvas.pixels(PILE_SIZE - 6)), self.pile.move(0, 4 - 4 * layer).center
                )
        canvas.text(self.scene.app.say("matchpoint.pile", count=left), self._count, 17, theme.DIM)

    def draw_drawn(self, canvas: Canvas, card: str | None, goal: FRect) -> None:
        """The card on its way from the pile. None stays face down."""
        flown = ease_in_out(self._drawing.step(DRAW_DELAY, DRAW_SECONDS))
        centre = Vector2(self.pile.center).lerp(goal.center, flown)
        face = self.picture(canvas, card) if card else art.back(canvas.pixels(CARD_SIZE))
        canvas.flip(
            face, centre, flown if card else 0, lerp(PILE_SIZE - 6, goal.width, flown) / CARD_SIZE
        )

    def _face(self, slot: int) -> str:
        return turned(self.cards[slot], self._quarters[self.cards[slot]])
