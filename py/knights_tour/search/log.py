"""The reference log: what a correct program prints if it prints each push."""

from collections.abc import Iterator

from ..model.board import Square
from ..model.limits import MAX_SEARCH_SQUARES, refuse_large_search
from ..model.puzzle import Puzzle
from .fast import FastSearch
from .ranking import Strategy


def log_lines(puzzle: Puzzle, strategy: Strategy, max_steps: int, first: int = 1) -> Iterator[str]:
    """A "push ROW COL" for each push up to the first tour, with no line end.

    `max_steps` counts pushes and pops together. Rows and columns are counted from `first`.
    """
    refuse_large_search(puzzle.board.size, MAX_SEARCH_SQUARES)
    squares = pushed_squares(FastSearch(puzzle, strategy), max_steps)
    return (f"push {row - 1 + first} {col - 1 + first}" for row, col in squares)


def pushed_squares(
    search: FastSearch, max_steps: int, past_tours: bool = False
) -> Iterator[Square]:
    yield from search.route[:max_steps]
    while search.steps < max_steps and search.stack and (past_tours or not search.found):
        search.run(1)
        if not search.free[search.latest]:
            yield search.graph.squares[search.latest]
