from hypothesis import assume, given
from hypothesis import strategies as st

from knights_tour.construction import construct
from knights_tour.model.board import Board
from knights_tour.model.jobs import finish
from knights_tour.proofs.rectangles import why_no_tour
from tests.verify import assert_tour, is_jump


@st.composite
def tours(draw, longest):
    side = st.integers(3, 12) | st.integers(3, longest)
    board = Board(draw(side), draw(side))
    start = draw(st.integers(1, board.rows)), draw(st.integers(1, board.cols))
    assume(why_no_tour(board, start, False) is None)
    return finish(construct(board, start, False)), start


@given(tours(80))
def test_what_is_built_is_a_tour(built):
    tour, start = built
    assert_tour(tour, tour.board.rows, tour.board.cols, start=start)


@given(tours(1_000_000), st.data())
def test_numbers_and_squares_match_at_any_size(built, data):
    tour, _ = built
    number = data.draw(st.integers(1, tour.length - 1))
    square = tour.square_at(number)
    assert tour.number_at(square) == number
    assert is_jump(square, tour.square_at(number + 1))
