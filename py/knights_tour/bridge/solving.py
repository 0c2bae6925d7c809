"""The Solve tab's tasks: one tour, and the list of tours in order."""

from collections.abc import Iterator
from functools import lru_cache

from ..model.jobs import Job, Progress
from ..model.puzzle import Puzzle, Result, Status
from ..model.reasons import InputError, Reason, whole_number
from ..model.tour import Tour
from ..proofs.puzzles import why_no_tour
from ..solver import answer, default_budget
from .wire import Json, Task, puzzle_of, reason_json, strategy_of, tour_json

MAX_LISTED = 10_000


def solve(args: Json) -> Task:
    """With `n`, the n-th tour in order."""
    if args.get("n"):
        result = yield from _nth(args)
    else:
        result = yield from answer(puzzle_of(args), strategy_of(args), args.get("max_steps"))
    gave_up = result.status == Status.GAVE_UP
    return {
        "status": result.status,
        "reason": reason_json(result.reason),
        "tour": tour_json(result.tour),
        "method": result.method,
        "pushes": result.pushes,
        "pops": result.pops,
        "budget": (args.get("max_steps") or default_budget(strategy_of(args))) if gave_up else 0,
    }


def gallery(args: Json) -> Task:
    """Tours `first` to `last`, a part each, after the one before them to compare with."""
    last = args["last"]
    for n in range(max(args["first"] - 1, 1), last + 1):
        found = yield from _listed(args, n)
        if len(found) < n:
            return {"more": False, "capped": False}
        yield {"n": n, "squares": list(found[n - 1])}
    more = len((yield from _listed(args, last + 1))) > last
    return {"more": more and last < MAX_LISTED, "capped": more}


def save_gallery(args: Json) -> Task:
    """The first `last` tours as numbered boards, a part each."""
    found = yield from _listed(args, args["last"])
    for tour in found[: args["last"]]:
        yield f"{tour}\n\n"
    return {}


def _nth(args: Json) -> Job[Result]:
    n = whole_number("n", int(args["n"]), MAX_LISTED)
    if reason := why_no_tour(puzzle_of(args)):
        return Result(Status.IMPOSSIBLE, reason=reason)
    found = yield from _listed(args, n)
    if len(found) < n:
        raise InputError(Reason("page.too_few", n=str(n), count=len(found)))
    return Result(Status.FOUND, found[n - 1], method="listed")


@lru_cache(maxsize=1)
def _listing(puzzle: Puzzle, order: str) -> tuple[list[Tour], Iterator[Progress | Tour]]:
    """The tours found so far and the search for more, kept so that paging goes on from there."""
    from ..forced.listing import list_tours

    return [], list_tours(puzzle, order)


def _listed(args: Json, count: int) -> Job[list[Tour]]:
    """The tours in order: at least `count` of them, if there are so many."""
    puzzle, order = puzzle_of(args), strategy_of(args).order
    # Looked up on every turn, since another task may have seen this listing fail.
    while len((listing := _listing(puzzle, order))[0]) < count:
        found, search = listing
        try:
            item = next(search, None)
        except Exception:
            _listing.cache_clear()  # a dead generator would pass for a finished list
            raise
        if item is None:
            break
        if isinstance(item, Tour):
            found.append(item)
        yield Progress(len(found), count)
    return listing[0]
