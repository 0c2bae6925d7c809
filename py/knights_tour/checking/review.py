"""Check's front door: a log or some tours, with the likely bug and the search behind them."""

from collections.abc import Sequence
from itertools import groupby, islice, pairwise

from ..model.board import Board, Square
from ..model.jobs import Job, Progress, as_share
from ..model.reasons import InputError, Reason
from ..parsing.orders import MAX_PROGRAM_BYTES
from ..search.recognition import MAX_RECOGNISED_SQUARES, Recognised, recognise
from . import Asked, Report, check_job, decode
from .causes import likely_cause
from .logs import LogReport, judge_log, lacks_beginning, read_log
from .reading.drafts import is_jump
from .source import is_output, is_source

MAX_COMPARED = 1000  # tours
_MAX_STARTS = 4
_GLANCE = 100  # pushes
_ANY_TOUR = Asked()
_READ, _JUDGED = 25, 100  # per cent of the work on a log


def review(data: str | bytes, asked: Asked = _ANY_TOUR) -> Job[list[Report]]:
    """One report for each tour in the text, or one for a log of pushes with no answer after it."""
    text = decode(data)
    try:
        reports = yield from _review(text, asked)
    except InputError as error:
        if error.reason.code == "check.no_tour" and is_source(text):
            raise InputError(Reason("check.source")) from None
        raise
    if len(text) > MAX_PROGRAM_BYTES or all(map(is_output, reports)) or not is_source(text):
        return reports
    if not any(map(is_output, reports)):
        raise InputError(Reason("check.source"))
    return [report for report in reports if is_output(report) or not report.is_read]


def _review(text: str, asked: Asked) -> Job[list[Report]]:
    log = yield from as_share(range(_READ), _JUDGED, read_log(text))
    if not log.pushes and not log.is_unclear:
        return (yield from _check_tours(text, asked))
    if not any(is_jump(*step) for step in pairwise(log.pushes[:_GLANCE])):
        # Perhaps no log at all, but a line of source code or of statistics beside some tours.
        tours = yield from _tours_if_any(text, asked)
        if any(tour.valid or not tour.printed for tour in tours):
            return tours
    if not log.pushes:
        raise InputError(Reason("log.unclear"))
    report = yield from as_share(range(_READ, _JUDGED), _JUDGED, judge_log(log, asked))
    is_judged = not lacks_beginning(report.replay)

    # The program may have gone on to print its answer, and that is what it is marked on.
    after = yield from _tours_if_any(text[log.end :], asked)
    if not any(_is_answer(tour, report) for tour in after):
        if not is_judged:
            raise InputError(Reason("log.no_beginning"))
        return [report]
    lines_before = text.count("\n", 0, log.end)
    for tour in after:
        tour.line += lines_before
    if is_judged and (report.tour is None or not all(tour.valid for tour in after)):
        after[0].doubts += (Reason("log.doubt_beside", verdict=report.message),)
    return after


def _tours_if_any(text: str, asked: Asked) -> Job[list[Report]]:
    try:
        return (yield from _check_tours(text, asked))
    except InputError as error:
        if error.reason.code.startswith("check.too_many"):
            raise  # there are tours, so the log's verdict must not pass for theirs
        return []


def _check_tours(text: str, asked: Asked) -> Job[list[Report]]:
    reports = yield from check_job(text, asked)
    for report in reports:
        if not report.valid:
            report.cause = likely_cause(report)
            yield Progress(1, 1)
    return reports


def _is_answer(tour: Report, log: LogReport) -> bool:
    """Not a line of statistics, say, or the board as it stood when the program was stopped."""
    if tour.is_read and tour.bad_number is None:  # a tour, if perhaps not the one asked for
        return tour.board.size > 1
    is_wrong_board = tour.board == log.board and not (tour.printed or tour.unfinished)
    return is_wrong_board and log.tour is not None


def recognise_report(report: Report) -> Job[Recognised | None]:
    return recognise_reports([report])


def recognise_reports(reports: Sequence[Report]) -> Job[Recognised | None]:
    """The search that gives a text's routes. With many starts, the first few must agree on it."""
    if reports and isinstance(reports[0], LogReport):
        followed: Recognised | None = reports[0].search
        return followed
    first = None
    for _, run in islice(groupby(reports[:MAX_COMPARED], key=beginning), _MAX_STARTS):
        found = yield from _recognise_run(list(run))
        first = first or found
        if not found or not first or (found.method, found.ties) != (first.method, first.ties):
            return None
    return first


def beginning(report: Report) -> tuple[Board, Square] | None:
    """The board and the start, if the route is legal throughout."""
    if not report.legal_length or not (report.bad_number is None or report.unfinished):
        return None
    return report.board, report.layout.square_at(1)


def _recognise_run(reports: list[Report]) -> Job[Recognised | None]:
    if not beginning(reports[0]) or reports[0].board.size > MAX_RECOGNISED_SQUARES:
        return None
    routes = []
    for report in reports:
        routes.append([report.layout.square_at(n + 1) for n in range(report.legal_length)])
        yield Progress(0, len(reports))
    return (yield from recognise(reports[0].board, routes))
