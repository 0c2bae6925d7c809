"""The pushes in a text, and the line that makes a program print them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...model.board import Square
from ...model.jobs import Job, Progress

# Each flushes, or a program that is stopped would lose the end of its log.
LOG_LINES = {
    "C": r'printf("push %d %d\n", row, col); fflush(stdout);',
    "Java": 'System.out.println("push " + row + " " + col);',  # println flushes by itself
    "Python": 'print("push", row, col, flush=True)',
}

_PIECE = 10_000  # characters between two yields

_WORD = r"(?:(?<![a-z_.])push(?:ed|ing)?(?![a-z_])|[入进压進壓][栈棧]|压入)"
_NUMBER = r"(-?\d{1,10})(?!\d)"
_LABEL = r"(?:(?:[xyrcij]|row|col|column|行|列)[ ]?[=:]?[ ]?)?"
_PAIR = rf"{_NUMBER}(?:\]\[|[ \t]?[行,;、][ \t]{{0,9}}|[ \t]{{1,9}}){_LABEL}{_NUMBER}"
_BRACKETED = rf"[(\[<][ ]{{0,9}}{_LABEL}{_PAIR}[ ]{{0,9}}[)\]>]"
_PUSH = re.compile(
    rf"{_WORD}(?:(?!push|pop|[栈棧])[^\n(\[<]){{0,30}}{_BRACKETED}"  # push 12: (3, 4)
    # With a third number, nothing says which two are the square.
    rf"|{_WORD}(?:(?!pop|[栈棧次数])[^\d\n]){{0,12}}?{_PAIR}(?![ \t,]{{1,9}}-?\d|\.\d)"  # push 3 4
    rf"|{_BRACKETED}[ \t]{{0,9}}{_WORD}(?![^\n]{{0,9}}\d)"  # (3, 4) 入栈
)
_THREE_NUMBERS = re.compile(rf"{_WORD}[ :]{{0,3}}(?:[ \t,]{{0,9}}{_NUMBER}){{3}}")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,40}m")
_NEXT_WORD = re.compile(_WORD, re.IGNORECASE)


class Log(NamedTuple):
    pushes: list[Square]  # counted as the text counts them
    first_line: int
    end: int  # where the line after the last push begins
    may_be_cut: bool  # the text ends on a digit of the last push
    is_unclear: bool  # some push has three numbers, and was skipped


def read_log(text: str) -> Job[Log]:
    pushes: list[Square] = []
    line, first_line, after, may_be_cut, is_unclear = 1, 0, 0, False, False
    if not any(word in text for word in ("push", "Push", "PUSH", "栈", "棧", "压入")):
        return Log(pushes, first_line, after, may_be_cut, is_unclear)
    for piece, begin, end in _pieces(text):
        if found := list(_PUSH.finditer(piece)):
            pushes += [_square(match.groups()) for match in found]
            first_line = first_line or line + piece.count("\n", 0, found[0].start())
            rest = text[begin:end].split("\n", piece.count("\n", 0, found[-1].start()))[-1]
            after = end - len(rest.partition("\n")[2])
            may_be_cut = end == len(text) and found[-1].end() == len(piece) and piece[-1].isdigit()
        elif _THREE_NUMBERS.search(piece):
            is_unclear = True
        line += piece.count("\n")
        yield Progress(end, len(text))
    return Log(pushes, first_line, after, may_be_cut, is_unclear)


def _pieces(text: str) -> Iterator[tuple[str, int, int]]:
    """Tidy pieces, each with its place. A very long line is cut before a push."""
    begin = 0
    while begin < len(text):
        least, most = begin + _PIECE, begin + 2 * _PIECE
        end = text.find("\n", least, most) + 1
        if not end:
            word = _NEXT_WORD.search(text, least, most)
            end = word.start() if word and most < len(text) else min(most, len(text))
        yield _COLOUR.sub("", unicodedata.normalize("NFKC", text[begin:end]).lower()), begin, end
        begin = end


@lru_cache(maxsize=4096)  # a million pushes then share a few dozen tuples
def _square(groups: tuple[str | None, ...]) -> Square:
    row, col = (int(group) for group in groups if group)
    return row, col
