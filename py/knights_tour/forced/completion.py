"""Finishing a route: puzzles, and the hints for someone who tours by hand.

A tour becomes a cycle through one extra vertex, which is joined to the start and to every
square that might come last. The forced-edge search then looks for that cycle.
"""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ..model.board import Square, neighbours
from ..model.graph import graph_of
from ..model.jobs import Job
from ..model.puzzle import MAX_PUZZLE_SQUARES, Puzzle, Result, Status
from ..model.reasons import InputError, Reason
from ..model.tour import Listed, Tour
from ..proofs.puzzles import last_squares, obstacle
from . import DEFAULT_STEPS as DEFAULT_STEPS
from . import Budget, Finder, prepare

HINT_STEPS = DEFAULT_STEPS // 4


class LastGood(NamedTuple):
    """The longest beginning of a route that is known to lead to a tour."""

    length: int  # in squares; 0 if even the start alone is not known to
    tour: Tour | None
    certain: bool  # False if a longer beginning was left undecided


def complete(puzzle: Puzzle, max_steps: int | None = None) -> Job[Result]:
    """A tour that solves the puzzle, or the reason why there is none."""
    refuse_too_large(puzzle)
    return _complete(puzzle, Budget(max_steps or DEFAULT_STEPS))


def judge_moves(puzzle: Puzzle, max_steps: int | None = None) -> Job[dict[Square, Status]]:
    """For each legal next square, whether a tour can still be finished from there."""
    refuse_too_large(puzzle)
    return _judge_moves(puzzle, Budget(max_steps or HINT_STEPS))


def last_good(puzzle: Puzzle, max_steps: int | None = None) -> Job[LastGood]:
    """How far back the route must be taken for a tour to be possible."""
    refuse_too_large(puzzle)
    return _last_good(puzzle, Budget(max_steps or DEFAULT_STEPS))


def refuse_too_large(puzzle: Puzzle) -> None:
    area = puzzle.board.rows * puzzle.board.cols
    if area > MAX_PUZZLE_SQUARES:
        raise InputError(Reason("input.search_too_large", size=area, limit=MAX_PUZZLE_SQUARES))


def finder_for(puzzle: Puzzle, budget: Budget) -> Job[Finder | None]:
    """The search, with the puzzle's route in place. The extra vertex is the last one."""
    _, cells, links = graph_of(puzzle.board)
    if budget.spend(len(links)):
        yield budget.progress()
    extra = len(links)
    ends = [cells[square] for square in (puzzle.start, *last_squares(puzzle))]
    links = [*links, tuple(ends)]
    for cell in ends:
        links[cell] += (extra,)
    route = [extra, *(cells[square] for square in puzzle.route)]
    return (yield from prepare(links, pairwise(route), budget))


def _complete(puzzle: Puzzle, budget: Budget) -> Job[Result]:
    board = puzzle.board
    if reason := obstacle(puzzle):
        return Result(Status.IMPOSSIBLE, reason=reason)
    if len(puzzle.route) == board.size:
        return Result(Status.FOUND, Tour(board, Listed(puzzle.route)), pushes=board.size)
    finder = yield from finder_for(puzzle, budget)
    if finder is None:
        return Result(Status.IMPOSSIBLE, reason=Reason("puzzle.forced"))
    status = yield from finder.search()
    if status is Status.FOUND:
        return Result(status, _tour_along(finder.cycle(), puzzle), pushes=board.size)
    if status is Status.IMPOSSIBLE:
        return Result(status, reason=Reason("puzzle.exhausted"))
    return Result(status, reason=Reason("puzzle.gave_up", steps=budget.steps))


def _tour_along(cycle: list[int], puzzle: Puzzle) -> Tour:
    """Cut the cycle open at the extra vertex."""
    squares = graph_of(puzzle.board).squares
    cut = cycle.index(len(squares))
    route = [squares[cell] for cell in cycle[cut + 1 :] + cycle[:cut]]
    return Tour(puzzle.board, Listed(route if route[0] == puzzle.start else route[::-1]))


def _judge_moves(puzzle: Puzzle, budget: Budget) -> Job[dict[Square, Status]]:
    knight = puzzle.route[-1]
    moves = [square for square in neighbours(puzzle.board, knight) if square not in puzzle.route]
    verdicts = dict.fromkeys(moves, Status.IMPOSSIBLE)
    finder = None if obstacle(puzzle) else (yield from finder_for(puzzle, budget))
    if finder is None:
        return verdicts
    cells = graph_of(puzzle.board).cells
    mark = len(finder.edges.trail)
    for judged, square in enumerate(moves):
        budget.share(len(moves) - judged)
        if finder.edges.use(cells[knight], cells[square]):
            verdicts[square] = yield from finder.search()
        finder.edges.undo(mark)
    return verdicts


def _last_good(puzzle: Puzzle, budget: Budget) -> Job[LastGood]:
    """Bisect, since every beginning of a good beginning is good."""
    route = puzzle.route
    good, tour = 0, None
    bad, certain = len(route) + 1, True
    length = len(route)  # most routes that are asked about are still good
    while good + 1 < bad:
        budget.share((bad - good).bit_length())
        result = yield from _complete(replace(puzzle, route=route[:length]), budget)
        if result.tour:
            good, tour = length, result.tour
        else:
            bad, certain = length, result.status is Status.IMPOSSIBLE
        length = (good + bad) // 2
        yield budget.progress()
    return LastGood(good, tour, certain)
