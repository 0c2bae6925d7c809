"""The likely bug behind a wrong board. It is named only if it explains every fault in sight."""

from collections.abc import Callable
from itertools import pairwise

from ..model.board import Board, Square
from ..model.reasons import Reason
from .reading.drafts import is_jump
from .report import Report

JUMPS = [(down, right) for down in range(-2, 3) for right in range(-2, 3) if abs(down * right) == 2]
MAX_EXPLAINED_SQUARES = 2500
_SMALLEST_WRAPPED = 5  # on a narrower board, most wrong steps are some jump round an edge
_SHORTEST_ROUTE = 4  # fewer squares are no evidence of anything

Wrap = Callable[[Board, Square], Square]
Places = dict[int, list[Square]]  # where each number stands


def _into_next_row(board: Board, square: Square) -> Square:
    """In C, a[1][8] of an 8x8 array is a[2][0]."""
    row, col = divmod((square[0] - 1) * board.cols + square[1] - 1, board.cols)
    return row + 1, col + 1


def _from_far_side(board: Board, square: Square) -> Square:
    """In Python, a[-1] is the last row."""
    row, col = square
    return row + board.rows * (row < 1), col + board.cols * (col < 1)


WRAPS: tuple[Wrap, ...] = _into_next_row, _from_far_side


def offset_between(origin: Square, landing: Square) -> Square:
    return landing[0] - origin[0], landing[1] - origin[1]


def is_slip(offset: Square) -> bool:
    """Whether this could be a knight's move, mistyped."""
    return offset not in JUMPS and 0 < max(map(abs, offset)) <= 3


def likely_cause(report: Report) -> Reason | None:
    board = report.board
    if report.bad_number is None or board.area > MAX_EXPLAINED_SQUARES:
        return None
    if report.unfinished:
        return _cause_of_stop(report)
    if report.printed:
        is_short = len(report.printed) <= 2 * MAX_EXPLAINED_SQUARES
        return _cause_in_route(board, list(report.printed)) if is_short else None
    places: Places = {}
    for row in range(1, board.rows + 1):
        for col, number in enumerate(report.layout.numbers_in(row, range(1, board.cols + 1)), 1):
            if number > 0:
                places.setdefault(number, []).append((row, col))
    return _cause_in_grid(board, places) if len(places) >= _SHORTEST_ROUTE else None


def _cause_of_stop(report: Report) -> Reason | None:
    if report.legal_length < _SHORTEST_ROUTE:
        return None
    free = [
        (row, col)
        for row, col in _around(report.layout.square_at(report.legal_length))
        if (row, col) in report.board and report.layout.numbers_in(row, range(col, col + 1))[0] < 1
    ]
    if report.legal_length == report.board.size - 1:
        return Reason("cause.last_not_marked" if free else "cause.one_short")
    return None if free else Reason("cause.no_backtracking")


def _cause_in_grid(board: Board, places: Places) -> Reason | None:
    numbers = sorted(places)
    has_gaps = numbers[-1] > len(numbers)
    if any(len(squares) > 1 for squares in places.values()):
        return Reason("cause.left_behind") if not has_gaps and _is_tree(places) else None
    route = [places[number][0] for number in numbers]
    if not has_gaps:
        return _cause_in_route(board, route)
    # One large last number could be any slip.
    if len(route) == board.size < numbers[-2] and all(is_jump(*step) for step in pairwise(route)):
        return Reason("cause.counter")
    return None


def _is_tree(places: Places) -> bool:
    """Every number is a move on from the number before, as the depths of a search are."""
    return all(
        any(is_jump(origin, square) for origin in places[number - 1])
        for number, squares in places.items()
        if number > 1
        for square in squares
    )


def _cause_in_route(board: Board, route: list[Square]) -> Reason | None:
    if len(route) < _SHORTEST_ROUTE:
        return None
    breaks = [step for step in pairwise(route) if not is_jump(*step)]
    if not breaks:
        is_off = any(not (0 < row <= board.rows and 0 < col <= board.cols) for row, col in route)
        return Reason("cause.no_bounds") if is_off else None
    if 2 * len(breaks) > len(route):
        return None  # it is hardly a knight's route at all
    if _backs_out_of_dead_ends(board, route):
        return Reason("cause.left_behind")
    is_roomy = min(board.rows, board.cols) >= _SMALLEST_WRAPPED
    for wrap in WRAPS:
        if is_roomy and all(_wraps(board, wrap, *step) for step in breaks):
            return Reason("cause.wraps")
    offset, *others = {offset_between(*step) for step in breaks}
    # A wrong offset stands in the place of a right one, which is then never used.
    lacks_one = not {offset_between(*step) for step in pairwise(route)}.issuperset(JUMPS)
    if not others and is_slip(offset) and lacks_one:
        return Reason("cause.wrong_offset", down=offset[0], right=offset[1])
    return None


def _wraps(board: Board, wrap: Wrap, origin: Square, landing: Square) -> bool:
    return any(wrap(board, square) == landing for square in _around(origin))


def _backs_out_of_dead_ends(board: Board, route: list[Square]) -> bool:
    """Whether the route is a search that goes back when it is stuck, but never frees a square."""
    stack, seen = [route[0]], {route[0]}
    for square in route[1:]:
        while stack and all(near in seen or near not in board for near in _around(stack[-1])):
            stack.pop()
        if not stack or square in seen or not is_jump(stack[-1], square):
            return False
        stack.append(square)
        seen.add(square)
    return True


def _around(square: Square) -> list[Square]:
    return [(square[0] + down, square[1] + right) for down, right in JUMPS]
