"""The search that students read and the tuned one take the same steps."""

import random

from hypothesis import given
from hypothesis import strategies as st

from knights_tour.search.fast import FastSearch
from knights_tour.search.ranking import STACK_METHODS, TIES, Strategy
from knights_tour.search.stack import StackSearch
from tests.puzzles import random_puzzle


def by_onward_exits(move):
    return sum(later.exits for later in move.onward), -move.direction


@given(
    seed=st.integers(0, 10**6),
    size=st.tuples(st.integers(3, 7), st.integers(3, 7)),
    holes=st.sampled_from([0, 2]),
    opening=st.integers(0, 4),
    method=st.sampled_from([*STACK_METHODS, by_onward_exits]),
    order=st.permutations("12345678").map("".join),
    ties=st.sampled_from(TIES),
)
def test_step_for_step(seed, size, holes, opening, method, order, ties):
    puzzle = random_puzzle(random.Random(seed), *size, holes, opening)
    strategy = Strategy(method, order, ties)
    plain, fast = StackSearch(puzzle, strategy), FastSearch(puzzle, strategy)
    for _ in range(600):
        assert [frame.square for frame in plain.stack] == fast.route
        assert plain.is_over() == (fast.found or fast.exhausted)
        if plain.is_over():
            break
        fast.run(1)
        assert plain.step() == fast.graph.squares[fast.latest]
