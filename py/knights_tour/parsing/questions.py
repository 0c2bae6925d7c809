"""A whole question: the puzzle, the way to search it, and the budget."""

from ..model.board import STEPS, Board, Square, read_square
from ..model.limits import refuse_large_puzzle
from ..model.notation import SquareLike
from ..model.puzzle import Puzzle
from ..model.reasons import InputError, Reason, one_of, quote, whole_number
from ..search.ranking import METHODS, TIES, Rule, Strategy
from .boards import read_board
from .orders import read_order

_MAX_STEPS = 10**15


def read_strategy(method: str | Rule, order: str, ties: str) -> Strategy:
    """A strategy from what a user typed."""
    if not callable(method):
        one_of("method", method, METHODS)
    return Strategy(method, read_order(order), one_of("ties", ties, TIES))


def read_budget(max_steps: int | None) -> int | None:
    return None if max_steps is None else whole_number("max_steps", max_steps, _MAX_STEPS)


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
        refuse_large_puzzle(board.area)
    return puzzle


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
