"""All that the shared screens know of one game's look."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.rules import Game
from game.session import AnySession
from scenes.kit.actions import Action
from scenes.kit.app import App
from scenes.kit.scene import Scene
from scenes.play.board import BoardView
from scenes.play.host import Host
from scenes.play.lesson import Chapter

if TYPE_CHECKING:
    from scenes.play.scene import PlayScene


@dataclass(frozen=True)
class Example:
    """A page of the rules: its catalogue key, and a move to show with it."""

    key: str
    before: Any
    move: Any


@dataclass(frozen=True)
class Front:
    game: Game[Any, Any]
    usual_variant: str
    options: tuple[str, ...]
    """Those of the game's options that players choose for themselves."""
    actions: tuple[Action, ...]
    """Its own controls, for the page that lists them."""
    scene: Callable[[App, Host], "PlayScene[Any, Any]"]
    board: Callable[[Scene], BoardView[Any, Any]]
    solo: Callable[[App], Scene]
    examples: Sequence[Example]
    lesson: Sequence[Chapter]
    host: Callable[[App, AnySession], Host] = Host
    """Hosts its games, other than puzzles and daily deals."""
