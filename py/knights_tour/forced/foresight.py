"""Many questions of one kind: can a route that begins like this be finished?"""

from collections.abc import Sequence

from ..model.graph import graph_of
from ..model.jobs import Job
from ..model.puzzle import Puzzle, Status
from .budget import Budget
from .completion import finder_for
from .finder import Finder

_LOOKS_PER_QUESTION = 30
_SHARES = 10  # one question may take a tenth of the budget that is left


class Foresight:
    """Keeps the last route in place, so that a question about a similar one costs little."""

    def __init__(self, finder: Finder, budget: Budget, start: int) -> None:
        self._finder = finder
        self._budget = budget
        self._route = [start]
        self._marks: list[int] = []  # the trail's length before each move of the route

    def outlook(self, route: Sequence[int], landing: int) -> Job[Status]:
        """What comes of a jump to `landing` after `route`, which is the beginning of a tour."""
        edges, budget = self._finder.edges, self._budget
        self._follow(route)
        if budget.spend(_LOOKS_PER_QUESTION):
            yield budget.progress()
        budget.share(_SHARES)
        mark, status = len(edges.trail), Status.IMPOSSIBLE
        if edges.use(route[-1], landing):
            status = yield from self._finder.search()
        edges.undo(mark)
        return status

    def _follow(self, route: Sequence[int]) -> None:
        edges, shared = self._finder.edges, shared_length(self._route, route)
        while len(self._route) > shared:
            self._route.pop()
            edges.undo(self._marks.pop())
        for cell in route[shared:]:
            self._marks.append(len(edges.trail))
            edges.use(self._route[-1], cell)
            self._route.append(cell)


def foresight_for(puzzle: Puzzle, budget: Budget) -> Job[Foresight]:
    """For a puzzle with no opening moves that is known to have a tour."""
    finder = yield from finder_for(puzzle, budget)
    assert finder
    return Foresight(finder, budget, graph_of(puzzle.board).cells[puzzle.start])


def shared_length(one: Sequence[int], other: Sequence[int]) -> int:
    """How many cells two routes have in common before they part."""
    for length, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if mine != theirs:
            return length
    return min(len(one), len(other))
