"""Which square the search tries first: the only difference between its methods."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..model.board import DEFAULT_ORDER, Board, direction_between
from ..model.graph import Graph, graph_of

METHODS = ("auto", "backtrack", "warnsdorff")
TIES = ("first", "last", "roth", "pohl", "quicksort")

Ranking = Callable[[int], Sequence[int]]  # from a cell to its neighbours, best first
Rule = Callable[["Move"], Any]  # from a move to its sort key


class _Ranked:
    """Reads like the table of neighbours, but ranks them afresh at each look."""

    def __init__(self, ranking: Ranking) -> None:
        self._ranking = ranking

    def __getitem__(self, cell: int) -> Sequence[int]:
        return self._ranking(cell)


@dataclass(frozen=True)
class Strategy:
    """A method, by name or as the user's own rule, with its order and its ties."""

    method: str | Rule = "warnsdorff"
    order: str = DEFAULT_ORDER
    ties: str = "first"

    def candidates(self, board: Board, free: list[bool]) -> Sequence[Sequence[int]] | _Ranked:
        """Each cell's neighbours, best first, for a search that keeps `free` up to date."""
        graph = graph_of(board, self.order)
        if self.method == "backtrack":
            return graph.neighbours  # they are in `order` already
        if callable(self.method):
            return _Ranked(_by_rule(self.method, board, graph, free))
        return _Ranked(_warnsdorff(self.ties, board, graph, free))

    @property
    def pace(self) -> int:
        """About how many steps take a millisecond or two."""
        if self.method == "backtrack":
            return 10_000
        return 10 if callable(self.method) else 500


def _warnsdorff(ties: str, board: Board, graph: Graph, free: list[bool]) -> Ranking:
    """Fewest exits first: visit a square that is hard to reach while it still can be."""

    def free_neighbours(cell: int) -> list[int]:
        return [neighbour for neighbour in graph.neighbours[cell] if free[neighbour]]

    def exits(cell: int) -> int:
        return len(free_neighbours(cell))

    def then_outermost(cell: int) -> tuple[int, int]:
        row, col = graph.squares[cell]
        # Doubled, so that a centre between squares still gives whole numbers.
        down, right = 2 * row - board.rows - 1, 2 * col - board.cols - 1
        return exits(cell), -(down * down + right * right)

    def then_further_exits(cell: int) -> tuple[int, int]:
        return exits(cell), sum(map(exits, free_neighbours(cell)))

    # Python's sort is stable: equals stay in the order in which they came.
    rankings: dict[str, Ranking] = {
        "first": lambda cell: sorted(free_neighbours(cell), key=exits),
        "last": lambda cell: sorted(reversed(free_neighbours(cell)), key=exits),  # noqa: C414
        "roth": lambda cell: sorted(free_neighbours(cell), key=then_outermost),
        "pohl": lambda cell: sorted(free_neighbours(cell), key=then_further_exits),
        "quicksort": lambda cell: _quicksort(free_neighbours(cell), exits),
    }
    return rankings[ties]


def _quicksort(cells: list[int], weigh: Callable[[int], int]) -> list[int]:
    """The textbook's quicksort. It is not stable, and many students' tours depend on how."""
    weight = {cell: weigh(cell) for cell in cells}
    ranges = [(0, len(cells) - 1)]
    while ranges:
        low, high = ranges.pop()
        if low >= high:
            continue
        pivot, left, right = weight[cells[low]], low, high
        while left < right:
            while left < right and weight[cells[right]] > pivot:
                right -= 1
            while left < right and weight[cells[left]] <= pivot:
                left += 1
            cells[left], cells[right] = cells[right], cells[left]
        cells[low], cells[left] = cells[left], cells[low]
        ranges += [(low, left - 1), (left + 1, high)]
    return cells


class Move:
    """What a rule of the user's own may know about a jump. Valid while the rule runs."""

    def __init__(self, board: Board, graph: Graph, free: list[bool], path: tuple[int, ...]):
        self._graph, self._free = graph, free
        self._path = path  # from the top of the stack to where this move lands
        self.board = board
        self.row, self.col = graph.squares[path[-1]]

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


def _by_rule(rule: Rule, board: Board, graph: Graph, free: list[bool]) -> Ranking:
    def ranking(cell: int) -> list[int]:
        landings = [landing for landing in graph.neighbours[cell] if free[landing]]
        return sorted(landings, key=lambda to: rule(Move(board, graph, free, (cell, to))))

    return ranking
