"""What is known of a cycle through every vertex, and what follows from it.

An edge is used, dropped, or still open. Three rules are applied until none has more to say:

1. A vertex with only two edges left uses both.
2. A vertex that uses two edges drops the rest.
3. An edge that would close a cycle too early is dropped.
"""

from collections.abc import Sequence

Edge = tuple[int, int]

DROPPED = -1


class Edges:
    """After `use` or `drop` has returned False, the only thing to do is `undo`."""

    def __init__(self, neighbours: Sequence[Sequence[int]]) -> None:
        self.open = [list(around) for around in neighbours]
        self.used: list[list[int]] = [[] for _ in neighbours]
        # Used edges form paths. Each end of a path knows the other end.
        self.far = list(range(len(neighbours)))
        self.missing = len(neighbours)  # how many more edges the cycle needs
        # Every change, oldest first: (a, b, DROPPED, DROPPED), or (a, b, far[a], far[b]) if used.
        self.trail: list[tuple[int, int, int, int]] = []
        self._told = 0  # how much of the trail `news` has passed on
        self.culprit = 0  # the vertex that last ran out of edges

    def use(self, a: int, b: int) -> bool:
        """Put an edge into the cycle. False if that leads to a contradiction."""
        if b not in self.open[a]:
            return b in self.used[a]
        changed: list[int] = []
        self._join(a, b, changed)
        return self.settle(changed)

    def drop(self, a: int, b: int) -> bool:
        """Rule an edge out. False if that leads to a contradiction."""
        if b not in self.open[a]:
            return b not in self.used[a]
        self._cut(a, b)
        return self.settle([a, b])

    def settle(self, changed: list[int]) -> bool:
        """Apply rule 1 to these vertices, and to all that are changed in turn."""
        open_, used = self.open, self.used
        for vertex in changed:
            options = open_[vertex]
            left = len(options) + len(used[vertex])
            if left < 2:
                self.culprit = vertex
                return False
            if left == 2 and options:
                self._join(vertex, options[-1], changed)
                if options:
                    changed.append(vertex)
        return True

    def undo(self, mark: int) -> None:
        """Go back to when the trail was `mark` long."""
        open_, used, far, trail = self.open, self.used, self.far, self.trail
        for a, b, far_a, far_b in reversed(trail[mark:]):
            open_[a].append(b)
            open_[b].append(a)
            if far_a != DROPPED:
                used[a].pop()
                used[b].pop()
                far[far_a], far[far_b] = a, b
                self.missing += 1
        del trail[mark:]
        self._told = min(self._told, mark)

    def news(self) -> list[tuple[int, int, int, int]]:
        """The changes on the trail that the last call did not see."""
        told, self._told = self._told, len(self.trail)
        return self.trail[told:]

    def _join(self, a: int, b: int, changed: list[int]) -> None:
        """Use an open edge, and apply rules 2 and 3."""
        open_, used, far, trail = self.open, self.used, self.far, self.trail
        far_a, far_b = far[a], far[b]
        open_[a].remove(b)
        open_[b].remove(a)
        used[a].append(b)
        used[b].append(a)
        far[far_a], far[far_b] = far_b, far_a
        trail.append((a, b, far_a, far_b))
        self.missing -= 1
        for vertex in a, b:
            if len(used[vertex]) == 2:
                options = open_[vertex]
                for other in options:
                    open_[other].remove(vertex)
                    trail.append((vertex, other, DROPPED, DROPPED))
                changed += options
                options.clear()
        if self.missing > 1 and far_b in open_[far_a]:
            self._cut(far_a, far_b)
            changed += far_a, far_b

    def _cut(self, a: int, b: int) -> None:
        self.open[a].remove(b)
        self.open[b].remove(a)
        self.trail.append((a, b, DROPPED, DROPPED))
