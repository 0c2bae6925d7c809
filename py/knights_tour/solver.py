"""Picks the method for a puzzle, and runs it within a budget.

The heavier methods are imported when first needed, so that the page starts sooner.
"""

from dataclasses import replace

from .model.jobs import Job, Progress
from .model.puzzle import Puzzle, Result, Status
from .model.reasons import InputError, Reason, one_of, whole_number
from .model.tour import Listed, Tour
from .parsing.orders import read_order
from .proofs.rectangles import refutation
from .search.fast import Search
from .search.ranking import METHODS, TIES, Rule, Strategy

MAX_SEARCH_SQUARES = 40_000
_MAX_STEPS = 10**15
# Some seconds each. Plain backtracking needs 6,484,066 steps from a corner of 8x8.
_BACKTRACK_STEPS = 10_000_000
_RANKED_STEPS = 1_000_000
# Past this size Warnsdorff's rule is slower than building from blocks.
_GREEDY_SQUARES = 1024


def read_strategy(method: str | Rule, order: str, ties: str) -> Strategy:
    """A strategy from what a user typed."""
    if not callable(method):
        one_of("method", method, METHODS)
    return Strategy(method, read_order(order), one_of("ties", ties, TIES))


def read_budget(max_steps: int | None) -> int | None:
    return None if max_steps is None else whole_number("max_steps", max_steps, _MAX_STEPS)


def answer(puzzle: Puzzle, strategy: Strategy, max_steps: int | None = None) -> Job[Result]:
    """A tour, a proof that there is none, or the admission that the budget ran out."""
    if strategy.method == "auto":
        return (yield from _auto(puzzle, strategy.order, max_steps))
    if reason := disproof(puzzle):
        return Result(Status.IMPOSSIBLE, reason=reason)
    return (yield from _search(puzzle, strategy, max_steps or default_budget(strategy)))


def disproof(puzzle: Puzzle) -> Reason | None:
    """Why no tour exists, if that can be seen without searching."""
    if puzzle.is_plain:
        return refutation(puzzle.board, puzzle.start, puzzle.closed)
    from .proofs.puzzles import obstacle

    return obstacle(puzzle)


def default_budget(strategy: Strategy) -> int:
    if strategy.method == "auto":
        from .forced.completion import DEFAULT_STEPS

        return DEFAULT_STEPS
    return _BACKTRACK_STEPS if strategy.method == "backtrack" else _RANKED_STEPS


def refuse_large_search(puzzle: Puzzle, limit: int = MAX_SEARCH_SQUARES) -> None:
    if puzzle.board.size > limit:
        raise InputError(Reason("input.search_too_large", size=puzzle.board.size, limit=limit))


def _auto(puzzle: Puzzle, order: str, max_steps: int | None) -> Job[Result]:
    board = puzzle.board
    if not puzzle.is_plain:
        from .forced.completion import complete

        return replace((yield from complete(puzzle, max_steps)), method="forced_edges")
    if reason := disproof(puzzle):
        return Result(Status.IMPOSSIBLE, reason=reason)
    if board.size <= _GREEDY_SQUARES and not puzzle.closed:
        # One step a square: good only if the rule never has to backtrack.
        result = yield from _search(puzzle, Strategy("warnsdorff", order, "roth"), board.size)
        if result.tour:
            return result
    from .construction import construct

    tour = yield from construct(board, puzzle.start, puzzle.closed)
    return Result(Status.FOUND, tour, pushes=board.size, method="construction")


def _search(puzzle: Puzzle, strategy: Strategy, budget: int) -> Job[Result]:
    refuse_large_search(puzzle)
    search = Search(puzzle, strategy)
    while not (search.found or search.exhausted or search.steps >= budget):
        yield Progress(search.steps, budget)
        search.run(min(strategy.pace, budget - search.steps))

    result = Result(Status.FOUND, pushes=search.pushes, pops=search.pops, method="search")
    if search.found:
        return replace(result, tour=Tour(puzzle.board, Listed(search.route)))
    if search.exhausted:
        reason = Reason("search.exhausted", pushes=search.pushes)
        return replace(result, status=Status.IMPOSSIBLE, reason=reason)
    return replace(result, status=Status.GAVE_UP, reason=Reason("search.gave_up", steps=budget))
