"""The ways to write a square: (5, 2), "5,2" counted from 1 or from 0, and "b4"."""

import operator
import re
import unicodedata
from collections.abc import Sequence

from .reasons import InputError, Reason, Square, quote

SquareLike = Sequence[int] | str

FILES = "abcdefghijklmnopqrstuvwxyz"
NAME = re.compile(r"([a-z])(\d{1,9})")
PAIR = re.compile(r"[(\[]?\s*(-?\d{1,9})(?:\s*[,、]\s*|\s+)(-?\d{1,9})\s*[)\]]?")


def plain(text: str) -> str:
    """Full-width digits and punctuation, as a Chinese keyboard types them, become ASCII."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def chess_name(rows: int, square: Square) -> str:
    """Such as b4, with a1 at the bottom left. For boards up to 26 wide."""
    return f"{FILES[square[1] - 1]}{rows + 1 - square[0]}"


def locate(rows: int, cols: int, value: SquareLike, first: int = 1) -> Square:
    """A square of the rectangle. Pairs are counted from `first`."""
    if isinstance(value, str) and (name := NAME.fullmatch(plain(value))):
        return _locate_name(rows, cols, name[1], int(name[2]))
    row, col = (part + 1 - first for part in _pair(value))
    if 1 <= row <= rows and 1 <= col <= cols:
        return row, col
    counted_from_0 = first == 1 and 0 <= row < rows and 0 <= col < cols
    raise InputError(
        Reason(
            "input.from_zero" if counted_from_0 else "input.off_board",
            text=quote(value),
            first=first,
            last_row=rows - 1 + first,
            last_col=cols - 1 + first,
        )
    )


def _locate_name(rows: int, cols: int, file: str, rank: int) -> Square:
    text = f"{file}{rank}"
    if cols > len(FILES):
        raise InputError(Reason("input.no_names", text=text))
    if file not in FILES[:cols] or not 1 <= rank <= rows:
        last = chess_name(rows, (1, cols))
        raise InputError(Reason("input.name_off_board", text=text, last=last))
    return rows + 1 - rank, FILES.index(file) + 1


def _pair(value: SquareLike) -> tuple[int, int]:
    if isinstance(value, str):
        if pair := PAIR.fullmatch(plain(value)):
            return int(pair[1]), int(pair[2])
    else:
        try:
            row, col = value
            return operator.index(row), operator.index(col)
        except (TypeError, ValueError):
            pass
    raise InputError(Reason("input.square", text=quote(value)))
