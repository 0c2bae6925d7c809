"""A rule of the user's own: what it may know, and the ranking that it gives."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from ..model.board import Board, direction_between
from ..model.graph import Graph

Ranking = Callable[[int], Sequence[int]]  # from a cell to its neighbours, best first
Rule = Callable[["Move"], Any]  # from a move to its sort key


class Free(Protocol):
    """Says whether a cell is off the stack just now."""

    def __getitem__(self, cell: int, /) -> bool: ...


class Move:
    """What a rule of the user's own may know about a jump. Valid while the rule runs."""

    def __init__(self, board: Board, graph: Graph, free: Free, path: tuple[int, ...]):
        self._graph, self._free = graph, free
        self._path = path  # from the top of the stack to where this move lands
        self.board = board
        self.row, self.col = graph.squares[path[-1]]

    def __repr__(self) -> str:
        return (
            f"Move(row={self.row}, col={self.col}, direction={self.direction}, exits={self.exits})"
        )

    @property
    def direction(self) -> int:
        return int(direction_between(self._graph.squares[self._path[-2]], (self.row, self.col)))

    @property
    def onward(self) -> list["Move"]:
        """The moves that would be open after this one."""
        return [
            Move(self.board, self._graph, self._free, (*self._path, cell)) for cell in self._exits()
        ]

    @property
    def exits(self) -> int:
        return len(self._exits())

    def _exits(self) -> list[int]:
        neighbours = self._graph.neighbours[self._path[-1]]
        return [cell for cell in neighbours if self._free[cell] and cell not in self._path]


def by_rule(rule: Rule, board: Board, graph: Graph, free: Free) -> Ranking:
    def ranking(cell: int) -> list[int]:
        landings = [landing for landing in graph.neighbours[cell] if free[landing]]
        return sorted(landings, key=lambda to: rule(Move(board, graph, free, (cell, to))))

    return ranking
