"""Many tours taken together. Only here does Check call on a solver, and never for a verdict."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..forced.listing import list_tours
from ..model.board import DEFAULT_ORDER
from ..model.jobs import Job, Progress
from ..model.puzzle import Puzzle
from ..model.reasons import GaveUp, Reason
from .report import Report

MAX_COMPARED = 1000  # tours
MAX_COMPARED_SQUARES = 400
_NAMED = 5  # invalid or repeated tours that are pointed out by number

Rule = tuple[str, str]  # the first direction is tried before the second


class _Match(NamedTuple):
    """How many of the tours plain backtracking lists in this order, and what it lists next."""

    order: str
    length: int
    instead: str | None  # moves; None if it has no more tours


def summarize(reports: Sequence[Report]) -> Job[list[Reason]]:
    """How many are valid, which repeat, and whether they are plain backtracking's first."""
    invalid = [place for place, report in enumerate(reports, 1) if not report.valid]
    valid, closed = len(reports) - len(invalid), sum(report.is_closed for report in reports)
    summary = [Reason("summary.valid", valid=valid, total=len(reports), closed=closed)]
    if invalid:
        summary.append(Reason("summary.invalid", places=_some([str(n) for n in invalid])))
    if valid > 1:
        summary.append((yield from _repeats(reports)))
    if reports and reports[0].valid:
        summary += yield from _against_backtracking(reports)
    elif valid:
        summary.append(Reason("summary.first_invalid"))
    return summary


def _some(items: list[str]) -> str:
    return ", ".join(items[:_NAMED]) + (", …" if len(items) > _NAMED else "")


def _repeats(reports: Sequence[Report]) -> Job[Reason]:
    first_seen: dict[tuple[int, int, bytes], int] = {}
    repeats = []
    for place, report in enumerate(reports, 1):
        if report.valid:
            key = report.board.rows, report.board.cols, report.layout.route.tobytes()
            if (first := first_seen.setdefault(key, place)) != place:
                repeats.append(f"{place} = {first}")
        yield Progress(place, len(reports))
    if not repeats:
        return Reason("summary.different")
    return Reason("summary.repeats", count=len(repeats), pairs=_some(repeats))


def _against_backtracking(reports: Sequence[Report]) -> Job[list[Reason]]:
    board, start = reports[0].board, reports[0].layout.square_at(1)
    if board.rows * board.cols > MAX_COMPARED_SQUARES:
        return [Reason("summary.too_large", limit=MAX_COMPARED_SQUARES)]
    tours: list[str] = []
    for report in reports[:MAX_COMPARED]:
        if not report.valid or report.board != board or report.layout.square_at(1) != start:
            break
        tours.append("".join(report.layout.move_chunks()))
        yield Progress(len(tours), len(reports))
    try:
        match = yield from _best_order(Puzzle(board, (start,)), tours)
        name = "first"
        if match.length < len(tours) and all(report.is_closed for report in reports[: len(tours)]):
            closed = yield from _best_order(Puzzle(board, (start,), closed=True), tours)
            if closed.length == len(tours):
                match, name = closed, "first_closed"
    except GaveUp:
        return [Reason("summary.gave_up")]
    if match.length == len(tours):
        found = [Reason(f"summary.{name}", count=len(tours), start=start, order=match.order)]
    else:
        found = [_departure(match, tours[match.length], reports[match.length])]
    if match.length == len(tours) < len(reports):
        why = "limit" if len(tours) == MAX_COMPARED else "other"
        found.append(Reason(f"summary.rest_{why}", place=len(tours) + 1, limit=MAX_COMPARED))
    return found


def _departure(match: _Match, moves: str, report: Report) -> Reason:
    order, place = match.order, match.length + 1
    if match.instead is None:
        return Reason("summary.no_more", order=order, count=match.length, place=place)
    fork = _fork(moves, match.instead)
    square = report.layout.square_at(fork + 1)
    return Reason(
        "summary.departs",
        order=order,
        place=place,
        number=fork + 1,
        square=square,
        taken=moves[fork],
        expected=match.instead[fork],
    )


def _best_order(puzzle: Puzzle, tours: list[str]) -> Job[_Match]:
    """An order that lists these tours, or else the one tried that lists most of them.

    Where two tours fork, the one listed first took the earlier direction. So each order that
    fails teaches a new rule, and after 28 at most, either one fits or the rules contradict.
    """
    best = match = yield from _compare(puzzle, tours, DEFAULT_ORDER)
    rules: list[Rule] = []
    while match.length < len(tours) and match.instead is not None:
        moves = tours[match.length]
        lessons = [*pairwise(tours[: match.length + 1]), (moves, match.instead)]
        if moves in tours[: match.length]:
            break
        rules += dict.fromkeys((a[_fork(a, b)], b[_fork(a, b)]) for a, b in lessons)
        if not (order := _order_obeying(rules)):
            break
        match = yield from _compare(puzzle, tours, order)
        if match.length > best.length:
            best = match
    return best


def _compare(puzzle: Puzzle, tours: list[str], order: str) -> Job[_Match]:
    length = 0
    for item in list_tours(puzzle, order):
        if not isinstance(item, Progress):
            if (moves := item.moves()) != tours[length]:
                return _Match(order, length, moves)
            length += 1
            if length == len(tours):
                break
        yield Progress(length, len(tours))
    return _Match(order, length, None)


def _fork(moves: str, other: str) -> int:
    return next(place for place, digit in enumerate(moves) if digit != other[place])


def _order_obeying(rules: list[Rule]) -> str:
    """Round the clock if possible, as most programs go. Empty if the rules contradict."""
    for dial in (DEFAULT_ORDER, DEFAULT_ORDER[::-1]):
        for turn in range(8):
            order = dial[turn:] + dial[:turn]
            if all(order.index(early) < order.index(late) for early, late in rules):
                return order
    order = ""
    for _ in DEFAULT_ORDER:
        waiting = {late for early, late in rules if early not in order}
        order += next((d for d in DEFAULT_ORDER if d not in order and d not in waiting), "")
    return order if len(order) == len(DEFAULT_ORDER) else ""
