"""Requests that, between them, need every kind of block that construction can ask for."""

from itertools import product

from knights_tour.construction.cuts import cut
from knights_tour.model.board import Board
from knights_tour.proofs.rectangles import why_no_tour

# Past this length a side only gains more copies of a block. A test holds that to be so.
LONG_ENOUGH = 48


def every_kind():
    """Pairs of a board and a start."""
    wide, narrow = _sides(across=6), _sides(across=3)
    pairs = list(product(wide, wide))
    for three, side in product([(3, 1), (3, 2), (3, 3)], narrow):
        pairs += (three, side), (side, three)
    # Those have every home block. These have every arm, at every width that a band can have.
    for rows, cols in product(range(3, 12), range(3, LONG_ENOUGH)):
        pairs += ((rows, 1), (cols, 1)), ((rows, rows // 2 + 1), (cols, 1))
    requests = [(Board(rows, cols), (row, col)) for (rows, row), (cols, col) in pairs]
    return [(board, start) for board, start in requests if not why_no_tour(board, start, False)]


def _sides(across):
    """The shortest (length, start) for each way in which the home block can lie along a side."""
    sides = {}
    for length in range(1, LONG_ENOUGH):
        for start in range(1, length + 1):
            before, home, after = cut(length, start, across)
            way = home, start - before.size, before.size > 0, after.size > 0
            sides.setdefault(way, (length, start))
    return list(sides.values())
