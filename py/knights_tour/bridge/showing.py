"""Tasks that show a tour which the page names by its `source`: a view of it, or an export."""

from importlib import import_module

from ..model.jobs import Job, Progress
from ..model.puzzle import Puzzle
from ..model.reasons import InputError, Reason
from ..model.tour import Layout, Listed, Tour, layout_of
from ..search.ranking import Strategy
from ..solver import answer
from .wire import Json, Task, puzzle_of, strategy_of

MAX_EXPORT_MB = 200
_PART_CHARACTERS = 200_000

_last_solved: dict[tuple[Puzzle, Strategy], Tour] = {}


def view(args: Json) -> Task:
    """The numbers on the given rows and columns, each a range's start, stop and step."""
    layout = yield from _layout(args["source"])
    rows, cols = range(*args["rows"]), range(*args["cols"])
    numbers = []
    for done, row in enumerate(rows):
        numbers += layout.numbers_in(row, cols)
        yield Progress(done, len(rows))
    return {"numbers": numbers}


def squares(args: Json) -> Task:
    """Where the knight stands on moves `first` to `last`."""
    layout = yield from _layout(args["source"])
    return {"squares": [layout.square_at(n) for n in range(args["first"], args["last"] + 1)]}


def export(args: Json) -> Task:
    """The tour as text, in parts."""
    from ..export.text import render, text_size

    tour = yield from _tour(args["source"])
    size = text_size(tour, args["format"])
    if size > MAX_EXPORT_MB * 10**6 and args["format"] != "svg":  # a picture has its own limit
        raise InputError(Reason("page.export_size", size=size // 10**6, limit=MAX_EXPORT_MB))
    part, done = "", 0
    for piece in render(tour, args["format"], args["first"]):
        part, done = part + piece, done + len(piece)
        if len(part) > _PART_CHARACTERS:
            yield part
            part = ""
        yield Progress(done, size)
    yield part
    return {}


def qr(args: Json) -> Json:
    """The QR code's rows, 1 for dark. The worker has installed segno by now."""
    segno = import_module("segno")
    try:
        code = segno.make_qr(args["text"], error="L")
    except segno.DataOverflowError:
        raise InputError(Reason("page.qr_size", size=len(args["text"]))) from None
    return {"rows": [list(row) for row in code.matrix]}


def _layout(source: Json) -> Job[Layout]:
    if "report" in source:
        from .checks import kept_report

        return kept_report(source["report"]).layout
    return layout_of((yield from _tour(source)))


def _tour(source: Json) -> Job[Tour]:
    """A source is a report's number, or a question that has a tour for its answer."""
    if "report" in source:
        from .checks import kept_report

        tour = kept_report(source["report"]).tour
    else:
        puzzle, strategy = key = puzzle_of(source), strategy_of(source)
        if len(puzzle.route) == puzzle.board.size:
            return Tour(puzzle.board, Listed(puzzle.route))
        tour = _last_solved.get(key)
        if tour is None:
            tour = (yield from answer(puzzle, strategy, source.get("max_steps"))).tour
        if tour:
            _last_solved.clear()
            _last_solved[key] = tour
    assert tour, "the page asks only for tours that it was given"
    return tour
