"""How long a search that is right so far takes to reach its first tour."""

from typing import NamedTuple

from ...model.jobs import Job, Progress
from ...model.puzzle import Puzzle
from ...model.reasons import GaveUp, Reason
from ...model.tour import Listed, Tour
from ...search.durations import describe, time_in_words
from ...search.estimate import Estimate, estimate_pushes
from ...search.fast import FastSearch
from ...search.ranking import Strategy
from .report import SearchReport
from .tree import NOTHING

_STEPS_AHEAD = 500_000  # more than any search that an estimate counts exactly


class Forecast(NamedTuple):
    sentence: Reason
    pushes: int | None = None  # from the start to the first tour, or to the end if there is none
    exact: bool = False
    tour: Tour | None = None  # the one that it will reach


def forecast(report: SearchReport, rate: float) -> Job[Forecast]:
    """At `rate` pushes a second. A square that is pushed back counts once."""
    tree, found = report.tree, report.search
    if not found or sum(tree.parents[push] == NOTHING for push in tree.entered) > 1:
        return Forecast(Reason("log.unknown_search"))
    puzzle, done = Puzzle(tree.board, (tree.pushes[0],), closed=found.closed), len(tree.entered)
    strategy = Strategy(found.method, found.order, found.ties)
    look_ahead = _estimated if found.method == "backtrack" else _run_ahead
    work = yield from look_ahead(puzzle, strategy, done, rate)
    return work._replace(sentence=Reason("log.outlook", search=found.sentence, work=work.sentence))


def _estimated(puzzle: Puzzle, strategy: Strategy, done: int, rate: float) -> Job[Forecast]:
    try:
        whole: Estimate = yield from estimate_pushes(puzzle, strategy.order)
    except GaveUp as error:
        return Forecast(error.reason)
    if 2 * done > whole.pushes or whole.exact:  # near the end, the rest would be mostly error
        return (yield from _run_ahead(puzzle, strategy, done, rate))
    sentence = Reason("log.in_all", whole=describe(whole, rate), done=done)
    return Forecast(sentence, whole.pushes, False, whole.tour)


def _run_ahead(puzzle: Puzzle, strategy: Strategy, done: int, rate: float) -> Job[Forecast]:
    search = FastSearch(puzzle, strategy)
    limit = 4 * done + _STEPS_AHEAD  # twice as far as it has come, at two steps a push
    while search.steps < limit and not (search.found or search.exhausted):
        search.run(strategy.pace)
        yield Progress(min(search.steps, limit), limit)
    left = max(0, search.pushes - done)
    if search.found:
        sentence = Reason("log.left", count=left, rate=round(rate), time=time_in_words(left, rate))
        return Forecast(sentence, search.pushes, True, Tour(puzzle.board, Listed(search.route)))
    if search.exhausted:
        return Forecast(Reason("log.left_to_end", count=left), search.pushes, True)
    return Forecast(Reason("log.left_over", count=left))
