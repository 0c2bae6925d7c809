"""The board as searches want it: squares numbered from 0, each with its neighbours."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from .board import DEFAULT_ORDER, STEPS, Board, Square

Vertex = TypeVar("Vertex")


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


def with_hub(
    neighbours: Mapping[Vertex, Sequence[Vertex]], ends: Sequence[Vertex], hub: Vertex
) -> dict[Vertex, Sequence[Vertex]]:
    """The graph with one more vertex, the hub, joined to each square on which a route may end.

    A route through every square is then a cycle through every vertex: out of the hub to its
    first square, and back into the hub from its last. Cycles are simpler to find and to count,
    since every vertex has exactly two edges.
    """
    joined = {**neighbours, hub: ends}
    for end in ends:
        joined[end] = (*neighbours[end], hub)
    return joined
