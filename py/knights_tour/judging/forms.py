"""Which numbers of a program's input are its start. Watching where the knight begins tells."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from ..model.asked import Asked
from ..model.board import Board, Square
from ..model.notation import plain

# What the user writes in place of the numbers, where watching has not found them.
# In "3行4列" the numbers are there.
_WORDS = {"row": r"\brow\b|(?<!\d)行", "col": r"\bcol(?:umn)?\b|(?<!\d)列"}
# It has a tour on every square board, whether it counts from 0 or 1, and rows first or not.
PROBE = 1, 3


class Form(NamedTuple):
    """An input with {row} and {col} in it."""

    template: str
    first: int = 1

    def filled(self, square: Square) -> str:
        row, col = (str(part - 1 + self.first) for part in square)
        return self.template.replace("{row}", row).replace("{col}", col)


def has_blanks(typed: str) -> bool:
    """Whether words stand in place of the start, so that it is no input as it is."""
    return all(re.search(word, plain(typed)) for word in _WORDS.values())


def templates_from(typed: str) -> Iterator[str]:
    """Each two neighbouring numbers may be the start, the last ones most likely."""
    text = plain(typed) if re.search(_WORDS["row"], typed, re.IGNORECASE) else typed
    marked = text
    for name, word in _WORDS.items():
        marked = re.sub(word, f"{{{name}}}", marked)
    if marked != text:
        yield marked
        return
    numbers = list(re.finditer(r"(?<![a-z\d])\d+", text))  # b4 is a whole square
    for one, other in reversed(list(pairwise(numbers))):
        before, between = text[: one.start()], text[one.end() : other.start()]
        yield f"{before}{{row}}{between}{{col}}{text[other.end() :]}"


def usual_templates(asked: Asked) -> Iterator[str]:
    """The ways in which programs ask: the start alone, after the size, or between other things."""
    board = asked.board or Board(8)
    before = "", f"{board.rows}\n", f"{board.rows} {board.cols}\n", "1\n"
    for opening in before:
        for between in " ", ",", "\n":
            yield f"{opening}{{row}}{between}{{col}}\n{asked.tours}"


def form_shown(template: str, starts: Sequence[Square]) -> Form | None:
    """From where the knight may have begun, given PROBE."""
    for start, first in product(starts, (1, 0)):
        row, col = (part + 1 - first for part in PROBE)
        if start in ((row, col), (col, row)):
            return Form(template if start == (row, col) else _swapped(template), first)
    return None


def forms_of(typed: str, start: Square) -> list[Form]:
    """From where the knight began, given this input. In "1 1 1", two pairs may be the start."""
    templates = (it for template in templates_from(typed) for it in (template, _swapped(template)))
    firsts = 1, 0, 2  # the last, where the board has a wall two squares thick
    forms = (Form(template, first) for template, first in product(templates, firsts))
    fitting = [form for form in forms if form.filled(start) == typed]
    return [
        it
        for at, it in enumerate(fitting)
        if Form(_swapped(it.template), it.first) not in fitting[:at]
    ]


def _swapped(template: str) -> str:
    return template.replace("{row}", "\0").replace("{col}", "{row}").replace("\0", "{col}")
