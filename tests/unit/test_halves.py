from random import Random

import pytest

from knights_tour.forced.completion import complete, judge_moves
from knights_tour.model.board import Board
from knights_tour.model.jobs import finish
from knights_tour.model.puzzle import Puzzle
from tests.puzzles import assert_solves, is_solvable, listed, puzzle
from tests.verify import all_squares, is_jump


def turned(asked):
    route = tuple(square[::-1] for square in asked.route)
    return Puzzle(Board(asked.board.cols, 4), route, asked.end and asked.end[::-1])


def opening(rng, cols, moves):
    """Out and in by turns, as a tour must go."""
    route = [(rng.choice([1, 4]), rng.randint(1, cols))]
    for _ in range(moves):
        rows = (2, 3) if route[-1][0] in (1, 4) else (1, 4)
        free = sorted(all_squares(4, cols) - set(route))
        if options := [each for each in free if each[0] in rows and is_jump(route[-1], each)]:
            route.append(rng.choice(options))
    return Puzzle(Board(4, cols), tuple(route))


@pytest.mark.parametrize(
    "asked",
    [
        puzzle("4x600", "4,440", end="1,60", moves="8243858"),
        turned(puzzle("4x600", "4,340", end="1,106", moves="1246786743")),
        puzzle("4x600", "1,98", end="4,596", moves="3471347"),
        puzzle("4x100", "4,40", moves="8234714"),
    ],
)
def test_a_spoilt_first_half_is_proved_quickly(asked):
    result = finish(complete(asked, max_steps=2000))
    assert (result.status, result.reason.code) == ("impossible", "puzzle.half")
    assert listed(asked, max_steps=2000) == []
    assert set(finish(judge_moves(asked, max_steps=2000)).values()) == {"impossible"}


def test_it_agrees_with_textbook_backtracking():
    rng, codes = Random(1), set()
    for _ in range(60):
        asked = opening(rng, rng.choice([5, 6]), rng.randint(4, 12))
        asked = rng.choice([asked, turned(asked)])
        result = finish(complete(asked))
        assert result.status == ("found" if is_solvable(asked) else "impossible")
        if result.tour:
            assert_solves(result.tour, asked)
        codes.add(result.reason and result.reason.code)
    assert {None, "puzzle.half"} <= codes
