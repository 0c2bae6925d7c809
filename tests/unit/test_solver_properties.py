from itertools import islice

from hypothesis import given
from hypothesis import strategies as st

from knights_tour import Board, InputError, count, solve, tours
from knights_tour.parsing.orders import read_order
from knights_tour.search.ranking import TIES
from tests.bridging import run
from tests.verify import OFFSETS, all_squares, assert_tour, brute_force

ORDERS = st.permutations("12345678").map("".join)


@st.composite
def small_puzzles(draw):
    rows, cols = draw(st.sampled_from([(3, 3), (3, 4), (4, 4), (3, 7), (4, 5), (5, 4)]))
    squares = st.sampled_from(sorted(all_squares(rows, cols)))
    start, *holes = draw(st.lists(squares, min_size=1, max_size=4, unique=True))
    return rows, cols, holes, start, draw(st.booleans())


@given(small_puzzles(), ORDERS, st.sampled_from(TIES))
def test_every_method_agrees_with_brute_force(puzzle, order, ties):
    rows, cols, holes, start, closed = puzzle
    board = Board(rows, cols, holes)
    truth = list(brute_force(rows, cols, [start], holes=holes, closed=closed, order=order))
    assert [list(tour) for tour in tours(board, start, closed=closed, order=order)] == truth
    assert count(board, start, closed) == len(truth)
    for method in "auto", "warnsdorff", "backtrack":
        result = solve(board, start, closed=closed, method=method, order=order, ties=ties)
        assert result.status == ("found" if truth else "impossible")
        assert not truth or list(result.tour) in (truth[:1] if method == "backtrack" else truth)


@given(st.integers(1, 40), st.integers(1, 40), st.data(), st.booleans(), ORDERS)
def test_auto_never_gives_up_on_a_rectangle(rows, cols, data, closed, order):
    start = data.draw(st.tuples(st.integers(1, rows), st.integers(1, cols)))
    result = solve(Board(rows, cols), start, closed=closed, order=order)
    if result.status == "found":
        assert_tour(result.tour, rows, cols, start=start, closed=closed)
    else:
        assert result.status == "impossible"
        assert not list(islice(tours(Board(rows, cols), start, closed=closed), 1))


@given(ORDERS)
def test_offsets_read_back_as_their_order(order):
    pairs = [OFFSETS[int(digit) - 1] for digit in order]
    down, right = zip(*pairs, strict=True)
    assert read_order(str(pairs)) == read_order(f"dx = {list(down)}\ndy = {list(right)}") == order


JUNK = st.text() | st.text("0123456789abx,;-() {}[]（），", max_size=30)
KEYS = st.sampled_from(["board", "start", "end", "holes", "moves", "method", "order", "ties"])


@given(st.dictionaries(KEYS, JUNK))
def test_any_link_is_read_as_some_sound_question(link):
    question = run("questions.read", **link)["question"]
    again = run("questions.read", **question)
    assert (again["error"], again["question"]) == (None, question)


@given(JUNK | st.integers() | st.none() | st.lists(st.integers()))
def test_any_start_gives_a_result_or_our_own_error(start):
    try:
        assert solve(8, start).status == "found"
    except InputError as error:
        assert error.reason.code.startswith("input.")
