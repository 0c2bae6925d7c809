"""How many routes go on from some beginnings: far too many to walk, so follow a sample.

All routes grow together, one move at a time. When there are too many, most are dropped at
random, and each survivor's weight grows to stand for those dropped: one that had a 1 in 10
chance counts 10 times. Whatever the chances are, the total is right on average. It is also
steady if the routes with the most ahead of them have the best chances.
"""

from collections.abc import Sequence
from itertools import accumulate, repeat
from math import fsum
from operator import mul
from random import Random
from typing import NamedTuple

from ..model.jobs import Job, Progress

# Each jump left between two free squares makes about this many times as many ways to go on.
_GAIN_PER_LINK = 1.5


class Branch(NamedTuple):
    """A route, as far as its future is concerned."""

    cell: int  # where the knight stands
    free: int  # a bit for each free cell
    links: int  # how many pairs of free cells are a jump apart


# A branch, how many routes it stands for, and the promise of them all.
_Sample = tuple[int, int, int, float, float]


class Sampler:
    """Uses only + * and / on floats, which every machine rounds alike."""

    def __init__(self, neighbours: Sequence[Sequence[int]]) -> None:
        self._neighbours = neighbours
        self._masks = [sum(1 << cell for cell in around) for around in neighbours]
        self._links = sum(map(len, neighbours)) // 2
        self._gains = list(accumulate(repeat(_GAIN_PER_LINK, self._links), mul, initial=1.0))
        self._random = Random(0)

    def start(self, cell: int) -> Branch:
        empty_board = Branch(cell, (1 << len(self._neighbours)) - 1, self._links)
        return self.jump(empty_board, cell)

    def jump(self, branch: Branch, landing: int) -> Branch:
        exits = (self._masks[landing] & branch.free).bit_count()
        return Branch(landing, branch.free ^ 1 << landing, branch.links - exits)

    def promise(self, branch: Branch) -> float:
        """A guess at how much grows from the branch, good only for comparing it with others."""
        return (self._masks[branch.cell] & branch.free).bit_count() * self._gains[branch.links]

    def span(self, cell: int) -> int:
        """About how many jumps lie between the two ends of the board that `cell` is on."""
        for _ in range(2):  # out to one end, and from there to the other
            jumps, reached = {cell: 0}, [cell]
            for cell in reached:
                for other in self._neighbours[cell]:
                    if other not in jumps:
                        jumps[other] = jumps[cell] + 1
                        reached.append(other)
        return jumps[cell]

    def count(self, branches: Sequence[Branch], width: int) -> Job[float]:
        """The branches and all that grows from them, from about `width` routes of each length."""
        joining: dict[int, list[Branch]] = {}
        for branch in branches:
            joining.setdefault(branch.free.bit_count(), []).append(branch)
        depth = max(joining, default=0)

        total: float = len(branches)
        level: list[_Sample] = []
        for left in range(depth, 0, -1):
            for branch in joining.get(left, ()):
                if promise := self.promise(branch):
                    level.append((*branch, 1.0, promise))
            if len(level) > width:
                level = self._thin(level, width)
            level, entered = self._grow(level)
            total += entered
            yield Progress(depth - left, depth)
        return total

    def _grow(self, level: list[_Sample]) -> tuple[list[_Sample], float]:
        """The routes one move longer, less the dead ends; and the weight of all, with them."""
        neighbours, masks, gains = self._neighbours, self._masks, self._gains
        longer, entered = [], 0.0
        for cell, free, links, weight, _ in level:
            for landing in neighbours[cell]:
                if free >> landing & 1:
                    entered += weight
                    # `jump` and `promise`, without the cost of calling them.
                    if exits := (masks[landing] & free).bit_count():
                        promise = weight * exits * gains[links - exits]
                        longer.append(
                            (landing, free ^ 1 << landing, links - exits, weight, promise)
                        )
        return longer, entered

    def _thin(self, level: list[_Sample], width: int) -> list[_Sample]:
        """Lay the promises end to end, and keep the route under each of `width` even marks."""
        spacing = fsum([sample[-1] for sample in level]) / width
        to_mark = self._random.random() * spacing
        kept = []
        for sample in level:
            promise = sample[-1]
            if promise >= spacing:  # sure to be kept, so it stands for no others
                kept.append(sample)
                continue
            to_mark -= promise
            if to_mark < 0:
                to_mark += spacing
                cell, free, links, weight, _ = sample
                kept.append((cell, free, links, weight * (spacing / promise), spacing))
        return kept
