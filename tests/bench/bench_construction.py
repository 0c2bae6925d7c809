"""Whole rectangles: solving from cold, writing the moves out, and looking squares up."""

import tracemalloc

from knights_tour import Board, solve
from knights_tour.construction import construct, memory
from knights_tour.model.jobs import finish
from knights_tour.model.tour import layout_of
from tests.bench.measure import Figure, clock, seconds
from tests.blocks import every_kind
from tests.verify import assert_tour, follow, is_jump

MILLION = 1_000_000
# Starts in mid-board, with odd and even margins, need the most kinds of block at once.
HUGE = [
    (Board(MILLION), (1, 1)),
    (Board(MILLION), (500_002, 500_004)),
    (Board(999_999), (500_003, 500_005)),
    (Board(999_999, MILLION), (6, 500_003)),
    (Board(3, MILLION), (2, 500_000)),
    (Board(999_999, 4), (500_000, 1)),
    (Board(5, 999_999), (3, 500_001)),
]


def figures(unit):
    worst = max(_cold(board, start) for board, start in [*every_kind(), *HUGE])
    yield Figure("Any rectangle, no block remembered: worst", worst / unit, "U", 1 / 4)
    peak = max(_peak_bytes(board, start) for board, start in HUGE)
    yield Figure("Up to a million a side: peak memory", peak / 1e6, "MB", 20)

    plain = seconds(lambda: "1" * (100 * MILLION), repeat=5)
    written = max(_write_all(start) for start in [(1, 1), (5002, 5004)])
    yield Figure("10,000 x 10,000, solved and written", written / plain, "x '1' * 10**8", 3)

    tour = solve(*HUGE[2]).tour
    for name, step in ("close up", 1), ("whole board", 7001):
        yield Figure(f"View of 20,000 squares, {name}", _view(tour, step) / unit, "U")


def _cold(board, start):
    """Up to the first look-up, since that builds the table of numbers."""
    memory._answers.clear()
    began = clock()
    tour = finish(construct(board, start, False))
    number = tour.number_at(start)
    spent = clock() - began
    assert number == 1
    if board.size < 10_000:
        assert_tour(tour, board.rows, board.cols, start=start)
    else:
        _spot_check(tour)
    return spent


def _peak_bytes(board, start):
    tracemalloc.start()
    _cold(board, start)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _write_all(start):
    times = []
    for _ in range(5):
        memory._answers.clear()
        began = clock()
        tour = solve(Board(10_000), start).tour
        moves = tour.moves()
        times.append(clock() - began)
        assert len(moves) == tour.length - 1
        for at in range(0, len(moves), 999_983):
            squares = follow(tour.square_at(at + 1), moves[at : at + 50])
            assert squares[-1] == tour.square_at(at + 51)
        del moves
    _spot_check(tour)
    return min(times)


def _view(tour, step):
    lines, layout = range(1, MILLION, step)[:142], layout_of(tour)
    began = clock()
    view = [layout.numbers_in(row, lines) for row in lines]
    spent = clock() - began
    for row, numbers in zip(lines, view, strict=True):
        assert [tour.square_at(number) for number in numbers] == [(row, col) for col in lines]
    return spent


def _spot_check(tour):
    for number in range(1, tour.length, tour.length // 101):
        square = tour.square_at(number)
        assert tour.number_at(square) == number
        assert is_jump(square, tour.square_at(number + 1))
