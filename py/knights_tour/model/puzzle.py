"""The question that every solver takes, and the answer that each gives."""

from dataclasses import dataclass
from enum import StrEnum

from .board import STEPS, Board, Square, SquareLike, read_board, read_square
from .reasons import InputError, Reason, quote
from .tour import Tour

MAX_PUZZLE_SQUARES = 10_000


@dataclass(frozen=True)
class Puzzle:
    """Wanted: a tour of `board` that begins with the squares of `route`.

    The route is legal and holds at least the start. With both `closed` and `end`, the end
    is the square from which the knight steps home.
    """

    board: Board
    route: tuple[Square, ...]
    end: Square | None = None
    closed: bool = False

    @property
    def start(self) -> Square:
        return self.route[0]

    @property
    def is_plain(self) -> bool:
        """A whole rectangle and a start, no more. Theorems decide these at any size."""
        return not self.board.holes and self.end is None and len(self.route) == 1


class Status(StrEnum):
    FOUND = "found"
    IMPOSSIBLE = "impossible"  # only with a proof or an exhausted search
    GAVE_UP = "gave_up"  # the budget is spent, and nothing is known


@dataclass(frozen=True)
class Result:
    """A tour if one was found, and otherwise the reason."""

    status: Status
    tour: Tour | None = None
    reason: Reason | None = None
    pushes: int = 0
    pops: int = 0
    method: str = ""  # what did the work: search, construction or forced_edges


def read_puzzle(
    board: Board | str | int,
    start: SquareLike,
    end: SquareLike | None = None,
    closed: bool = False,
    moves: str = "",
) -> Puzzle:
    """A puzzle from what a user typed."""
    board = read_board(board)
    route = _walk(board, read_square(board, start), moves)
    puzzle = Puzzle(board, route, None if end is None else read_square(board, end), bool(closed))
    if not puzzle.is_plain:
        refuse_large_puzzle(board)
    return puzzle


def refuse_large_puzzle(board: Board) -> None:
    if (area := board.rows * board.cols) > MAX_PUZZLE_SQUARES:
        raise InputError(Reason("input.puzzle_too_large", size=area, limit=MAX_PUZZLE_SQUARES))


def _walk(board: Board, start: Square, moves: str) -> tuple[Square, ...]:
    if not isinstance(moves, str) or not set(moves) <= STEPS.keys():
        raise InputError(Reason("input.moves", text=quote(moves)))
    route = {start: None}  # a set that keeps its order
    square = start
    for place, direction in enumerate(moves, 1):
        down, right = STEPS[direction]
        landing = square[0] + down, square[1] + right
        if landing not in board:
            raise InputError(
                Reason("input.move_off_board", place=place, direction=direction, square=square)
            )
        if landing in route:
            raise InputError(Reason("input.move_revisits", place=place, square=landing))
        route[landing] = None
        square = landing
    return tuple(route)
