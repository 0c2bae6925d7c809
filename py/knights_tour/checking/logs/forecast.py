"""How long a program whose log is right still needs for its first tour."""

from ...model.jobs import Job, Progress
from ...model.puzzle import Puzzle
from ...model.reasons import GaveUp, Reason
from ...search.durations import describe, time_in_words
from ...search.estimate import Estimate, estimate_pushes
from ...search.fast import FastSearch
from ...search.ranking import Strategy
from .report import LogReport

_STEPS_AHEAD = 200_000


def outlook(report: LogReport, rate: float) -> Job[Reason | None]:
    """At `rate` pushes a second. None for a log that is wrong, or whose search has ended."""
    if report.message.code != "log.right" or len(report.replay.starts) > 1:
        return None
    if not (found := report.search):
        return Reason("log.unknown_search")
    puzzle = Puzzle(report.board, tuple(report.route_at(1)), closed=found.closed)
    strategy = Strategy(found.method, found.order, found.ties)
    if found.method == "backtrack":
        work = yield from _estimated(puzzle, strategy, report.pushes, rate)
    else:
        work = yield from _run_ahead(puzzle, strategy, report.pushes, rate)
    return Reason("log.outlook", search=found.sentence, work=work)


def _estimated(puzzle: Puzzle, strategy: Strategy, done: int, rate: float) -> Job[Reason]:
    try:
        whole: Estimate = yield from estimate_pushes(puzzle, strategy.order)
    except GaveUp as error:
        return error.reason
    if whole.exact and whole.tour:
        return _left(whole.pushes - done, rate)
    if not whole.exact and 2 * done > whole.pushes:  # the difference would be mostly error
        return (yield from _run_ahead(puzzle, strategy, done, rate))
    return Reason("log.in_all", whole=describe(whole, rate), done=done)


def _run_ahead(puzzle: Puzzle, strategy: Strategy, done: int, rate: float) -> Job[Reason]:
    search = FastSearch(puzzle, strategy)
    limit = 4 * done + _STEPS_AHEAD  # twice as far as the log, at two steps a push
    while search.steps < limit and not (search.found or search.exhausted):
        search.run(strategy.pace)
        yield Progress(min(search.steps, limit), limit)
    left = search.pushes - done
    if search.found:
        return _left(left, rate)
    return Reason("log.left_to_end" if search.exhausted else "log.left_over", count=left)


def _left(count: int, rate: float) -> Reason:
    return Reason("log.left", count=count, rate=round(rate), time=time_in_words(count, rate))
