"""Which squares cannot start a tour."""

from ..model.board import Board, Square
from ..model.puzzle import Puzzle
from .puzzles import why_no_tour

# With holes, each start costs a look at the whole board.
_MAX_HOLED_SQUARES = 400


def cannot_start(board: Board, square: Square, closed: bool) -> bool:
    """Whether a quick proof rules the square out. Exact on a whole rectangle."""
    if board.holes and board.size > _MAX_HOLED_SQUARES:
        return False
    return why_no_tour(Puzzle(board, (square,), closed=closed)) is not None
