"""A finished tour, however it is stored."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Protocol

from . import features
from .board import STEPS, Board, Square, direction_between, moves_along, read_square
from .notation import SquareLike
from .reasons import InputError, Reason, whole_number

MAX_TEXT_MB = 500
HOLE = "#"


class Layout(Protocol):
    """How a tour is stored. Tour has checked the arguments."""

    def square_at(self, number: int) -> Square: ...

    def numbers_in(self, row: int, cols: range) -> list[int]:
        """The numbers on some squares of one row; 0 for a hole. `cols` may have a step."""

    def move_chunks(self) -> Iterator[str]:
        """The direction digits, in pieces small enough to stream."""


class Listed:
    """The plain layout: every square, in order."""

    def __init__(self, squares: Sequence[Square]) -> None:
        self._squares = squares

    @cached_property
    def _numbers(self) -> dict[Square, int]:
        return {square: number for number, square in enumerate(self._squares, 1)}

    def square_at(self, number: int) -> Square:
        return self._squares[number - 1]

    def numbers_in(self, row: int, cols: range) -> list[int]:
        return [self._numbers.get((row, col), 0) for col in cols]

    def move_chunks(self) -> Iterator[str]:
        yield moves_along(self._squares)


class Tour:
    """Every square of a board once, each a knight's move from the one before."""

    def __init__(self, board: Board, layout: Layout) -> None:
        self.board = board
        self.length = board.size
        self._layout = layout

    @property
    def is_closed(self) -> bool:
        """Whether a further move, not the last one reversed, leads back to the start."""
        last, first = self.square_at(self.length), self.square_at(1)
        return self.length > 2 and bool(direction_between(last, first))

    @cached_property
    def crossings(self) -> int:
        """How many pairs of moves cross. A closed tour includes its move home."""
        return features.count_crossings(self._line())

    @cached_property
    def turns(self) -> int:
        """On how many squares the line bends. The ends of an open tour are not turns."""
        return features.count_turns(self._line(), self.is_closed)

    @cached_property
    def symmetry(self) -> features.Symmetry | None:
        """The first of "quarter_turn", "half_turn" and "mirror" that leaves the line as it is."""
        return features.symmetry_of(self._line())

    @cached_property
    def is_semi_magic(self) -> bool:
        """Whether the board is a square whose rows and columns all have one sum."""
        return features.common_sum(self.board, self._measurable()) is not None

    def _line(self) -> set[features.Segment]:
        return features.line_of(self._measurable(), self.is_closed)

    def _measurable(self) -> list[Square]:
        limit = features.MAX_FEATURE_SQUARES
        if self.length > limit:
            raise InputError(Reason("style.features_too_large", size=self.length, limit=limit))
        return list(self)

    def square_at(self, number: int) -> Square:
        """The square that the knight visits `number`-th. The start is 1."""
        return self._layout.square_at(whole_number("number", number, self.length))

    def number_at(self, square: SquareLike) -> int:
        """The square's place in the tour."""
        row, col = read_square(self.board, square)
        return self._layout.numbers_in(row, range(col, col + 1))[0]

    def moves(self) -> str:
        """The tour as direction digits from its start."""
        _refuse_past_memory(self.length)
        return "".join(self._layout.move_chunks())

    def __iter__(self) -> Iterator[Square]:
        row, col = self.square_at(1)
        yield row, col
        for direction in chain.from_iterable(self._layout.move_chunks()):
            down, right = STEPS[direction]
            row, col = row + down, col + right
            yield row, col

    def __contains__(self, square: object) -> bool:
        return square in self.board  # a tour visits them all

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tour):
            return NotImplemented
        if self._outline() != other._outline():
            return False
        if self._layout == other._layout:  # stored alike, which is quick to see at any size
            return True
        return all(mine == theirs for mine, theirs in zip(self, other, strict=True))

    def __hash__(self) -> int:
        return hash(self._outline())

    def _outline(self) -> tuple[Board, Square, Square, Square]:
        middle = (self.length + 1) // 2
        return self.board, self.square_at(1), self.square_at(middle), self.square_at(self.length)

    def __str__(self) -> str:
        _refuse_past_memory(self.board.rows * self.board.cols * (len(str(self.length)) + 1))
        return "".join(grid_text(self)).removesuffix("\n")

    def __repr__(self) -> str:
        return f"<Tour of {self.board} from {self.square_at(1)} to {self.square_at(self.length)}>"

    def _repr_svg_(self) -> str | None:
        """Jupyter draws this. It shows the repr of a tour that is too large to draw."""
        from ..export.svg import svg

        try:
            return svg(self.board, self, self.is_closed)
        except InputError:
            return None


def layout_of(tour: Tour) -> Layout:
    """For the package's own writers, which need whole rows and streams. Not public."""
    return tour._layout


def row_pieces(tour: Tour, row: int) -> Iterator[list[int]]:
    """One row's numbers, in pieces, since a row may be a million squares long."""
    cols = range(1, tour.board.cols + 1)
    for first in range(0, len(cols), 2000):
        yield layout_of(tour).numbers_in(row, cols[first : first + 2000])


def grid_text(tour: Tour) -> Iterator[str]:
    """The numbered board, in pieces."""
    width = len(str(tour.length))
    for row in range(1, tour.board.rows + 1):
        gap = ""
        for numbers in row_pieces(tour, row):
            yield gap + " ".join([str(number or HOLE).rjust(width) for number in numbers])
            gap = " "
        yield "\n"


def _refuse_past_memory(characters: int) -> None:
    megabytes = -(-characters // 1_000_000)
    if megabytes > MAX_TEXT_MB:
        raise InputError(Reason("input.text_too_large", megabytes=megabytes, limit=MAX_TEXT_MB))
