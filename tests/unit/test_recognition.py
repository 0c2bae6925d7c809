from random import Random

import pytest

from knights_tour import Board, solve
from knights_tour.model.jobs import finish
from knights_tour.search import recognition
from knights_tour.search.ranking import TIES, Strategy
from knights_tour.search.recognition import Recognised, recognise
from tests.puzzles import listed, puzzle
from tests.searches import first_dead_end
from tests.verify import follow


def search_of(size, *routes):
    return finish(recognise(puzzle(size, "1,1").board, [list(route) for route in routes]))


@pytest.mark.parametrize(
    ("method", "order", "ties", "sentence"),
    [
        ("warnsdorff", "34567812", "first", "Warnsdorff's rule, order 34567812"),
        ("warnsdorff", "12345678", "last", "Warnsdorff's rule, order 87654321"),
        ("static", "12345678", "first", "Static weights, order 12345678"),
        ("static", "12345678", "roth", "Static weights, order 12345678, ties away from the centre"),
    ],
)
def test_a_tour_names_its_search(method, order, ties, sentence):
    tour = solve(8, "1,1", method=method, order=order, ties=ties).tour
    assert search_of(8, tour).sentence == sentence


@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize("order", ["43218765", "25814736", "18273645"])
def test_the_search_named_gives_the_tour(order, ties):
    tour = solve(8, "2,3", method="warnsdorff", order=order, ties=ties).tour
    found = search_of(8, tour)
    assert found.method == "warnsdorff"
    assert solve(8, "2,3", method=found.method, order=found.order, ties=found.ties).tour == tour
    assert found.sentence.say("zh").startswith("贪心法，方向顺序 ")


def test_a_tour_that_plain_backtracking_would_need_years_for():
    tours = listed(puzzle(8, "5,1"), 100)
    expected = Recognised("backtrack", "12345678", "first", closed=False, stopped=False)
    assert search_of(8, tours[0]) == search_of(8, *tours) == expected


def test_a_listing_must_be_the_first_tours_in_their_order():
    a, b, c, d = listed(puzzle(8, "1,1"), 4, "25814736")
    assert listed(puzzle(8, "1,1"), 4, search_of(8, a, b, c, d).order) == [a, b, c, d]
    elsewhere = listed(puzzle(8, "1,2"), 1, "25814736")[0]
    for wrong in (a, b, d), (a, c, b, d), (a, a), (a, b, a), (a, elsewhere), (a, list(b)[:-1]):
        assert search_of(8, *wrong) is None


def test_a_listing_of_closed_tours():
    found = search_of(6, *listed(puzzle(6, "1,1", closed=True), 20, "87654321"))
    assert found.sentence == "Plain backtracking, order 87654321, closed tours only"


def test_a_program_that_never_backtracks():
    route = first_dead_end(puzzle(8, "1,1"), Strategy("backtrack", "34567812"))
    expected = "Plain backtracking, order 34567812, stopped at its first dead end"
    assert search_of(8, route).sentence == expected
    assert search_of(8, route[:-1]) is None  # it could have gone on


def test_nothing_is_said_without_evidence():
    assert search_of(8, solve(8, "1,1", closed=True).tour) is None  # built from blocks
    assert search_of(8, follow((2, 3), "468")) is None  # stuck in the corner after three moves
    assert search_of(8) is None


def test_random_ties_are_seldom_taken_for_an_order():
    rng = Random(1)
    tours = [solve(10, "1,1", method=lambda m: (m.exits, rng.random())).tour for _ in range(3)]
    assert [search_of(10, tour) for tour in tours] == [None] * 3


def test_the_limit_on_squares():
    for size, is_named in ("20x20", True), ("20x21", False):
        tour = solve(size, "1,1", method="warnsdorff", ties="roth").tour
        assert bool(search_of(size, tour)) == is_named


def test_holes():
    board = Board(8, 8, holes=["1,1", "1,2"])
    tour = solve(board, "4,4", method="warnsdorff").tour
    assert finish(recognise(board, [list(tour)])).method == "warnsdorff"


def test_a_spent_budget_loses_answers_but_gives_no_wrong_one(monkeypatch):
    monkeypatch.setattr(recognition, "_STEPS", 0)
    monkeypatch.setattr(recognition, "_STEPS_PER_ROUTE", 0)
    tours = [listed(puzzle(8, (row, 2)), 1)[0] for row in range(1, 9)]
    answers = [search_of(8, tour) for tour in tours]
    assert None in answers
    for tour, found in zip(tours, answers, strict=True):
        assert not found or listed(puzzle(8, tour.square_at(1)), 1, found.order) == [tour]
