"""Which search printed this? The method, order and ties that give exactly these routes.

evidence.py lists the choices that the routes show, and fitting.py finds an order that makes them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..forced.budget import Budget
from ..model.board import Board, Square, neighbours
from ..model.jobs import Job
from ..model.puzzle import Puzzle
from ..model.reasons import Reason
from .evidence import Evidence
from .fitting import NATURAL_ORDERS, fitting_order
from .ranking import TIES, WEIGHED_METHODS

MAX_RECOGNISED_SQUARES = 400
_SHORTEST_ROUTE = 10  # most routes shorter than this fit some search by chance
_STEPS = 25_000
_STEPS_PER_ROUTE = 20

# Simplest first. The ties "last" give the same search as "first" in the reverse order.
_SEARCHES = [("backtrack", "first")] + [
    (method, ties) for ties in TIES if ties != "last" for method in WEIGHED_METHODS
]


class Recognised(NamedTuple):
    """A search that gives the routes. Other orders may give them too."""

    method: str
    order: str
    ties: str
    closed: bool  # it lists only closed tours
    stopped: bool  # it stopped at its first dead end

    @property
    def sentence(self) -> Reason:
        search = Reason(f"recognition.{self.method}", order=self.order)
        if self.ties != "first":
            search = Reason(f"recognition.ties_{self.ties}", search=search)
        if self.closed:
            search = Reason("recognition.closed", search=search)
        return Reason("recognition.stopped", search=search) if self.stopped else search


def recognise(board: Board, routes: Sequence[Sequence[Square]]) -> Job[Recognised | None]:
    """The simplest search whose first tours are `routes`, or whose first dead end is the one route.

    The routes must be legal. None if no search is known to fit.
    """
    if board.size > MAX_RECOGNISED_SQUARES or not routes or len(routes[0]) < _SHORTEST_ROUTE:
        return None
    stopped = any(len(route) < board.size for route in routes)
    if stopped and (len(routes) > 1 or not _ends_stuck(board, routes[0])):
        return None

    budget = Budget(_STEPS + _STEPS_PER_ROUTE * len(routes))
    for closed in False, True:
        puzzle = Puzzle(board, (routes[0][0],), closed=closed)
        if closed and (stopped or not all(puzzle.may_end_on(route[-1]) for route in routes)):
            break
        evidence = Evidence(puzzle, budget)
        if (yield from evidence.gather(routes)) and (
            search := (yield from simplest_search(evidence))
        ):
            return Recognised(*search, closed, stopped)
    return None


def _ends_stuck(board: Board, route: Sequence[Square]) -> bool:
    return all(square in route for square in neighbours(board, route[-1]))


def simplest_search(evidence: Evidence) -> Job[tuple[str, str, str] | None]:
    """Of 40,320 orders one may fit by luck, so any search in a natural order is more likely."""
    fallback = None
    for method, ties in _SEARCHES:
        order = yield from fitting_order(evidence, method, ties)
        if order in NATURAL_ORDERS:
            return method, order, ties
        if order and not fallback:
            fallback = method, order, ties
    return fallback
