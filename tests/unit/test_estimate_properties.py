"""On boards small enough for textbook recursion, the estimate must agree with it."""

from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knights_tour.model.graph import graph_of
from knights_tour.model.jobs import finish
from knights_tour.search.estimate import estimate_pushes
from knights_tour.search.sampling import Sampler
from tests.puzzles import puzzle, random_puzzle, textbook_pushes

NEVER = -1  # no tour has this number, so the whole search is counted


@st.composite
def puzzles(draw):
    rows, cols, holes = draw(
        st.sampled_from([(1, 1, 0), (3, 4, 0), (3, 7, 0), (5, 4, 2), (4, 5, 0)])
    )
    rng = Random(draw(st.integers(0, 10**6)))
    return random_puzzle(rng, rows, cols, holes, draw(st.integers(0, 3)))


@given(puzzles(), st.permutations("12345678").map("".join), st.integers(1, 4))
def test_small_searches_are_counted_exactly(asked, order, n):
    pushes, tour = textbook_pushes(asked, order, n)
    estimate = finish(estimate_pushes(asked, order, n))
    assert (estimate.pushes, estimate.exact) == (pushes, True)
    assert (estimate.tour and list(estimate.tour)) == tour
    assert (estimate.reason is None) == bool(tour)


def whole_search(asked, width, samples=1):
    _, cells, neighbours = graph_of(asked.board)
    sampler = Sampler(neighbours)
    root = sampler.start(cells[asked.start])
    return fmean(finish(sampler.count([root], width)) for _ in range(samples))


@settings(max_examples=25)
@given(puzzles())
def test_a_sample_that_drops_nothing_is_the_true_count(asked):
    asked = puzzle(str(asked.board), asked.start, asked.board.holes)
    assert whole_search(asked, width=10**6) == textbook_pushes(asked, "12345678", NEVER)[0]


def test_even_a_tiny_sample_is_right_on_average():
    asked = puzzle("4x5", "2,2")
    truth = textbook_pushes(asked, "12345678", NEVER)[0]
    assert whole_search(asked, width=3, samples=1500) == pytest.approx(truth, rel=0.04)
