"""Ways to write a board down. Each takes rows of cells, with "" for a gap, and gives a text."""

import json

LETTERS = "ABCDEFGH"


def joined(separator, start="", end=""):
    return lambda rows: "\n".join(start + separator.join(row) + end for row in rows)


def padded(rows, align=str.rjust, least=1):
    width = max(least, *(len(cell) for row in rows for cell in row))
    return [[align(cell, width) for cell in row] for row in rows]


def aligned(separator, align=str.rjust):
    return lambda rows: joined(separator)(padded(rows, align))


def trimmed(layout):
    return lambda rows: "\n".join(line.rstrip() for line in layout(rows).split("\n"))


def markdown(rows):
    first, *rest = joined(" | ", "| ", " |")(rows).replace("*", "\\*").split("\n")
    return "\n".join([first, "|" + ":---:|" * len(rows[0]), *rest])


def ruled(bar, top, middle, bottom):
    def write(rows):
        rows = padded(rows, str.center, 3)
        first, between, last = (
            left + cross.join(dash * len(cell) for cell in rows[0]) + right
            for left, dash, cross, right in (top, middle, bottom)
        )
        body = f"\n{between}\n".join(bar + bar.join(row) + bar for row in rows)
        return f"{first}\n{body}\n{last}"

    return write


def html(rows):
    body = joined("</td>\n<td class='n'>", "<tr><td>", "</td></tr>")(rows).replace("-", "&minus;")
    return f"<table border=1><caption>Round 2</caption>\n{body}\n</table>"


def latex(rows):
    body = joined(" & ", "", r" \\ \hline")([[it and f"${it}$" for it in row] for row in rows])
    body = body.replace("*", r"\star")
    return f"\\begin{{tabular}}{{|{'c|' * len(rows[0])}}}\n\\hline\n{body}\n\\end{{tabular}}"


def wiki(rows):
    return '{| class="wikitable"\n' + joined(" || ", "|-\n| ")(rows) + "\n|}"


EXPLICIT = {
    "tabs": joined("\t"),
    "commas": joined(","),
    "commas and spaces": joined(", "),
    "semicolons": joined(";"),
    "quoted": joined('","', '"', '"'),
    "bars": joined("|", "|", "|"),
    "inner bars": aligned(" | "),
    "markdown": markdown,
    "ascii": ruled("|", "+-++", "+-++", "+-++"),
    "box": ruled("│", "┌─┬┐", "├─┼┤", "└─┴┘"),
    "double box": ruled("║", "╔═╦╗", "╠═╬╣", "╚═╩╝"),
    "brackets": lambda rows: joined("][", "[", "]")(padded(rows)),
    "html": html,
    "latex": latex,
    "wiki": wiki,
    "json": lambda rows: json.dumps(rows, indent=1),
    "python": repr,
}
"""Every cell is there to see, even a blank one."""

SPACED = {
    "right": aligned(" "),
    "wide": aligned("   "),
    "left": aligned("  ", str.ljust),
    "centred": aligned("  ", str.center),
    "right, trimmed": trimmed(aligned("  ")),
    "tabs, trimmed": trimmed(joined("\t")),
}


def headed(top=None, left=None, corner=""):
    def add(rows):
        size = len(rows)
        if left:
            rows = [[left(at, size), *row] for at, row in enumerate(rows)]
        return (
            [[corner] * bool(left) + [top(at, size) for at in range(size)]] * bool(top) + rows
            if top
            else rows
        )

    return add


def letter(at, size):
    return LETTERS[at]


def number(at, size):
    return str(at + 1)


def index(at, size):
    return str(at)


HEADERS = {
    "none": headed(),
    "letters": headed(letter),
    "numbers": headed(number),
    "numbered rows": headed(left=number),
    "lettered rows": headed(left=letter),
    "spreadsheet": headed(letter, number),
    "both numbered": headed(number, number),
    "from zero": headed(index, index),
    "map": headed(number, letter, "#"),
    "words": headed(lambda at, _: f"C{at + 1}", lambda at, _: f"L{at + 1}"),
    "chess": lambda rows: headed(letter, number)(rows[::-1])[::-1],
}
CAPTIONS = [
    "{}", "{}\n", "Tabuleiro do 7º ano B\n{}", "Level 2, game 3\n\n{}\n\nRows: 12, Columns: 7",
    "```\n{}\n```", "{}\n* = coringa",
]  # fmt: skip
