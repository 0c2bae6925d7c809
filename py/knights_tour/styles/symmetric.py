"""A tour of a whole rectangle with the highest symmetry that the board and the start allow.

A symmetry of a tour either shifts its numbers, which needs a closed tour, or reverses them.

- A shift by k keeps the colours if k is even and swaps them if k is odd. The symmetry must do
  the same to the board, which gives the conditions in `_kinds`.
- A reversal leaves at most two squares or moves in place. A mirror has a whole line of such
  squares or none, and no such move. So only a half turn can reverse a tour, about the centre.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..forced.budget import Budget
from ..model.board import Board, Square
from ..model.jobs import Job
from ..model.puzzle import Puzzle, Result, Status
from ..model.reasons import Reason
from ..model.tour import Listed, Tour
from ..proofs.rectangles import why_no_tour
from .chance import Chance
from .folding import Folded, Image, fold
from .rotations import quick_route
from .shuffled import random_route


class SymmetryKind(NamedTuple):
    image: Image
    reverses: bool = False
    closed: bool = True


def symmetric_tour(puzzle: Puzzle, chance: Chance, budget: Budget) -> Job[Result]:
    """For a plain puzzle that has a tour. A closed tour also answers a call for any tour."""
    board, start = puzzle.board, puzzle.start
    if reason := _why_none(board, start):
        return Result(Status.IMPOSSIBLE, reason=reason)
    for kind in _kinds(puzzle):
        squares = yield from _find(puzzle, kind, chance, budget)
        if isinstance(squares, list):
            cut = squares.index(start)
            return Result(Status.FOUND, Tour(board, Listed(squares[cut:] + squares[:cut])))
        if squares is Status.GAVE_UP:
            return Result(squares, reason=Reason("style.gave_up", steps=budget.steps))
    if puzzle.closed:
        return Result(Status.IMPOSSIBLE, reason=Reason("style.searched_closed", board=str(board)))
    reason = Reason("style.searched_start", (start,), board=str(board), square=start)
    return Result(Status.IMPOSSIBLE, reason=reason)


def _why_none(board: Board, start: Square) -> Reason | None:
    rows, cols = board.rows, board.cols
    if 4 in (rows, cols) and rows % 2 == cols % 2:
        return Reason("style.even_sides", board=str(board))
    if rows % 2 and cols % 2 and start == (rows // 2 + 1, cols // 2 + 1):
        return Reason("style.centre_start", (start,), board=str(board), square=start)
    return None


def _kinds(puzzle: Puzzle) -> Iterator[SymmetryKind]:
    """Every kind that the arguments above leave, the highest first."""
    rows, cols = puzzle.board.rows, puzzle.board.cols
    can_close = not why_no_tour(puzzle.board, puzzle.start, closed=True)
    has_odd_side = rows % 2 == 1 or cols % 2 == 1
    has_odd_halves = rows * cols % 4 == 2

    def quarter_turn(square: Square) -> Square:
        return square[1], rows + 1 - square[0]

    def half_turn(square: Square) -> Square:
        return rows + 1 - square[0], cols + 1 - square[1]

    def mirror(square: Square) -> Square:
        row, col = square
        return (row, cols + 1 - col) if rows % 2 else (rows + 1 - row, col)

    if can_close and rows == cols and rows % 4 == 2:
        yield SymmetryKind(quarter_turn)
    if can_close and (has_odd_halves or not has_odd_side):
        yield SymmetryKind(half_turn)
    if can_close and has_odd_side:
        yield SymmetryKind(half_turn, reverses=True)
    if has_odd_side and not puzzle.closed:
        yield SymmetryKind(half_turn, reverses=True, closed=False)
    if can_close and has_odd_halves:
        yield SymmetryKind(mirror)


def _find(
    puzzle: Puzzle, kind: SymmetryKind, chance: Chance, budget: Budget
) -> Job[list[Square] | Status]:
    """The squares of such a tour, from the puzzle's start if it is open."""
    folded = yield from fold(puzzle.board, kind.image, budget)
    if kind.reverses:
        centres = folded.centres()
        start = folded.copies[centres[0]][0] if kind.closed else puzzle.start
        first = folded.vertices[start]
        ends = [centre for centre in centres if centre != first]
        route = yield from _route(folded, first, ends, chance, budget)
        return folded.reflect(route, start) if isinstance(route, list) else route
    first = chance.pick(range(len(folded.links)))
    while True:  # where a half turn keeps the colours, half of all routes unfold into two loops
        route = yield from _route(folded, first, folded.links[first], chance, budget)
        if not isinstance(route, list):
            return route
        if squares := folded.repeat(route):
            return squares


def _route(
    folded: Folded, first: int, ends: list[int], chance: Chance, budget: Budget
) -> Job[list[int] | Status]:
    """Rotations are quick on a wide board. The forced-edge search is sure on a narrow one."""
    route = yield from quick_route(folded.links, first, ends, chance, budget)
    return route or (yield from random_route(folded.links, first, ends, chance, budget))
