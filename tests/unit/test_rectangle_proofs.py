import pytest

from knights_tour.messages.en import SENTENCES
from knights_tour.model.board import Board
from knights_tour.proofs.rectangles import why_no_tour
from tests.verify import all_squares, brute_force, is_jump, reference

SMALL = [(rows, cols) for rows in range(1, 13) for cols in range(1, 13)]


def test_open_tours_match_the_reference_both_ways_round():
    for lines in reference("starts.json").values():
        rows, cols = len(lines), len(lines[0])
        for row, col in all_squares(rows, cols):
            exists = lines[row - 1][col - 1] == "Y"
            assert (why_no_tour(Board(rows, cols), (row, col), False) is None) == exists
            assert (why_no_tour(Board(cols, rows), (col, row), False) is None) == exists


def test_closed_tours_follow_schwenks_theorem():
    for rows, cols in [*SMALL, (4, 10**6), (999_999, 999_999), (10**6, 3)]:
        short, long = sorted((rows, cols))
        barred = short * long % 2 or short in (1, 2, 4) or (short == 3 and long in (4, 6, 8))
        for start in (1, 1), (rows // 2 + 1, cols):
            assert (why_no_tour(Board(rows, cols), start, True) is None) == (not barred)


@pytest.mark.parametrize("shape", [(1, 1), (2, 5), (4, 4), *((3, cols) for cols in range(3, 9))])
@pytest.mark.slow
def test_brute_force_confirms_the_small_exceptions(shape):
    rows, cols = shape
    for start in all_squares((rows + 1) // 2, (cols + 1) // 2):
        exists = any(brute_force(rows, cols, [start]))
        assert (why_no_tour(Board(rows, cols), start, False) is None) == exists
    assert not any(brute_force(rows, cols, [(1, 1)], closed=True))


def test_the_centre_of_four_by_four_splits_it_as_the_sentence_says():
    groups = []
    for square in all_squares(4, 4, why_no_tour(Board(4), (1, 1), False).marks):
        near = [group for group in groups if any(is_jump(square, other) for other in group)]
        groups = [group for group in groups if group not in near] + [{square}.union(*near)]
    assert sorted(map(len, groups)) == [1, 1, 1, 1, 4, 4]


@pytest.mark.parametrize(
    ("shape", "start", "closed", "code", "words"),
    [
        ((5, 5), (1, 2), False, "colours.start", "13 light squares but 12 dark"),
        ((999_999, 999_999), (1, 1), True, "colours.closed", "499,999,000,001 light"),
        ((20, 4), (1, 3), False, "proof.lines_start", "(1, 3)"),
        ((3, 4), (1, 1), True, "proof.lines_closed", "Schwenk"),
        ((9, 2), (1, 1), False, "proof.two_columns", "2 columns"),
        ((8, 3), (6, 2), False, "proof.searched_start", "8x3"),
    ],
)
def test_the_reason_fits_the_case(shape, start, closed, code, words):
    reason = why_no_tour(Board(*shape), start, closed)
    assert reason.code == code
    assert words in reason


def test_every_sentence_is_used_and_has_its_chinese():
    used = set()
    for rows, cols in SMALL:
        board = Board(rows, cols)
        for start in board:
            for reason in filter(None, [why_no_tour(board, start, closed) for closed in (0, 1)]):
                used.add(reason.code)
                assert reason.say("zh").endswith("。")
                assert all(mark in board for mark in reason.marks)
    proofs = {code for code in SENTENCES if code.startswith("proof.")}
    assert used == proofs | {"colours.start", "colours.closed"}
