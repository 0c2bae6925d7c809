"""Check takes linear time: ten times the text, about ten times the time."""

from knights_tour import solve
from knights_tour.checking import check_job
from knights_tour.export.text import render
from knights_tour.model.jobs import finish
from tests.bench.measure import Figure, seconds


def _time(text, count, repeat):
    def work():
        assert [report.valid for report in finish(check_job(text))] == [True] * count

    return seconds(work, repeat)


def _text(side, format="grid"):
    return "".join(render(solve(side, (1, 1)).tour, format))


def figures(unit):
    few, many = (_time((_text(8) + "\n") * count, count, 3) for count in (100, 1000))
    yield Figure("check 1,000 tours", many / unit, "U", 0.5)
    yield Figure("check 1,000 tours against 100", many / few, "x", 15)
    small, large = (_time(_text(side), 1, 3) for side in (300, 1000))
    yield Figure("check 1000x1000", large / unit, "U", 3)
    yield Figure("check 1000x1000 against 300x300 (11 times the squares)", large / small, "x", 17)
    yield Figure("check 300x300 as a list", _time(_text(300, "list"), 1, 1) / unit, "U", 1.5)
