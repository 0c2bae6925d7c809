"""What Check says about one tour."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..model.board import Board, Square, moves_along
from ..model.reasons import Reason
from ..model.tour import Tour
from .reading.drafts import Notation, batches


class Sparse(dict[int, int]):
    """The numbers of a board that is nearly empty, and may be vast."""

    def __missing__(self, cell: int) -> int:
        return 0


@dataclass(slots=True)
class Numbered:
    """A Layout in two flat arrays. A cell is a square's place on the board, row by row from 0."""

    cols: int
    numbers: "array[int] | Sparse"  # of each cell, counted from 1; 0 where there is none
    route: "array[int]"  # the cells, as far as the route is legal

    def square_at(self, number: int) -> Square:
        row, col = divmod(self.route[number - 1], self.cols)
        return row + 1, col + 1

    def numbers_in(self, row: int, cols: range) -> list[int]:
        before = (row - 1) * self.cols - 1
        return [self.numbers[before + col] for col in cols]

    def move_chunks(self) -> Iterator[str]:
        # Only for writing the tour out again. The verdict was reached without this table.
        for batch in batches(len(self.route) - 1):
            squares = [divmod(cell, self.cols) for cell in self.route[batch.start : batch.stop + 1]]
            yield moves_along(squares)


@dataclass(slots=True, repr=False, eq=False)
class Report:
    """The verdict on one tour of a text.

    Its sentences count as the text does. Its fields count from 1, whatever the text does.
    """

    board: Board
    layout: Numbered
    message: Reason  # its marks are the wrong squares, and then the last good one
    reading: Reason  # how the text was read
    headline: Reason  # the message in a few words
    doubts: tuple[Reason, ...] = ()  # other readings that make sense, and disagree
    valid: bool = False
    is_closed: bool = False
    is_read: bool = True  # False if it was meant as a tour, but is too damaged to judge
    bad_number: int | None = None  # the first that is wrong or missing
    unfinished: bool = False  # legal as far as it goes
    wrong_squares: tuple[Square, ...] = ()
    last_good: Square | None = None  # where the legal part ends, if a number is wrong or missing
    line: int = 1  # where it begins in the text
    first_number: int = 1  # what the text calls the start
    notation: Notation | None = None  # how the text writes squares, if it does
    has_marks: bool = False  # some squares could be holes as well as unvisited
    printed: Sequence[Square] = ()  # of a list: all its squares, even those off the board
    cause: Reason | None = None  # the likely bug
    search: Any = None  # the search that gives this route

    @property
    def legal_length(self) -> int:
        """How many squares, from the start, form a legal route."""
        return len(self.layout.route)

    @property
    def tour(self) -> Tour | None:
        return Tour(self.board, self.layout) if self.valid else None

    def __repr__(self) -> str:
        return f"<Report: {self.message}>"
