"""Rewrites a table in HTML, LaTeX, wiki markup or program code as plain lines of cells."""

import html
import re
from collections.abc import Iterable
from math import isqrt

from game.mattix.typed import signs

_FENCE = re.compile(r"^[ \t]*(```|~~~)\w*|```$", re.MULTILINE)
_QUOTED = re.compile(r"^>+ ?", re.MULTILINE)
_TAG = re.compile(r"<[^<>]*>")
_FORUM_TAG = re.compile(r"\[(/?(?:table|tr|td|th|b|i))\]", re.IGNORECASE)
_HTML_ROW = re.compile(r"<tr\b[^<>]*>", re.IGNORECASE)
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]*>", re.IGNORECASE)
_HTML_END = re.compile(r"</t(?:[dhr]|able)\s*>", re.IGNORECASE)
_LATEX_BEGIN = re.compile(r"\\begin\{(?:tabular|array)\}.*?\}(?=\s|\\[a-z])|\\begin\{\w*matrix\}")
_LATEX_ROW_END = re.compile(r"\\\\(?:\[\w{1,9}\])?")
_LATEX_STAR = re.compile(r"\\(?:(?:big)?star|ast|textasteriskcentered)\b")
_LATEX_NOISE = re.compile(
    r"\\(?:cline|cellcolor|phantom)\{[^{}]*\}|\\(?:hline|\w{3,6}rule|q?quad|(?:text|math)\w*)\b"
    r"|\\[,; ]|[${}~]"
)
_ESCAPED_STAR = re.compile(r"\\u(?:260[56]|2b50)", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r'"([-+]?\d{1,9}),00?"')
_BOXED_CELLS = re.compile(r"^([^\[\]\n]{0,9})((?:\[ *[^\s\[\],]* *\] *){2,})$", re.MULTILINE)
_LINE_WORDS = "row|line|col|column|rij|regel|kolom|ligne|colonne|linha|coluna|fila"
_SPACED_LABEL = re.compile(rf"\b({_LINE_WORDS})[ .]{{1,2}}(\d|[a-h])\b", re.IGNORECASE)
_ORDINAL_LABEL = re.compile(rf"\b(\d)\.?(?:°|[^\W\d_]{{1,3}}) ({_LINE_WORDS})\b", re.IGNORECASE)
_LABELLED_ROW = re.compile(r"(?m)^( *+(?:\w{1,9}_\w\b[:)]?|\w{1,12}(?:[:)]|\.(?= ))))( =)?(.*)")
_ARROW = re.compile(r"(?m)^ *(?:-?>|→)(?= )|(?<= )(?:<-*|←)(?: [^\W\d]+)* *$")
_R_LABEL = re.compile(r"\[,(\d)\]|\[(\d),\]")


def table_lines(text: str) -> str:
    """The rows of an HTML table between bars, or else the text as it is. Takes any length."""
    _, *rows = _HTML_ROW.split(_FORUM_TAG.sub(r"<\1>", text))
    if not rows:
        return text
    cells = ([_HTML_END.split(it)[0] for it in _HTML_CELL.split(row)[1:]] for row in rows)
    return _barred([html.unescape(_TAG.sub("", cell)) for cell in row] for row in cells)


def plain_lines(text: str) -> str:
    """One row a line, whatever else the text was written in. Columns stay aligned."""
    text = _FENCE.sub("", text)
    if all(line.startswith(">") for line in text.splitlines() if line.strip()):
        text = _QUOTED.sub("", text)
    text = _latex(text) or _wiki(text) or _nested_lists(text) or _one_line(text) or text
    text = _compact(text) or _other_separators(_without_ornaments(text))
    text = _DECIMAL_COMMA.sub(r"\1", text)
    text = _BOXED_CELLS.sub(lambda it: it[1] + re.sub(r"\] *\[|[\[\]]", "|", it[2]), text)
    text = _R_LABEL.sub(lambda it: f"  #{it[1] or it[2]}", text)
    text = _ORDINAL_LABEL.sub(lambda it: f"{it[2]}_{it[1]}".rjust(len(it[0])), text)
    return _labels_apart(_SPACED_LABEL.sub(lambda it: re.sub("[ .]", "_", it[0]), text))


def _labels_apart(text: str) -> str:
    """Gives the label in "A: 7, 2, 3" a cell of its own, if such labels count the rows."""
    found = _LABELLED_ROW.findall(text)
    if not signs.counting([label.strip() for label, _, _ in found]):
        return text
    rows = [row.strip(" ") for _, _, row in found]
    for sign in "|;\t,":
        if all(row.startswith(sign) for row in rows):
            return text
        cells = (cell.strip() for row in rows for cell in row.split(sign))
        if all(sign in row for row in rows) and not any(" " in cell for cell in cells):
            return _LABELLED_ROW.sub(rf"\1{sign}\3", text)
    crowded = any(equals or not row.startswith(" ") for _, equals, row in found)
    return _LABELLED_ROW.sub(r"\1 \3", text) if crowded else text


