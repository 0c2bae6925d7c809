"""Check the tours in a text. Nothing here but `summary` uses the solvers or their tables."""

import re
from collections.abc import Iterator

from ..model.board import Board
from ..model.jobs import Job, Progress
from ..model.reasons import InputError, Reason
from .asked import Asked
from .judge import judge
from .printings import add_once
from .reading import read
from .reading.drafts import MAX_GUESSED, Draft, Found, Grid, Likeness, count_jumps, sentence
from .reading.text import decode
from .report import Report
from .verdicts import hold_to, name_squares

__all__ = ["Asked", "Report", "check_job", "decode"]

_ONLY_ONE_SQUARE = re.compile(r"[\W01aA]*")
_ANY_TOUR = Asked()


def check_job(data: str | bytes, asked: Asked = _ANY_TOUR) -> Job[list[Report]]:
    """One report for each tour in the text, in order."""
    text = decode(data)
    meter = _Meter(len(text))
    reports: dict[Likeness, list[Report]] = {likeness: [] for likeness in Likeness}
    for item in read(text):
        if isinstance(item, Found):
            report = yield from _best_reading((_settled(d, asked) for d in item.drafts), meter)
            report.line = item.line
            add_once(reports[item.likeness], report)
        else:
            meter.read = max(meter.read, item.done)
        yield meter.progress()
    chosen = _worth_reporting(reports, text)
    for report in chosen:
        hold_to(asked, report)
        name_squares(report)
        yield meter.progress()
    return chosen


def _settled(draft: Draft, asked: Asked) -> Draft:
    if isinstance(draft, Grid) and draft.board.area <= MAX_GUESSED and any(draft.numbers):
        rows, cols = draft.board.rows, draft.board.cols
        empty = {(at // cols + 1, at % cols + 1) for at, n in enumerate(draft.numbers) if not n}
        draft.has_marks = empty != draft.board.holes
        if asked.marks_are_holes:
            draft.board = Board(rows, cols, empty)
        elif asked.board and asked.board.holes:
            draft.board = Board(rows, cols, draft.board.holes | (empty & asked.board.holes))
    return draft


class _Meter:
    """Progress counts each character twice: when it is read, and when its tour is judged."""

    def __init__(self, length: int) -> None:
        self.length, self.read, self.judged = length, 0, 0

    def progress(self) -> Progress:
        return Progress(self.read + min(self.read, self.judged), 2 * self.length)

    def judge(self, draft: Draft) -> Job[Report]:
        size, before = draft.board.size, self.judged
        characters = size * (len(str(size)) + 1)  # about as many as its numbers take
        job = judge(draft)
        while True:
            try:
                step = next(job)
            except StopIteration as stop:
                self.judged = before + characters
                report: Report = stop.value
                return report
            self.judged = before + characters * step.done // step.total
            yield self.progress()


def _best_reading(drafts: Iterator[Draft], meter: _Meter) -> Job[Report]:
    """The natural reading, unless it fails and another does better."""
    best = yield from meter.judge(next(drafts))
    if best.valid:
        return best
    for draft in drafts:
        report = yield from meter.judge(draft)
        if not best.valid:
            if report.valid or (not draft.is_guess and report.legal_length > best.legal_length):
                best = report
        elif report.valid and report.board != best.board:
            best.doubts += (sentence("doubt_also_valid", board=str(report.board)),)
    if not best.valid and _seems_misread(best):
        best.doubts += (sentence("doubt_misread"),)
    return best


def _seems_misread(report: Report) -> bool:
    """A faulty program still makes knight's moves, for the most part."""
    board = report.board
    if board.rows * board.cols > MAX_GUESSED:
        return False
    cols = range(1, board.cols + 1)
    rows = [report.layout.numbers_in(row, cols) for row in range(1, board.rows + 1)]
    filled = sum(number > 0 for row in rows for number in row)
    return filled > 2 * count_jumps(rows) + 3


def _worth_reporting(reports: dict[Likeness, list[Report]], text: str) -> list[Report]:
    clear, faint = reports[Likeness.CLEAR], reports[Likeness.FAINT]
    if clear and faint:
        clear[0].doubts += (sentence("doubt_passed_over", line=faint[0].line, count=len(faint)),)
    chosen = clear or faint
    if not chosen and len(text) < 10_000 and _ONLY_ONE_SQUARE.fullmatch(text):
        chosen = reports[Likeness.TRIVIAL]
    if not chosen:
        raise InputError(Reason("check.no_tour"))
    if not any(report.is_read for report in chosen):
        raise InputError(chosen[0].message)  # none could even be read
    return chosen
