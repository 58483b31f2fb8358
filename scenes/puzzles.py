"""A game's puzzles, a page for each grade."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from pygame import FRect

from game.challenges.puzzles import Puzzle, puzzles
from game.modes.puzzle import PUZZLES
from scenes.catalog import COVERS
from scenes.kit import layout, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.pages import GAP, Book
from scenes.kit.widgets import Label, Tile, Widget
from scenes.play.challenges import start_puzzle

STEP = 124


class PuzzlesScene(Book):
    way_back = "hub.puzzles"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.accent, self.puzzles = game, COVERS[game].accent, puzzles(game)
        self._grades = list(dict.fromkeys(puzzle.grade for puzzle in self.puzzles))
        self._solved: set[str] | None = None

    def resume(self) -> None:
        solved = set(self.app.store.progress(PUZZLES))
        if solved != self._solved:
            following = next((it for it in self.puzzles if it.id not in solved), self.puzzles[0])
            self.leaf, self.controls.focus = self._grades.index(following.grade), following.id
        self._solved = solved

    def title(self) -> str:
        return self.app.say("hub.puzzles")

    def fill(self, body: FRect) -> Iterator[Widget]:
        say, grade = self.app.say, self._grades[self.leaf]
        shown = [puzzle for puzzle in self.puzzles if puzzle.grade == grade]
        task, count, tiles, turner = layout.rows(body, [40, 28, REST, 48], GAP)
        solved = sum(map(self._is_solved, self.puzzles))
        yield Label(say(f"{self.game}.puzzles"), task, 23)
        yield Label(
            say("puzzle.count", solved=solved, puzzles=len(self.puzzles)), count, 19, theme.DIM
        )
        across = 5 if self.app.canvas.tall else ceil(len(shown) / 3)
        down = ceil(len(shown) / across)
        places = layout.grid(layout.centred(tiles, across * STEP, down * STEP), across, down, 18)
        for puzzle, place in zip(shown, places, strict=False):
            paint, play = partial(self._draw_puzzle, puzzle), partial(self._play, puzzle)
            yield Tile(puzzle.id, place, paint, play, accent=self.accent)
        yield from self.turner(turner, self.leaf + 1 < len(self._grades), say(f"grade.{grade}"))

    def _is_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.id in (self._solved or ())

    def _play(self, puzzle: Puzzle) -> None:
        self.app.navigate.play(start_puzzle(self.app, puzzle))

    def _draw_puzzle(self, puzzle: Puzzle, canvas: Canvas, rect: FRect) -> None:
        solved = self._is_solved(puzzle)
        canvas.box(rect, theme.GREEN if solved else theme.BUTTON, radius=14)
        canvas.text(str(puzzle.number), rect, 40, theme.INK if solved else theme.TEXT)
        if solved:
            canvas.icon("check", rect.move(-18, 18).topright, 22, theme.INK)
