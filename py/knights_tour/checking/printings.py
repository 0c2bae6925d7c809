"""A tour counts once, though a program may print it after every step, or as a list and a board."""

from .reading.drafts import sentence
from .report import Report

_FIRST_FRAME = 4  # squares at most; a longer route that stops early is a fault to report
_FRAMES = sentence("doubt_frames")
_TWO_FORMS = sentence("doubt_two_forms")


def add_once(reports: list[Report], report: Report) -> None:
    if not reports or reports[-1].board != report.board:
        reports.append(report)
    elif _is_other_form(reports[-1], report):
        reports[-1].doubts += (_TWO_FORMS,)
    elif _is_next_frame(reports[-1], report):
        report.doubts += (_FRAMES,)
        reports[-1] = report
    else:
        reports.append(report)


def _is_other_form(last: Report, report: Report) -> bool:
    if last.reading.code == report.reading.code or _TWO_FORMS in last.doubts:
        return False
    return (last.layout.route, last.message.code) == (report.layout.route, report.message.code)


def _is_next_frame(last: Report, report: Report) -> bool:
    """One square more than the last board, perhaps after some steps back."""
    if not last.unfinished or (last.legal_length > _FIRST_FRAME and _FRAMES not in last.doubts):
        return False
    shared = max(1, report.legal_length - 1)
    return report.layout.route[:shared] == last.layout.route[:shared]
