import csv

import pytest

from knights_tour.checking import check_job, decode
from knights_tour.model.jobs import finish
from knights_tour.model.reasons import InputError
from tests.verify import DATA, assert_tour

PASTES = DATA / "pastes"
EXPECTED = list(csv.reader((PASTES / "expected.tsv").read_text().splitlines()[1:], delimiter="\t"))
PLAIN = (PASTES / "plain.txt").read_text()


def check(text):
    return finish(check_job(text))


@pytest.mark.parametrize(("name", "board", "verdict"), EXPECTED)
def test_samples(name, board, verdict):
    data = (PASTES / name).read_bytes()
    if verdict.startswith("error"):
        with pytest.raises(InputError, match="Row 5 " if "row" in verdict else "no numbered board"):
            check(data)
        return
    for report, wanted in zip(check(data), verdict.split(), strict=True):
        assert str(report.board) == board
        assert report.valid == (wanted in ("open", "closed"))
        if report.valid:
            assert report.is_closed == (wanted == "closed")
            assert_tour(report.tour, report.board.rows, report.board.cols)
        else:
            assert f"bad:{report.bad_number}" == wanted
            assert report.legal_length == report.bad_number - 1
            assert report.unfinished == name.startswith("stuck")


@pytest.mark.parametrize(
    ("text", "code", "number", "mark"),
    [
        (PLAIN.replace("42", "21"), "repeated", 21, (5, 7)),
        (PLAIN.replace("21", "99"), "missing", 21, (2, 8)),
        ((PASTES / "wrong-jump.txt").read_text(), "no_jump", 21, (5, 7)),
        ((PASTES / "square-twice.txt").read_text(), "revisit", 31, (7, 2)),
        ("5x5\n(1,1) (2,3) (3,5) (5,4) (4,2) (2,1) (4,4)", "no_jump", 7, (4, 4)),
    ],
    ids=range(5),
)
def test_the_first_wrong_number_is_marked(text, code, number, mark):
    (report,) = check(text)
    assert (report.message.code, report.bad_number) == (f"check.{code}", number)
    assert report.message.marks[0] == mark
    assert report.tour is None


@pytest.mark.parametrize("data", ["", "exit code 1", None, b"\x89PNG", '{"format":"knights-tour"'])
def test_no_tour(data):
    with pytest.raises(InputError):
        check(data)


@pytest.mark.parametrize(
    ("data", "word"),
    [
        (b"", "empty"),
        (" \r\n".encode("utf-16"), "empty"),
        (b"%PDF-1.4\n" + PLAIN.encode(), "binary"),
        (b"\x7fELF" + bytes(range(256)) * 9, "binary"),
    ],
    ids=range(4),
)
def test_data_that_is_no_text_says_so(data, word):
    with pytest.raises(InputError, match=word):
        check(data)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gbk"])
def test_encodings(encoding):
    text = "第1种走法：\n" + PLAIN
    assert decode(text.encode(encoding)) == text


def test_too_large():
    with pytest.raises(InputError, match="64 MB"):
        check(bytes(64 * 2**20 + 1))


def test_progress_only_rises():
    done = [step.done / step.total for step in check_job(PLAIN * 200)]
    assert done == sorted(done)
    assert 0.9 < done[-1] <= 1
