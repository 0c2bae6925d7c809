"""What the reader hands to the judge: each tour in the text, read in one or more ways."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise, starmap
from typing import Any, Literal, NamedTuple

from ...model.board import Board, Square
from ...model.jobs import Progress
from ...model.reasons import InputError, Reason

MAX_TOURS = 20_000  # in one text: all 19,724 closed tours from a square of 6x6 still fit
MAX_LISTED = 5_000_000  # squares and holes that one text names one by one
MAX_GUESSED = 10_000  # numbers that are looked at to choose between two readings
NARROWEST = 3  # rows or columns of a board
SMALLEST_TOUR = 12  # 3x4. Fewer numbers than this are more likely a prompt than a tour.
SLIPS = 3  # wrong moves that even a short route may have, and still look like one
BATCH = 4000  # numbers handled between two yields
TICK = Progress(0, 1)  # a chance to stop, with no news of how far the work is

Notation = Literal["chess", "one", "zero"]


class Squares(Sequence[Square]):
    """In one flat array, since there may be millions."""

    def __init__(self, values: Iterable[int] = ()) -> None:
        self.values = array("i", values)

    def __len__(self) -> int:
        return len(self.values) // 2

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index, slice):
            return self.values[2 * index], self.values[2 * index + 1]
        start, stop, step = index.indices(len(self))
        return Squares(self.values[2 * start : 2 * stop]) if step == 1 else list(self)[index]

    def __iter__(self) -> Iterator[Square]:
        values = iter(self.values)
        return zip(values, values, strict=False)


@dataclass(kw_only=True)
class Draft:
    """One way to read one tour."""

    board: Board
    reading: Reason
    doubts: tuple[Reason, ...] = ()
    first_number: int = 1  # what the text calls the start
    notation: Notation | None = None
    has_marks: bool = False  # some squares could be holes as well as unvisited
    comes_home: bool = False  # the text says that a last move returns to the start
    is_guess: bool = False  # so unlikely that it is believed only if it gives a valid tour


@dataclass(kw_only=True)
class Grid(Draft):
    """A number for each square, row by row: counted from 1, and 0 where there is none."""

    numbers: "array[int]"


@dataclass(kw_only=True)
class Route(Draft):
    """Squares in the order visited. Some may be off the board."""

    squares: Squares
    # For a square that the board has no name for.
    as_printed: Callable[[Square], Square | str] = lambda square: square


@dataclass(kw_only=True)
class Damaged(Draft):
    """Meant as a tour, but it cannot be read."""

    fault: Reason


# The most natural first. None is made before it is asked for.
Readings = Iterator[Progress | Draft]


class Likeness(Enum):
    """How much some lines look like a tour."""

    CLEAR = auto()
    FAINT = auto()  # such as a table of weights: reported only if the text has nothing clearer
    TRIVIAL = auto()  # one square, which is more often an answer to a prompt


class Found(NamedTuple):
    line: int
    readings: Readings
    likeness: Likeness = Likeness.CLEAR
    title: str = ""
    listed: int = 0  # its share of MAX_LISTED


def refuse_many_listed(count: int) -> None:
    if count > MAX_LISTED:
        raise InputError(Reason("check.too_many_listed", limit=MAX_LISTED))


def is_jump(origin: Square, landing: Square) -> bool:
    """A knight's move, by arithmetic: the checker trusts none of the solvers' tables."""
    return (origin[0] - landing[0]) * (origin[1] - landing[1]) in (2, -2)


def jump_share(squares: Sequence[Square]) -> float:
    """Which part of the steps are knight's moves."""
    return sum(starmap(is_jump, pairwise(squares))) / max(1, len(squares) - 1)


def count_jumps(rows: Iterable[Sequence[int]]) -> int:
    """How many of a board's numbers are a knight's move from the next."""
    at = {n: (row, col) for row, cells in enumerate(rows) for col, n in enumerate(cells) if n > 0}
    return sum(is_jump(at[number], at[number + 1]) for number in at if number + 1 in at)


def mostly_jumps(rows: Sequence[Sequence[int]]) -> bool:
    """Even a faulty program makes knight's moves, for the most part."""
    return sum(number > 0 for row in rows for number in row) <= 2 * count_jumps(rows) + SLIPS


def in_rows(values: "array[int]", width: int) -> list["array[int]"]:
    """The top of a board: enough rows to choose a reading by."""
    count = min(len(values), max(MAX_GUESSED, NARROWEST * width))
    return [values[start : start + width] for start in range(0, count, width)]


def batches(length: int) -> Iterator[slice]:
    return (slice(first, min(first + BATCH, length)) for first in range(0, length, BATCH))


@lru_cache(maxsize=64)
def whole_board(rows: int, cols: int) -> Board:
    """Shared, as `sentence` is, among the thousands of tours that one text may hold."""
    return Board(rows, cols)


@lru_cache(maxsize=256)
def sentence(name: str, **values: int | str) -> Reason:
    return Reason(f"check.{name}", (), **values)
