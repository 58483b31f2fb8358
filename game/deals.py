"""A deal as a short code: the same cards or pieces on every machine and in every release."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from game.catalog import GAMES
from game.errors import MalformedError
from game.fields import quote
from game.session import AnySession, Notes, Seat, Session

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
LOOKALIKES = str.maketrans("OIL", "011")
CODE_LENGTH = 9
SEEDS = 1 << 26
# A prime just under two characters' worth: it catches any one typo, and any two swapped.
CHECK = 1021


@dataclass(frozen=True)
class Deal:
    game: str
    variant: str
    options: frozenset[str] = frozenset()
    seed: int = field(default_factory=lambda: Random().randrange(SEEDS))

    @property
    def code(self) -> str:
        game = GAMES[self.game]
        options = sum(1 << game.options.index(option) for option in self.options)
        kind = list(GAMES).index(self.game) << 6 | game.variants.index(self.variant) << 3 | options
        number = (self.seed << 9 | kind) << 10
        number += -number % CHECK
        code = "".join(ALPHABET[number >> 5 * place & 31] for place in range(CODE_LENGTH))
        return f"{code[:3]}-{code[3:6]}-{code[6:]}"

    @classmethod
    def from_code(cls, typed: str) -> "Deal":
        """Reads a code in any letter case, with any spaces or dashes."""
        code = [letter for letter in typed.upper().translate(LOOKALIKES) if letter.isalnum()]
        if wrong := [letter for letter in code if letter not in ALPHABET]:
            raise MalformedError("code.letter", found=quote(wrong[0]))
        if len(code) != CODE_LENGTH:
            raise MalformedError("code.length", wanted=CODE_LENGTH, count=len(code))
        number = sum(ALPHABET.index(letter) << 5 * place for place, letter in enumerate(code))
        if number % CHECK or number & 1023 >= CHECK:
            raise MalformedError("code.mistyped")
        seed, kind = divmod(number >> 10, 1 << 9)
        try:
            game = list(GAMES.values())[kind >> 6]
            variant = game.variants[kind >> 3 & 7]
            options = frozenset(game.options[bit] for bit in range(3) if kind >> bit & 1)
        except IndexError:
            raise MalformedError("code.mistyped") from None
        if not options.issubset(game.options_for(variant)):
            raise MalformedError("code.mistyped")
        return cls(game.name, variant, options, seed)

    def start(self, seats: Sequence[Seat], notes: Notes | None = None) -> AnySession:
        game = GAMES[self.game]
        state = game.deal(self.variant, self.options, len(seats), Random(self.seed))
        return Session(game, seats, state, replace(notes or Notes(), code=self.code))
