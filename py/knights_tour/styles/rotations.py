"""A quick route through every vertex. It can fail, and then proves nothing.

Walk by Warnsdorff's rule. When stuck, rotate (Pósa): join the end to a neighbour on the route,
and reverse what came after that neighbour. The route keeps its vertices and has a new end.

    a - b - c - d - e      with a move from e to b, becomes      a - b - e - d - c
"""

from collections.abc import Sequence

from ..forced.budget import Budget
from ..model.jobs import Job
from .chance import Chance

_ROTATIONS_PER_VERTEX = 10


def quick_route(
    links: Sequence[Sequence[int]], first: int, ends: Sequence[int], chance: Chance, budget: Budget
) -> Job[list[int] | None]:
    """From `first` to one of `ends`."""
    route: list[int] = []
    free = [True] * len(links)
    exits = [len(around) for around in links]
    landings = [first]
    rotations_left = _ROTATIONS_PER_VERTEX * len(links)
    while len(route) < len(links) or route[-1] not in ends:
        if landings:
            end = min(chance.shuffled(landings), key=exits.__getitem__)
            route.append(end)
            free[end] = False
            for neighbour in links[end]:
                exits[neighbour] -= 1
        elif rotations_left and not budget.is_spent:
            rotations_left -= 1
            cut = route.index(chance.pick(links[route[-1]])) + 1
            route[cut:] = route[: cut - 1 : -1]
            budget.spend(len(route) // 200)
        else:
            return None
        landings = [neighbour for neighbour in links[route[-1]] if free[neighbour]]
        if budget.spend(3):
            yield budget.progress()
    return route
