"""The board as searches want it: squares numbered from 0, each with its neighbours."""

from functools import lru_cache
from typing import NamedTuple

from .board import DEFAULT_ORDER, STEPS, Board, Square


class Graph(NamedTuple):
    """A cell is a square's place in `squares`. Holes have none."""

    squares: list[Square]
    cells: dict[Square, int]
    neighbours: list[tuple[int, ...]]  # of each cell, by direction in the order asked for


def graph_of(board: Board, order: str = DEFAULT_ORDER) -> Graph:
    """The graph is shared between callers, so treat it as read-only."""
    return _graph(board, order)


@lru_cache(maxsize=4)
def _graph(board: Board, order: str) -> Graph:
    squares = list(board)
    cells = {square: cell for cell, square in enumerate(squares)}
    steps = [STEPS[direction] for direction in order]
    neighbours = []
    for row, col in squares:
        landings = [cells.get((row + down, col + right)) for down, right in steps]
        neighbours.append(tuple([cell for cell in landings if cell is not None]))
    return Graph(squares, cells, neighbours)
