"""A board from its size and a list of holes."""

import re

from ..model.board import Board
from ..model.limits import MAX_SIDE
from ..model.notation import NAME, PAIR, locate, plain
from ..model.reasons import InputError, Reason, quote

BoardLike = Board | str | int | tuple[int, int]

_SIDE = r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})"  # as in 8, 1000000 or 1,000,000
_SIZE = re.compile(rf"{_SIDE}(?:\s*[x×*]\s*{_SIDE})?")
_SQUARE = re.compile(f"{NAME.pattern}|{PAIR.pattern}")


def read_board(value: BoardLike) -> Board:
    """A board from "5x4", (5, 4), "8" or 8."""
    if isinstance(value, Board):
        return value
    if isinstance(value, tuple) and len(value) == 2:
        return Board(*value)
    if size := _SIZE.fullmatch(plain(quote(value))):
        rows, cols = (int(side.replace(",", "")) for side in size.groups(default=size[1]))
        return Board(rows, cols)
    raise InputError(Reason("input.board", text=quote(value), limit=MAX_SIDE))


def read_holes(board: Board, text: str, first: int = 1) -> Board:
    """The board less the squares listed in a text such as "a1 h8" or "1,1;8,8"."""
    listed = plain(text)
    if _SQUARE.sub("", listed).strip(" \t\r\n,;、[]"):
        raise InputError(Reason("input.holes", text=quote(text)))
    holes = [locate(board.rows, board.cols, match[0], first) for match in _SQUARE.finditer(listed)]
    return Board(board.rows, board.cols, holes)
