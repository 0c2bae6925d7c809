"""A tour of any whole rectangle, from any start that has one, built from a few small blocks.

cuts      where the board is cut into blocks
gates     how the knight steps from one block into the next, and back
blocks    a route through each kind of block, found by search
memory    what is solved once is kept
assembly  the routes spliced into one
loops     moves that repeat, stored once
layout    finding squares and numbers without writing the moves out
"""

from ..model.board import Board, Square
from ..model.jobs import Job
from ..model.reasons import InputError
from ..model.tour import Tour
from ..proofs.rectangles import why_no_tour
from .assembly import assemble
from .cuts import cut
from .layout import Tiled

__all__ = ["construct"]


def construct(board: Board, start: Square, closed: bool) -> Job[Tour]:
    """A tour of a board without holes. It is closed whenever the board has a closed tour."""
    if reason := why_no_tour(board, start, closed):
        raise InputError(reason)
    rows = cut(board.rows, start[0], across=board.cols)
    cols = cut(board.cols, start[1], across=board.rows)
    moves = yield from assemble(rows, cols, start)
    return Tour(board, Tiled(start, moves, rows, cols))
