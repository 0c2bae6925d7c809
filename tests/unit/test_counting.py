from itertools import pairwise

import pytest

from knights_tour.counting import count_each_start, count_tours, describe, reach
from knights_tour.model.board import Board
from knights_tour.model.jobs import finish
from knights_tour.model.reasons import GaveUp, InputError
from tests.counts import KNOWN, KNOWN_FROM_EACH_START, assert_agrees_with_brute_force, ring

QUICK = [
    (rows, cols, closed, total)
    for (rows, cols, closed), total in KNOWN.items()
    if rows * cols <= {3: 300, 4: 48}.get(rows, 50 if closed else 36)
]


def count(board, start=None, closed=False):
    return finish(count_tours(board, start, closed))


def refusal(job):
    """Why a job refuses to take even its first step."""
    with pytest.raises(InputError) as caught:
        next(job)
    assert caught.value.reason.say("zh") != caught.value.reason
    return caught.value.reason


@pytest.mark.parametrize(("rows", "cols", "closed", "total"), QUICK)
def test_known_counts(rows, cols, closed, total):
    assert count(Board(rows, cols), closed=closed) == total


@pytest.mark.parametrize("board", KNOWN_FROM_EACH_START, ids=str)
def test_known_counts_from_each_start(board):
    wanted = KNOWN_FROM_EACH_START[board]
    assert finish(count_each_start(board, False)) == wanted
    for start in [(1, 1), (2, 3), (3, 3)]:
        assert count(board, start) == wanted[start]


def test_a_board_and_its_transpose_agree():
    assert count(Board(5, 4), (1, 1)) == count(Board(4, 5), (1, 1)) == 32
    wide, tall = Board(4, 7, [(1, 3)]), Board(7, 4, [(3, 1)])
    assert count(wide) == count(tall) > 0


def test_a_closed_tour_leaves_each_start_in_two_directions():
    assert count(Board(6), (2, 5), closed=True) == 2 * 9862
    assert finish(count_each_start(Board(5, 6), True)) == dict.fromkeys(Board(5, 6), 16)


@pytest.mark.parametrize(
    "board",
    [
        Board(1),
        Board(1, 2),
        Board(1, 3, [(1, 1), (1, 3)]),
        Board(2, 3, [(1, 2), (1, 3), (2, 1), (2, 2)]),  # two squares, a move apart
        Board(3, 3, [(1, 2), (1, 3), (2, 1), (2, 2), (3, 1), (3, 3)]),  # a path of three
        Board(3, 3, [(2, 2)]),  # one loop
        Board(3, 7, [(2, 2), (2, 6), (1, 4), (2, 4), (3, 4)]),
        Board(4, 4, [(1, 1)]),
        Board(3, 4),
        Board(4, 5, [(2, 2), (3, 2), (2, 4), (3, 4)]),
    ],
    ids=repr,
)
def test_small_boards_agree_with_brute_force(board):
    assert_agrees_with_brute_force(board)


def test_a_count_by_tallies_agrees_with_single_counts_when_numbers_are_long():
    board = Board(3, 40, [(1, 1)])
    counts = finish(count_each_start(board, False))
    assert sum(counts.values()) == 2 * count(board) > 2**53
    for start in [(1, 2), (2, 21), (3, 40), (3, 1)]:
        assert counts[start] == count(board, start)


def test_a_large_board_that_holes_make_thin_is_counted():
    assert count(ring(9, 2)) == 64
    strip = Board(60, 60, [(row, col) for row, col in Board(60) if col > 3 or row > 40])
    assert count(strip, closed=True) == 11010065269439104
    assert count(ring(97, 2)) > 0


@pytest.mark.parametrize(
    ("board", "start", "closed"),
    [
        (Board(999_999), None, True),
        (Board(999_999), (1, 2), False),
        (Board(4, 10**6), None, True),
        (Board(4, 10**6), (2, 7), False),
        (Board(2, 10**6), None, False),
        (Board(8, 8, [(1, 1), (8, 8)]), None, False),
        (Board(10**6, 10**6, [(1, 1)]), None, True),
        (Board(10**6, 10**6, [(1, 1)]), (2, 2), False),
        (Board(8, 8, [(2, 3), (3, 2), (4, 4)]), None, False),  # a corner is cut off
    ],
    ids=repr,
)
def test_a_quick_proof_gives_zero_at_any_size(board, start, closed):
    assert count(board, start, closed) == 0


def test_the_chessboard_is_refused_with_the_published_figures():
    for job in count_tours(Board(8), None, True), count_each_start(Board(8), False):
        reason = refusal(job)
        assert reason.code == "count.published"
        assert "published, not computed here" in reason
        for figure in 13_267_364_410_532, 19_591_828_170_979_904:
            assert f"{figure:,}" in reason
            assert f"{figure:,}" in reason.say("zh")


@pytest.mark.parametrize("kind", reach.LONGEST)
def test_just_past_the_reach_is_refused_at_once(kind):
    for width, length in reach.LONGEST[kind].items():
        for board in Board(width, length + 2), Board(length + 2, width):
            each = kind == "each"
            job = (
                count_each_start(board, False) if each else count_tours(board, None, kind != "open")
            )
            reason = refusal(job)
            assert reason.code == f"count.beyond_{kind}"
            assert f"{width}x{length}" in reason


@pytest.mark.parametrize("side", [8, 9, 12, 100, 10**6])
def test_a_wide_board_with_few_holes_is_refused_at_once(side):
    board = Board(side, side, [(1, 1), (1, 2)])
    assert refusal(count_tours(board, None, False)).code == "count.beyond_holes"


def test_a_board_with_holes_is_refused_if_its_survey_shows_too_many_states():
    with pytest.raises(InputError, match="Even with its holes"):
        finish(count_each_start(Board(7, 7, [(1, 3)]), False))


def test_a_count_for_each_of_too_many_squares_is_refused():
    assert refusal(count_each_start(Board(999_999), True)).code == "count.too_many_starts"


def test_too_many_states_is_giving_up(monkeypatch):
    monkeypatch.setattr(reach, "MAX_STATES", 1000)
    with pytest.raises(GaveUp, match="unknown"):
        count(Board(6))


def test_progress_rises_in_small_steps_to_the_end():
    fractions = [done / total for done, total in count_tours(Board(5, 10), None, True)]
    assert fractions == sorted(fractions)
    assert fractions[0] < 0.01
    assert 0.99 < fractions[-1] <= 1
    assert max(later - earlier for earlier, later in pairwise(fractions)) < 0.1


@pytest.mark.parametrize(
    ("start", "closed", "words"),
    [
        (None, False, "A route and its reverse count as one"),
        ((1, 2), False, "Tours that start from (1, 2)"),
        (None, True, "Each loop counts once"),
        ((1, 2), True, "Each loop counts twice"),
    ],
)
def test_the_sentence_says_what_was_counted(start, closed, words):
    reason = describe(Board(6), start, closed, 2**64 + 1)
    assert words in reason
    assert reason.values["total"] == "18,446,744,073,709,551,617"
    assert reason.values["total"] in reason.say("zh")
    none = describe(Board(6), start, closed, 0)
    assert ": 0." in none
    assert " 0 " in none.say("zh")
