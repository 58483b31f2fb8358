"""The Match Point table: the cards, the free spots, the ghost, and groups that light up."""

import math
from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2
from pygame.math import lerp

from game.matchpoint.rules import Laying, Move, Position
from game.matchpoint.scoring import Cell, Score, block
from scenes.kit import art, layout, text, theme
from scenes.kit.actions import PANS, Action, Input, Press, Zoom
from scenes.kit.canvas import Canvas
from scenes.kit.motion import Clip, ease_in_out
from scenes.kit.scene import Scene
from scenes.matchpoint import cards
from scenes.matchpoint.camera import Camera
from scenes.play.board import BoardView

CARD_SHARE = 0.975
SUM_HEIGHT = 50
LAY_SECONDS, STEP_SECONDS, REST_SECONDS = 0.3, 0.36, 0.3
ZOOM_STEP, PAN_STEP = 1.25, 90
RICHEST = 70


class TableView(BoardView[Position, Move]):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.camera = Camera(scene.timeline)
        self.ghost: Move | None = None
        self.inviting = False
        """A person is to move, so the free spots stand out."""
        self.thrown_from: FRect | None = None
        """Where the card that is being laid came from, unless its ghost was already in place."""
        self._dealing = False

    def place(self, rect: FRect) -> None:
        if rect != self.rect:
            super().place(rect)
            self.camera.rect = rect.inflate(-20, -16 - SUM_HEIGHT).move(0, SUM_HEIGHT / 2)
            self._follow(seconds=0)

    def show(self, state: Position) -> None:
        super().show(state)
        self._follow()

    def deal(self) -> None:
        self._dealing = True
        self.clip = Clip(self.scene.timeline, 2 * LAY_SECONDS)
        self.scene.timeline.cue(LAY_SECONDS, partial(self.scene.app.speaker.play, "flip"))

    def advance(self, state: Position) -> float:
        self._dealing = False
        self.show(state)
        assert state.last
        score, timeline = state.last.score, self.scene.timeline
        timeline.cue(LAY_SECONDS * 0.8, partial(self.scene.app.speaker.play, "lay"))
        steps = len(score.spelling())
        for step in range(steps):
            timeline.cue(LAY_SECONDS + step * STEP_SECONDS, partial(self._cheer, state.last, step))
        self.clip = Clip(timeline, LAY_SECONDS + steps * STEP_SECONDS + REST_SECONDS)
        return LAY_SECONDS + steps * STEP_SECONDS + REST_SECONDS

    def describe(self, before: Position, move: Move) -> str:
        return self.scene.app.say("matchpoint.move", count=before.table.score(move).points)

    def handle(self, done: Input) -> bool:
        match done:
            case Zoom(factor, at):
                self.camera.zoom(factor, at)
            case Press(Action.ZOOM_IN | Action.ZOOM_OUT as action):
                self.zoom(1 if action is Action.ZOOM_IN else -1)
            case Press(Action.FIT):
                self.camera.fit()
            case Press(action) if action in PANS:
                self.camera.pan(Vector2(PANS[action]) * PAN_STEP, 0.15)
            case _:
                return False
        return True

    def zoom(self, steps: int) -> None:
        move = self.ghost or self.state.table.laid[-1]
        self.camera.zoom(ZOOM_STEP**steps, self.camera.to_screen(move.at))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WELL, theme.EDGE, 20)
        laid, landed = self.state.table.laid, self._dealing or self.clip.step(0, LAY_SECONDS) == 1
        with canvas.clipped(self.rect.inflate(-8, -8)), canvas.shifted(self._shake()):
            self._draw_spots(canvas)
            turned = self.clip.step(LAY_SECONDS, LAY_SECONDS) if self._dealing else 1
            for move in laid if landed else laid[:-1]:
                if self._in_view(centre := self.camera.to_screen(move.at)):
                    canvas.flip(self._card(canvas, move), centre, turned, self._zoom)
            if landed and self._scoring():
                self._draw_scoring(canvas)
            if self.marked:
                self._draw_marked(canvas, self.marked)
            if self.ghost:
                self._draw_ghost(canvas, self.ghost)
        if not landed:
            self._draw_landing(canvas, laid[-1])
        self._draw_sum(canvas)

    @property
    def _zoom(self) -> float:
        """Cards are painted for the size that the camera is going to, and stretched on the way."""
        return self.camera.size.value / self.camera.size.target

    def _pixels(self, canvas: Canvas, share: float) -> int:
        return canvas.pixels(self.camera.size.target * CARD_SHARE * share)

    def _card(self, canvas: Canvas, move: Move) -> Surface:
        return cards.card(
            move.face, move.joker, self._pixels(canvas, 1), self.scene.app.settings.numerals
        )

    def _in_view(self, centre: Vector2) -> bool:
        return self.rect.inflate(self.camera.size.value, self.camera.size.value).collidepoint(
            centre
        )

    def _cell_centre(self, cell: Cell) -> Vector2:
        offset = cards.cell_offset((cell[0] % 2, cell[1] % 2)) * CARD_SHARE
        return self.camera.to_screen(offset + Vector2(cell[0] // 2, cell[1] // 2))

    def _follow(self, seconds: float = LAY_SECONDS) -> None:
        if self.rect:
            self.camera.frame(self.state.table.spots, self.state.table.laid[-1].at, seconds)

    def _scoring(self) -> Score | None:
        lit = self.explaining or not (self.clip.done or self._dealing or self.ghost)
        return self.state.last.score if lit and self.state.last else None

    def _steps_shown(self, score: Score) -> int:
        steps = range(len(score.spelling()))
        return sum(self.clip.step(LAY_SECONDS + step * STEP_SECONDS, 1) > 0 for step in steps)

    def _shake(self) -> tuple[float, float]:
        score = self._scoring()
        if not score or not score.squares or self.scene.effects.calm:
            return 0, 0
        shaken = self.clip.step(LAY_SECONDS + _first_square_step(score) * STEP_SECONDS, 0.3)
        return 6 * (1 - shaken) * math.sin(shaken * 22), 0

    def _draw_spots(self, canvas: Canvas) -> None:
        if self.state.over:
            return
        fill, edge = (theme.PANEL, theme.OUTLINE) if self.inviting else ("none", theme.BUTTON)
        outline = art.square(
            self._pixels(canvas, 0.88), canvas.colour(fill), canvas.colour(edge), 2.5
        )
        if self._zoom != 1:
            outline = pygame.transform.scale_by(outline, self._zoom)
        for spot in self.state.table.spots:
            if self._in_view(centre := self.camera.to_screen(spot)):
                canvas.image(outline, centre)

    def _draw_scoring(self, canvas: Canvas) -> None:
        assert self.state.last
        score = self.state.last.score
        shown = self._steps_shown(score)
        if not self.explaining and score.groups:
            canvas.darken(0.3 * self.clip.step(LAY_SECONDS, 0.15) * (not self.scene.effects.calm))
        self._draw_frame(
            canvas,
            self.camera.to_screen(self.state.last.move.at),
            theme.SEATS[self.state.last.seat],
        )
        for group in score.groups[:shown]:
            self._draw_group(canvas, group.cells, self.state.table.laid)
        for corner in score.squares[: max(0, shown - _first_square_step(score))]:
            self._draw_frame(canvas, self._middle(block(*corner)), theme.GOLD, 1.12)

    def _draw_group(self, canvas: Canvas, cells: Iterable[Cell], laid: Iterable[Move]) -> None:
        """Rims first and faces last, so that a group gets one outline."""
        faces = {
            cell: (value, symbol == "*")
            for move in laid
            for (cell, value), symbol in zip(move.cells.items(), move.face, strict=True)
        }
        for share, colour in ((0.66, theme.INK), (0.58, theme.WHITE)):
            for cell in cells:
                canvas.image(
                    art.square(self._pixels(canvas, share), colour, line=0),
                    self._cell_centre(cell),
                    self._zoom,
                )
        size, numerals = self._pixels(canvas, cards.CELL_SHARE), self.scene.app.settings.numerals
        for cell in cells:
            canvas.image(
                cards.cell(*faces[cell], size, numerals), self._cell_centre(cell), self._zoom
            )

    def _draw_frame(
        self, canvas: Canvas, centre: Vector2, colour: theme.Colour, share: float = 1.06
    ) -> None:
        for grown, ink, line in ((0.06, theme.INK, 10), (0, colour, 5)):
            canvas.image(
                art.square(self._pixels(canvas, share + grown), "none", ink, line),
                centre,
                self._zoom,
            )

    def _draw_marked(self, canvas: Canvas, move: Move) -> None:
        """In a review the played card may lie on the same spot, so this one is drawn smaller."""
        centre, covered = self.camera.to_screen(move.at), move.at not in self.state.table.spots
        share = 0.72 if covered else 1
        if self.explaining:
            canvas.image(self._card(canvas, move), centre, self._zoom * share)
        else:
            canvas.icon("star", centre, self.camera.size.target * 0.45, theme.GOLD, self._zoom)
        self._draw_frame(canvas, centre, theme.GOLD, share * 1.06)

    def _draw_ghost(self, canvas: Canvas, move: Move) -> None:
        centre, table = self.camera.to_screen(move.at), self.state.table
        canvas.image(self._card(canvas, move), centre, self._zoom, alpha=0.78)
        hinted = self.marked and self.marked.at == move.at
        self._draw_frame(canvas, centre, theme.GOLD if hinted else theme.SEATS[self.state.mover])
        if self.scene.app.settings.score_preview:
            score = table.score(move)
            for group in score.groups:
                self._draw_group(canvas, group.cells, (*table.laid, move))
            words, reach = text.number(score.points, signed=True), self.camera.size.value * 0.56
            tag = layout.around(centre + Vector2(reach, -reach), 26 + 13 * len(words), 32)
            tag.clamp_ip(self.rect.inflate(-12, -12))
            canvas.box(tag, theme.GOLD if score.points else theme.DIM, theme.INK, 16)
            canvas.text(words, tag, 22, theme.INK)

    def _draw_landing(self, canvas: Canvas, move: Move) -> None:
        flown, centre = ease_in_out(self.clip.step(0, LAY_SECONDS)), self.camera.to_screen(move.at)
        zoom = self._zoom * (1 + 0.16 * math.sin(math.pi * flown))
        if self.thrown_from:
            centre = Vector2(self.thrown_from.center).lerp(centre, flown)
            zoom = lerp(self.thrown_from.width / self.camera.size.target, zoom, flown)
        canvas.image(self._card(canvas, move), centre, zoom)

    def _draw_sum(self, canvas: Canvas) -> None:
        if self.ghost and self.scene.app.settings.score_preview:
            words, colour = self.state.table.score(self.ghost).spelled(), theme.TEXT
        elif self.state.last and (shown := self._steps_shown(self.state.last.score)):
            words, colour = self.state.last.score.spelling()[shown - 1], theme.GOLD
        else:
            return
        if words == "0":
            words = self.scene.app.say("matchpoint.no_match")
        width = min(self.rect.width - 24, canvas.measure(words, 26) + 36)
        pill = layout.around((self.rect.centerx, self.rect.y + SUM_HEIGHT / 2 + 5), width, 40)
        canvas.box(pill, theme.INK, theme.EDGE, 20)
        canvas.text(words, pill.inflate(-20, 0), 26, colour)

    def _middle(self, cells: Iterable[Cell]) -> Vector2:
        centres = [self._cell_centre(cell) for cell in cells]
        return sum(centres, Vector2()) / len(centres)

    def _cheer(self, laying: Laying, step: int) -> None:
        """The popup and the sound for one step of the spelled sum."""
        app, effects, score = self.scene.app, self.scene.effects, laying.score
        card, weight = self.camera.to_screen(laying.move.at), min(1, score.points / RICHEST)
        above = card - (0, self.camera.size.value * 0.75)
        square = step - _first_square_step(score)
        if step < len(score.groups):
            group = score.groups[step]
            app.speaker.points(min(1, sum(it.points for it in score.groups[: step + 1]) / RICHEST))
            effects.popup(str(group.points), self._middle(group.cells), 34, theme.WHITE, stay=0.25)
        elif square < 0:
            app.speaker.points(weight)
            effects.popup(
                f"×{score.multiplier}", above, 44 + 8 * score.multiplier, theme.PINK, stay=0.3
            )
        elif square < len(score.squares):
            app.speaker.play("bonus")
            effects.burst(self._middle(block(*score.squares[square])), 34, 420)
            banner = (self.rect.centerx, max(self.rect.y + 120, above.y - 80))
            effects.popup(app.say("matchpoint.bonus"), banner, 60, theme.GOLD, stay=0.8)
        else:
            goal = self.score_at(laying.seat)
            words = text.number(score.points, signed=True)
            colour = theme.SEATS[laying.seat] if score.points else theme.DIM
            effects.popup(words, above, 42 + 44 * weight, colour, goal.center if goal else None)
            effects.burst(card, round(24 * weight) if weight > 0.5 else 0)


def _first_square_step(score: Score) -> int:
    return len(score.groups) + (score.multiplier > 1)
