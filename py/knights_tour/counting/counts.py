"""How many tours: first the quick proofs that there are none, then the sweep."""

from ..model.board import Board, Square
from ..model.jobs import Job
from ..model.reasons import Reason
from . import reach
from .pairings import count_cycles
from .problem import pose, representatives
from .schedule import schedule


def count_tours(board: Board, start: Square | None, closed: bool) -> Job[int]:
    """With a start, the tours that leave it. Without, each route once, either way round."""
    if board.size == 1:
        return 0 if closed else 1
    problem = yield from pose(board, start, "closed" if closed else "open")
    if problem is None:
        return 0
    stages = yield from schedule(problem, tallies=0)
    total, _ = yield from count_cycles(stages, [], problem.bits)
    return 2 * total if closed and start else total


def count_each_start(board: Board, closed: bool) -> Job[dict[Square, int]]:
    """For every square, the tours that leave it."""
    reach.check_starts(board)
    if closed or board.size == 1:  # then every square is like any other
        count = yield from count_tours(board, next(iter(board)), closed)
        return dict.fromkeys(board, count)
    problem = yield from pose(board, None, "each")
    if problem is None:
        return dict.fromkeys(board, 0)

    # A route leaves a square, one way round, if it ends there. So one sweep over all routes will
    # do, with a tally for each square, or for just one of those that symmetry makes alike.
    like = yield from representatives(board)
    stages = yield from schedule(problem, tallies=len({like[end] for end in problem.ends}))
    # The last of each kind, since a tally takes no room until the sweep comes to its square.
    last = {like[stage.step.end]: stage.step.end for stage in stages if stage.step.end}
    tallied = [end for stage in stages if (end := stage.step.end) and last[like[end]] == end]
    _, tallies = yield from count_cycles(stages, tallied, problem.bits)
    counts = {like[square]: tally for square, tally in zip(tallied, tallies, strict=True)}
    return {square: counts.get(kind, 0) for square, kind in like.items()}


def describe(board: Board, start: Square | None, closed: bool, total: int) -> Reason:
    """The figure, and exactly what it counts."""
    name = "closed" if closed else "open"
    if start:
        name += "_from"
    if not total:
        name += "_none"
    figure = {"total": f"{total:,}"} if total else {}
    if start:
        return Reason(f"count.{name}", (start,), start=start, **figure)
    return Reason(f"count.{name}", (), **figure)
