"""How long a program whose log is right still needs for its first tour."""

from ...model.jobs import Job, Progress
from ...model.puzzle import Puzzle
from ...model.reasons import Reason
from ...search.fast import FastSearch
from ...search.ranking import Strategy
from .report import LogReport

_STEPS_AHEAD = 400_000


def outlook(report: LogReport, rate: float) -> Job[Reason | None]:
    """At `rate` pushes a second. None for a log that is wrong, or whose search has ended."""
    if report.message.code != "log.right" or len(report.replay.starts) > 1:
        return None
    if not (found := report.search):
        return Reason("log.unknown_search")
    puzzle = Puzzle(report.board, tuple(report.route_at(1)), closed=found.closed)
    search = FastSearch(puzzle, Strategy(found.method, found.order, found.ties))
    limit = 2 * report.pushes + _STEPS_AHEAD
    while search.steps < limit and not (search.found or search.exhausted):
        search.run(search.strategy.pace)
        yield Progress(search.steps, limit)
    left = search.pushes - report.pushes
    code = "log.needs_exactly" if search.found else "log.needs_more"
    return Reason(code, search=found.sentence, count=left)
