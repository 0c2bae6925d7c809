"""Start squares: which are ruled out, and a random one that is not."""

import random

from ..model.board import Board, Square
from ..model.puzzle import Puzzle
from .puzzles import why_no_tour

# With holes, each start costs a look at the whole board.
_MAX_HOLED_SQUARES = 400
_TRIES = 100


def cannot_start(board: Board, square: Square, closed: bool) -> bool:
    """Whether a quick proof rules the square out. Exact on a whole rectangle."""
    if board.holes and board.size > _MAX_HOLED_SQUARES:
        return False
    return why_no_tour(Puzzle(board, (square,), closed=closed)) is not None


def random_start(board: Board, closed: bool) -> Square:
    """A random square; one that can start a tour, if some tries turn one up."""
    squares = list(board) if board.holes else None
    for _ in range(_TRIES):
        if squares:
            square = random.choice(squares)
        else:
            square = random.randint(1, board.rows), random.randint(1, board.cols)
        if not cannot_start(board, square, closed):
            break
    return square
