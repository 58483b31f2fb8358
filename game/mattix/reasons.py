"""Why a move is good, in words for a child. Every sentence states a fact of the position."""

from game.language import Message
from game.mattix.analyst import Finding
from game.mattix.rules import Position

_BIG_PIECE = 6


def lead(position: Position) -> int:
    """The mover's total, less the opponent's."""
    return position.totals[position.mover] - position.totals[1 - position.mover]


def offer(position: Position) -> list[int]:
    """The pieces that the mover can take."""
    pieces = position.pieces
    return [pieces[move] for move in position.legal_moves()]


def reason_for(position: Position, found: Finding) -> Message:
    piece, after = position.pieces[found.move], position.play(found.move)
    if len(position.legal_moves()) == 1:
        return Message("hint.mattix.forced", piece=piece)
    if after.over:
        key = "hint.mattix.cut_off_wins" if lead(after) < 0 else "hint.mattix.ends"
        return Message(key, piece=piece)
    return (
        _trap(position, piece, after)
        or _squeeze(piece, after)
        or _setup(piece, after)
        or _safe(position, piece, after)
        or _long_run(position, piece, found)
    )


def _trap(position: Position, piece: int, after: Position) -> Message | None:
    """What is wrong with the biggest piece, if that shows at once."""
    tempting = max(position.legal_moves(), key=position.pieces.__getitem__)
    bait, baited = position.pieces[tempting], position.play(tempting)
    if bait == piece:
        return None
    if baited.over:
        lost = lead(baited) > 0
        return Message("hint.mattix.too_soon", piece=piece, bait=bait) if lost else None
    gift = max(offer(baited))
    if gift > 0 and bait - gift < piece - max(offer(after)):
        return Message("hint.mattix.trap", piece=piece, bait=bait, gift=gift)
    return None


def _squeeze(piece: int, after: Position) -> Message | None:
    replies = offer(after)
    if max(replies) < 0:
        return Message("hint.mattix.negative", piece=piece)
    if len(replies) == 1 and replies[0] < piece:
        return Message("hint.mattix.one_reply", piece=piece, reply=replies[0])
    return None


def _setup(piece: int, after: Position) -> Message | None:
    prize = min(max(offer(after.play(reply)), default=0) for reply in after.legal_moves())
    if prize >= _BIG_PIECE and prize > max(offer(after)):
        return Message("hint.mattix.setup", piece=piece, prize=prize)
    return None


def _safe(position: Position, piece: int, after: Position) -> Message | None:
    reply = max(offer(after))
    if reply > piece:
        return None
    if piece == max(offer(position)):
        return Message("hint.mattix.biggest", piece=piece)
    return Message("hint.mattix.safe", piece=piece, reply=reply)


def _long_run(position: Position, piece: int, found: Finding) -> Message:
    if not found.exact:
        return Message("hint.mattix.promising", piece=piece)
    if (margin := lead(position) + found.value) > 0:
        return Message("hint.mattix.wins", piece=piece, count=margin)
    return Message("hint.mattix.best", piece=piece)
