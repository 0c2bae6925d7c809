"""A whole question: the puzzle, the way to search it, and the budget."""

from collections.abc import Iterator
from random import Random

from ..model.board import STEPS, Board, Square, neighbours, read_square
from ..model.jobs import finish
from ..model.limits import refuse_large_puzzle
from ..model.notation import SquareLike
from ..model.puzzle import Puzzle, Status
from ..model.reasons import InputError, Reason, one_of, quote, whole_number
from ..proofs.puzzles import why_no_tour
from ..search.ranking import METHODS, TIES, Rule, Strategy
from .boards import BoardLike, read_board
from .orders import read_order

_MAX_STEPS = _MAX_TOURS = 10**15

_START_TRIES = 64  # every square of a chessboard
# On a small board the quick proofs miss many hopeless starts, and a short search finds them.
_SEARCHED_SQUARES, _SEARCH_STEPS = 144, 200


def read_strategy(method: str | Rule, order: str, ties: str) -> Strategy:
    """A strategy from what a user typed."""
    if not callable(method):
        one_of("method", method, METHODS)
    return Strategy(method, read_order(order), one_of("ties", ties, TIES))


def read_budget(max_steps: int | None) -> int | None:
    return None if max_steps is None else whole_number("max_steps", max_steps, _MAX_STEPS)


def read_tours(name: str, tours: int) -> int:
    """A number of tours, which the user knows as `name`."""
    return whole_number(name, tours, _MAX_TOURS)


def read_puzzle(
    board: BoardLike,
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
    route = {start: None}  # a set that keeps its order
    square = start
    for place, direction in enumerate(_directions(moves), 1):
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


def _directions(moves: str) -> str:
    digits = moves if isinstance(moves, str) else quote(moves)  # 3234 is as clear as "3234"
    if not set(digits) <= STEPS.keys():
        raise InputError(Reason("input.moves", text=quote(moves)))
    return digits


def random_start(
    board: Board, closed: bool = False, end: Square | None = None, moves: str = ""
) -> Square:
    """A random square from which the moves fit; one that is not hopeless, if any turns up."""
    chance = Random()  # not the global generator, which a user's rule may have seeded
    if board.holes or end or moves:
        refuse_large_puzzle(board.area)
        starts = _fitting_starts(board, moves, chance)
    else:
        starts = [
            (chance.randint(1, board.rows), chance.randint(1, board.cols))
            for _ in range(_START_TRIES)
        ]
    puzzles = (
        read_puzzle(board, start, end, closed, moves) for start in _worth_trying(board, starts)
    )
    return next((puzzle.start for puzzle in puzzles if not _is_hopeless(puzzle)), starts[0])


def _fitting_starts(board: Board, moves: str, chance: Random) -> list[Square]:
    """The squares from which the moves stay on the board, shuffled."""
    row = col = 0
    offsets = [(row, col)]
    for down, right in map(STEPS.__getitem__, _directions(moves)):
        row, col = row + down, col + right
        offsets.append((row, col))
    downs, rights = zip(*offsets, strict=True)
    starts = [
        (row, col)
        for row in range(1 - min(downs), board.rows + 1 - max(downs))
        for col in range(1 - min(rights), board.cols + 1 - max(rights))
        if board.holes.isdisjoint((row + down, col + right) for down, right in offsets)
    ]
    if not starts:
        raise InputError(Reason("input.moves_fit_nowhere", text=quote(moves)))
    chance.shuffle(starts)
    return starts


def _worth_trying(board: Board, starts: list[Square]) -> Iterator[Square]:
    yield from starts[:_START_TRIES]
    # A tour must begin or end on a square with one neighbour, and luck would seldom find it.
    yield from [start for start in starts if len(neighbours(board, start)) == 1][:2]


def _is_hopeless(puzzle: Puzzle) -> bool:
    if puzzle.is_plain or puzzle.board.area > _SEARCHED_SQUARES:
        return why_no_tour(puzzle) is not None
    from ..forced.completion import complete

    return finish(complete(puzzle, _SEARCH_STEPS)).status is Status.IMPOSSIBLE
