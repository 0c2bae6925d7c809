"""The Learn tab's tasks."""

from dataclasses import replace
from itertools import islice
from time import perf_counter

from ..model.board import DEFAULT_ORDER, direction_between, moves_along
from ..model.jobs import Job, Progress, as_part
from ..model.puzzle import Puzzle
from ..model.reasons import InputError, Reason
from ..model.tour import Listed, Tour
from ..search.log import log_lines
from ..search.narration import candidates, next_action
from ..search.ranking import WEIGHED_METHODS, Strategy
from ..search.trace import MAX_TRACE_SQUARES, MAX_TRACE_STEPS, Trace
from ..solver import answer
from .memory import Memory
from .rules import UserRule
from .wire import Json, Task, board_of, end_of, puzzle_of, reason_json, strategy_of, tour_json

_LOOK_AHEAD = 3000  # steps run at once, so that a short search has its whole scrubber
_SECONDS_A_FRAME = 0.1
_LOGGED_STEPS = 200_000
_LINES_A_PART = 500


def step(args: Json, memory: Memory) -> Task:
    """Go to `step`, then on by `jump` if there is one. A long way sends frames as parts."""
    puzzle = puzzle_of(args)
    _refuse_large(puzzle.board.size)
    question = puzzle, args.get("order"), args.get("method"), args.get("ties"), args.get("rule")
    trace = yield from memory.answer("trace", question, lambda: _new_trace(puzzle, args))
    try:
        shown = perf_counter()
        for progress in _travel(trace, args):
            yield progress
            if perf_counter() - shown > _SECONDS_A_FRAME:
                yield _frame(trace, args)
                shown = perf_counter()
        return _frame(trace, args)
    except InputError:
        memory.forget("trace")  # the user's rule failed in the middle of a step
        raise


def log(args: Json, _: Memory) -> Task:
    """The reference log in parts, up to the first tour or a limit."""
    puzzle = puzzle_of(args)
    lines = log_lines(puzzle, _strategy(args), _LOGGED_STEPS, args["first"])
    pushes = 0
    while part := list(islice(lines, _LINES_A_PART)):
        pushes += len(part)
        yield "\n".join(part) + "\n"
        yield Progress(2 * pushes, _LOGGED_STEPS)
    is_cut = 2 * pushes >= _LOGGED_STEPS
    return {"note": reason_json(Reason("page.log_cut" if is_cut else "page.log", count=pushes))}


def survey(args: Json, _: Memory) -> Task:
    """The same search from every start, a part each."""
    board, strategy = board_of(args), _strategy(args)
    _refuse_large(board.size)
    for done, start in enumerate(board):
        puzzle = Puzzle(board, (start,), end_of(args, board), bool(args.get("closed")))
        job = answer(puzzle, strategy, args["budget"])
        result = yield from as_part(Progress(done, board.size), job)
        counts = {"pushes": result.pushes, "pops": result.pops}
        yield {"square": start, "status": result.status, **counts}
    return {}


def _refuse_large(size: int) -> None:
    if size > MAX_TRACE_SQUARES:
        raise InputError(Reason("page.search_too_large", size=size, limit=MAX_TRACE_SQUARES))


def _strategy(args: Json) -> Strategy:
    if args.get("rule") is not None:
        return Strategy(UserRule(args["rule"]), args.get("order") or DEFAULT_ORDER)
    strategy = strategy_of(args)
    return replace(strategy, method="warnsdorff") if strategy.method == "auto" else strategy


def _new_trace(puzzle: Puzzle, args: Json) -> Job[Trace]:
    trace = Trace(puzzle, _strategy(args))
    try:
        if not trace.search.found:
            yield from trace.to_tour(_LOOK_AHEAD)
    except InputError:  # a rule that fails later can still be stepped up to there
        return Trace(puzzle, _strategy(args))
    return trace


def _travel(trace: Trace, args: Json) -> Job[None]:
    yield from trace.seek(args["step"])
    jump = args.get("jump") or {}
    if jump.get("to") == "tour":
        yield from trace.to_tour(jump.get("limit") or MAX_TRACE_STEPS)
    elif jump.get("to") == "dead_end":
        yield from trace.to_dead_end()
    elif jump.get("to") == "branch":
        yield from trace.out_of_branch()


def _frame(trace: Trace, args: Json) -> Json:
    search = trace.search
    route, squares, method = search.route, search.graph.squares, search.strategy.method
    rule = method if isinstance(method, UserRule) else None
    if rule:
        rule.forget_output()
    options = candidates(search)  # this runs the rule on the top square's moves
    printed = rule.output if rule else ""
    action, why = next_action(search)
    # Plain backtracking looks at no weights, so it shows none.
    is_weighed = bool(rule) or method in WEIGHED_METHODS
    popped = squares[search.latest] if search.free[search.latest] else None
    return {
        "step": search.steps,
        "last": search.exhausted or search.steps == MAX_TRACE_STEPS,
        "pushes": search.pushes,
        "pops": search.pops,
        "route": route,
        "moves": moves_along(route),
        "popped": popped,
        # The top has tried nothing yet, unless the search has just come back to it.
        "last_tried": direction_between(route[-1], popped) if route and popped else "0",
        "candidates": [
            {**option._asdict(), "weight": option.weight if is_weighed else None}
            for option in options
        ],
        "action": action,
        "why": reason_json(why),
        "tour": tour_json(Tour(search.puzzle.board, Listed(route))) if search.found else None,
        "visits": list(zip(squares, search.visits, strict=True)) if args.get("heat") else None,
        "printed": printed,
        "chart": {
            "first": trace.first,
            "furthest": trace.furthest,
            "goes_on": trace.goes_on,
            "interval": trace.interval,
            "depths": trace.depths(),
        },
    }
