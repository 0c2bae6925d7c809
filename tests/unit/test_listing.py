from hashlib import sha256
from itertools import islice

import pytest

from knights_tour.forced.listing import list_tours
from knights_tour.model.reasons import GaveUp, InputError
from tests.puzzles import assert_solves, listed, puzzle, textbook_tours
from tests.verify import reference


def test_first_hundred_from_every_start():
    for start, expected in reference("first-100.json").items():
        moves = [tour.moves() for tour in listed(puzzle(8, start), 100)]
        assert (moves[0], moves[-1]) == (expected["first"], expected["hundredth"])
        assert sha256("\n".join(moves).encode()).hexdigest() == expected["sha256"]


@pytest.mark.parametrize("order", ["12345678", "34567812", "83712456"])
@pytest.mark.parametrize(
    "asked",
    [
        puzzle("5x4", "1,1"),
        puzzle("3x7", "1,1", end="2,6"),
        puzzle(5, "3,3", moves="1"),
        puzzle(3, "1,1", ["2,2"], closed=True),
        puzzle("4x5", "1,1", ["4,5"], moves="4"),
        puzzle(1, "1,1"),
    ],
    ids=lambda asked: str(asked.board),
)
def test_same_list_as_plain_backtracking(asked, order):
    expected = list(islice(textbook_tours(asked, order), 50))
    assert expected
    assert [list(tour) for tour in listed(asked, 50, order)] == expected


@pytest.mark.parametrize(
    ("asked", "count"),
    [(puzzle(5, "1,1"), 304), (puzzle(5, "1,2"), 0), (puzzle("3x10", "2,5", closed=True), 32)],
)
def test_the_list_ends_with_the_last_tour(asked, count):
    assert len(listed(asked)) == count


@pytest.mark.parametrize("size", ["12x12", "3x40", "4x40", "5x20", "20x20"])
def test_other_boards_need_little_work(size):
    asked = puzzle(size, "1,3")
    tours = listed(asked, 100, max_steps=5000)
    moves = [tour.moves() for tour in tours]
    assert len(moves) == 100
    assert moves == sorted(set(moves))
    for tour in tours:
        assert_solves(tour, asked)


def test_the_budget_is_for_each_tour():
    assert len(listed(puzzle(6, "1,1"), 2000, max_steps=200)) == 2000


def test_giving_up_before_the_first_tour_speaks_of_no_others():
    with pytest.raises(GaveUp, match="the first tour"):
        listed(puzzle(8, "1,1"), 1, max_steps=2)


def test_too_large_a_board_is_refused_at_once():
    with pytest.raises(InputError, match="10,000"):
        list_tours(puzzle(101, "1,1"), "12345678")


@pytest.mark.slow
def test_the_default_budget_reaches_the_first_tour_of_the_largest_square():
    asked = puzzle(100, "1,1")
    assert_solves(listed(asked, 1)[0], asked)
