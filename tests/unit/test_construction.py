import random
from itertools import islice, pairwise

import pytest

from knights_tour.construction import blocks, construct, loops, memory
from knights_tour.forced.routes import route_finder
from knights_tour.model.board import Board
from knights_tour.model.jobs import finish
from knights_tour.model.reasons import InputError
from knights_tour.model.tour import layout_of
from knights_tour.proofs.rectangles import why_no_tour
from tests.blocks import every_kind
from tests.verify import all_squares, assert_tour, follow, is_jump

MILLION = 1_000_000
HUGE = [
    (MILLION, MILLION, (1, 1)),
    (MILLION, MILLION, (654_321, 123_456)),
    (999_999, 999_999, (500_000, 500_000)),
    (999_997, 999_999, (999_997, 999_999)),
    (999_999, MILLION, (6, 999_995)),
    (3, MILLION, (2, 777_777)),
    (999_999, 3, (500_000, 2)),
    (4, MILLION, (4, 333_333)),
    (999_999, 4, (999_999, 1)),
    (5, 999_999, (3, 500_001)),
    (MILLION, 5, (17, 4)),
]


def build(rows, cols, start, closed=False):
    return finish(construct(Board(rows, cols), start, closed))


def assert_built(rows, cols, start, closed=False):
    """The moves are a tour, and the numbers on the board are the same tour."""
    tour = build(rows, cols, start, closed)
    squares = follow(start, tour.moves())
    assert_tour(squares, rows, cols, closed=closed)
    numbers = [layout_of(tour).numbers_in(row, range(1, cols + 1)) for row in range(1, rows + 1)]
    assert [numbers[row - 1][col - 1] for row, col in squares] == list(range(1, rows * cols + 1))
    return tour, squares


def random_requests(seed, count, sides):
    chance = random.Random(seed)
    while count:
        rows, cols = (chance.randint(*chance.choice(sides)) for _ in range(2))
        start = chance.randint(1, rows), chance.randint(1, cols)
        if not why_no_tour(Board(rows, cols), start, False):
            count -= 1
            yield rows, cols, start


@pytest.fixture
def no_memory(monkeypatch):
    monkeypatch.setattr(memory, "_answers", {})


@pytest.mark.parametrize("rows", range(1, 21))
def test_every_board_up_to_20x20_from_every_start(rows):
    for cols in range(1, 21):
        for start in all_squares((rows + 1) // 2, (cols + 1) // 2):
            for closed in False, True:
                if why_no_tour(Board(rows, cols), start, closed):
                    with pytest.raises(InputError):
                        build(rows, cols, start, closed)
                else:
                    moves = build(rows, cols, start, closed).moves()
                    assert_tour(follow(start, moves), rows, cols, closed=closed)


@pytest.mark.slow
def test_every_kind_of_block_has_a_route_and_no_board_needs_another(no_memory, monkeypatch):
    for board, start in every_kind():
        assert_built(board.rows, board.cols, start)
    monkeypatch.delattr(blocks, "route_finder")
    sides = [(1, 5), (5, 20), (20, 70), (70, MILLION)]
    for rows, cols, start in random_requests(1, 3000, sides):
        assert build(rows, cols, start).square_at(1) == start


def test_random_larger_boards():
    for rows, cols, start in random_requests(2, 120, [(3, 5), (21, 60), (60, 130)]):
        tour, squares = assert_built(rows, cols, start)
        assert tour.is_closed == (why_no_tour(tour.board, start, True) is None)
        for number in range(1, rows * cols + 1, 29):
            assert tour.square_at(number) == squares[number - 1]


@pytest.mark.parametrize("seed", range(8))
def test_any_cycle_that_the_search_finds_will_do(seed, no_memory, monkeypatch):
    chance = random.Random(seed)

    def find_another(graph, *rest):
        return route_finder([chance.sample(around, len(around)) for around in graph], *rest)

    monkeypatch.setattr(blocks, "route_finder", find_another)
    for rows, cols, start in random_requests(seed, 25, [(3, 5), (30, 60)]):
        assert_built(rows, cols, start)


@pytest.mark.parametrize(("rows", "cols", "start"), HUGE)
def test_huge_tours_agree_with_themselves(rows, cols, start):
    tour, chance = build(rows, cols, start), random.Random(3)
    assert tour.square_at(1) == start
    assert tour.is_closed == (why_no_tour(tour.board, start, True) is None)

    # The cuts are near the edges and near the start; between those, blocks only repeat.
    def lines(length, near):
        marks = 1, near, length, chance.randint(1, length)
        return {x for mark in marks for x in range(mark - 24, mark + 25) if 1 <= x <= length}

    squares = [(row, col) for row in lines(rows, start[0]) for col in lines(cols, start[1])]
    for square in chance.sample(sorted(squares), min(len(squares), 1500)):
        number = tour.number_at(square)
        assert tour.square_at(number) == square
        assert number == tour.length or is_jump(square, tour.square_at(number + 1))
    for number in 1, tour.length, *(chance.randint(1, tour.length) for _ in range(300)):
        assert tour.number_at(tour.square_at(number)) == number
    for number, square in islice(enumerate(tour, 1), 0, 100_000, 97):
        assert tour.square_at(number) == square


@pytest.mark.parametrize(("rows", "cols", "start"), HUGE)
def test_huge_tours_stream_in_small_pieces_that_join_up(rows, cols, start):
    tour, done = build(rows, cols, start), 0
    for chunk in islice(layout_of(tour).move_chunks(), 60):
        assert len(chunk) <= MILLION
        for at in 0, max(0, len(chunk) - 10):
            squares = follow(tour.square_at(done + at + 1), chunk[at : at + 10])
            assert squares == [tour.square_at(done + at + n + 1) for n in range(len(squares))]
        done += len(chunk)
    assert done >= min(tour.length - 1, MILLION)


def test_the_size_of_the_pieces_does_not_change_the_moves(monkeypatch):
    moves = build(131, 145, (60, 70)).moves()
    for size in 1, 50, 1000, 3000:
        monkeypatch.setattr(loops, "_CHUNK", size)
        assert build(131, 145, (60, 70)).moves() == moves


@pytest.mark.parametrize("step", [1, 2, 6, 7, 1000, 99_991, 2 * MILLION])
def test_a_row_can_be_sampled_with_any_step(step):
    tour = build(999_999, 999_999, (400_001, 300_001))
    for row, first in (1, 1), (400_001, 299_950), (777_777, 999_900):
        cols = range(first, MILLION, step)[:120]
        numbers = layout_of(tour).numbers_in(row, cols)
        assert [tour.square_at(number) for number in numbers] == [(row, col) for col in cols]
    assert layout_of(tour).numbers_in(1, range(5, 5)) == []


def test_move_order_shades_smoothly_down_a_huge_board():
    tour = build(MILLION, MILLION, (1, 1))
    shades = [tour.number_at((row, 500_000)) for row in range(100, MILLION, 9973)]
    assert all(abs(a - b) < tour.length / 50 for a, b in pairwise(shades))


def test_a_job_that_is_stopped_does_not_spoil_the_next(no_memory):
    job = construct(Board(41, 43), (20, 20), False)
    assert len(list(islice(job, 5))) == 5
    job.close()
    assert_built(41, 43, (20, 20))
