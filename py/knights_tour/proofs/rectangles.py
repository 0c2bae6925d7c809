"""Which whole rectangles have a tour, and from which squares. Nothing here searches.

The answer is exact: wherever no reason is given, `construction` builds a tour.
"""

from ..model.board import Board, Square
from ..model.reasons import Picture, Reason
from . import colours

# Squares that no argument below rules out, but a full search does: (place across, place along).
_DEAD_STARTS = {(3, 7): [(2, 4)], (3, 8): [(2, 3), (2, 6)]}


def why_no_tour(board: Board, start: Square, closed: bool) -> Reason | None:
    """Why a board without holes has no such tour from `start`; None if it has one."""
    shape = min(board.rows, board.cols), max(board.rows, board.cols)
    if shape == (1, 1):
        return Reason("proof.one_square") if closed else None
    if reason := _no_tour_at_all(board, shape) or colours.why_no_tour(board, start, closed):
        return reason
    return _no_closed_tour(board, shape) if closed else _bad_start(board, shape, start)


def _no_tour_at_all(board: Board, shape: tuple[int, int]) -> Reason | None:
    match shape:
        case (1, _):
            return Reason("proof.one_wide")
        case (2, _):
            return Reason("proof.two_rows" if board.rows == 2 else "proof.two_columns")
        case (3, 3):
            return Reason("proof.centre", ((2, 2),))
        case (4, 4):
            return Reason("proof.four_by_four", ((2, 2), (2, 3), (3, 2), (3, 3)))
        case (3, 5) | (3, 6):
            return Reason("proof.searched_board", board=str(board))
    return None


def _no_closed_tour(board: Board, shape: tuple[int, int]) -> Reason | None:
    """The remaining cases of Schwenk's theorem."""
    if 4 in shape:
        return Reason("proof.lines_closed", (), _inner_lines(board))
    if shape == (3, 8):
        return Reason("proof.searched_closed", board=str(board))
    return None


def _bad_start(board: Board, shape: tuple[int, int], start: Square) -> Reason | None:
    row, col = start
    if (board.rows == 4 and row in (2, 3)) or (board.cols == 4 and col in (2, 3)):
        return Reason("proof.lines_start", (start,), _inner_lines(board), square=start)
    if (start if board.rows == 3 else (col, row)) in _DEAD_STARTS.get(shape, ()):
        return Reason("proof.searched_start", (start,), board=str(board), square=start)
    return None


def _inner_lines(board: Board) -> Picture:
    band = ((2, 1), (3, board.cols)) if board.rows == 4 else ((1, 2), (board.rows, 3))
    return Picture(band=band)
