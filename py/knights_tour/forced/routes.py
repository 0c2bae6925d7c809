"""A route through every vertex, as a cycle through the hub (see graph.py)."""

from collections.abc import Iterable, Sequence

from ..model.graph import with_hub
from ..model.jobs import Job
from .budget import Budget
from .edges import Edge
from .finder import Finder, prepare


def route_finder(
    neighbours: Sequence[Sequence[int]],
    first: int,
    ends: Sequence[int],
    required: Iterable[Edge],
    budget: Budget,
) -> Job[Finder | None]:
    """For a route from `first` to one of `ends`, with the `required` edges. The hub comes last."""
    hub = len(neighbours)
    joined = with_hub(dict(enumerate(neighbours)), (first, *ends), hub)
    return prepare(list(joined.values()), [(hub, first), *required], budget)


def route_found(finder: Finder, first: int) -> list[int]:
    """The cycle that the finder has just found, cut open at the hub."""
    cycle = finder.cycle()
    cut = cycle.index(len(cycle) - 1)
    route = cycle[cut + 1 :] + cycle[:cut]
    return route if route[0] == first else route[::-1]
