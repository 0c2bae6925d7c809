"""Which questions each style serves, and with which search."""

from collections.abc import Generator
from dataclasses import replace

from ..forced.budget import DEFAULT_STEPS, Budget
from ..model.jobs import Progress
from ..model.limits import MAX_PUZZLE_SQUARES
from ..model.puzzle import Puzzle, Result, Status
from ..model.reasons import InputError, Reason
from ..model.tour import Listed, Tour
from ..proofs.puzzles import why_no_tour
from .annealing import anneal
from .chance import Chance
from .prices import CROSSINGS, TURNS
from .shuffled import random_tour
from .symmetric import symmetric_tour

MAX_SIDES = {"symmetric": 100, "few_crossings": 30, "few_turns": 30}

_MEASURES = {"few_crossings": CROSSINGS, "few_turns": TURNS}


def styled(
    puzzle: Puzzle, style: str, seed: int, max_steps: int | None
) -> Generator[Progress | Tour, None, Result]:
    """Refuses at once what the style cannot serve."""
    board = puzzle.board
    if style in MAX_SIDES and max(board.rows, board.cols) > MAX_SIDES[style]:
        raise InputError(Reason("style.side_too_long", board=str(board), limit=MAX_SIDES[style]))
    if board.area > MAX_PUZZLE_SQUARES:
        reason = Reason("style.too_many_squares", size=board.area, limit=MAX_PUZZLE_SQUARES)
        raise InputError(reason)
    if style == "symmetric" and not puzzle.is_plain:
        raise InputError(Reason("style.needs_rectangle"))
    return _styled(puzzle, style, Chance(seed), max_steps)


def _styled(
    puzzle: Puzzle, style: str, chance: Chance, max_steps: int | None
) -> Generator[Progress | Tour, None, Result]:
    board, budget = puzzle.board, Budget(max_steps or DEFAULT_STEPS)
    if reason := why_no_tour(puzzle):
        return Result(Status.IMPOSSIBLE, reason=reason)
    has_choices = len(puzzle.route) < board.size
    if not has_choices:
        result = Result(Status.FOUND, Tour(board, Listed(puzzle.route)))
    elif style == "symmetric":
        result = replace((yield from symmetric_tour(puzzle, chance, budget)), method="symmetry")
    else:
        result = replace((yield from random_tour(puzzle, chance, budget)), method="forced_edges")
    if result.tour is None:
        return result
    yield result.tour
    if has_choices and style in _MEASURES:
        best = yield from anneal(puzzle, result.tour, _MEASURES[style], chance, max_steps)
        result = replace(result, tour=best, method="annealing")
    return replace(result, pushes=board.size)
