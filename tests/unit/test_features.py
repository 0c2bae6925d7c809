"""Crossings, turns, symmetry and sums, and the remarks on them."""

import pytest

from knights_tour import Board, InputError, Tour, solve
from knights_tour.model.features import line_of, symmetry_of
from knights_tour.model.tour import Listed
from knights_tour.styles.remarks import remarks
from tests import styles
from tests.puzzles import listed, puzzle
from tests.verify import assert_tour, follow, reference

RECORDS = reference("records.json")
RING = [(1, 1), (2, 3), (3, 1), (1, 2), (3, 3), (2, 1), (1, 3), (3, 2)]
# William Beverley's tour of 1848.
BEVERLEY = """
     1 30 47 52  5 28 43 54
    48 51  2 29 44 53  6 27
    31 46 49  4 25  8 55 42
    50  3 32 45 56 41 26  7
    33 62 15 20  9 24 39 58
    16 19 34 61 40 57 10 23
    63 14 17 36 21 12 59 38
    18 35 64 13 60 37 22 11
"""


def witness(name):
    case = RECORDS["witnesses"]["values"][name]
    return Tour(Board(int(name.split("x")[0])), Listed(follow(case["start"], case["moves"])))


def codes(tour):
    return [remark.code for remark in remarks(tour)]


@pytest.mark.parametrize("name", RECORDS["witnesses"]["values"])
def test_scored_tours_and_only_proved_minima_are_called_the_fewest(name):
    case, measure = RECORDS["witnesses"]["values"][name], name.split()[1]
    assert getattr(witness(name), measure) == case["value"]
    assert codes(witness(name)) == [f"style.fewest_{measure}"] * case["proved_optimal"]


@pytest.mark.parametrize("board", ["3x10", "5x6", "3x12"])
def test_the_range_over_all_closed_tours(board):
    tours = listed(puzzle(board, "1,1", closed=True, moves="3"))
    for measure in "crossings", "turns":
        scores = [getattr(tour, measure) for tour in tours]
        truth = RECORDS["small"]["values"][f"{board} closed"][measure]
        assert (min(scores), max(scores)) == (truth["min"], truth["max"])
        assert scores.count(min(scores)) == truth["tours_at_min"]
    rows, cols = map(int, board.split("x"))
    assert [tour.symmetry for tour in tours] == [styles.symmetry(t, rows, cols) for t in tours]


def test_an_open_tour_is_not_held_to_the_minimum_of_closed_ones():
    moves = "454388824443817775453231817555611442166682231866612325578235542"
    tour = Tour(Board(8), Listed(follow((1, 1), moves)))
    assert_tour(tour, 8, 8)
    assert (tour.is_closed, tour.turns, codes(tour)) == (False, 45, [])


def test_equal_sums():
    numbers = list(map(int, BEVERLEY.split()))
    places = [divmod(numbers.index(number), 8) for number in range(1, 65)]
    tour = Tour(Board(8), Listed([(row + 1, col + 1) for row, col in places]))
    assert_tour(tour, 8, 8)
    assert tour.is_semi_magic
    assert remarks(tour) == ["Every row and every column adds up to 260."]
    assert not witness("8x8 turns").is_semi_magic


def test_a_shape_is_symmetric_wherever_it_lies_on_the_board():
    board = Board(3, 4, [(2, 2), (1, 4), (2, 4), (3, 4)])
    assert codes(Tour(board, Listed(RING))) == ["style.quarter_turn"]


@pytest.mark.parametrize("route", [[(1, 3), (2, 1), (3, 3)], [(2, 3), (1, 1), (3, 2)]])
def test_a_mirror_may_be_level_upright_or_slanting(route):
    assert symmetry_of(line_of(route, closed=False)) == "mirror"
    turned = [(col, 4 - row) for row, col in route]
    assert symmetry_of(line_of(turned, closed=False)) == "mirror"


def test_one_square():
    tour = solve(1, (1, 1)).tour
    assert (tour.crossings, tour.turns, remarks(tour)) == (0, 0, [])


@pytest.mark.parametrize("feature", ["crossings", "turns", "symmetry", "is_semi_magic"])
def test_the_limit(feature):
    getattr(solve(100, (1, 1)).tour, feature)
    huge = solve(1_000_000, (1, 1)).tour
    with pytest.raises(InputError, match="10,000"):
        getattr(huge, feature)
    assert remarks(huge) == []
