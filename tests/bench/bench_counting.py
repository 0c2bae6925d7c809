"""Exact counts: the timed cases, then the larger sizes, each checked against its reference."""

from functools import partial

from knights_tour.counting import count_each_start, count_tours
from knights_tour.model.board import Board
from knights_tour.model.jobs import finish
from tests.bench.measure import Figure, seconds
from tests.counts import KNOWN, KNOWN_FROM_EACH_START


def routes(rows, cols, closed):
    assert finish(count_tours(Board(rows, cols), None, closed)) == KNOWN[rows, cols, closed]


def from_corner(side):
    board = Board(side)
    assert finish(count_tours(board, (1, 1), False)) == KNOWN_FROM_EACH_START[board][1, 1]


def from_each_start(side):
    board = Board(side)
    assert finish(count_each_start(board, False)) == KNOWN_FROM_EACH_START[board]


def figures(unit):
    for name, work, limit in [
        ("5x5 from every start", partial(from_each_start, 5), 1 / 2),
        ("3x100 closed", partial(routes, 3, 100, closed=True), 1 / 10),
        ("6x6 closed", partial(routes, 6, 6, closed=True), 2),
        ("6x6 from a corner", partial(from_corner, 6), 15),
    ]:
        yield Figure(f"count {name}", seconds(work, repeat=3) / unit, "U", limit)

    yield Figure("count 6x6 from every start", seconds(partial(from_each_start, 6)) / unit, "U")
    for rows, cols, closed in [
        (3, 1000, True),
        (3, 1000, False),
        (4, 50, False),
        (5, 8, False),
        (5, 10, False),
        (5, 20, True),
        (6, 7, False),
        (6, 10, True),
    ]:
        name = f"count {rows}x{cols} {'closed' if closed else 'open'}"
        yield Figure(name, seconds(partial(routes, rows, cols, closed)) / unit, "U")
