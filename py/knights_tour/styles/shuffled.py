"""Random tours: the forced-edge search, with the squares and their moves in a shuffled order.

That search takes the first move that fits, so the shuffle decides nearly every move. It stays
complete, too: it finds a tour or proves that there is none, whatever the holes and the ends.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from ..forced.budget import Budget
from ..forced.edges import Edge
from ..forced.routes import route_finder, route_found
from ..model.graph import graph_of
from ..model.jobs import Job
from ..model.puzzle import Puzzle, Result, Status
from ..model.reasons import Reason
from ..model.tour import Listed, Tour
from ..proofs.puzzles import last_squares
from .chance import Chance


def random_tour(puzzle: Puzzle, chance: Chance, budget: Budget) -> Job[Result]:
    """For a puzzle that no quick proof rules out, with some squares left to visit."""
    squares, cells, links = graph_of(puzzle.board)
    opening = [cells[square] for square in puzzle.route]
    ends = [cells[square] for square in last_squares(puzzle)]
    route = yield from random_route(links, opening[0], ends, chance, budget, pairwise(opening))
    if isinstance(route, list):
        return Result(Status.FOUND, Tour(puzzle.board, Listed([squares[cell] for cell in route])))
    if route is Status.IMPOSSIBLE:
        return Result(route, reason=Reason("puzzle.exhausted"))
    return Result(route, reason=Reason("puzzle.gave_up", steps=budget.steps))


def random_route(
    links: Sequence[Sequence[int]],
    first: int,
    ends: Sequence[int],
    chance: Chance,
    budget: Budget,
    required: Iterable[Edge] = (),
) -> Job[list[int] | Status]:
    """A route through every vertex from `first` to one of `ends`, or else how the search ended."""
    vertices = chance.shuffled(range(len(links)))
    name = {vertex: place for place, vertex in enumerate(vertices)}
    shuffled = []
    for vertex in vertices:
        shuffled.append(chance.shuffled([name[other] for other in links[vertex]]))
        if budget.spend(3):
            yield budget.progress()
    ends = sorted([name[end] for end in ends])
    required = [(name[a], name[b]) for a, b in required]
    finder = yield from route_finder(shuffled, name[first], ends, required, budget)
    if finder is None:
        return Status.IMPOSSIBLE
    status = yield from finder.search()
    if status is not Status.FOUND:
        return status
    return [vertices[place] for place in route_found(finder, name[first])]
