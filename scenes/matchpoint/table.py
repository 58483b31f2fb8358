"""The Match Point table: the cards, the free spots, the ghost, and groups that light up."""

import math
from functools import partial

from pygame import FRect, Vector2
from pygame.math import lerp

from game.matchpoint.rules import Laying, Move, Position, Spot
from game.matchpoint.scoring import Score, beside, block
from scenes.kit import layout, text, theme
from scenes.kit.actions import PANS, Action, Input, Press, Zoom
from scenes.kit.canvas import Canvas
from scenes.kit.motion import Clip, ease_in_out
from scenes.kit.scene import Scene
from scenes.matchpoint import cards
from scenes.matchpoint.brush import Brush
from scenes.matchpoint.camera import Camera
from scenes.matchpoint.fanfare import cheer, first_square_step
from scenes.play.board import BoardView

SUM_HEIGHT, HELD_WIDTH = 50, 84
LAY_SECONDS, STEP_SECONDS, REST_SECONDS = 0.3, 0.36, 0.3
ZOOM_STEP, PAN_STEP = 1.25, 90


class TableView(BoardView[Position, Move]):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.camera = Camera(scene.timeline)
        self._brush = Brush(scene.app, self.camera)
        self.ghost: Move | None = None
        self.inviting = False
        """A person is to move, so the free spots stand out."""
        self.thrown_from: FRect | None = None
        """Where the card that is being laid came from, unless its ghost was already in place."""
        self._dealing = False

    def place(self, rect: FRect) -> None:
        super().place(rect)
        margin = HELD_WIDTH + 10 if self.before else 0
        view = rect.inflate(-12 - margin, -SUM_HEIGHT).move(margin / 2, SUM_HEIGHT / 2 - 6)
        if view != self.camera.rect:
            self.camera.rect = view
            self._follow(seconds=0)

    def show(self, state: Position) -> None:
        super().show(state)
        self._follow()

    def mark(self, move: Move | None) -> None:
        if move != self.marked:
            super().mark(move)
            if self.explaining:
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
        steps, goal = len(score.spelling()), self.score_at(state.last.seat)
        colour = self.colours[state.last.seat]
        for step in range(steps):
            effect = partial(cheer, self.scene, self.camera, state.last, colour, step, goal)
            timeline.cue(LAY_SECONDS + step * STEP_SECONDS, effect)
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
        brush = self._brush
        brush.begin()
        laid, landed = self.state.table.laid, self._dealing or self.clip.step(0, LAY_SECONDS) == 1
        turned = self.clip.step(LAY_SECONDS, LAY_SECONDS) if self._dealing else 1
        with canvas.clipped(self.rect.inflate(-8, -8)), canvas.shifted(self._shake()):
            if self.inviting:
                brush.spots(self.state.table.spots, theme.PANEL, theme.OUTLINE)
            elif not (self.state.over or self.explaining):
                brush.spots(self.state.table.spots, "none", theme.BUTTON)
            if turned < 1:
                brush.card(laid[-1], laid[-1].at, turned=turned)
            brush.laid(laid if landed and turned == 1 else laid[:-1])
            if self.clip.done and not self.explaining:
                self._draw_latest()
            if self.marked and not self.explaining:
                self._draw_goal(canvas, self.marked)
            if self.ghost:
                self._draw_ghost(canvas, self.ghost)
            if landed and self._lit:
                self._draw_scoring(self._lit)
            if self.marked and self.explaining:
                self._draw_alternative(self.marked)
        if not landed:
            self._draw_landing(laid[-1])
        if self.before:
            self._draw_held(canvas, self.before.hands[self.before.mover])
        self._draw_sum(canvas)

    @property
    def _lit(self) -> Laying | None:
        """The move whose score is being shown."""
        return self.state.last if self.explaining or not (self.clip.done or self._dealing) else None

    @property
    def _previewed(self) -> Move | None:
        return self.ghost if self.scene.app.settings.score_preview and not self._lit else None

    def _follow(self, seconds: float = LAY_SECONDS) -> None:
        if self.rect:
            table = self.state.table
            wanted = [card.at for card in (*table.laid, self.marked) if card]
            self.camera.frame(
                wanted if self.explaining else table.spots, table.laid[-1].at, seconds
            )
            if self.state.over:
                self.camera.fit()

    def _steps_shown(self, score: Score) -> int:
        steps = range(len(score.spelling()))
        return sum(self.clip.step(LAY_SECONDS + step * STEP_SECONDS, 1) > 0 for step in steps)

    def _shake(self) -> tuple[float, float]:
        if not self._lit or not self._lit.score.squares or self.scene.effects.calm:
            return 0, 0
        shaken = self.clip.step(
            LAY_SECONDS + first_square_step(self._lit.score) * STEP_SECONDS, 0.3
        )
        return 6 * (1 - shaken) * math.sin(shaken * 22), 0

    def _draw_scoring(self, laying: Laying) -> None:
        score, shown = laying.score, self._steps_shown(laying.score)
        self._brush.frame(laying.move.at, self.colours[laying.seat])
        for group in score.groups[:shown]:
            self._brush.group(group, self.state.table.laid)
        for corner in score.squares[: max(0, shown - first_square_step(score))]:
            self._brush.frame(cards.middle(block(*corner)), theme.GOLD, 1.12)

    def _draw_latest(self) -> None:
        """Frames each other seat's last card in its colour."""
        laid, seats = self.state.table.laid, len(self.state.totals)
        for ago in range(1, min(seats, len(laid))):
            self._brush.frame(laid[-ago].at, self.colours[(self.state.mover - ago) % seats], 1)

    def _draw_goal(self, canvas: Canvas, move: Move) -> None:
        if not self.ghost or self.ghost.at != move.at:
            centre, size = self.camera.to_screen(move.at), self.camera.size.target * 0.45
            canvas.icon("target", centre, size, theme.GOLD)
            self._brush.frame(move.at, theme.GOLD)

    def _draw_alternative(self, move: Move) -> None:
        """If the played card lies on the same spot, this one lies on its corner, smaller."""
        share = 1 if move.at in self.state.table.spots else 0.66
        place = Vector2(move.at) + Vector2(1.25 * (1 - share))
        self._brush.card(move, place, share, alpha=0.7 if share == 1 else 1)
        self._brush.frame(place, theme.GOLD, share * 1.08)

    def _draw_ghost(self, canvas: Canvas, move: Move) -> None:
        table = self.state.table
        self._brush.card(move, move.at, alpha=0.8)
        hinted = self.marked and self.marked.at == move.at
        self._brush.frame(move.at, theme.GOLD if hinted else self.colours[self.state.mover])
        if self._previewed:
            score = table.score(move)
            for group in score.groups:
                self._brush.group(group, (*table.laid, move))
            words = text.number(score.points, signed=True)
            tag = self._beside(move.at, Vector2(26 + 13 * len(words), 32))
            canvas.box(tag, theme.GOLD if score.points else theme.DIM, theme.INK, 16)
            canvas.text(words, tag, 22, theme.INK)

    def _beside(self, spot: Spot, size: Vector2) -> FRect:
        """Room for a tag, where it hides no card if it can."""
        centre, inside = self.camera.to_screen(spot), self.rect.inflate(-12, -12)
        reach = (size + Vector2(self.camera.size.value)) / 2
        taken = {card.at for card in self.state.table.laid}
        tags = [
            layout.around(centre + reach.elementwise() * (Vector2(side) - spot), *size)
            for side in beside(*spot)
            if side not in taken
        ]
        corner = layout.around(centre + reach.elementwise() * Vector2(1, -1), *size)
        return next(filter(inside.contains, tags), corner.clamp(inside))

    def _draw_landing(self, move: Move) -> None:
        flown, place = ease_in_out(self.clip.step(0, LAY_SECONDS)), Vector2(move.at)
        zoom = 1 + 0.16 * math.sin(math.pi * flown)
        if self.thrown_from:
            place = self.camera.place_at(self.thrown_from.center).lerp(place, flown)
            zoom = lerp(self.thrown_from.width / self.camera.size.value, zoom, flown)
        self._brush.card(move, place, zoom)

    def _draw_held(self, canvas: Canvas, hand: tuple[str, ...]) -> None:
        app, panel = (
            self.scene.app,
            FRect(self.rect.x + 10, self.rect.bottom - 190, HELD_WIDTH, 180),
        )
        title, *slots = layout.rows(panel.inflate(-12, -12), [24, 68, 68], 4)
        canvas.box(panel, theme.PANEL, theme.EDGE, 12)
        canvas.text(app.say("matchpoint.held"), title, 17, theme.DIM)
        for face, slot in zip(hand, slots, strict=False):
            picture = cards.card(face, None, app.settings.numerals, canvas.pixels(slot.height))
            canvas.image(picture, slot.center)

    def _draw_sum(self, canvas: Canvas) -> None:
        edge = theme.EDGE
        if self._previewed:
            words, colour = self.state.table.score(self._previewed).spelled(), theme.TEXT
        elif not self._lit and (self.ghost or self.marked or self._dealing):
            return  # The last move's sum would pass for that of the next.
        elif self.state.last and (shown := self._steps_shown(self.state.last.score)):
            words, colour = self.state.last.score.spelling()[shown - 1], theme.GOLD
            edge = self.colours[self.state.last.seat]
        else:
            return
        if words == "0":
            words = self.scene.app.say("matchpoint.no_match")
        width = min(self.rect.width - 24, canvas.measure(words, 26) + 36)
        pill = layout.around((self.rect.centerx, self.rect.y + SUM_HEIGHT / 2 + 5), width, 40)
        canvas.box(pill, theme.INK, edge, 20)
        canvas.text(words, pill.inflate(-20, 0), 26, colour)