def _without_ornaments(text: str) -> str:
    """Blanks out bullets, arrows at the marker's line, and brackets around whole rows."""
    text = re.sub(r"(?m)^([ \t]*)[({](.*,.*)[)}],?[ \t]*$", r"\1\2", text)
    text = re.sub(r"(?m)^\|\|.*[^\W\d].*\|\|$", lambda it: _single_bars(it[0]), text)
    lines = [line for line in text.split("\n") if line.strip()]
    words = {len(re.split(r"[,;|\s]+", line.strip())) for line in lines}
    if words == {len(lines) + 1} and all(re.match("[-•] ", line) for line in lines):
        text = re.sub("(?m)^[-•] ", "", text)
    return _ARROW.sub(lambda it: " " * len(it[0]), text)


def _single_bars(line: str) -> str:
    """Some wikis double the bars of a header."""
    return line if "|" in line.replace("||", "") else line.replace("||", "|")


def _other_separators(text: str) -> str:
    """Semicolons in the place of a rarer sign, if that cuts a square out of the whole text."""
    lines = text.strip("\n").split("\n")
    for sign in "&:/":
        if len(lines) > 1 and all(line.count(sign) == len(lines) - 1 for line in lines):
            return text.replace(sign, ";")
    return text


def _compact(text: str) -> str:
    """Rows of single signs with nothing between them."""
    lines = text.strip().split("\n")
    if len(lines) > 2 and all(re.fullmatch(rf"[\d.*xX]{{{len(lines)}}}", it) for it in lines):
        return "\n".join(map(" ".join, lines))
    return ""


def _barred(rows: Iterable[Iterable[str]]) -> str:
    return "\n".join(f"| {' | '.join(' '.join(it.split()) for it in row)} |" for row in rows)


def _latex(text: str) -> str:
    if "&" not in text or "\\\\" not in text:
        return ""
    body = _LATEX_BEGIN.split(text)[-1].split("\\end{")[0]
    rows = [_LATEX_NOISE.sub("", _LATEX_STAR.sub("*", it)) for it in _LATEX_ROW_END.split(body)]
    return _barred(row.split("&") for row in rows if row.strip())


def _wiki(text: str) -> str:
    if not (table := re.search(r"^\{\|.*\n((?:.*\n)*?)\|\}", text, re.MULTILINE)):
        return ""
    rows = re.split(r"^\|[-+](?!\d).*", table[1], flags=re.MULTILINE)
    return _barred(re.split(r"\n[|!]|\|\||!!", "\n" + row)[1:] for row in rows if row.strip())


def _nested_lists(text: str) -> str:
    """A list of rows as JSON, Python, NumPy or C writes it, on any number of lines."""
    for start, end in (r"\[", r"\]"), (r"\{", r"\}"), (r"\(", r"\)"):
        if outer := re.search(rf"(?s)[\[{{(]\s*({start}.*{end})[\s,]*[\]}})]", text):
            rows = re.findall(rf"{start}([^\[\]{{}}()]*){end}", outer[1])
            if len(rows) > 1:
                lines = (re.sub(r"(?<=\d)\.(?!\d)", "", " ".join(row.split())) for row in rows)
                return "\n".join(_ESCAPED_STAR.sub("*", it.removesuffix(",")) for it in lines)
    return ""


def _one_line(text: str) -> str:
    """A whole board on one line, with or without a sign between rows, or else one cell a line."""
    lines = text.strip("\n").splitlines()
    if len(lines) > 1:
        return _folded([line.strip() for line in lines])
    line = re.sub(r"^\w+ *= *", "", text.strip(" \n")).strip("[];")
    for sign in r"\] *,? *\[", "/", ";", r"\|":
        rows = re.split(sign, line)
        if len(rows) > 1 and all(len(re.split(r", *| +", it.strip())) == len(rows) for it in rows):
            return "\n".join(row.strip() for row in rows)
    return _folded(re.split(r"[,;\t] *| +", line))


def _folded(cells: list[str]) -> str:
    size = isqrt(len(cells))
    if size < 3 or size**2 != len(cells) or not all(re.fullmatch(r"[^\s,;|]+", it) for it in cells):
        return ""
    return "\n".join(" ".join(cells[start : start + size]) for start in range(0, size**2, size))
