"""What the tests and benchmarks of counting share."""

from itertools import pairwise

from knights_tour.counting import count_each_start, count_tours
from knights_tour.model.board import Board
from knights_tour.model.jobs import finish
from tests.verify import brute_force, reference

# (rows, cols, closed): the number of routes
KNOWN = {
    (*map(int, size.split("x")), kind == "closed"): total
    for name in ("counts.json", "long-counts.json")
    for kind in ("open", "closed")
    for entry in reference(name)[kind]
    for size, total in entry["counts"].items()
}
KNOWN_FROM_EACH_START = {
    Board(len(entry["counts"])): {
        (row, col): total
        for row, totals in enumerate(entry["counts"], 1)
        for col, total in enumerate(totals, 1)
    }
    for entry in reference("counts.json")["from_each_start"]
}


def ring(side, width):
    inside = range(width + 1, side - width + 1)
    return Board(side, side, [(row, col) for row in inside for col in inside])


def assert_agrees_with_brute_force(board):
    for closed in False, True:
        wanted, routes = {}, set()
        for start in board:
            tours = list(
                brute_force(board.rows, board.cols, [start], holes=board.holes, closed=closed)
            )
            wanted[start] = len(tours)
            routes.update(_moves(tour, closed) for tour in tours)
            assert finish(count_tours(board, start, closed)) == len(tours)
        assert finish(count_each_start(board, closed)) == wanted
        assert finish(count_tours(board, None, closed)) == len(routes)


def _moves(tour, closed):
    """A route without its direction, and a loop without its start."""
    return frozenset(map(frozenset, pairwise(tour + tour[:1] if closed else tour)))
