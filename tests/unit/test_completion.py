import random
from dataclasses import replace

import pytest

from knights_tour.forced.completion import complete, judge_moves, last_good
from knights_tour.model.jobs import finish
from knights_tour.model.reasons import InputError
from tests.puzzles import assert_solves, puzzle, random_puzzle, reference_puzzles, ring
from tests.verify import follow, reference

FIRST_TOUR = reference("first-100.json")["1,1"]["first"]


def test_reference_puzzles():
    for asked, exists in reference_puzzles():
        result = finish(complete(asked))
        assert result.status == ("found" if exists else "impossible"), asked
        if exists:
            assert_solves(result.tour, asked)
            assert (result.pushes, result.pops) == (asked.board.size, 0)
        else:
            assert result.reason.say("zh") != result.reason


@pytest.mark.parametrize("size", [(8, 8), (12, 12), (20, 20), (3, 60), (4, 60), (5, 60)], ids=str)
def test_random_puzzles_are_decided_on_a_small_budget(size):
    rng = random.Random(2)
    for _ in range(40):
        asked = random_puzzle(rng, *size, rng.choice([0, 2, 6, 12]), rng.choice([0, 0, 10]))
        result = finish(complete(asked, 10_000))
        assert result.status != "gave_up", asked
        if result.tour:
            assert_solves(result.tour, asked)


@pytest.mark.parametrize(
    "asked",
    [
        puzzle(100, "1,1", end="100,1"),
        puzzle(100, "50,50", ["7,7", "7,8", "90,3", "90,4"], closed=True, moves="1234"),
        puzzle(50, "1,1", ring(50, 4), closed=True),
        puzzle("3x100", "1,1", end="1,100"),
        puzzle("4x100", "1,1", end="1,2"),
        puzzle("5x100", "3,50", end="3,51"),
        puzzle(1, "1,1", end="1,1"),
        puzzle("2x3", "1,1", ["1,2", "1,3", "2,1", "2,2"]),
        puzzle(8, "1,1", moves=FIRST_TOUR),
    ],
    ids=lambda asked: str(asked.board),
)
def test_large_thin_and_tiny_puzzles(asked):
    assert_solves(finish(complete(asked)).tour, asked)


def test_four_rows_are_proved_without_the_theorem():
    # With holes the theorem is not applied, but inner and outer lines still forbid a closed tour.
    asked = puzzle("4x100", "1,1", ["1,100", "2,100", "3,100", "4,100"], closed=True)
    assert finish(complete(asked, 2000)).reason.code == "puzzle.exhausted"


def test_giving_up_says_so_and_a_larger_budget_goes_on():
    asked = puzzle(20, "1,1", end="1,2")
    result = finish(complete(asked, 1))
    assert (result.status, result.reason.code, result.tour) == ("gave_up", "puzzle.gave_up", None)
    assert finish(complete(asked, 1000)).status == "found"


def test_progress_rises_within_the_budget():
    reports = list(complete(puzzle(60, "1,1", end="1,2"), 5000))
    assert len(reports) > 10
    assert reports == sorted(reports)
    assert all(done <= total == 5000 for done, total in reports)


@pytest.mark.parametrize("job", [complete, judge_moves, last_good])
def test_too_large_a_board_is_refused_at_once(job):
    with pytest.raises(InputError, match="10,000"):
        job(puzzle(101, "1,1"))


def test_hints_lead_to_a_tour():
    asked = puzzle(8, "b4", closed=True)
    while verdicts := finish(judge_moves(asked)):
        assert "gave_up" not in verdicts.values()
        good = [square for square, status in verdicts.items() if status == "found"]
        asked = replace(asked, route=(*asked.route, good[-1]))
    assert_solves(asked.route, asked)


def test_undecided_moves_are_not_called_impossible():
    assert finish(judge_moves(puzzle(32, "1,1"), 1)) == {(2, 3): "gave_up", (3, 2): "gave_up"}


def test_last_good_finds_the_move_that_lost_the_tour():
    # From 2,3 the knight must take the corner now, or end on it, which its colour forbids.
    asked = puzzle(8, "4,4", moves="8")
    assert finish(last_good(asked)).length == 2
    lost = replace(asked, route=tuple(follow((4, 4), "8334")))
    length, tour, certain = finish(last_good(lost))
    assert (length, certain) == (2, True)
    assert_solves(tour, asked)


def test_last_good_without_any_tour():
    assert finish(last_good(puzzle(5, "1,2", moves="3"))) == (0, None, True)
    assert finish(last_good(puzzle(20, "1,1", moves="33"), 1)) == (0, None, False)
