from xml.etree import ElementTree

import pytest

from knights_tour.checking import check_job
from knights_tour.export.svg import svg
from knights_tour.export.text import FORMATS, render, text_size
from knights_tour.model.board import Board
from knights_tour.model.jobs import finish
from knights_tour.model.reasons import InputError
from knights_tour.model.tour import Listed, Tour
from tests.verify import DATA

RING = [(1, 1), (2, 3), (3, 1), (1, 2), (3, 3), (2, 1), (1, 3), (3, 2)]
TOUR = Tour(Board(3, 3, [(2, 2)]), Listed(RING))


def test_a_version_1_file_opens_for_ever():
    (report,) = finish(check_job((DATA / "tour-version-1.json").read_bytes()))
    assert (report.board, list(report.tour), report.is_closed) == (TOUR.board, RING, True)


def test_text():
    assert "".join(render(TOUR, "csv")) == "1,4,7\n6,#,2\n3,8,5\n"
    assert "".join(render(TOUR, "list", 0)).splitlines()[1:3] == ["0,0", "1,2"]
    assert '"start":[1,1]' in "".join(render(TOUR, "json", 0))


@pytest.mark.parametrize("format", FORMATS)
def test_size_estimate(format):
    (report,) = finish(check_job((DATA / "pastes" / "plain.txt").read_bytes()))
    assert 0.7 < text_size(report.tour, format) / len("".join(render(report.tour, format))) < 1.4


def test_picture():
    picture = svg(TOUR.board, RING, closed=True)
    numbers = ElementTree.fromstring(picture)[-1]
    places = [(int(text.get("y")) // 100, int(text.get("x")) // 100) for text in numbers]
    assert places == RING
    assert "dasharray" in picture
    assert "dasharray" not in svg(TOUR.board, RING, closed=False)


def test_refusals():
    with pytest.raises(InputError, match="300"):
        svg(Board(301, 8), [], closed=False)
    with pytest.raises(InputError, match="grid, list"):
        render(TOUR, "png")
