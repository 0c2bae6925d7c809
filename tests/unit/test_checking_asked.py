"""What was asked, and reports that count as the text does."""

import pickle

import pytest

from knights_tour import Board, InputError
from knights_tour.judging.texts.review import review
from knights_tour.model.asked import Asked
from knights_tour.model.jobs import finish
from tests.verify import DATA

SMALL = " 1  4  7 10\n12  9  2  5\n 3  6 11  8\n"
RING = "1 4 7\n6 . 2\n3 8 5\n"


def check(text, **asked):
    (report,) = finish(review(text, Asked(**asked)))
    return report


def paste(name):
    return (DATA / "pastes" / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("asked", "headline", "words"),
    [
        ({"board": Board(8)}, "Board is 3x4", "of the 8x8 board was asked for"),
        ({"board": Board(4, 3)}, "Transposed: 3x4", "rows and columns swapped"),
        ({"board": Board(3, 4, [(2, 2)])}, "Holes differ", "has a hole at (2, 2)"),
        ({"start": "a1"}, "Starts on (1, 1)", "from (3, 1) was asked for"),
        ({"start": "h8"}, "Starts on (1, 1)", "from h8 was asked for"),
        ({"closed": True}, "Not closed", "from (2, 1) back to (1, 1)"),
    ],
)
def test_a_tour_that_is_not_what_was_asked(asked, headline, words):
    report = check(SMALL, **asked)
    assert (report.valid, report.is_read, report.bad_number) == (False, True, None)
    assert report.headline == headline
    assert words in report.message


def test_a_tour_that_is_what_was_asked():
    assert check(SMALL, board=Board(3, 4), start="a3").valid
    assert check(RING, board=Board(3, 3, [(2, 2)]), start=(1, 1), closed=True).valid


@pytest.mark.parametrize(
    "asked", [{"start": "?"}, {"start": "0,0"}, {"board": Board(5), "start": "h8"}]
)
def test_a_start_that_is_no_square_is_refused(asked):
    with pytest.raises(InputError):
        Asked(**asked)


def test_a_wrong_number_comes_before_a_wrong_start():
    report = check(paste("wrong-jump.txt"), start="1,1")
    assert (report.bad_number, report.headline) == (21, "Number 21 is wrong")
    assert (report.wrong_squares, report.last_good) == (((5, 7),), (2, 8))
    assert report.message.marks == ((5, 7), (2, 8))
    assert report.notes[0].code == "check.other_start"


def test_marks_are_unvisited_unless_they_are_said_to_be_holes():
    unvisited, holes = check(RING), check(RING, marks_are_holes=True)
    assert (unvisited.headline, unvisited.question.text.code) == ("Stops at 8", "ask.marks")
    assert (holes.valid, holes.question, holes.board.holes) == (True, None, {(2, 2)})
    assert not check(RING.replace(".", "#")).question


def test_sentences_count_as_the_text_does():
    board = check(paste("stuck-minus-ones.txt"))
    assert (board.first_number, board.bad_number, board.headline) == (0, 31, "Stops at 29")
    pairs = check("(0,0) (1,2) (2,4) (4,3) (3,1) (3,2) (-1,3)")
    assert (pairs.first_row, pairs.printed[-1]) == (0, (0, 4))
    assert "at (3, 2) is not" in pickle.loads(pickle.dumps(pairs.message))
    assert "at (4, 3) is not" in pairs.message.say("en", 1)
    names = check(paste("square-twice.txt"))
    assert "b2" in names.message.say("zh")


def test_chinese_writes_both_sizes_alike():
    message = Asked(board=Board(8)).other_board(Board(5)).message
    assert message.say("zh") == "要求的棋盘是 8×8，而这里的棋盘是 5×5。"
