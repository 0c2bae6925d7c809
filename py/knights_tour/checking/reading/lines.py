"""What one line holds: a row of numbers, some squares, or only words."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

BLANK, HOLE = -1, -2  # in a row: a square that is not visited, and one that is not there
HUGE = 999_999_999


class Kind(Enum):
    GAP = auto()  # empty, or a rule
    WORDS = auto()  # a title or a prompt; also a step, such as "move 3 to 4 5"
    ROW = auto()
    PAIRS = auto()
    NAMES = auto()  # chess names, as pairs of file and rank


class Line(NamedTuple):
    kind: Kind
    number: int
    values: Sequence[int] = ()
    words: str = ""  # the steps of one list have the same words
    text: str = ""
    steps: Sequence[int] = ()  # the numbers that go with the squares, if each has one
    continues: bool = False  # a further piece of a very long row


_NUMBER = re.compile(r"(?<![\d-])-\d+|\d+")
_WORD = re.compile(r"[^\W\d_]+")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")
_ONE_PAIR = re.compile(r"(\d{1,9}),(\d{1,9})")
_CSV = re.compile(r"[ ,]{0,2}\d++(?:, *+\d++){2,}+,?")
_PAIR = re.compile(
    r"""[(\[{<]\s{0,4}(-?\d+)(?:\s{0,4}[,;]\s{0,4}|\s{1,4})(-?\d+)\s{0,4}[)\]}>]   # (3, 4)
      | (?<!\])\[\s?(-?\d+)\]\[\s?(-?\d+)\](?!\[)                                  # [3][4]
      | (?<![a-z])(?:x|r|row|i|行)\W{0,4}?(-?\d+)
        \W{1,6}(?:y|c|col|column|j|列)\W{0,4}?(-?\d+)                              # x=3, y=4
      | (?<!\d)(\d+)\s?行\D{0,4}(\d+)\s?列                                          # 第3行第4列
      | (?<![\d,])(?<!,\s)(?<!,\s\s)(?<!,-)(?<!,\s-)
        ((?:(?<!\S)-)?\d+),\s?(-?\d+)(?!\d|\s{0,4},\s{0,4}[-\d\#,])                # 3,4
    """,
    re.VERBOSE,
)
_NAME = re.compile(r"(?<![a-z])(?:[nsk](?=[a-z]\d))?([a-z])(\d{1,7})(?!\d)")  # b4, Nb4
_SIZE = re.compile(r"(?<![a-z\d])\d+x\d+")

# Between the rows of a nested list. Brackets round single numbers, as in [01][12], are no rows.
_ROW_END = re.compile(r"[)\]}]([\s,;)\]}]{0,20})(?=[(\[{](?!\s{0,9}[^\s,]{0,9}?\s{0,9}[)\]}]))")
_MATLAB_ROW = re.compile(r"\d[ ,]+\d[^;]{0,9};")
_TITLE = re.compile(r".*[^\W\d_][^:=]{0,20}[:=]")
_EMPTY_CELL = re.compile(r"(?<=\|) +(?=\|)|(?<=,) *(?=,)|(?<=;) *(?=;)")
_CELL = re.compile(
    r"""(?P<number>(?<![\d-])-\d+|\d+)
      | (?<![^\s,;|\[({'"])
        (?P<mark>[.*_x?\#-]|\.\.|--|\*\*|__|\#\#|xx|none|null|nan)
        (?![^\s,;|\])}'"])
      | [^\W\d_]+
    """,
    re.VERBOSE,
)


def parse(text: str, number: int) -> list[Line]:
    """One line of text. A nested list gives several Lines."""
    if not text:
        return [Line(Kind.GAP, number)]
    if pair := _ONE_PAIR.fullmatch(text):
        return [Line(Kind.PAIRS, number, (int(pair[1]), int(pair[2])))]
    if text.replace(" ", "").replace("\t", "").isdecimal():
        return [Line(Kind.ROW, number, integers(text.split()), "", text)]
    if _CSV.fullmatch(text):
        return [Line(Kind.ROW, number, integers(text.replace(",", " ").split()))]
    if squares := _squares(text, number):
        return [squares]
    return [_row(part, number) for part in _rows_of_nested_list(text)]


def integers(tokens: Sequence[str]) -> list[int]:
    """Numbers too long for an array are all the same to a tour: wrong."""
    if max(map(len, tokens), default=0) <= 9:
        return list(map(int, tokens))
    return [int(token) if len(token) <= 9 else HUGE for token in tokens]


def _squares(text: str, number: int) -> Line | None:
    """The line as squares, if hardly any of its numbers are left over."""
    text = _ORDINAL.sub("", text)
    if pairs := _PAIR.findall(text):
        kind, rest = Kind.PAIRS, _PAIR.sub(" ", text)
        values = integers([part for pair in pairs for part in pair if part])
    elif names := _NAME.findall(text := _SIZE.sub(" ", text)):
        kind, rest = Kind.NAMES, _NAME.sub(" ", text)
        values = [part for file, rank in names for part in (ord(file) - ord("a") + 1, int(rank))]
    else:
        return None
    others = integers(_NUMBER.findall(rest))
    if len(others) > len(values) // 2 + 1 + bool(pairs):
        return None
    steps = others if 2 * len(others) == len(values) else ()
    return Line(kind, number, values, " ".join(_WORD.findall(rest)), text, steps)


def _rows_of_nested_list(text: str) -> list[str]:
    if _MATLAB_ROW.search(text):
        text = text.replace(";", "\n")
    # A second closing bracket ends a whole board.
    return _ROW_END.sub(lambda end: "\n\n" if end[1].strip(" \t,;") else "\n", text).split("\n")


def _row(text: str, number: int) -> Line:
    """The longest run of numbers with no word among them, if that can be a row."""
    title = _TITLE.match(text)
    body = (text[title.end() :] if title else text).strip(" \t,;")
    if _NUMBER.search(body):
        body = _EMPTY_CELL.sub(" . ", body)
    runs: list[list[str]] = [[]]
    for cell in _CELL.finditer(body):
        if cell.lastgroup:
            runs[-1].append(cell[0])
        else:
            runs.append([])
    cells = _without_separators(max(runs, key=len))
    values = [_value(cell) for cell in cells]
    has_words = bool(title) or len(runs) > 1
    if has_words and (len(cells) < 3 or max(values) < 0):
        words = " ".join(_WORD.findall(_ORDINAL.sub("", text)))
        return Line(Kind.WORDS, number, integers(_NUMBER.findall(text)), words, text)
    if not cells or (len(cells) < 3 and set(values) == {BLANK}):
        return Line(Kind.GAP, number)
    return Line(Kind.ROW, number, values, "", text)


def _without_separators(cells: list[str]) -> list[str]:
    """In "12 - 39 - 46" the dashes are not squares."""
    for mark in "-*":
        if mark in cells:
            numbers = [cell for cell in cells if cell != mark]
            spaced = f" {mark} ".join(numbers)
            if len(numbers) > 2 and " ".join(cells) in (spaced, f"{mark} {spaced} {mark}"):
                return numbers
    return cells


def _value(cell: str) -> int:
    if cell.isdecimal():
        return int(cell) if len(cell) <= 9 else HUGE
    return HOLE if cell[0] == "#" else BLANK
