"""The Search tab's tasks."""

from dataclasses import replace
from functools import lru_cache
from time import perf_counter

from ..model.board import moves_along
from ..model.jobs import Job
from ..model.limits import refuse_large_search
from ..model.puzzle import Puzzle
from ..search.narration import candidates, next_action
from ..search.ranking import Strategy
from ..search.trace import MAX_TRACE_SQUARES, MAX_TRACE_STEPS, Trace
from ..solver import answer
from .rules import compile_rule
from .wire import Json, Task, puzzle_of, reason_json, strategy_of

_LOOK_AHEAD = 3000  # steps run at once, so that a short search has its whole scrubber
_SECONDS_A_FRAME = 0.1


def step(args: Json) -> Task:
    """Go to `step`, then on by `jump` if there is one. A long way sends frames as parts."""
    try:
        trace = _trace(puzzle_of(args), _strategy(args))
        shown = perf_counter()
        for progress in _travel(trace, args):
            yield progress
            if perf_counter() - shown > _SECONDS_A_FRAME:
                yield _frame(trace)
                shown = perf_counter()
        return _frame(trace)
    except Exception:
        _trace.cache_clear()  # the user's rule failed in the middle of a step
        raise


def survey(args: Json) -> Task:
    """The same search from every start, a part each."""
    puzzle, strategy = puzzle_of(args), _strategy(args)
    refuse_large_search(puzzle.board.size, MAX_TRACE_SQUARES)
    for start in puzzle.board:
        result = yield from answer(replace(puzzle, route=(start,)), strategy, args["budget"])
        yield {"square": start, "status": result.status, "pops": result.pops}
    return {}


def _strategy(args: Json) -> Strategy:
    strategy = strategy_of(args)
    if args.get("rule") is not None:
        return replace(strategy, method=compile_rule(args["rule"]))
    return replace(strategy, method="warnsdorff") if strategy.method == "auto" else strategy


@lru_cache(maxsize=1)
def _trace(puzzle: Puzzle, strategy: Strategy) -> Trace:
    return Trace(puzzle, strategy)


def _travel(trace: Trace, args: Json) -> Job[None]:
    if trace.furthest == trace.first and not trace.search.found:
        yield from trace.to_tour(_LOOK_AHEAD)
    yield from trace.seek(args["step"])
    if args.get("jump") == "tour":
        yield from trace.to_tour(args.get("limit") or MAX_TRACE_STEPS)
    elif args.get("jump") == "dead_end":
        yield from trace.to_dead_end()
    elif args.get("jump") == "branch":
        yield from trace.out_of_branch()


def _frame(trace: Trace) -> Json:
    search = trace.search
    route, squares = search.route, search.graph.squares
    action, why = next_action(search)
    return {
        "step": search.steps,
        "first": trace.first,
        "furthest": trace.furthest,
        "goes_on": trace.goes_on,
        "last": search.exhausted or search.steps == MAX_TRACE_STEPS,
        "pushes": search.pushes,
        "pops": search.pops,
        "route": route,
        "moves": moves_along(route),
        "popped": squares[search.latest] if search.free[search.latest] else None,
        "candidates": [
            {**candidate._asdict(), "exits": candidate.weight} for candidate in candidates(search)
        ],
        "action": action,
        "why": reason_json(why),
        "visits": search.visits,
        "depths": trace.depths(),
        "interval": trace.interval,
    }
