"""On a board 4 wide, a tour is two tours of half the board, one after the other.

The outer lines lead only to the inner lines, and hold just as many squares. So a tour goes outer,
inner, outer, inner, apart from one jump within the inner lines. Every other jump changes both
line and colour, and so stays in one half: light outer squares with dark inner ones, or the reverse.

The whole search does not see this. If an opening has spoilt the first half, it finds that out
again for every way of touring the second. So the first half is searched on its own.
"""

from itertools import pairwise

from ..model.board import Board, Square, is_light
from ..model.graph import graph_of
from ..model.jobs import Job
from ..model.puzzle import Puzzle, Status
from ..model.reasons import Reason
from .budget import Budget
from .routes import route_finder


def why_no_first_half(puzzle: Puzzle, budget: Budget) -> Job[Reason | None]:
    """For a puzzle that no quick proof rules out. None means only that this does not either."""
    board = puzzle.board
    if board.holes or 4 not in (board.rows, board.cols) or len(puzzle.route) == 1:
        return None
    squares, _, neighbours = graph_of(board)
    first = _half_of(board, puzzle.start)
    half = [cell for cell, square in enumerate(squares) if _half_of(board, square) == first]
    vertex = {squares[cell]: number for number, cell in enumerate(half)}
    if any(square not in vertex for square in puzzle.route):
        return None  # the knight has left this half, so there is nothing to choose in it
    if budget.spend(len(squares)):
        yield budget.progress()

    around = [[squares[other] for other in neighbours[cell]] for cell in half]
    links = [[vertex[square] for square in landings if square in vertex] for landings in around]
    route = [vertex[square] for square in puzzle.route]
    ends = [vertex[square] for square in vertex if not _is_outer(board, square)]
    finder = yield from route_finder(links, route[0], ends, pairwise(route), budget)
    if finder and (yield from finder.search()) is not Status.IMPOSSIBLE:
        return None
    return Reason("puzzle.half")


def _is_outer(board: Board, square: Square) -> bool:
    row, col = square
    return (row if board.rows == 4 else col) in (1, 4)


def _half_of(board: Board, square: Square) -> bool:
    return _is_outer(board, square) == is_light(square)
