"""Estimates of plain backtracking's work: how close they are, and how quick."""

from statistics import median

from knights_tour.model.board import Board
from knights_tour.model.jobs import Progress, finish
from knights_tour.search.estimate import estimate_every_start, estimate_pushes, quick_starts
from tests.bench.measure import Figure, clock, seconds
from tests.puzzles import puzzle
from tests.verify import reference

ORDER = "12345678"


def figures(unit):
    errors, times = zip(*against_true_counts(), strict=True)
    yield Figure("Error on 28 true counts: median", 100 * median(errors), "%", 5)
    yield Figure("Error on 28 true counts: worst", 100 * max(errors), "%", 20)
    yield Figure("One estimate: median", median(times) / unit, "U")
    yield Figure("One estimate: worst", max(times) / unit, "U", 1 / 5)

    arrivals, longest_wait = every_start(Board(8))
    yield Figure("Every 8x8 start", arrivals[-1] / unit, "U", 6)
    yield Figure("Every 8x8 start: the first square", arrivals[0], "s", 1)
    yield Figure("Every 8x8 start: longest wait for progress", 1000 * longest_wait, "ms")
    quick = seconds(lambda: finish(quick_starts(Board(8), ORDER)), repeat=3)
    yield Figure("Quick starts of 8x8", quick / unit, "U")
    for side in 12, 20:
        yield Figure(f"One estimate on {side}x{side}", timed(puzzle(side, "5,5"))[1] / unit, "U")


def timed(asked, order=ORDER):
    began = clock()
    estimate = finish(estimate_pushes(asked, order))
    return estimate, clock() - began


def against_true_counts():
    for run in reference("pushes.json")["runs"]:
        estimate, time = timed(puzzle(run["board"], tuple(run["start"])), run["order"])
        assert estimate.tour.moves() == run["moves"]
        yield abs(estimate.pushes / run["pushes"] - 1), time


def every_start(board):
    """When each square was done, and the longest time between two yields."""
    began = latest = clock()
    arrivals, longest_wait = [], 0
    for item in estimate_every_start(board, ORDER):
        longest_wait, latest = max(longest_wait, clock() - latest), clock()
        if not isinstance(item, Progress):
            assert item[1].tour
            arrivals.append(latest - began)
    assert len(arrivals) == board.size
    return arrivals, longest_wait
