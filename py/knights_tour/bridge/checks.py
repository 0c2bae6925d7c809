"""The Check tab's tasks. The reports stay here, since the text may be 64 MB."""

from ..checking import Report, check_job
from ..model.limits import MAX_PUZZLE_SQUARES
from ..model.reasons import InputError, Reason
from .wire import Json, Task, reason_json

_reports: list[Report] = []


def check(args: Json) -> Task:
    _reports.clear()
    _reports.extend((yield from check_job(args["data"])))
    invalid = (place for place, report in enumerate(_reports) if not report.valid)
    return {"count": len(_reports), "first_to_show": next(invalid, 0)}


def summary(_: Json) -> Task:
    from ..checking.summary import summarize

    kept_report(0)
    return {"summary": [reason_json(sentence) for sentence in (yield from summarize(_reports))]}


def report(args: Json) -> Json:
    """One report. Of a large board, the page later asks for what is in view."""
    place = args["report"]
    kept = kept_report(place)
    board, layout, length = kept.board, kept.layout, kept.legal_length
    small = board.rows * board.cols <= MAX_PUZZLE_SQUARES
    squares = [layout.square_at(number) for number in range(1, length + 1)] if small else None
    cols = range(1, board.cols + 1)
    numbers = [
        ((row, col), number)
        for row in range(1, board.rows + 1 if small else 0)
        for col, number in zip(cols, layout.numbers_in(row, cols), strict=True)
        if number
    ]
    others = (other % len(_reports) for other in range(place + 1, place + len(_reports)))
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
        "message": reason_json(kept.message),
        "remarks": [reason_json(remark) for remark in (kept.reading, *kept.doubts)],
        "length": length,
        "squares": squares,
        "numbers": numbers,
        "moves": "".join(layout.move_chunks()) if squares else None,
        "rescuable": kept.unfinished and bool(squares),
        "next_invalid": next((other for other in others if not _reports[other].valid), None),
    }


def kept_report(place: int) -> Report:
    if place >= len(_reports):
        raise InputError(Reason("page.forgotten"))
    return _reports[place]
