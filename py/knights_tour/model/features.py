"""What can be measured on a route: crossings, turns, symmetry and equal sums.

The first three belong to the drawn line, so a closed route includes its move home.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise, product
from typing import Literal

from .board import STEPS, Board, Square

MAX_FEATURE_SQUARES = 10_000

Symmetry = Literal["quarter_turn", "half_turn", "mirror"]
Segment = tuple[Square, Square]  # a move without its direction: the upper square comes first

_DOWNWARDS = [step for step in STEPS.values() if step[0] > 0]


def segment(a: Square, b: Square) -> Segment:
    return (a, b) if a < b else (b, a)


def line_of(route: Sequence[Square], closed: bool) -> set[Segment]:
    return {segment(a, b) for a, b in pairwise([*route, route[0]] if closed else route)}


def crossers(move: Segment) -> list[Segment]:
    """Every move that would cross this one, on a board without edges."""
    (row, col), (end_row, end_col) = move
    return [
        ((row + a[0], col + a[1]), (row + b[0], col + b[1]))
        for a, b in _crossers_at_origin((end_row - row, end_col - col))
    ]


def continuations(move: Segment) -> list[Segment]:
    """The two moves that would carry this one straight on."""
    a, b = move
    return [((2 * a[0] - b[0], 2 * a[1] - b[1]), a), (b, (2 * b[0] - a[0], 2 * b[1] - a[1]))]


def count_crossings(line: set[Segment]) -> int:
    """Pairs of moves that cross between their ends. Three through one point are three pairs."""
    return sum(len(line.intersection(crossers(move))) for move in line) // 2


def count_turns(line: set[Segment], closed: bool) -> int:
    """Squares whose two moves are not in one straight line."""
    straight = sum(len(line.intersection(continuations(move))) for move in line) // 2
    joints = len(line) if closed else max(len(line) - 1, 0)
    return joints - straight


def symmetry_of(line: set[Segment]) -> Symmetry | None:
    """The highest symmetry of the line. A line without moves has them all."""
    rows = [row for move in line for row, _ in move] or [1]
    cols = [col for move in line for _, col in move] or [1]
    top, bottom, left, right = min(rows), max(rows), min(cols), max(cols)
    images: list[tuple[Symmetry, Callable[[int, int], Square]]] = [
        ("quarter_turn", lambda row, col: (top + col - left, right - row + top)),
        ("half_turn", lambda row, col: (top + bottom - row, left + right - col)),
        ("mirror", lambda row, col: (row, left + right - col)),
        ("mirror", lambda row, col: (top + bottom - row, col)),
        ("mirror", lambda row, col: (top + col - left, left + row - top)),  # the two diagonals
        ("mirror", lambda row, col: (bottom - col + left, right - row + top)),
    ]
    for symmetry, image in images:
        if all(segment(image(*a), image(*b)) in line for a, b in line):
            return symmetry
    return None


def common_sum(board: Board, route: Sequence[Square]) -> int | None:
    """The one sum of every row and every column of a square board, if they have one."""
    rows, cols = Counter[int](), Counter[int]()
    for number, (row, col) in enumerate(route, 1):
        rows[row] += number
        cols[col] += number
    sums = {*rows.values(), *cols.values()}
    is_full_square = len(rows) == board.rows == board.cols == len(cols)
    return sums.pop() if is_full_square and len(sums) == 1 else None


@cache
def _crossers_at_origin(step: Square) -> list[Segment]:
    """Two segments cross if each has the other's ends on opposite sides."""
    move = (0, 0), step
    nearby = [
        ((row, col), (row + down, col + right))
        for row, col, (down, right) in product(range(-1, 2), range(-3, 4), _DOWNWARDS)
    ]
    return [other for other in nearby if _separates(move, other) and _separates(other, move)]


def _separates(move: Segment, other: Segment) -> bool:
    (row, col), (end_row, end_col) = move
    one, two = [(end_row - row) * (c - col) - (end_col - col) * (r - row) for r, c in other]
    return one * two < 0
