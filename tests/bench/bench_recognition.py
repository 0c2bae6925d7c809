"""Naming the search behind a tour, and keeping quiet about tours that no such search printed."""

from functools import partial
from itertools import product
from random import Random
from statistics import median

from knights_tour.model.jobs import finish
from knights_tour.search.ranking import TIES, Strategy
from knights_tour.search.recognition import recognise
from knights_tour.solver import answer
from tests.bench.measure import Figure, seconds
from tests.puzzles import listed, puzzle
from tests.searches import printed


def figures(unit):
    rng = Random(0)

    def anywhere(side):
        return puzzle(side, (rng.randint(1, side), rng.randint(1, side)))

    def any_order():
        return "".join(rng.sample("12345678", 8))

    def named(tours, side):
        """What each tour is recognised as, and the times in U."""
        board = puzzle(side, "1,1").board
        calls = [partial(_recognised, board, list(tour)) for tour in tours]
        return [call() for call in calls], [seconds(call, 2) / unit for call in calls]

    tours = [listed(anywhere(8), 1, any_order())[0] for _ in range(10)]
    for method, ties, _ in product(("warnsdorff", "static"), TIES, range(5)):
        tours += printed(anywhere(8), Strategy(method, any_order(), ties))[0]
    found, times = named(tours, 8)
    yield Figure("8x8 tours of known searches, any order: not named", found.count(None), "tours", 0)
    yield Figure("the same: median time", median(times), "U", 1 / 10)
    yield Figure("the same: worst time", max(times), "U", 1 / 10)

    jobs = [answer(anywhere(8), Strategy("auto"), None, "random", seed) for seed in range(50)]
    tours = [finish(job).tour for job in jobs]
    found, times = named(tours, 8)
    yield Figure("50 random 8x8 tours: named", len(tours) - found.count(None), "tours", 0)
    yield Figure("those 50: worst time", max(times), "U", 1 / 10)

    _, times = named(printed(puzzle(20, "1,1"), Strategy("warnsdorff", ties="roth"))[0], 20)
    yield Figure("A 20x20 tour", max(times), "U")


def _recognised(board, route):
    return finish(recognise(board, [route]))
