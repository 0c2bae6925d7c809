"""Which square the search tries first: the only difference between its methods.

backtrack    the first in the order of directions
warnsdorff   the one with the fewest exits: visit it while it still can be reached
static       the one with the fewest neighbours on the empty board: corners, then edges
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..model.board import DEFAULT_ORDER, Board, Square, direction_between
from ..model.graph import graph_of
from .rules import Free, Ranking, by_rule
from .rules import Rule as Rule

T = TypeVar("T")

WEIGHED_METHODS = ("warnsdorff", "static")  # those that can have ties
STACK_METHODS = ("backtrack", *WEIGHED_METHODS)
METHODS = ("auto", *STACK_METHODS)
TIES = ("first", "last", "roth", "pohl", "quicksort")


@dataclass(frozen=True)
class Strategy:
    """A method, by name or as the user's own rule, with its order and its ties."""

    method: str | Rule = "warnsdorff"
    order: str = DEFAULT_ORDER
    ties: str = "first"

    @property
    def pace(self) -> int:
        """About how many steps take a millisecond or two."""
        if self.method == "backtrack":
            return 10_000
        return 10 if callable(self.method) else 500


def weigher(method: str | Rule, board: Board, free: Free) -> Callable[[int], int]:
    """A cell's weight: how many neighbours it has for `static`, and how many free ones else."""
    neighbours = graph_of(board).neighbours
    if method == "static":
        return lambda cell: len(neighbours[cell])
    return lambda cell: len([near for near in neighbours[cell] if free[near]])


def ranking(strategy: Strategy, board: Board, free: Free) -> Ranking:
    """From a cell to its neighbours, best first, for a search that keeps `free` up to date."""
    graph = graph_of(board, strategy.order)
    if strategy.method == "backtrack":
        return graph.neighbours.__getitem__  # they are in `order` already
    if callable(strategy.method):
        return by_rule(strategy.method, board, graph, free)
    weight = weigher(strategy.method, board, free)

    def free_neighbours(cell: int) -> list[int]:
        return [neighbour for neighbour in graph.neighbours[cell] if free[neighbour]]

    def then_outermost(cell: int) -> tuple[int, int]:
        row, col = graph.squares[cell]
        # Doubled, so that a centre between squares still gives whole numbers.
        down, right = 2 * row - board.rows - 1, 2 * col - board.cols - 1
        return weight(cell), -(down * down + right * right)

    def then_further_on(cell: int) -> tuple[int, int]:
        return weight(cell), sum(map(weight, free_neighbours(cell)))

    # Python's sort is stable: equals stay in the order in which they came.
    rankings: dict[str, Ranking] = {
        "first": lambda cell: sorted(free_neighbours(cell), key=weight),
        "last": lambda cell: sorted(reversed(free_neighbours(cell)), key=weight),  # noqa: C414
        "roth": lambda cell: sorted(free_neighbours(cell), key=then_outermost),
        "pohl": lambda cell: sorted(free_neighbours(cell), key=then_further_on),
        "quicksort": lambda cell: quicksort(free_neighbours(cell), weight),
    }
    return rankings[strategy.ties]


def quicksort(cells: list[int], weigh: Callable[[int], int]) -> list[int]:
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


class _Computed(Generic[T]):
    """Reads like a list, but works each item out afresh."""

    def __init__(self, item: Callable[[int], T]) -> None:
        self._item = item

    def __getitem__(self, cell: int) -> T:
        return self._item(cell)


def direction_ranking(
    strategy: Strategy, board: Board, is_free: Callable[[Square], bool]
) -> Callable[[Square], str]:
    """The ranking as stack.py wants it: from a square to its directions, best first."""
    if strategy.method == "backtrack":
        return lambda _: strategy.order
    squares, cells, _ = graph_of(board, strategy.order)
    rank = ranking(strategy, board, _Computed(lambda cell: is_free(squares[cell])))
    return lambda at: "".join(direction_between(at, squares[to]) for to in rank(cells[at]))


def ranked_neighbours(
    strategy: Strategy, board: Board, free: Free
) -> Sequence[Sequence[int]] | _Computed[Sequence[int]]:
    """The ranking as fast.py wants it: a table, which is quicker to index than a call is."""
    if strategy.method == "backtrack":
        return graph_of(board, strategy.order).neighbours
    return _Computed(ranking(strategy, board, free))
