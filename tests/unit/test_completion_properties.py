"""On boards small enough for textbook backtracking, every answer must agree with it."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from knights_tour.forced.completion import complete, judge_moves, last_good
from knights_tour.model.jobs import finish
from tests.puzzles import assert_solves, is_solvable, listed, random_puzzle, textbook_tours
from tests.verify import is_jump


@st.composite
def puzzles(draw):
    rows, cols, holes = draw(
        st.sampled_from([(3, 4, 0), (3, 7, 0), (5, 4, 2), (3, 8, 4), (4, 6, 6), (5, 5, 6)])
    )
    rng = Random(draw(st.integers(0, 10**6)))
    return random_puzzle(rng, rows, cols, holes, draw(st.integers(0, 6)))


@settings(max_examples=150)
@given(puzzles(), st.permutations("12345678").map("".join))
def test_listing_and_completing(asked, order):
    expected = list(textbook_tours(asked, order))
    assert [list(tour) for tour in listed(asked, order=order)] == expected
    result = finish(complete(asked))
    assert result.status == ("found" if expected else "impossible")
    assert not expected or list(result.tour) in expected


@given(puzzles())
def test_judging_moves(asked):
    good = {tour[len(asked.route)] for tour in textbook_tours(asked)}
    legal = [s for s in asked.board if is_jump(s, asked.route[-1]) and s not in asked.route]
    expected = {square: "found" if square in good else "impossible" for square in legal}
    assert finish(judge_moves(asked)) == expected


@given(puzzles())
def test_last_good_move(asked):
    length, tour, certain = finish(last_good(asked))
    assert certain
    if length:
        assert_solves(tour, replace(asked, route=asked.route[:length]))
    if length < len(asked.route):
        assert not is_solvable(replace(asked, route=asked.route[: length + 1]))
