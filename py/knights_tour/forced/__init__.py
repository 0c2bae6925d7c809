"""The forced-edge search: a cycle through every vertex of a graph, or proof that there is none.

edges    which edges are used, dropped or open, and what each choice forces
cover    two edges at every vertex, perhaps in several cycles: a test, and a first guess
finder   the search that branches on edges until the cover is one cycle
budget   how its work is counted
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model.jobs import Job
from ..model.puzzle import Status
from .budget import DEFAULT_STEPS, Budget
from .finder import Finder, prepare

__all__ = ["DEFAULT_STEPS", "Budget", "Finder", "Outcome", "find_cycle", "prepare"]


class Outcome(NamedTuple):
    status: Status
    cycle: list[int]  # from vertex 0; empty unless found


def find_cycle(
    neighbours: Sequence[Sequence[int]],
    required: Iterable[tuple[int, int]] = (),
    max_steps: int | None = None,
) -> Job[Outcome]:
    """A cycle through every vertex that uses the `required` edges.

    Each edge is listed once at both of its ends. The search is strongest when the edges
    that are not required form a bipartite graph, as a knight's moves do.
    """
    finder = yield from prepare(neighbours, required, Budget(max_steps or DEFAULT_STEPS))
    if finder is None:
        return Outcome(Status.IMPOSSIBLE, [])
    status = yield from finder.search()
    return Outcome(status, finder.cycle() if status is Status.FOUND else [])
