"""Check the tours in a text. Reading and judging use none of the solvers or their tables."""

import re

from ..model.jobs import Job, Progress, as_share
from ..model.reasons import InputError, Reason
from .asked import Asked
from .choosing import best_reading
from .printings import add_once
from .reading import read
from .reading.drafts import (
    HOLE_WEIGHT,
    MAX_LISTED,
    MAX_TOURS,
    Found,
    Likeness,
    refuse_past,
    sentence,
)
from .reading.knight import MAX_GUESSED
from .reading.text import decode
from .report import Report
from .verdicts import hold_to, name_squares

__all__ = ["Asked", "Report", "check_job", "decode"]

_ONLY_ONE_SQUARE = re.compile(rf"[\W01aA]{{0,{MAX_GUESSED}}}")
_DIGITS = re.compile(r"\d+")
_MOST_FAINT = 100  # scraps that are reported. The rest are counted in a doubt.
_ANY_TOUR = Asked()


def check_job(data: str | bytes, asked: Asked = _ANY_TOUR) -> Job[list[Report]]:
    """One report for each tour in the text, in order. Reading is half the progress."""
    text = decode(data)
    found = yield from _find(text, asked)
    chosen = _worth_judging(found, text)
    reports: list[Report] = []
    for count, tour in enumerate(chosen):
        share = range(*(len(text) + len(text) * n // len(chosen) for n in (count, count + 1)))
        report = yield from as_share(share, 2 * len(text), best_reading(tour.readings, asked))
        report.line = tour.line
        add_once(reports, report)
    if not any(report.is_read for report in reports):
        raise InputError(reports[0].message if reports else Reason("check.no_tour"))
    faint = [tour.line for tour in found if tour.likeness is Likeness.FAINT]
    if faint := faint[len(chosen) if chosen[0].likeness is Likeness.FAINT else 0 :]:
        reports[0].doubts += (sentence("doubt_passed_over", line=faint[0], count=len(faint)),)
    for report in reports:
        hold_to(asked, report)
        name_squares(report)
        yield Progress(2 * len(text), 2 * len(text))
    return reports


def _find(text: str, asked: Asked) -> Job[list[Found]]:
    """All are found before any is judged, so that too many are refused early."""
    found: list[Found] = []
    done = listed = 0
    for item in read(text, asked):
        if isinstance(item, Found):
            found.append(item)
            listed += item.listed + HOLE_WEIGHT * item.holes
            refuse_past(MAX_TOURS, len(found), "tours")
            refuse_past(MAX_LISTED, listed, "listed")
        else:
            done = max(done, item.done)
        yield Progress(done, 2 * len(text))
    return found


def _worth_judging(found: list[Found], text: str) -> list[Found]:
    """The likeliest. One square is a tour if that is all, or if it is numbered among others."""
    best = min((tour.likeness for tour in found), key=list(Likeness).index, default=None)
    if best is Likeness.TRIVIAL:
        return found if _ONLY_ONE_SQUARE.fullmatch(text) else []
    if best is Likeness.FAINT:
        return [tour for tour in found if tour.likeness is best][:_MOST_FAINT]
    if all(tour.likeness is best for tour in found):
        return found
    headings = {_heading(tour) for tour in found if tour.likeness is best} - {None}
    return [
        tour
        for tour in found
        if tour.likeness is best
        or (tour.likeness is Likeness.TRIVIAL and _heading(tour) in headings)
    ]


def _heading(tour: Found) -> str | None:
    """ "Case 2:" without its number."""
    heading, numbers = _DIGITS.subn("", tour.title.rpartition("\n")[2])
    return heading if numbers else None
