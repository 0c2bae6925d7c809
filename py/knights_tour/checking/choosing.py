"""Which of a tour's readings is reported, and what is said of the others."""

from array import array

from ..model.jobs import Job, Progress
from .asked import Asked
from .judge import judge
from .reading.drafts import Readings, is_jump, sentence
from .reading.knight import MAX_GUESSED, SLIPS, in_rows, jump_share, mostly_jumps
from .report import Report


def best_reading(readings: Readings, asked: Asked) -> Job[Report]:
    """The natural reading, unless it fails and another does better."""
    best = None
    for draft in readings:
        if isinstance(draft, Progress):
            yield draft
            continue
        report = yield from judge(draft)
        if best is None or _is_better(report, draft.is_guess, best, asked):
            best = report
        if best.valid:
            break
    assert best
    if best.is_read and not best.valid and _seems_misread(best):
        best.doubts += (sentence("doubt_misread"),)
    if best.has_marks:
        _say_what_marks_may_be(best, asked)
    return best


def _is_better(report: Report, is_guess: bool, best: Report, asked: Asked) -> bool:
    stated = str(asked.board)
    if best.is_read and str(best.board) == stated != str(report.board) and not _seems_misread(best):
        return False
    is_believed = not is_guess or str(report.board) == stated != str(best.board)
    is_longer = report.legal_length > best.legal_length
    return report.valid or (is_believed and (is_longer or is_guess or not best.is_read))


def _seems_misread(report: Report) -> bool:
    if report.unfinished:
        return False
    if sample := report.printed[:MAX_GUESSED]:
        return len(sample) > 2 * jump_share(sample) * (len(sample) - 1) + SLIPS
    numbers = report.layout.numbers
    return isinstance(numbers, array) and not mostly_jumps(in_rows(numbers, report.board.cols))


def _say_what_marks_may_be(report: Report, asked: Asked) -> None:
    """The text cannot tell holes from unvisited squares. Only a stated board can."""
    if asked.board and (asked.board.holes or not asked.marks_are_holes):
        return
    board, length = report.board, report.legal_length
    if report.valid and board.holes:
        report.doubts += (sentence("doubt_unvisited", count=len(board.holes)),)
    elif report.unfinished and not asked.marks_are_holes:
        is_closed = length > 2 and is_jump(*map(report.layout.square_at, (1, length)))
        name = "doubt_holes_closed" if is_closed else "doubt_holes"
        report.doubts += (sentence(name, count=board.size - length),)
