from math import log10
from statistics import median

import pytest

from knights_tour.model.board import Board
from knights_tour.model.jobs import Progress, finish
from knights_tour.model.reasons import GaveUp, InputError
from knights_tour.search.estimate import estimate_every_start, estimate_pushes, quick_starts
from tests.puzzles import assert_solves, puzzle, textbook_pushes
from tests.verify import all_squares, reference

ORDER = "12345678"


def estimated(asked, order=ORDER, n=1):
    return finish(estimate_pushes(asked, order, n))


def every_start(board, **conditions):
    items = estimate_every_start(board, ORDER, **conditions)
    return [item for item in items if not isinstance(item, Progress)]


def digits(number):
    return len(str(number).rstrip("0"))


def test_against_true_counts():
    errors = []
    for run in reference("pushes.json")["runs"]:
        estimate = estimated(puzzle(run["board"], tuple(run["start"])), run["order"])
        assert (estimate.tour.moves(), estimate.reason) == (run["moves"], None)
        assert estimate.exact == (run["pushes"] < 200_000)
        assert estimate.pushes == run["pushes"] if estimate.exact else digits(estimate.pushes) <= 2
        errors.append(abs(estimate.pushes / run["pushes"] - 1))
    assert median(errors) <= 0.05
    assert max(errors) <= 0.2


def test_huge_counts_agree_with_a_much_larger_sample():
    for start, (pushes, _) in reference("pushes.json")["estimates_not_exact"]["values"].items():
        assert estimated(puzzle(8, start)).pushes == pytest.approx(pushes, rel=0.25)


def test_the_same_answer_on_every_platform():
    """This also runs in Pyodide."""
    answers = [estimated(puzzle(8, start)).pushes for start in ("1,1", "1,2", "2,2", "7,8")]
    assert answers == [3_100_000, 640_000_000, 40_000_000_000_000, 30_000_000_000_000_000]


def test_deeper_branches_earn_fewer_digits():
    assert digits(estimated(puzzle(8, "5,1")).pushes) == 1
    assert log10(estimated(puzzle(12, "5,5")).pushes) == 50


@pytest.mark.parametrize(
    ("asked", "n"),
    [
        (puzzle(5, "1,1", end="5,5"), 3),
        (puzzle(5, "3,3"), 40),
        (puzzle(5, "1,2"), 1),
        (puzzle("5x6", "1,1", closed=True, moves="3"), 1),
        (puzzle(6, "3,3", ["1,1", "6,1", "2,5", "4,4"], moves="35"), 2),
    ],
)
@pytest.mark.slow
def test_samples_against_textbook_recursion(asked, n):
    pushes, tour = textbook_pushes(asked, ORDER, n)
    estimate = estimated(asked, n=n)
    assert estimate.pushes == pytest.approx(pushes, rel=0.1)
    assert (estimate.tour and list(estimate.tour)) == tour


def test_with_no_tour_it_is_the_whole_search():
    estimate = estimated(puzzle(4, "1,1"))
    assert (estimate.pushes, estimate.exact) == (textbook_pushes(puzzle(4, "1,1"), ORDER)[0], True)
    assert (estimate.tour, estimate.reason.code) == (None, "proof.four_by_four")
    hopeless = estimated(puzzle(7, "1,2"))
    assert (hopeless.exact, hopeless.reason.code) == (False, "colours.start")


def test_past_the_last_tour():
    last, beyond = (estimated(puzzle(5, "1,1"), n=n) for n in (304, 305))
    assert last.tour
    assert (beyond.tour, beyond.reason.values) == (None, {"count": 304, "n": 305})


def test_estimates_compare_by_value():
    assert len({estimated(puzzle(8, start)) for start in ("1,1", "a8", "1,2")}) == 2


def test_it_declines_where_samples_would_mislead():
    with pytest.raises(GaveUp, match="long and narrow"):
        estimated(puzzle("4x60", "2,30"))


@pytest.mark.parametrize("n", [0, -1, 100_001, 1.0, "1", True])
def test_a_bad_n_is_refused_at_once(n):
    with pytest.raises(InputError, match="n must be"):
        estimate_pushes(puzzle(8, "1,1"), ORDER, n)
    with pytest.raises(InputError, match="n must be"):
        estimate_every_start(Board(8), ORDER, n)


def test_large_boards_are_refused_at_once():
    with pytest.raises(InputError, match="400 squares"):
        estimate_pushes(puzzle(1_000_000, "1,1"), ORDER)
    with pytest.raises(InputError, match="144 squares"):
        estimate_every_start(Board(13), ORDER)
    assert finish(quick_starts(Board(1_000_000), ORDER)) == []


def test_every_start_is_each_start_once_with_hopeless_ones_last():
    holes = [(1, 1)]
    rows = every_start(Board(4, 5, holes), n=2, end=(4, 5))
    assert sorted(square for square, _ in rows) == sorted(all_squares(4, 5, holes))
    for square, estimate in rows:
        assert estimate == estimated(puzzle("4x5", square, holes, end="4,5"), n=2)
    has_tour = [bool(estimate.tour) for _, estimate in every_start(Board(4, 5))]
    assert has_tour == [True] * 10 + [False] * 10


def test_every_start_begins_with_a_quick_one():
    items = estimate_every_start(Board(8), ORDER)
    _, first = next(item for item in items if not isinstance(item, Progress))
    assert first.pushes < 10_000_000


def test_quick_starts_are_the_quickest():
    quick = finish(quick_starts(Board(8), ORDER))
    assert [square for square, _ in quick] == [(5, 3), (1, 1), (8, 1), (4, 1)]


def test_quick_starts_meet_the_conditions():
    quick = finish(quick_starts(Board(6), ORDER, closed=True))
    assert quick
    for square, estimate in quick:
        assert_solves(estimate.tour, puzzle(6, square, closed=True))
    assert finish(quick_starts(Board(5), ORDER, closed=True)) == []
