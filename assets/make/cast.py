"""Draws the cast into assets/art/cast: `python -m assets.make.cast`.

A file holds one bust, and a group for each mood that goes over it. All but "idle" are hidden.
"""

from assets.make.cast_busts import BUSTS
from assets.make.cast_parts import INK, WHITE, Bust, both, line, oval, patch, shape
from game import ASSETS

FOLDER = ASSETS / "art" / "cast"
MOODS = ("idle", "blink", "think", "happy", "shock", "cheer", "sad")
THROAT, TONGUE, WATER, BEAK = "#7a1f45", "#ff8aa5", "#7fd4ff", "#ff8f4d"
SPARKLE = "M0-12L3.4-3.4L12 0L3.4 3.4L0 12L-3.4 3.4L-12 0L-3.4-3.4Z"


def eyes(bust: Bust, mood: str) -> str:
    (x, y), pen = bust.eye, bust.pen
    if mood == "blink":
        return both(line(f"M{x - 10} {y + 1}q10 8 20 0", pen, 5.5))
    if mood in ("happy", "cheer"):
        return both(line(f"M{x - 10} {y + 4}q10-17 20 0", pen, 6))
    if mood == "shock":
        return both(oval(x, y, 13, 15, WHITE, rim=pen == INK) + oval(x, y, 4, 5, INK))
    right, down = {"think": (4, -4), "sad": (0, 3)}.get(mood, (0, 0))
    open_eyes = "".join(
        oval(at + right, y + down, 10, 12, pen)
        + oval(at + right + 3.5, y + down - 4.5, 3.8, 4, WHITE)
        + oval(at + right - 3, y + down + 5, 1.8, 1.8, WHITE)
        for at in (x, 200 - x)
    )
    brows = {
        "think": line(f"M{x - 9} {y - 20}l22 2M{190 - x} {y - 23}q12-8 24 0", pen),
        "sad": both(line(f"M{x - 12} {y - 14}l21-7", pen)),
    }
    return open_eyes + brows.get(mood, "")


def mouth(bust: Bust, mood: str) -> str:
    y, half, pen = bust.mouth, bust.smile, bust.pen
    if bust.beak:
        gape = {"happy": 20, "shock": 26, "cheer": 28}.get(mood)
        jaw = shape(f"M89 {y + 2}q11 {gape * 1.5} 22 0Z", THROAT, 4.5) if gape else ""
        return jaw + shape(f"M85 {y}q15-12 30 0q-9 9-15 12q-6-3-15-12Z", BEAK, 5)
    if mood == "cheer":
        wide = half + 7
        grin = shape(f"M{100 - wide} {y - 3}h{2 * wide}c0 25 {-2 * wide} 25 {-2 * wide} 0Z", THROAT)
        return grin.replace(INK, pen) + oval(100, y + 10, wide * 0.55, 3.6, TONGUE)
    if mood == "shock":
        return oval(100, y + 6, 7, 9, THROAT, rim=True).replace(INK, pen)
    paths = {
        "happy": f"M{95 - half} {y - 1}q{half + 5} 17 {2 * half + 10} 0",
        "think": f"M96 {y + 4}l{half + 6}-3",
        "sad": f"M{100 - half} {y + 9}q{half}-10 {2 * half} 0",
    }
    return line(paths.get(mood, f"M{100 - half} {y}q{half} 9 {2 * half} 0"), pen)


def extras(bust: Bust, mood: str) -> str:
    """Sweat, a tear or sparkles."""
    if mood == "shock":
        return shape("M176 56c10 14 12 20 8 26c-6 6-16 2-16-6c0-6 4-12 8-20Z", WATER, 3.5)
    if mood == "sad":
        x, y = bust.eye
        return patch(f"M{x - 8} {y + 17}c6 10 7 14 4 18c-4 3-10 1-10-4c0-4 3-8 6-14Z", WATER)
    places = ((14, 56, 1.1), (188, 72, 0.9), (182, 18, 0.7)) if mood == "cheer" else ()
    return "".join(
        f'<path d="{SPARKLE}" fill="#ffd23f" transform="translate({x} {y}) scale({size})"/>'
        for x, y, size in places
    )


def sheet(bust: Bust) -> str:
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" '
        'stroke-linejoin="round" stroke-linecap="round">',
        f'<g id="bust">{bust.drawing}</g>',
    ]
    for mood in MOODS:
        hidden = "" if mood == "idle" else ' display="none"'
        drawing = eyes(bust, mood) + mouth(bust, mood) + bust.nose + extras(bust, mood)
        lines.append(f'<g id="{mood}"{hidden}>{drawing}</g>')
    return "\n".join([*lines, "</svg>\n"])


def main() -> None:
    for name, bust in BUSTS.items():
        (FOLDER / f"{name}.svg").write_text(sheet(bust), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
