from hypothesis import given, settings
from hypothesis import strategies as st

from knights_tour.counting import count_each_start, count_tours
from knights_tour.model.board import Board, neighbours
from knights_tour.model.jobs import finish
from tests.counts import assert_agrees_with_brute_force


@st.composite
def walked_boards(draw, most):
    """The squares of a random walk. Random holes would hardly ever leave a tour."""
    whole = Board(draw(st.integers(3, 6)), draw(st.integers(4, 7)))
    walk = [draw(st.sampled_from(list(whole)))]
    for _ in range(draw(st.integers(most // 2, most)) - 1):
        if free := [square for square in neighbours(whole, walk[-1]) if square not in walk]:
            walk.append(draw(st.sampled_from(free)))
    if draw(st.booleans()):
        walk.append(draw(st.sampled_from(list(whole))))
    return Board(whole.rows, whole.cols, set(whole) - set(walk))


@settings(max_examples=80)
@given(walked_boards(most=17))
def test_counts_agree_with_brute_force(board):
    assert_agrees_with_brute_force(board)


@settings(max_examples=40)
@given(walked_boards(most=32))
def test_every_route_has_two_ends_on_the_board_and_on_its_mirror_image(board):
    mirror = Board(board.rows, board.cols, [(board.rows + 1 - r, c) for r, c in board.holes])
    counts = finish(count_each_start(board, False))
    assert sum(counts.values()) == 2 * finish(count_tours(mirror, None, False))
