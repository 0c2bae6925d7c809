"""A cover: two edges at every vertex, so that each vertex lies on one of several cycles.

A tour is a cover with a single cycle. Covers are far easier to find: in a bipartite graph it
is a matching problem. So where there is no cover there is no tour, and where there is one,
its cycles can often be merged into a tour.
"""

from ..model.jobs import Job
from .budget import Budget
from .edges import DROPPED, Edge, Edges


class Cover:
    """Has every used edge and no dropped one. Undoing a choice leaves it valid."""

    def __init__(self, edges: Edges, budget: Budget) -> None:
        self._edges = edges
        self._budget = budget
        self.mates: list[list[int]] = [[] for _ in edges.open]
        self._short = list(range(len(edges.open)))[::-1]  # may have fewer than two mates
        self._whole = False  # known to be a single cycle

    def repair(self) -> Job[bool]:
        """Catch up with the edges. False if no cover is left."""
        self._follow_trail()
        mates, short, budget = self.mates, self._short, self._budget
        while short:
            if len(mates[short[-1]]) == 2:
                short.pop()
                continue
            if not self._augment(short[-1]):
                self._edges.culprit = short[-1]
                return False
            if budget.spend(2):
                yield budget.progress()
        return True

    def merge(self) -> Job[list[int]]:
        """Join cycles wherever a swap of two edges does it.

        Returns the vertices of the smallest cycle left, or none if all are now one.
        """
        if self._whole:
            return []
        budget = self._budget
        if budget.spend(len(self.mates) // 4):
            yield budget.progress()
        cycles, owner = self._cycles()
        stuck = []
        cycles.sort(key=len)
        for cycle in cycles[:-1]:
            for vertex in cycle:
                if budget.spend(2):
                    yield budget.progress()
                if other := self._swap(vertex, owner):
                    other += cycle  # a later cycle may grow before its turn
                    for member in cycle:
                        owner[member] = other
                    break
            else:
                stuck.append(cycle)
        self._whole = not stuck
        return min([*stuck, cycles[-1]], key=len) if stuck else []

    def hopeless_with(self, a: int, b: int) -> list[Edge]:
        """If no cover has the edge a-b: that edge, and the others that fail for the same reason.

        To take a-b, b must give up a mate, who must take another, and so on until a gives one
        up. If that chain never gets to a, no outsider can have any of the vertices wanted in it.
        """
        open_, mates = self._edges.open, self.mates
        chain, wanted = {b}, [b]
        for vertex in wanted:
            for rival in mates[vertex]:
                if rival not in chain and rival in open_[vertex]:
                    chain.add(rival)
                    for other in open_[rival]:
                        if other not in chain and other not in mates[rival]:
                            chain.add(other)
                            wanted.append(other)
            if a in chain:
                break
        self._budget.spend(len(chain))
        if a in chain:
            return []
        return [
            (outsider, vertex)
            for vertex in wanted
            for outsider in open_[vertex]
            if outsider not in chain
        ]

    def _follow_trail(self) -> None:
        mates, used, news = self.mates, self._edges.used, self._edges.news()
        self._budget.spend(len(news))
        for a, b, kind, _ in news:
            if kind == DROPPED:
                if b in mates[a]:
                    self._part(a, b)
            elif b not in mates[a]:
                for vertex in a, b:
                    if len(mates[vertex]) == 2:
                        first, second = mates[vertex]
                        self._part(vertex, second if first in used[vertex] else first)
                mates[a].append(b)
                mates[b].append(a)

    def _part(self, a: int, b: int) -> None:
        self.mates[a].remove(b)
        self.mates[b].remove(a)
        self._short += a, b
        self._whole = False

    def _augment(self, root: int) -> bool:
        """Find `root` one more mate, along a shortest path of edges to take and give up in turn."""
        open_, used, mates = self._edges.open, self._edges.used, self.mates
        came_from = {root: root}
        seekers = [root]
        for seeker in seekers:
            for wanted in open_[seeker]:
                if wanted in came_from or wanted in mates[seeker]:
                    continue
                came_from[wanted] = seeker
                if len(mates[wanted]) < 2:
                    self._budget.spend(len(came_from))
                    self._flip(wanted, root, came_from)
                    return True
                for rival in mates[wanted]:
                    if rival not in came_from and rival not in used[wanted]:
                        came_from[rival] = wanted
                        seekers.append(rival)
        self._budget.spend(len(came_from))
        return False

    def _flip(self, wanted: int, root: int, came_from: dict[int, int]) -> None:
        mates = self.mates
        while True:
            seeker = came_from[wanted]
            mates[wanted].append(seeker)
            mates[seeker].append(wanted)
            if seeker == root:
                return
            wanted = came_from[seeker]
            mates[wanted].remove(seeker)
            mates[seeker].remove(wanted)

    def _cycles(self) -> tuple[list[list[int]], list[list[int]]]:
        """The cycles, and for each vertex the one that it lies on."""
        mates = self.mates
        cycles = []
        owner: list[list[int]] = [[]] * len(mates)
        left, first = len(mates), -1
        while left:
            first = owner.index([], first + 1)
            cycle = walk(mates, first)
            for vertex in cycle:
                owner[vertex] = cycle
            cycles.append(cycle)
            left -= len(cycle)
        return cycles, owner

    def _swap(self, a: int, owner: list[list[int]]) -> list[int] | None:
        """Trade a-b, and c-d of another cycle, for a-c and b-d. Returns that other cycle."""
        open_, used, mates = self._edges.open, self._edges.used, self.mates
        for c in open_[a]:
            if owner[c] is owner[a]:
                continue
            for b in mates[a]:
                for d in mates[c]:
                    if d in open_[b] and b not in used[a] and d not in used[c]:
                        for vertex, old, new in (a, b, c), (b, a, d), (c, d, a), (d, c, b):
                            mates[vertex].remove(old)
                            mates[vertex].append(new)
                        return owner[c]
        return None


def walk(mates: list[list[int]], first: int) -> list[int]:
    """The cycle through `first`."""
    cycle = [first]
    previous, vertex = first, mates[first][0]
    while vertex != first:
        cycle.append(vertex)
        one, other = mates[vertex]
        previous, vertex = vertex, other if one == previous else one
    return cycle
