"""Your own board: set it up, then play it or ask for the best move."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game import imports, jobs
from game.advice import LEVELS, MOVE_SECONDS, Advice
from game.mattix import MATTIX, drafts
from game.mattix.grid import GAP as GAP_SIGN
from game.mattix.grid import read_grid, read_piece, write_grid
from game.mattix.levels import PIECES, RULEBOOK_EXAMPLE
from game.mattix.record import MARKER, SIZES
from game.mattix.rules import Direction, Position, Square
from game.modes import BOARD
from scenes import seats
from scenes.kit import art, layout, text, theme
from scenes.kit.actions import Action, Brought, Device, Input, Press, Typed
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.entry import EntryScene
from scenes.kit.layout import REST
from scenes.kit.pages import Offer, Page, buttons
from scenes.kit.widgets import Button, Choice, Label, Picture, Tile, Widget
from scenes.mattix.board import MattixBoard
from scenes.mattix.pieces import piece

PALETTE = sorted(set(PIECES["level5"]), key=lambda value: (value < 0, abs(value)))
KEPT_AS = "mattix.board"
GAP = 10


class EditorScene(Page):
    game = "mattix"
    way_back = "mode.board"
    typing = True

    def __init__(self, app: App, draft: Position | None = None) -> None:
        super().__init__(app)
        self.board, self.selected, self.opponent = MattixBoard(self), Square(0, 0), "clever"
        self.draft = draft or drafts.restore(app.settings.setups.get(KEPT_AS, ""))
        self.board.show(self.draft)
        self.remark, self._typed = "", ""
        self._stepped_on = False
        """Typing has just left a square, so Enter at the end of a row must not skip the next."""
        self._earlier: list[Position] = []
        self._unresized: Position | None = None
        self.controls.focus = "play" if draft else _key(self.selected)

    def pause(self) -> None:
        super().pause()
        self.app.thinker.cancel()
        self.remark = self.remark if self.board.marked else ""

    def title(self) -> str:
        return self.app.say("mode.board")

    def fill(self, body: FRect) -> Iterator[Widget]:
        say = self.app.say
        split = layout.rows if self.app.canvas.tall else layout.columns
        board, side = split(body, [REST, 470 if self.app.canvas.tall else 600], 20)
        choices, palette, tools, remark, last = layout.rows(
            layout.centred(side, 760, 580), [50, REST, 48, 76, 58], GAP + 4
        )
        self.board.place(board)
        yield Picture(board, self._draw_board)
        for at in drafts.squares(self.draft):
            yield Tile(_key(at), self.board.cell(at), None, partial(self._select, at))
        yield from self._choices(choices)
        yield from self._palette(palette)
        offers = [
            Offer("play.undo", self._undo),
            Offer("editor.example", partial(self._change, RULEBOOK_EXAMPLE)),
            Offer("editor.clear", self._clear),
            Offer("paste", self.app.paste),
            Offer("editor.copy", lambda: self.app.copy(write_grid(self.draft))),
        ]
        yield from buttons(self, offers, layout.columns(tools, len(offers), GAP), 19)
        yield Label(
            self.remark or say("editor.help"), remark, 19, theme.GOLD if self.remark else theme.DIM
        )
        offers = [Offer("editor.best", self._ask), Offer("play", self._play)]
        yield from buttons(self, offers, layout.columns(last, 2, GAP), 24)

    def takes(self, brought: Brought) -> bool:
        """A pasted grid is read here, so that a mistake in it is told as a grid's."""
        if not isinstance(brought.content, str) or imports.is_game_or_deal(brought.content):
            return False
        with self.app.explaining():
            self._change(read_grid(brought.content, self.draft.first))
        return True

    def handle(self, done: Input) -> None:
        if isinstance(done, Typed):
            for sign in done.text:
                self._type(sign)
            return
        focus = self.controls.focus
        super().handle(done)
        self._stepped_on = False
        moved = isinstance(done, Press) and self.controls.focus != focus
        if moved and self.app.inputs.device is Device.KEYBOARD:
            for at in drafts.squares(self.draft):
                if _key(at) == self.controls.focus:
                    self.selected, self._typed = at, ""

    def act(self, action: Action) -> None:
        if action is Action.ERASE:
            self._typed = ""
            self._change(drafts.with_piece(self.draft, self.selected, None))
        elif action is Action.UNDO:
            self._undo()
        else:
            super().act(action)

    def _choices(self, rect: FRect) -> Iterator[Widget]:
        say, draft = self.app.say, self.draft
        sizes = {it: f"{it}×{it}" for it in SIZES}
        firsts = {it: say(f"editor.{it}") for it in Direction}
        opponents = {"": say("mode.duel")} | {
            it: say("editor.against", name=say(f"level.{it}")) for it in LEVELS
        }
        choices: list[tuple[str, Mapping[Any, str], object, Callable[[Any], None]]] = [
            ("size", sizes, draft.size, self._resize),
            ("first", firsts, draft.first, lambda it: self._change(replace(draft, first=it))),
            ("opponent", opponents, self.opponent, self._oppose),
        ]
        places = layout.columns(rect, [140, REST, REST], GAP)
        for (key, options, value, on_change), place in zip(choices, places, strict=True):
            yield Choice(key, place, "", options, value, on_change, shares_row=True)

    def _palette(self, rect: FRect) -> Iterator[Widget]:
        places = layout.grid(layout.centred(rect, rect.width, rect.width * 3 / 8), 8, 3, GAP)
        for value, place in zip([*PALETTE, None], places, strict=False):
            put = partial(self._put, MARKER if value is None else value)
            yield Tile(f"piece.{value}", place, partial(_draw_piece, value), put)
        gap, other = places[len(PALETTE) + 1], places[-2].union(places[-1])
        yield Button("piece.gap", gap, "", partial(self._put, None), icon="cross")
        yield self.button("editor.other", other, self._ask_number, size=19)

    def _change(self, draft: Position) -> None:
        self._earlier.append(self.draft)
        self._show(draft)

    def _show(self, draft: Position) -> None:
        self.app.thinker.cancel()
        self.draft, self._unresized, self.remark, self.board.marked = draft, None, "", None
        self.selected = Square(*(min(axis, draft.size - 1) for axis in self.selected))
        self.board.show(draft)
        self.app.store.change(setups={**self.app.settings.setups, KEPT_AS: write_grid(draft)})
        self.rebuild()

    def _resize(self, size: int) -> None:
        """Stepping through the sizes loses no piece on the way."""
        whole = self._unresized or self.draft
        self._change(drafts.resized(whole, size))
        self._unresized = whole

    def _undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def _oppose(self, opponent: str) -> None:
        self.opponent = opponent
        self.rebuild()

    def _clear(self) -> None:
        self.selected = Square(0, 0)
        self._change(drafts.cleared(self.draft))

    def _select(self, at: Square) -> None:
        self.selected, self._typed = at, ""
        if self.app.inputs.device is Device.PAD:
            self.controls.move_focus(f"piece.{PALETTE[0]}")
        elif self.app.inputs.device is Device.KEYBOARD and not self._stepped_on:
            self._go_on()

    def _put(self, value: int | str | None) -> None:
        at = self.selected
        self.selected, self._typed = drafts.following(self.draft, at), ""
        if isinstance(value, str):
            self._change(drafts.with_marker(self.draft, at))
        else:
            self._change(drafts.with_piece(self.draft, at, value))

    def _go_on(self) -> None:
        self.selected, self._typed = drafts.following(self.draft, self.selected), ""
        self.controls.move_focus(_key(self.selected))

    def _type(self, sign: str) -> None:
        if sign in f" ,;{MARKER}{GAP_SIGN}":
            self._stepped_on = True
            if self._typed:
                self._go_on()
        if sign in (MARKER, GAP_SIGN):
            self._put(MARKER if sign == MARKER else None)
        elif sign in "-0123456789":
            self._stepped_on = False
            self._typed = (
                self._typed + sign if re.fullmatch(r"-?\d{0,2}", self._typed + sign) else sign
            )
            if self._typed != "-":
                self._change(drafts.with_piece(self.draft, self.selected, int(self._typed)))
        self.controls.move_focus(_key(self.selected))

    def _ask_number(self) -> None:
        title = self.app.say("editor.number")
        self.app.stack.push(
            EntryScene(self.app, title, lambda it: self._put(read_piece(it)), ["1234567890-"], 3)
        )

    def _ask(self) -> None:
        if self.draft.over:
            self.remark = self.app.say("editor.no_move")
        else:
            self.remark = self.app.say("play.looking")
            self.app.thinker.ask(jobs.hint(MATTIX.name, self.draft), MOVE_SECONDS, self._answer)
        self.rebuild()

    def _answer(self, advice: Advice[Square]) -> None:
        say, self.board.marked = self.app.say, advice.move
        value = text.number(advice.value or 0, signed=True)
        proof = say("editor.proven", value=value) if advice.exact else say("editor.estimate")
        self.remark = f"{say.say(advice.reason)} {proof}" if advice.reason else proof
        self.app.speaker.play("hint")

    def _play(self) -> None:
        app = self.app
        if gaps := drafts.gaps(self.draft):
            self.selected = gap = gaps[0]
            self.remark = app.say("editor.gap", row=gap.row + 1, column=gap.column + 1)
            app.speaker.play("refuse")
            self.rebuild()
            return
        other = seats.computer(app, self.opponent) if self.opponent else seats.person(app, 1)
        app.navigate.play(BOARD.start(MATTIX, [seats.person(app), other], self.draft))

    def _draw_board(self, canvas: Canvas, _: FRect) -> None:
        self.board.draw(canvas)
        cell = self.board.cell(self.selected)
        canvas.image(art.frame(canvas.pixels(cell.width), theme.PINK), cell.center)


def _key(at: Square) -> str:
    return f"cell.{at.row}.{at.column}"


def _draw_piece(value: int | None, canvas: Canvas, rect: FRect) -> None:
    canvas.image(piece(canvas, value, min(rect.size)), rect.center)
