"""Marking a class: one row for each file that was handed in, and the rows as a spreadsheet."""

import csv
import io
from collections.abc import Sequence
from hashlib import sha256
from typing import Literal, NamedTuple

from ...model.jobs import Job, Progress
from ...model.reasons import InputError, Reason
from ..asked import Asked
from ..logs import LogReport
from ..report import Report
from ..review import recognise_reports, review

MAX_FILES = 1000

Verdict = Literal["right", "wrong", "unread"]

_COLUMNS = "file verdict found valid different fault cause search doubts same_tours_as"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
EXCEL_MARK = "\ufeff"  # without it, Excel does not take a file for UTF-8


class Row(NamedTuple):
    """The verdict on one file. It keeps no tours, so a thousand rows take little memory."""

    file: str
    verdict: Verdict
    found: int  # tours, valid or not
    valid: int
    different: int  # among the valid ones
    headline: Reason  # the verdict in a few words
    fault: Reason | None  # the first, as a whole sentence
    search: Reason | None = None  # the search that it looks like
    digest: str = ""  # equal for files with the same valid tours; empty if there are none
    doubts: int = 0  # how many different doubts there are about the reading
    cause: Reason | None = None  # the likely bug behind the fault
    board: tuple[int, int] = (0, 0)  # the rows and columns of the board that the fault is on


def mark(
    name: str, data: bytes | str, asked: Asked, tours: int = 1, recognise: bool = False
) -> Job[Row]:
    """A file is right if every tour in it is as asked, and at least `tours` of them differ."""
    try:
        reports = yield from review(data, asked)
    except InputError as error:
        return unread(name, error.reason)
    if _is_log(reports):
        row = _log_row(name, reports[0])
    else:
        row = yield from _row(name, reports, tours)
    found = (yield from recognise_reports(reports)) if recognise else None
    doubts = {doubt for report in reports for doubt in report.doubts}
    board = next((report for report in reports if not report.valid), reports[0]).board
    return row._replace(
        search=found.sentence if found else None,
        doubts=len(doubts),
        board=(board.rows, board.cols),
    )


def _is_log(reports: Sequence[Report]) -> bool:
    return isinstance(reports[0], LogReport)


def _log_row(name: str, log: Report) -> Row:
    fault = Reason("marking.log", verdict=log.message)
    return Row(name, "wrong", 0, 0, 0, Reason("marking.head_log"), fault, cause=log.cause)


def _row(name: str, reports: Sequence[Report], tours: int) -> Job[Row]:
    fingerprints = set()
    valid = [report for report in reports if report.valid]
    for done, report in enumerate(valid):
        fingerprints.add(_fingerprint(report))
        yield Progress(done, len(valid))
    different = len(fingerprints)

    fault = cause = None
    if len(valid) < len(reports):
        headline, fault, cause = _first_fault(reports)
    elif fault := _too_few(len(valid), different, tours):
        headline = Reason("marking.head_too_few", different=different, tours=tours)
    elif different > 1:
        headline = Reason("marking.head_tours", count=different)
    else:
        headline = reports[0].headline

    digest = sha256(b"".join(sorted(fingerprints))).hexdigest() if valid else ""
    counts = len(reports), len(valid), different
    verdict: Verdict = "wrong" if fault else "right"
    return Row(name, verdict, *counts, headline, fault, digest=digest, cause=cause)


def unread(name: str, why: Reason) -> Row:
    """The row of a file that holds nothing to judge, or could not be opened."""
    return Row(name, "unread", 0, 0, 0, Reason("marking.head_unread"), why)


def shortfall(reports: Sequence[Report], tours: int) -> Reason | None:
    """Why these are not `tours` different valid tours. If one will do, their verdicts suffice."""
    if tours == 1:
        return None
    valid = [] if _is_log(reports) else [report for report in reports if report.valid]
    return _too_few(len(valid), len(set(map(_fingerprint, valid))), tours)


def _too_few(valid: int, different: int, tours: int) -> Reason | None:
    if different >= tours:
        return None
    code = "marking.too_few" if different == valid else "marking.too_few_different"
    return Reason(code, tours=tours, different=different, repeats=valid - different)


def _fingerprint(report: Report) -> bytes:
    # The route is a list of cells, which mean the same squares on boards of the same size.
    return sha256(f"{report.board} ".encode() + report.layout.route.tobytes()).digest()


def _first_fault(reports: Sequence[Report]) -> tuple[Reason, Reason, Reason | None]:
    """Its headline, its sentence and its likely cause."""
    place, report = next((n, each) for n, each in enumerate(reports, 1) if not each.valid)
    if len(reports) == 1:
        return report.headline, report.message, report.cause
    headline = Reason("marking.in_tour", place=place, fault=report.headline)
    return headline, Reason("marking.in_tour", place=place, fault=report.message), report.cause


def same_tours(rows: Sequence[Row]) -> list[list[str]]:
    """The names of files that hold the same valid tours, in any order and any form."""
    return [[row.file for row in group] for group in _groups(rows)]


def _groups(rows: Sequence[Row]) -> list[list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        if row.digest:
            groups.setdefault(row.digest, []).append(row)
    return [group for group in groups.values() if len(group) > 1]


def table_csv(rows: Sequence[Row], language: str, first: int = 1) -> str:
    """A header, then a line for each file. Squares are counted from `first`.

    The header and the verdicts are for programs too, so they are the same in every language.
    """

    def said(reason: Reason | None) -> str:
        return reason.say(language, first) if reason else ""

    # Each file names one other of its group: all of them would be a million names in a class.
    twins = {group[0].digest: group for group in _groups(rows)}
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(_COLUMNS.split())
    for row in rows:
        twin = next((other.file for other in twins.get(row.digest, ()) if other is not row), "")
        counts = row.found, row.valid, row.different
        words = map(said, (row.fault, row.cause, row.search))
        writer.writerow(
            [_as_text(row.file), row.verdict, *counts, *words, row.doubts, _as_text(twin)]
        )
    return EXCEL_MARK + table.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would run a name such as =1+1.txt as a formula."""
    return f"'{name}" if name.lstrip(" ").startswith(_FORMULA_STARTS) else name
