from hypothesis import assume, given
from hypothesis import strategies as st

from knights_tour.model.board import Board
from knights_tour.model.jobs import finish
from knights_tour.model.puzzle import Puzzle
from knights_tour.search.ranking import STACK_METHODS, TIES, Strategy
from knights_tour.search.recognition import recognise
from tests.puzzles import listed, puzzle
from tests.searches import first_dead_end, printed

orders = st.permutations("12345678").map("".join)
strategies = st.builds(Strategy, st.sampled_from(STACK_METHODS), orders, st.sampled_from(TIES))
puzzles = st.builds(
    lambda board, start, closed: Puzzle(Board(*board), (start,), closed=closed),
    st.sampled_from([(5, 5), (5, 6), (6, 6), (4, 5), (7, 7), (8, 8)]),
    st.sampled_from([(1, 1), (1, 3), (1, 5), (4, 2), (4, 4)]),
    st.sampled_from([False, False, True]),
)


def reprinted(asked, found, count):
    again = Puzzle(asked.board, asked.route, closed=found.closed)
    if found.method == "backtrack":
        return [list(tour) for tour in listed(again, count, found.order)]
    return printed(again, Strategy(*found[:3]), count, max_steps=1_000_000)[0]


@given(puzzles, strategies, st.integers(1, 4))
def test_every_search_is_recognised_as_one_that_prints_the_same(asked, strategy, count):
    tours, _ = printed(asked, strategy, count, max_steps=1000)
    assume(tours)
    found = finish(recognise(asked.board, tours))
    assert not found.stopped
    assert reprinted(asked, found, len(tours)) == tours


@given(puzzles, strategies)
def test_so_is_every_first_dead_end(asked, strategy):
    route = first_dead_end(asked, strategy)
    assume(10 <= len(route) < asked.board.size)
    found = finish(recognise(asked.board, [route]))
    assert found.stopped
    assert first_dead_end(asked, Strategy(*found[:3])) == route


SMALL = puzzle("4x5", "1,1")
ALL_TOURS = [list(tour) for tour in listed(SMALL)]


@given(st.lists(st.sampled_from(ALL_TOURS), min_size=1, max_size=2))
def test_whatever_is_named_prints_the_tours_given(tours):
    if found := finish(recognise(SMALL.board, tours)):
        assert reprinted(SMALL, found, len(tours)) == tours
