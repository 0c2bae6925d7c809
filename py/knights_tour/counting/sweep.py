"""The order in which a count decides, move by move, whether a tour uses it.

A closed tour is a cycle. An open one is a cycle through the hub (see graph.py).
The frontier is the vertices that have some of their moves decided and some not.
Each holds a numbered slot while it is there, and a narrow frontier is cheap.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..model.board import Square
from ..model.graph import with_hub
from ..model.jobs import Job
from .problem import BEGINNING, Neighbours, Problem

HUB = (0, 0)
MAX_SLOTS = 24

_SQUARES_PER_YIELD = 100
_BREADTH_PER_SQUARE_PLANNED = 2000  # this keeps planning to about a tenth of the work
_TRIES_BEFORE_REFUSING = 8


class Side(NamedTuple):
    """One of a move's two vertices, with how many of its moves come earlier and later."""

    slot: int
    earlier: int
    later: int


class Decision(NamedTuple):
    """One move to take or leave."""

    first: Side
    second: Side
    end: Square | None  # for a move to the hub, the square on which the tour then ends
    forced: bool


class _Sweep(NamedTuple):
    steps: list[Decision]
    breadth: int  # a ceiling on the patterns (see patterns.py), summed over the steps


def plan(problem: Problem, max_breadth: int) -> Job[list[Decision] | None]:
    """The narrowest sweep found, or None if all are broader than `max_breadth`.

    The order can change the work tenfold, so the more work lies ahead, the more orders are tried.
    """
    best = None
    for tries, order in enumerate(_orders(problem.neighbours), 1):
        if sweep := (yield from _lay_out(order, problem, max_breadth)):
            best, max_breadth = sweep, sweep.breadth - 1
        if best:
            if tries * problem.board.size * _BREADTH_PER_SQUARE_PLANNED > best.breadth:
                break
            yield BEGINNING
        elif tries == _TRIES_BEFORE_REFUSING:
            break
    return best.steps if best else None


def _orders(neighbours: Neighbours) -> Iterator[Iterator[Square]]:
    """Ways to go through the squares, from each end of the board inwards."""
    squares = list(neighbours)
    for seeds in zip(squares, reversed(squares), strict=True):
        for seed in seeds:
            yield _hugging(neighbours, seed, 1)
            yield _hugging(neighbours, seed, 0)
        if seeds[0] == squares[0]:
            yield iter(squares)


def _hugging(neighbours: Neighbours, seed: Square, tie_break: int) -> Iterator[Square]:
    """Next is always the square that widens the frontier least, so this follows any shape.

    Between equals it takes the oldest, or if `tie_break` is 1, the one with fewest moves left.
    """
    price: dict[Square, int] = {}
    reached: set[Square] = set()
    done: set[Square] = set()

    def cheapen(squares: Iterable[Square], by: int) -> None:
        for square in squares:
            if square not in done:
                full = (10 + tie_break) * len(neighbours[square])
                price[square] = price.get(square, full) - by

    cheapen([seed], 0)
    while price:
        square = min(price, key=price.__getitem__)
        del price[square]
        done.add(square)
        yield square
        cheapen(neighbours[square], tie_break)
        for newcomer in (square, *neighbours[square]):
            if newcomer not in reached:
                reached.add(newcomer)
                cheapen((newcomer, *neighbours[newcomer]), 10)


def _lay_out(order: Iterator[Square], problem: Problem, max_breadth: int) -> Job[_Sweep | None]:
    """Each square in turn decides all the moves that it has left."""
    neighbours = with_hub(problem.neighbours, list(problem.ends), HUB)
    steps = []
    done: set[Square] = set()
    frontier: dict[Square, Side] = {}  # each as its next move will find it
    free = set(range(MAX_SLOTS))
    patterns, breadth = 1, 0
    for square in order:
        done.add(square)
        landings = [landing for landing in neighbours[square] if landing not in done]
        landings.sort(key=lambda landing: (landing not in frontier, landing != HUB))
        for landing in landings:
            for vertex in (square, landing):
                if vertex not in frontier:
                    if not free:
                        return None
                    frontier[vertex] = Side(min(free), 0, len(neighbours[vertex]) - 1)
                    free.remove(min(free))
            end = square if landing == HUB else None
            forced = end is not None and end == problem.start
            steps.append(Decision(frontier[square], frontier[landing], end, forced))
            for vertex in (square, landing):
                slot, earlier, later = frontier.pop(vertex)
                patterns = patterns // _needs(earlier, later + 1) * _needs(earlier + 1, later)
                if later:
                    frontier[vertex] = Side(slot, earlier + 1, later - 1)
                else:
                    free.add(slot)
            breadth += patterns
            if breadth > max_breadth:
                return None
        if len(done) % _SQUARES_PER_YIELD == 0:
            yield BEGINNING
    return _Sweep(steps, breadth)


def _needs(decided: int, undecided: int) -> int:
    """How many of the needs 0, 1 and 2 a vertex can have."""
    return 1 + min(decided, undecided, 2) if decided + undecided > 2 else 1
