"""The stack search, untraced and traced, on plain backtracking's 3,242,065 pushes from 1,1."""

import tracemalloc

from knights_tour import solve
from knights_tour.model.jobs import finish
from knights_tour.parsing.questions import read_puzzle
from knights_tour.search.ranking import Strategy
from knights_tour.search.trace import MAX_TRACE_SQUARES, Trace
from tests.bench.measure import Figure, measure_unit, seconds
from tests.verify import assert_tour

PUSHES = 3_242_065


def figures(unit):
    def untraced():
        result = solve(8, "1,1", method="backtrack")
        assert result.pushes == PUSHES
        assert_tour(result.tour, 8, 8, start=(1, 1))

    # Taking turns, so that a slow spell of the machine falls on both.
    units, times = zip(*((measure_unit(), seconds(untraced, 3)) for _ in range(3)), strict=True)
    yield Figure("3,242,065 pushes, not traced", min(times) / min(units), "U", 1.5)

    trace = Trace(read_puzzle(8, "1,1"), Strategy("backtrack"))
    yield Figure("the same, traced", seconds(lambda: finish(trace.to_tour())) / unit, "U")
    assert trace.search.pushes == PUSHES
    steps = range(2 * PUSHES - 64, 0, -99_991)
    slowest = max(seconds(lambda step=step: finish(trace.seek(step))) for step in steps)
    yield Figure("scrubbing to any step of it, worst", slowest / unit, "U")
    yield Figure("a full trace, 8x8", megabytes(8), "MB", 50)
    yield Figure(
        "a full trace, on the largest board", megabytes(int(MAX_TRACE_SQUARES**0.5)), "MB", 50
    )


def megabytes(side):
    """Checkpoints are capped in number, so a trace is at its largest long before its end."""
    tracemalloc.start()
    trace = Trace(read_puzzle(side, "1,1"), Strategy("backtrack"))
    finish(trace.seek(140_000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
