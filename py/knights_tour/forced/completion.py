"""Finishing a route: puzzles, and the hints for someone who tours by hand."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ..model.board import Square, neighbours
from ..model.graph import graph_of
from ..model.jobs import Job
from ..model.limits import MAX_PUZZLE_SQUARES, refuse_large_search
from ..model.puzzle import Puzzle, Result, Status
from ..model.reasons import Reason
from ..model.tour import Listed, Tour
from ..proofs.puzzles import last_squares, why_no_tour
from .budget import DEFAULT_STEPS, Budget
from .finder import Finder
from .halves import why_no_first_half
from .routes import route_finder, route_found

HINT_STEPS = DEFAULT_STEPS // 4


class LastGood(NamedTuple):
    """The longest beginning of a route that is known to lead to a tour."""

    length: int  # in squares; 0 if even the start alone is not known to
    tour: Tour | None
    certain: bool  # False if a longer beginning was left undecided


def complete(puzzle: Puzzle, max_steps: int | None = None) -> Job[Result]:
    """A tour that solves the puzzle, or the reason why there is none."""
    refuse_large_search(puzzle.board.area, MAX_PUZZLE_SQUARES)
    return _complete(puzzle, Budget(max_steps or DEFAULT_STEPS))


def judge_moves(puzzle: Puzzle, max_steps: int | None = None) -> Job[dict[Square, Status]]:
    """For each legal next square, whether a tour can still be finished from there."""
    refuse_large_search(puzzle.board.area, MAX_PUZZLE_SQUARES)
    return _judge_moves(puzzle, Budget(max_steps or HINT_STEPS))


def last_good(puzzle: Puzzle, max_steps: int | None = None) -> Job[LastGood]:
    """How far back the route must be taken for a tour to be possible."""
    refuse_large_search(puzzle.board.area, MAX_PUZZLE_SQUARES)
    return _last_good(puzzle, Budget(max_steps or DEFAULT_STEPS))


def ruled_out(puzzle: Puzzle, budget: Budget) -> Job[Reason | None]:
    """Why there is no tour, if that shows without searching the whole board."""
    return why_no_tour(puzzle) or (yield from why_no_first_half(puzzle, budget))


def finder_for(puzzle: Puzzle, budget: Budget) -> Job[Finder | None]:
    """The search, with the puzzle's route in place."""
    _, cells, links = graph_of(puzzle.board)
    if budget.spend(len(links)):
        yield budget.progress()
    route = [cells[square] for square in puzzle.route]
    ends = [cells[square] for square in last_squares(puzzle)]
    return (yield from route_finder(links, route[0], ends, pairwise(route), budget))


def _complete(puzzle: Puzzle, budget: Budget) -> Job[Result]:
    board = puzzle.board
    if reason := (yield from ruled_out(puzzle, budget)):
        return Result(Status.IMPOSSIBLE, reason=reason)
    if len(puzzle.route) == board.size:
        return Result(Status.FOUND, Tour(board, Listed(puzzle.route)), pushes=board.size)
    finder = yield from finder_for(puzzle, budget)
    if finder is None:
        return Result(Status.IMPOSSIBLE, reason=Reason("puzzle.forced"))
    status = yield from finder.search()
    if status is Status.FOUND:
        squares, cells, _ = graph_of(board)
        route = [squares[cell] for cell in route_found(finder, cells[puzzle.start])]
        return Result(status, Tour(board, Listed(route)), pushes=board.size)
    if status is Status.IMPOSSIBLE:
        return Result(status, reason=Reason("puzzle.exhausted"))
    return Result(status, reason=Reason("puzzle.gave_up", steps=budget.steps))


def _judge_moves(puzzle: Puzzle, budget: Budget) -> Job[dict[Square, Status]]:
    knight = puzzle.route[-1]
    moves = [square for square in neighbours(puzzle.board, knight) if square not in puzzle.route]
    verdicts = dict.fromkeys(moves, Status.IMPOSSIBLE)
    if (yield from ruled_out(puzzle, budget)):
        return verdicts
    finder = yield from finder_for(puzzle, budget)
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
