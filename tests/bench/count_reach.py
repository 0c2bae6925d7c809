"""Count the largest boards within reach, each in a process of its own, with its peak memory.

Run as `PYTHONPATH=py python -m tests.bench.count_reach`. It takes about ten minutes.
"""

import resource
from concurrent.futures import ProcessPoolExecutor

from knights_tour.counting import count_each_start, count_tours
from knights_tour.counting.reach import LONGEST
from knights_tour.model.board import Board
from tests.bench.measure import clock
from tests.counts import KNOWN

MAX_MEGABYTES = 1000


def run(board, kind, start=None):
    """The number of routes, the seconds taken, the longest pause and the peak megabytes."""
    job = (
        count_each_start(board, False)
        if kind == "each"
        else count_tours(board, start, kind == "closed")
    )
    began = last = clock()
    pause = 0
    try:
        while True:
            next(job)
            pause, last = max(pause, clock() - last), clock()
    except StopIteration as stop:
        total = sum(stop.value.values()) // 2 if kind == "each" else stop.value
    return total, clock() - began, pause, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def main():
    with ProcessPoolExecutor(max_workers=1, max_tasks_per_child=1) as pool:
        for kind, longest in LONGEST.items():
            for size in longest.items():
                total, took, pause, megabytes = pool.submit(run, Board(*size), kind).result()
                known = KNOWN.get((*size, kind == "closed"))
                print(
                    f"{Board(*size)} {kind}: {took:.0f} s, longest pause {pause * 1000:.0f} ms, "
                    f"{megabytes} MB, {len(str(total))} digits, "
                    f"{'compared' if known else 'no reference'}",
                    flush=True,
                )
                assert known in (None, total)
                assert megabytes < MAX_MEGABYTES


if __name__ == "__main__":
    main()
