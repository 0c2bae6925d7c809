"""Tasks that say how long plain backtracking takes."""

from math import log10

from ..model.board import Board, Square
from ..model.jobs import Job, Progress
from ..model.reasons import Reason
from ..search import estimate as estimates
from ..search.durations import RATES, describe, time_in_brief, time_in_words
from ..search.estimate import Estimate
from ..search.ranking import Strategy
from ..solver import answer
from .memory import Memory
from .wire import Json, Task, board_of, end_of, puzzle_of, reason_json, strategy_of

_SMALL_BOARD = Board(5, 5)
_MOST_SUGGESTED = 2
_QUICK_STEPS = 50_000


def estimate(args: Json, memory: Memory) -> Task:
    found = yield from estimate_of(args, memory)
    return _cost(args, puzzle_of(args).start, found)


def estimate_of(args: Json, memory: Memory) -> Job[Estimate]:
    question = puzzle_of(args), strategy_of(args).order, _n(args)
    return memory.answer("estimate", question, lambda: estimates.estimate_pushes(*question))


def every_start(args: Json, memory: Memory) -> Task:
    """A part for each start. The estimates are kept, so another rate costs nothing."""
    board = board_of(args)
    question = board, strategy_of(args).order, _n(args), end_of(args, board), bool(args["closed"])
    starts = memory.series("starts", question, lambda: estimates.estimate_every_start(*question))
    for done in range(board.size):
        yield from (Progress(done, board.size) for _ in starts.reach(done + 1))
        yield _cost(args, *starts.items[done])
    return {}


def quick_starts(args: Json, memory: Memory) -> Task:
    """What ends at once with this order: other starts, a small board, and Warnsdorff's rule."""
    puzzle, order = puzzle_of(args), strategy_of(args).order
    question = puzzle.board, order, puzzle.end, puzzle.closed
    starts = yield from memory.answer("quick", question, lambda: _quick_starts(*question))
    greedy = yield from answer(puzzle, Strategy("warnsdorff", order), _QUICK_STEPS)
    return {**starts, "greedy": greedy.pushes if greedy.tour else None}


def _quick_starts(board: Board, order: str, end: Square | None, closed: bool) -> Job[Json]:
    here = yield from estimates.quick_starts(board, order, end, closed)
    is_small = board.size <= _SMALL_BOARD.size
    small = [] if is_small else (yield from estimates.quick_starts(_SMALL_BOARD, order))
    return {"here": _suggestions(here[:_MOST_SUGGESTED]), "small": _suggestions(small[:1])}


def _suggestions(starts: list[tuple[Square, Estimate]]) -> list[Json]:
    return [{"square": at, "pushes": each.pushes, "exact": each.exact} for at, each in starts]


def _n(args: Json) -> int:
    return int(args.get("n") or 1)


def _cost(args: Json, square: Square, found: Estimate | None) -> Json:
    if found is None:
        sentence = reason_json(Reason("page.no_estimate"))
        return {"square": square, "status": "gave_up", "pushes": "", "sentence": sentence}
    rate = int(args.get("rate") or RATES["c"])
    return {
        "square": square,
        "status": "found" if found.tour else "impossible",
        "pushes": str(found.pushes),
        "exact": found.exact,
        "magnitude": log10(found.pushes) - log10(rate),
        "time": reason_json(time_in_words(found.pushes, rate)),
        "brief": reason_json(time_in_brief(found.pushes, rate)),
        "sentence": reason_json(describe(found, rate, _n(args))),
    }
