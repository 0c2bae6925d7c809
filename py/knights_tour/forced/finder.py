"""The search: use an edge or else drop it, until the cover is a single cycle.

A bad early choice can trap a search for ages. So it starts afresh after some failures, with
twice the patience each time, and turns first to the vertices where it has failed most.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model.jobs import Job
from ..model.puzzle import Status
from .budget import Budget
from .cover import Cover, walk
from .edges import Edge, Edges

_FIRST_PATIENCE = 4
_LOOKS_PER_DECISION = 30


class Choice(NamedTuple):
    mark: int  # the trail's length before the edge was used
    a: int
    b: int


class Finder:
    """Can be asked again and again while the caller uses edges and undoes them."""

    def __init__(self, edges: Edges, budget: Budget, bipartite: bool) -> None:
        self.edges = edges
        self._budget = budget
        self._cover = Cover(edges, budget) if bipartite else None
        self._failures: dict[int, int] = {}
        self._solution: list[list[int]] = []

    def cycle(self) -> list[int]:
        """What `search` has just found, from vertex 0."""
        return walk(self._solution, 0)

    def search(self) -> Job[Status]:
        """Whether the used edges can be completed to a cycle.

        Edges found to be hopeless stay dropped. After IMPOSSIBLE, the caller must undo.
        """
        patience = _FIRST_PATIENCE
        self._failures.clear()
        while True:
            for proving in False, True:
                stack: list[Choice] = []
                status = yield from self._attempt(stack, patience, proving)
                if stack:
                    self.edges.undo(stack[0].mark)
                if status is not Status.GAVE_UP or self._budget.is_spent:
                    return status
            patience *= 2

    def _attempt(self, stack: list[Choice], patience: int, proving: bool) -> Job[Status]:
        """Depth first, until `patience` choices have failed."""
        edges, budget = self.edges, self._budget
        while patience > 0 and not budget.is_spent:
            if budget.spend(_LOOKS_PER_DECISION):
                yield budget.progress()
            decision = yield from self._decide(proving)
            if isinstance(decision, tuple):
                stack.append(Choice(len(edges.trail), *decision))
                alive = edges.use(*decision)
            elif decision is Status.FOUND:
                return decision
            else:
                alive = False
            while not alive:
                if not stack:
                    return Status.IMPOSSIBLE
                mark, a, b = stack.pop()
                patience -= 1
                for vertex in a, b, edges.culprit:
                    self._failures[vertex] = self._failures.get(vertex, 0) + 1
                edges.undo(mark)
                alive = edges.drop(a, b)
        return Status.GAVE_UP

    def _decide(self, proving: bool) -> Job[Edge | Status]:
        """The edge to try next, or else how this branch ends."""
        edges, cover = self.edges, self._cover
        if cover is None:
            if edge := self._hardest(range(len(edges.open))):
                return edge
            self._solution = [pair.copy() for pair in edges.used]
            return Status.FOUND
        while (yield from cover.repair()):
            loop = yield from cover.merge()
            if not loop:
                self._solution = cover.mates
                return Status.FOUND
            way_out = self._way_out(loop)
            if way_out is None:
                break
            if not proving:
                return way_out
            # To prove that there is no cycle, rule out what the cover can, then go where it hurts.
            hopeless = cover.hopeless_with(*way_out)
            if not hopeless:
                return self._hardest(self._failures) or way_out
            if not all(edges.drop(a, b) for a, b in hopeless):
                break
        return Status.IMPOSSIBLE

    def _way_out(self, cycle: list[int]) -> Edge | None:
        """An edge that leaves the cycle. Every solution uses some such edge."""
        open_, failures = self.edges.open, self._failures
        inside = set(cycle)
        self._budget.spend(len(cycle))
        exits = [(a, b) for a in cycle for b in open_[a] if b not in inside]
        return max(exits, key=lambda e: failures.get(e[0], 0) + failures.get(e[1], 0), default=None)

    def _hardest(self, vertices: Iterable[int]) -> Edge | None:
        """An open edge at the vertex with the most failures and the fewest options."""
        open_, failures = self.edges.open, self._failures

        def urgency(vertex: int) -> float:
            return (failures.get(vertex, 0) + 1) / len(open_[vertex])

        undecided = [vertex for vertex in vertices if open_[vertex]]
        if not undecided:
            return None
        self._budget.spend(len(undecided))
        hardest = max(undecided, key=urgency)
        return hardest, max(open_[hardest], key=urgency)


def prepare(
    neighbours: Sequence[Sequence[int]], required: Iterable[Edge], budget: Budget
) -> Job[Finder | None]:
    """A finder with the required edges in use. None if the three rules alone forbid that."""
    if budget.spend(len(neighbours)):
        yield budget.progress()
    edges = Edges(neighbours)
    if len(neighbours) < 3 or not edges.settle(list(range(len(neighbours)))):
        return None
    for a, b in required:
        if not edges.use(a, b):
            return None
        if budget.spend(5):
            yield budget.progress()
    if budget.spend(len(neighbours)):
        yield budget.progress()
    return Finder(edges, budget, _is_bipartite(edges.open))


def _is_bipartite(neighbours: list[list[int]]) -> bool:
    side = [0] * len(neighbours)
    for first in range(len(neighbours)):
        if side[first]:
            continue
        side[first] = 1
        reached = [first]
        for vertex in reached:
            for other in neighbours[vertex]:
                if not side[other]:
                    side[other] = -side[vertex]
                    reached.append(other)
                elif side[other] == side[vertex]:
                    return False
    return True
