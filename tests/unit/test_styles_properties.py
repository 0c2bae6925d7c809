"""Styles and measures on random puzzles, against the forced-edge search and plain geometry."""

from hypothesis import given
from hypothesis import strategies as st

from knights_tour.forced.completion import complete
from knights_tour.model.jobs import finish
from tests import styles
from tests.puzzles import puzzle, random_puzzle
from tests.styles import styled

SEEDS = st.integers(0, 2**53 - 1)


@given(
    rng=st.randoms(use_true_random=False),
    sides=st.tuples(st.integers(3, 9), st.integers(5, 9)),
    holes=st.sampled_from([0, 2, 4]),
    moves=st.integers(0, 4),
    style=st.sampled_from(["random", "few_crossings", "few_turns"]),
    seed=SEEDS,
)
def test_a_style_changes_the_tour_and_never_the_verdict(rng, sides, holes, moves, style, seed):
    asked = random_puzzle(rng, *sides, holes, moves)
    result = styled(asked, style, seed, 5000)
    assert result.status == finish(complete(asked)).status
    if tour := result.tour:
        assert (tour.crossings, tour.turns) == (styles.crossings(tour), styles.turns(tour))


@given(st.data(), st.integers(6, 24), st.integers(6, 24), st.booleans(), SEEDS)
def test_a_wide_board_has_a_symmetric_tour_from_every_start(data, rows, cols, closed, seed):
    start = data.draw(st.tuples(st.integers(1, rows), st.integers(1, cols)))
    asked = puzzle(f"{rows}x{cols}", start, closed=closed)
    result = styled(asked, "symmetric", seed)
    is_centre = (2 * start[0] - 1, 2 * start[1] - 1) == (rows, cols)
    if is_centre or not finish(complete(asked)).tour:
        assert result.status == "impossible"
    else:
        expected = "quarter_turn" if rows == cols and rows % 4 == 2 else "half_turn"
        assert result.tour.symmetry == styles.symmetry(result.tour, rows, cols) == expected
