"""The Solve tab's tasks: one tour, and the list of tours in order."""

from collections.abc import Generator
from dataclasses import replace
from time import perf_counter
from typing import Any

from ..model.jobs import Job, Progress
from ..model.puzzle import Puzzle, Result, Status
from ..model.reasons import GaveUp, InputError, Reason
from ..model.tour import Tour
from ..proofs.puzzles import why_no_tour
from ..search.ranking import Strategy
from ..solver import answer, default_budget, improving
from .memory import Memory, Series
from .wire import Json, Task, puzzle_of, reason_json, strategy_of, tour_json

MAX_LISTED = 10_000
_SECONDS_A_PICTURE = 0.1


def solve(args: Json, memory: Memory) -> Task:
    """With `n`, the n-th tour in order. With a style, each better tour is a part."""
    puzzle, strategy = puzzle_of(args), strategy_of(args)
    budget = args.get("max_steps") or default_budget(strategy)
    status = None
    if args.get("n"):
        result = yield from _nth(args, memory)
    elif args.get("style"):
        result = yield from _styled(args, puzzle, strategy)
    elif tour := (yield from _out_of_reach(args, memory, budget)):
        result, status = Result(Status.FOUND, tour), "slow"
    else:
        result = yield from answer(puzzle, strategy, args.get("max_steps"))

    if len(puzzle.route) == puzzle.board.size:
        result = replace(result, method="given")
    elif result.method == "search" and not result.pops:
        result = replace(result, method="straight")
    memory.keep("tour", _question(args), result.tour)
    return {
        "status": status or result.status,
        "reason": reason_json(result.reason),
        "tour": tour_json(result.tour),
        "method": result.method,
        "pushes": result.pushes,
        "pops": result.pops,
        "budget": budget if result.status == Status.GAVE_UP else 0,
    }


def solved_tour(args: Json, memory: Memory) -> Job[Tour]:
    """The tour that `solve` gives for a question."""
    if not memory.recall("tour", _question(args)):
        yield from (item for item in solve(args, memory) if isinstance(item, Progress))
    tour: Tour = memory.recall("tour", _question(args))
    return tour


def gallery(args: Json, memory: Memory) -> Task:
    """Tours `first` to `last`, a part each, after the one before them to compare with."""
    listing, last = _listing(args, memory), min(args["last"], MAX_LISTED)
    for n in range(max(args["first"] - 1, 1), last + 1):
        if not (yield from listing.reach(n)):
            return {"more": False, "capped": False}
        yield {"n": n, "squares": list(listing.items[n - 1])}
    more = yield from listing.reach(last + 1)
    return {"more": more and last < MAX_LISTED, "capped": more}


def save_gallery(args: Json, memory: Memory) -> Task:
    """The first `last` tours as numbered boards, a part each."""
    listing = _listing(args, memory)
    yield from listing.reach(args["last"])
    for tour in listing.items[: args["last"]]:
        yield f"{tour}\n\n"
    return {}


def _question(args: Json) -> Json:
    return {key: value for key, value in args.items() if value}


def _nth(args: Json, memory: Memory) -> Job[Result]:
    n = int(args["n"])
    if reason := why_no_tour(puzzle_of(args)):
        return Result(Status.IMPOSSIBLE, reason=reason)
    listing = _listing(args, memory)
    if not (yield from listing.reach(n)):
        raise InputError(Reason("page.too_few", n=str(n), count=len(listing.items)))
    return Result(Status.FOUND, listing.items[n - 1], method="listed")


def _styled(args: Json, puzzle: Puzzle, strategy: Strategy) -> Generator[Any, None, Result]:
    """The best tour so far is a part, but no more often than the eye can follow."""
    style, seed = args["style"], int(args.get("seed") or 0)
    work = improving(puzzle, strategy, style, seed, args.get("max_steps"))
    unsent, sent_at = None, perf_counter()
    try:
        while True:
            item = next(work)
            if isinstance(item, Progress):
                yield item
            elif style.startswith("few_"):  # the other styles stop at their first tour
                unsent = item
            if unsent and perf_counter() - sent_at > _SECONDS_A_PICTURE:
                yield tour_json(unsent)
                unsent, sent_at = None, perf_counter()
    except StopIteration as stop:
        result: Result = stop.value
        return result


def _out_of_reach(args: Json, memory: Memory, budget: int) -> Job[Tour | None]:
    """The tour that plain backtracking would reach, if it would run out of budget first."""
    if args.get("method") != "backtrack" or why_no_tour(puzzle_of(args)):
        return None
    from .estimating import estimate_of

    try:
        estimate = yield from estimate_of(args, memory)
    except (InputError, GaveUp):  # with no estimate, the search itself must tell
        return None
    # Nearly every push is popped again, and an estimate may be a fifth too low.
    return estimate.tour if 2.5 * estimate.pushes > budget else None


def _listing(args: Json, memory: Memory) -> Series[Tour]:
    from ..forced.listing import list_tours

    puzzle, order = puzzle_of(args), strategy_of(args).order
    return memory.series("listing", (puzzle, order), lambda: list_tours(puzzle, order))
