"""The colour argument: every move changes colour, so a route is light, dark, light, dark."""

from ..model.board import Board, Square, is_light
from ..model.reasons import Picture, Reason

_CHEQUERS = Picture(colours=True)


def why_no_tour(
    board: Board, start: Square | None, closed: bool, end: Square | None = None
) -> Reason | None:
    """Why the colours forbid such a tour. With no start, why they forbid it from every square."""
    light, dark = _count(board)
    if closed and light != dark:
        return Reason("colours.closed", (), _CHEQUERS, light=light, dark=dark)
    if abs(light - dark) > 1:
        return Reason("colours.count", (), _CHEQUERS, light=light, dark=dark)
    if start and light != dark and is_light(start) != (light > dark):
        return Reason("colours.start", (start,), _CHEQUERS, light=light, dark=dark, start=start)
    if start and end and is_light(end) != ends_light(board, start):
        code = "colours.end_even" if light == dark else "colours.end_odd"
        return Reason(code, (start, end), _CHEQUERS, size=board.size, start=start, end=end)
    return None


def why_not_last(board: Board, start: Square, dead_end: Square) -> Reason | None:
    """Why the colours forbid a square that would have to come last."""
    if is_light(dead_end) == ends_light(board, start):
        return None
    return Reason("colours.dead_end", (dead_end,), _CHEQUERS, square=dead_end, size=board.size)


def ends_light(board: Board, start: Square) -> bool:
    """Whether the last square is light. Odd numbers have the start's colour."""
    return is_light(start) == (board.size % 2 == 1)


def both_ends_light(board: Board) -> bool | None:
    """A tour begins and ends on the colour that has more squares. None if neither has."""
    light, dark = _count(board)
    return None if light == dark else light > dark


def _count(board: Board) -> tuple[int, int]:
    light = (board.rows * board.cols + 1) // 2 - sum(map(is_light, board.holes))
    return light, board.size - light
