"""Picks the method for a puzzle, and runs it within a budget.

The heavier methods are imported when first needed, so that the page starts sooner.
"""

from collections.abc import Generator
from dataclasses import replace

from .model.jobs import Job, Progress
from .model.limits import MAX_SEARCH_SQUARES, refuse_large_search
from .model.puzzle import Puzzle, Result, Status
from .model.reasons import InputError, Reason
from .model.tour import Listed, Tour
from .proofs.puzzles import why_no_tour
from .search.fast import FastSearch
from .search.ranking import Strategy

# Some seconds each. Plain backtracking needs 6,484,066 steps from a corner of 8x8.
_BACKTRACK_STEPS = 10_000_000
_RANKED_STEPS = 1_000_000
# Past this size Warnsdorff's rule is slower than building from blocks.
_GREEDY_SQUARES = 1024


def answer(
    puzzle: Puzzle,
    strategy: Strategy,
    max_steps: int | None = None,
    style: str = "",
    seed: int = 0,
) -> Job[Result]:
    """A tour, a proof that there is none, or the admission that the budget ran out."""
    if style:
        return (yield from _progress_only(improving(puzzle, strategy, style, seed, max_steps)))
    if strategy.method == "auto":
        return (yield from _auto(puzzle, strategy, max_steps))
    if reason := why_no_tour(puzzle):
        return Result(Status.IMPOSSIBLE, reason=reason)
    return (yield from _search(puzzle, strategy, max_steps or default_budget(strategy)))


def improving(
    puzzle: Puzzle, strategy: Strategy, style: str, seed: int, max_steps: int | None = None
) -> Generator[Progress | Tour, None, Result]:
    """The answer in a style. Between reports of progress comes each tour that is the best so far.

    Whoever stops early can keep the latest. The last one is the result's.
    """
    from .styles.choice import styled

    if strategy.method != "auto":
        raise InputError(Reason("style.needs_auto"))
    return styled(puzzle, style, seed, max_steps)


def default_budget(strategy: Strategy) -> int:
    if strategy.method == "auto":
        from .forced.budget import DEFAULT_STEPS

        return DEFAULT_STEPS
    return _BACKTRACK_STEPS if strategy.method == "backtrack" else _RANKED_STEPS


def _progress_only(work: Generator[Progress | Tour, None, Result]) -> Job[Result]:
    try:
        while True:
            if isinstance(item := next(work), Progress):
                yield item
    except StopIteration as stop:
        result: Result = stop.value
        return result


def _auto(puzzle: Puzzle, strategy: Strategy, max_steps: int | None) -> Job[Result]:
    board = puzzle.board
    if not puzzle.is_plain:
        from .forced.completion import complete

        return replace((yield from complete(puzzle, max_steps)), method="forced_edges")
    if reason := why_no_tour(puzzle):
        return Result(Status.IMPOSSIBLE, reason=reason)
    if board.size <= _GREEDY_SQUARES and not puzzle.closed:
        # One step a square: good only if the rule never has to backtrack.
        ties = "roth" if strategy.ties == "first" else strategy.ties
        result = yield from _search(
            puzzle, Strategy("warnsdorff", strategy.order, ties), board.size
        )
        if result.tour:
            return result
    from .construction import construct

    tour = yield from construct(board, puzzle.start, puzzle.closed)
    return Result(Status.FOUND, tour, method="construction")


def _search(puzzle: Puzzle, strategy: Strategy, budget: int) -> Job[Result]:
    refuse_large_search(puzzle.board.size, MAX_SEARCH_SQUARES)
    search = FastSearch(puzzle, strategy)
    while not (search.found or search.exhausted or search.steps >= budget):
        yield Progress(search.steps, budget)
        search.run(min(strategy.pace, budget - search.steps))

    result = Result(Status.FOUND, pushes=search.pushes, pops=search.pops, method="search")
    if search.found:
        return replace(result, tour=Tour(puzzle.board, Listed(search.route)))
    if search.exhausted:
        reason = Reason("search.exhausted", pushes=search.pushes)
        return replace(result, status=Status.IMPOSSIBLE, reason=reason)
    code = "search.gave_up_plain" if strategy.method == "backtrack" else "search.gave_up"
    return replace(result, status=Status.GAVE_UP, reason=Reason(code, steps=budget))
