"""The Mattix board: the deal's wave, the lit line, the sliding marker and the flying piece."""

import math
from collections.abc import Callable
from functools import partial
from itertools import product, starmap

from pygame import FRect, Vector2
from pygame.math import lerp
from pygame.typing import Point

from game.mattix.rules import Position, Square, Take
from scenes.kit import art, layout, text, theme
from scenes.kit.canvas import Canvas
from scenes.kit.motion import Clip, Glide, ease_in_out, ease_out
from scenes.kit.scene import Scene
from scenes.mattix.pieces import piece
from scenes.play.board import BoardView

MARGIN, PIECE_SHARE = 14, 0.9
WAVE_START, WAVE_SECONDS, FLIP_SECONDS = 0.3, 0.65, 0.32
SLIDE_SECONDS, FLY_SECONDS, LINE_SECONDS = 0.24, 0.4, 0.2
RICHEST, BIG = 15, 8
HANDED = 0.4
"""How brightly the line is lit that a piece would hand the opponent."""


class MattixBoard(BoardView[Position, Square]):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.pointed: Square | None = None
        self.pile_at: Callable[[int], FRect | None] = lambda seat: None
        """Where a seat's newest piece lies."""
        self._dealing = False
        self._came_from = Square(0, 0)
        self._lift = Glide(scene.timeline)

    @property
    def flying(self) -> Take | None:
        return None if self._dealing or self.clip.step(0, FLY_SECONDS) == 1 else self.state.last

    def place(self, rect: FRect) -> None:
        side = min(rect.size)
        super().place(layout.centred(rect, side, side))

    def deal(self) -> None:
        self._dealing = True
        self.clip = Clip(
            self.scene.timeline, WAVE_START + WAVE_SECONDS + FLIP_SECONDS + LINE_SECONDS
        )
        for ripple in range(5):
            delay = WAVE_START + ripple * WAVE_SECONDS / 4
            self.scene.timeline.cue(delay, partial(self.scene.app.speaker.play, "flip"))

    def advance(self, state: Position) -> float:
        self._dealing, self._came_from, self.state = False, self.state.marker, state
        self.clip = Clip(self.scene.timeline, SLIDE_SECONDS + LINE_SECONDS)
        self.scene.app.speaker.play("slide")
        if state.last:
            self.scene.timeline.cue(0.06, partial(self._cheer, state.last))
        return FLY_SECONDS

    def describe(self, before: Position, move: Square) -> str:
        value = text.number(before.pieces[move])
        return self.scene.app.say(
            "mattix.move", value=value, row=move.row + 1, column=move.column + 1
        )

    def point(self, square: Square | None) -> None:
        if square != self.pointed:
            self.pointed = square
            self._lift.jump(0.4)
            self._lift.to(1, 0.12)

    def square_at(self, point: Point) -> Square | None:
        column, row = (Vector2(point) - self.rect.topleft - (MARGIN, MARGIN)) // self._step
        inside = 0 <= row < self.state.size and 0 <= column < self.state.size
        return Square(int(row), int(column)) if inside else None

    def centre(self, square: Square) -> Vector2:
        offset = Vector2(square.column + 0.5, square.row + 0.5) * self._step
        return offset + self.rect.topleft + (MARGIN, MARGIN)

    def cell(self, square: Square) -> FRect:
        side = self._step * PIECE_SHARE
        return layout.around(self.centre(square), side, side)

    def draw(self, canvas: Canvas) -> None:
        state, size = self.state, self._step * PIECE_SHARE
        canvas.box(self.rect, theme.PANEL, theme.EDGE, 20)
        pieces = state.pieces
        in_play = state.legal_moves() if self.clip.done or not self._dealing else []
        pointed = self.pointed if self.pointed in in_play else None
        after = state.play(pointed) if pointed else None
        line_from = WAVE_START + WAVE_SECONDS + FLIP_SECONDS if self._dealing else SLIDE_SECONDS
        grown = ease_out(self.clip.step(line_from, LINE_SECONDS))
        if after:
            self._draw_line(canvas, after, 1, lit=False)
        if grown:
            self._draw_line(canvas, state, grown, lit=not state.over)
        lights: dict[Square | None, float] = dict.fromkeys(after.line() if after else (), HANDED)
        lights |= dict.fromkeys((*state.line(), self.marked), 1)
        rest = float(self._dealing and not grown)
        hollow = art.square(
            canvas.pixels(size * 0.84), canvas.colour(theme.INK), canvas.colour(theme.PANEL)
        )
        for square in starmap(Square, product(range(state.size), repeat=2)):
            if square not in pieces:
                canvas.image(hollow, self.centre(square))
            elif square != pointed:
                face = piece(canvas, pieces[square], size, rest or lights.get(square, 0))
                canvas.flip(face, self.centre(square), self._turned(square))
        self._draw_marker(canvas, size)
        if self.marked:
            self._draw_ring(canvas, self.centre(self.marked), size, theme.GOLD, "check")
        if pointed and after:
            centre = self.centre(pointed) - (0, 0.05 * size * self._lift.value)
            canvas.image(piece(canvas, pieces[pointed], size), centre)
            hinted = pointed == self.marked
            badge = "warning" if after.cut_off else "check" if hinted else ""
            self._draw_ring(canvas, centre, size, theme.GOLD if badge else theme.WHITE, badge)
        if self.flying:
            self._draw_flight(canvas, self.flying, size)
        elif self.explaining and state.last:
            corner = self.centre(state.marker) + Vector2(0.27, -0.27) * size
            canvas.image(art.square(canvas.pixels(size * 0.6), theme.INK, line=0), corner)
            canvas.image(piece(canvas, state.last.points, size * 0.52), corner)

    @property
    def _step(self) -> float:
        return (self.rect.width - 2 * MARGIN) / self.state.size

    def _turned(self, square: Square) -> float:
        if not self._dealing:
            return 1
        along = (square.row + square.column) / (2 * self.state.size - 2)
        return self.clip.step(WAVE_START + WAVE_SECONDS * along, FLIP_SECONDS)

    def _draw_line(self, canvas: Canvas, state: Position, grown: float, lit: bool) -> None:
        first, *_, last = (
            self.centre(state.marker).lerp(self.centre(it), grown) for it in state.line()
        )
        rect = FRect(first, last - first).inflate(self._step + 5, self._step + 5)
        colour = self.colours[state.mover]
        canvas.glow(rect, colour, lit)
        fill = theme.mix(theme.PANEL, colour, 0.45 if lit else 0.25)
        canvas.box(rect, fill, colour, self._step * 0.18, 3.5 if lit else 1.5)

    def _draw_marker(self, canvas: Canvas, size: float) -> None:
        centre = self.centre(self.state.marker)
        if not self._dealing:
            slid = ease_in_out(self.clip.step(0, SLIDE_SECONDS))
            centre = self.centre(self._came_from).lerp(centre, slid)
        canvas.flip(piece(canvas, None, size), centre, self._turned(self.state.marker))

    def _draw_ring(
        self, canvas: Canvas, centre: Vector2, size: float, colour: theme.Colour, badge: str
    ) -> None:
        rect = layout.around(centre, size + 8, size + 8)
        canvas.box(rect.inflate(-4, -4), None, theme.INK, size * 0.17, 4)
        canvas.box(rect, None, colour, size * 0.19, 4)
        if badge:
            corner = layout.around(rect.move(-6, 6).topright, 32, 32)
            canvas.box(corner, theme.GOLD, theme.INK, 16, 2.5)
            canvas.icon(badge, corner.center, 19, theme.INK)

    def _draw_flight(self, canvas: Canvas, take: Take, size: float) -> None:
        flown, start = ease_in_out(self.clip.step(0, FLY_SECONDS)), self.centre(take.square)
        goal = self.pile_at(take.seat) or FRect(start, (0, 0))
        centre = start.lerp(goal.center, flown) - (0, 50 * math.sin(math.pi * flown))
        zoom = lerp(1, goal.width / size, flown)
        canvas.flip(piece(canvas, take.points, size), centre, abs(1 - 2 * flown), zoom)

    def _cheer(self, take: Take) -> None:
        effects, speaker = self.scene.effects, self.scene.app.speaker
        score = self.score_at(take.seat)
        start, weight = self.centre(take.square), min(1, abs(take.points) / RICHEST)
        colour = theme.CORAL if take.points < 0 else self.colours[take.seat]
        words = text.number(take.points, signed=True)
        effects.popup(
            words, start - (0, 20), 44 + 32 * weight, colour, score.center if score else None, 0.18
        )
        if take.points < 0:
            speaker.play("loss")
        else:
            speaker.points(weight)
            effects.burst(start, round(30 * weight) if take.points >= BIG else 0)
