"""The Check tab's tasks about one text. Its reports stay here, since it may be 64 MB.

A request names the text. Only if that is not the one in memory does the page send its bytes.
"""

from ..checking import Asked, Report
from ..checking.logs import LogReport
from ..checking.logs import outlook as log_outlook
from ..checking.marking.outputs import shortfall
from ..checking.review import MAX_COMPARED, beginning, recognise_report, recognise_reports, review
from ..checking.summary import repeats_warning, summarize
from ..model.board import Board
from ..model.jobs import Job
from ..model.limits import MAX_PUZZLE_SQUARES
from ..model.reasons import InputError, Reason
from ..search.durations import RATES
from .memory import Memory
from .wire import Json, Task, board_of, reason_json, tour_json


def check(args: Json, memory: Memory) -> Task:
    reports = yield from _reports(args, memory)
    invalid = (place for place, report in enumerate(reports) if not report.valid)
    return {
        "count": len(reports),
        "first_to_show": next(invalid, 0),
        "shortfall": reason_json(shortfall(reports, tours_of(args["text"]["asked"]))),
        "repeats": reason_json((yield from repeats_warning(reports))),
        "notation": reports[0].notation,
    }


def summary(args: Json, memory: Memory) -> Task:
    sentences = yield from summarize((yield from _reports(args, memory)))
    return {"summary": list(map(reason_json, sentences))}


def report(args: Json, memory: Memory) -> Task:
    """One report. Of a large board, the page later asks for what is in view."""
    reports, place = (yield from _reports(args, memory)), args["place"]
    kept = reports[place]
    board, layout, length = kept.board, kept.layout, kept.legal_length
    is_small = board.area <= MAX_PUZZLE_SQUARES
    others = (other % len(reports) for other in range(place + 1, place + len(reports)))
    return {
        "setup": {
            "rows": board.rows,
            "cols": board.cols,
            "holes": sorted(board.holes),
            "start": layout.square_at(1) if length else None,
            "end": None,
        },
        "valid": kept.valid,
        "closed": kept.is_closed,
        "headline": reason_json(kept.headline),
        "message": reason_json(kept.message),
        "cause": reason_json(kept.cause),
        "reading": reason_json(kept.reading),
        "doubts": list(map(reason_json, kept.doubts)),
        "has_marks": kept.has_marks,
        "first_number": kept.first_number,
        "length": length,
        "squares": [layout.square_at(n + 1) for n in range(length)] if is_small else None,
        "numbers": _numbers(kept) if is_small else None,
        "wrong_squares": [square for square in kept.wrong_squares if _is_on(board, *square)],
        "last_good": kept.last_good,
        "unfinished": "".join(layout.move_chunks()) if kept.unfinished and is_small else None,
        "tour": tour_json(kept.tour),
        "pushes": (kept.bad_number or kept.pushes) if isinstance(kept, LogReport) else None,
        "next_invalid": next((other for other in others if not reports[other].valid), None),
    }


def recognise(args: Json, memory: Memory) -> Task:
    """The search behind all routes from this one's start, or else behind it alone, as a link."""
    reports, place = (yield from _reports(args, memory)), args["place"]
    kept = reports[place]
    begun, search = beginning(kept), None
    alike = [report for report in reports[:MAX_COMPARED] if beginning(report) == begun]
    if begun and len(alike) > 1 and place < MAX_COMPARED:
        question = args["text"], begun
        search = yield from memory.answer("search", question, lambda: recognise_reports(alike))
    search = search or (yield from recognise_report(kept))
    if not search or not kept.legal_length:
        return {"search": None}
    link = {
        "mode": "search",
        "board": str(kept.board),
        "holes": ";".join(f"{row},{col}" for row, col in sorted(kept.board.holes)),
        "start": ",".join(map(str, kept.layout.square_at(1))),
        "closed": "1" if search.closed else "",
        "method": search.method,
        "order": search.order,
        "ties": search.ties,
        "step": str(kept.legal_length) if search.stopped else "",
    }
    return {"search": {"sentence": reason_json(search.sentence), "link": link}}


def replay(args: Json, memory: Memory) -> Task:
    """The stack after one push of a log."""
    log = yield from _log(args, memory)
    return {"route": log.route_at(args["push"])}


def outlook(args: Json, memory: Memory) -> Task:
    """How long a log's search still needs."""
    log = yield from _log(args, memory)
    reason = yield from log_outlook(log, int(args.get("rate") or RATES["c"]))
    return {"reason": reason_json(reason)}


def report_of(args: Json, memory: Memory) -> Job[Report]:
    reports = yield from _reports(args, memory)
    kept: Report = reports[args["place"]]
    return kept


def asked_of(asked: Json) -> Asked:
    board = board_of(asked) if asked.get("board") else None
    start, closed = asked.get("start") or None, bool(asked.get("closed"))
    return Asked(board, start, closed, bool(asked.get("marks_are_holes")))


def tours_of(asked: Json) -> int:
    return int(asked.get("tours") or 1)


def _reports(args: Json, memory: Memory) -> Job[list[Report]]:
    text = args["text"]

    def read() -> Job[list[Report]]:
        data: bytes | None = args["data"]
        if data is None:  # this tells the page to ask again, with the bytes
            raise InputError(Reason("page.forgotten"))
        memory.forget("reports")  # before the next are made, so that both need not fit
        return review(data.decode() if text["typed"] else data, asked_of(text["asked"]))

    return memory.answer("reports", text, read)


def _log(args: Json, memory: Memory) -> Job[LogReport]:
    log = yield from report_of(args, memory)
    assert isinstance(log, LogReport), "the page asks this only of a log"
    return log


def _is_on(board: Board, row: int, col: int) -> bool:
    return 1 <= row <= board.rows and 1 <= col <= board.cols


def _numbers(kept: Report) -> list[tuple[tuple[int, int], int]]:
    cols = range(1, kept.board.cols + 1)
    return [
        ((row, col), number)
        for row in range(1, kept.board.rows + 1)
        for col, number in zip(cols, kept.layout.numbers_in(row, cols), strict=True)
        if number
    ]
