"""The shapes that the cast is drawn with, on a square of 200."""

from dataclasses import dataclass

INK, WHITE, CREAM = "#1b1240", "#ffffff", "#fff6e3"
ROUND_HEAD = (
    "M100 46C146 46 172 74 172 112C172 148 144 168 100 168C56 168 28 148 28 112C28 74 54 46 100 46Z"
)
CHIN = "M31 124C38 152 64 165 100 165C136 165 162 152 169 124C156 146 130 154 100 154C70 154 44 146 31 124Z"  # noqa: E501


@dataclass(frozen=True)
class Bust:
    """A head and shoulders with no expression, and where the expression goes."""

    drawing: str
    nose: str = ""
    eye: tuple[int, int] = (70, 104)
    """The centre of the left one."""
    mouth: int = 137
    smile: int = 8
    """Half the mouth's width."""
    beak: bool = False
    pen: str = INK


def shape(path: str, fill: str, rim: float = 5.5) -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{INK}" stroke-width="{rim}"/>'


def patch(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def line(path: str, colour: str = INK, width: float = 5) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def oval(x: float, y: float, across: float, down: float, fill: str, rim: bool = False) -> str:
    stroke = f' stroke="{INK}" stroke-width="5.5"' if rim else ""
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{across:g}" ry="{down:g}" fill="{fill}"{stroke}/>'


def both(left: str) -> str:
    """A drawing and its mirror image."""
    return f'{left}<g transform="matrix(-1 0 0 1 200 0)">{left}</g>'


def faint(drawing: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{drawing}</g>'


def body(fur: str, scarf: str) -> str:
    shoulders = shape("M46 204C46 172 68 156 100 156C132 156 154 172 154 204Z", fur)
    return shoulders + shape("M62 160C84 176 116 176 138 160L142 174C118 192 82 192 58 174Z", scarf)


def head(fur: str, shade: str) -> str:
    shine = faint(line("M52 78C60 66 72 59 86 57", WHITE), 0.45)
    return shape(ROUND_HEAD, fur) + patch(CHIN, shade) + shine


def cheeks(x: float = 52, y: float = 128) -> str:
    return faint(both(oval(x, y, 11, 7, "#ff7d9c")), 0.6)


def snout(y: float = 122) -> str:
    return oval(100, y, 9, 6.5, INK) + faint(oval(97, y - 2, 3, 1.6, WHITE), 0.6)
