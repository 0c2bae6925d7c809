"""A log is checked in linear time, and hints add little to checking wrong tours."""

from itertools import islice

from knights_tour import Board
from knights_tour.checking.review import review
from knights_tour.model.jobs import finish
from knights_tour.model.puzzle import Puzzle
from knights_tour.search.log import log_lines
from knights_tour.search.ranking import Strategy
from tests.bench.measure import Figure, seconds
from tests.students import Program


def _check_log(pushes):
    lines = log_lines(Puzzle(Board(8), ((1, 1),)), Strategy("backtrack"), 2 * pushes)
    text, reports = "\n".join(islice(lines, pushes)), []
    time = seconds(lambda: reports.extend(finish(review(text))))
    assert (reports[0].valid, reports[0].pushes) == (True, pushes)
    assert reports[0].search.order == "12345678"
    return time, reports[0]


def figures(unit):
    (few, _), (many, report) = _check_log(100_000), _check_log(1_000_000)
    yield Figure("check a log of a million pushes", many / unit, "U", 10)
    yield Figure("check a million pushes against 100,000", many / few, "x", 15)
    seek = seconds(lambda: [report.route_at(push) for push in range(1000, 1_000_001, 1000)])
    yield Figure("show the stack at 1,000 of its pushes", seek / unit, "U", 0.1)

    wrong = (Program(8, 8, (0, 0), "not_cleared").printed_board() + "\n") * 1000
    plain, hinted = (seconds(lambda job=job: finish(job(wrong))) for job in (review, review))
    yield Figure("check 1,000 wrong tours with hints against without", hinted / plain, "x", 2)
