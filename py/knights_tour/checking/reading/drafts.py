"""What the reader hands to the judge: each tour in the text, read in one or more ways."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from ...model.board import Board, Square
from ...model.jobs import Progress
from ...model.reasons import Reason

SMALLEST_TOUR = 12  # 3x4. Fewer numbers than this are more likely a prompt than a tour.
MAX_GUESSED = 10_000  # unlikely readings are tried up to this many numbers
BATCH = 4000  # numbers handled between two yields
TICK = Progress(0, 1)  # a chance to stop, with no news of how far the work is

Notation = Literal["chess", "one", "zero"]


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

    squares: Sequence[Square]
    # For a square that the board has no name for.
    as_printed: Callable[[Square], Square | str] = lambda square: square


@dataclass(kw_only=True)
class Damaged(Draft):
    """Meant as a tour, but it cannot be read."""

    fault: Reason


class Likeness(Enum):
    """How much some lines look like a tour."""

    CLEAR = auto()
    FAINT = auto()  # such as a table of weights: reported only if the text has nothing clearer
    TRIVIAL = auto()  # one square: reported only if the text has nothing else at all


class Found(NamedTuple):
    """One tour's readings, the most natural first. The later ones are made only if asked for."""

    line: int
    drafts: Iterator[Draft]
    likeness: Likeness = Likeness.CLEAR


def is_jump(origin: Square, landing: Square) -> bool:
    """A knight's move, by arithmetic: the checker trusts none of the solvers' tables."""
    return (origin[0] - landing[0]) * (origin[1] - landing[1]) in (2, -2)


def jump_share(squares: Sequence[Square]) -> float:
    """Which part of the steps are knight's moves."""
    return sum(is_jump(*step) for step in pairwise(squares)) / max(1, len(squares) - 1)


def count_jumps(rows: Iterable[Sequence[int]]) -> int:
    """How many of a board's numbers are a knight's move from the next."""
    at = {n: (row, col) for row, cells in enumerate(rows) for col, n in enumerate(cells) if n > 0}
    return sum(is_jump(at[number], at[number + 1]) for number in at if number + 1 in at)


def batches(length: int) -> Iterator[slice]:
    return (slice(first, min(first + BATCH, length)) for first in range(0, length, BATCH))


@lru_cache(maxsize=64)
def whole_board(rows: int, cols: int) -> Board:
    """Shared, as `sentence` is, among the thousands of tours that one text may hold."""
    return Board(rows, cols)


@lru_cache(maxsize=256)
def sentence(name: str, **values: int | str) -> Reason:
    return Reason(f"check.{name}", (), **values)
