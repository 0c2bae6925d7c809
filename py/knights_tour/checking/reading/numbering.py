"""What the numbers of a board mean: which is the start, and which squares are holes."""

from array import array

from ...model.board import Board, Square, neighbours
from ...model.jobs import Job
from ...model.reasons import Reason
from ..asked import Asked
from .drafts import TICK, Grid, Numbers, batches, is_jump, sentence, whole_board
from .knight import MAX_GUESSED, SMALLEST_GRID, count_jumps, in_rows
from .lines import BLANK, HOLE


def numbered(values: Numbers, width: int, asked: Asked, form: str = "grid") -> Job[Grid]:
    top = least = values[0]
    for batch in batches(len(values)):
        top, least = max(top, max(values[batch])), min(least, min(values[batch]))
        yield TICK
    board = whole_board(len(values) // width, width)
    first, doubts = _first_number(values, board, top, least, asked)
    stated = asked.board.holes if asked.board and str(asked.board) == str(board) else ()
    # If empty squares are written in two ways, the lower is for holes.
    hole = least if least == HOLE or (asked.marks_are_holes and not stated) else first
    holes = [(row, col) for row, col in stated if values[(row - 1) * width + col - 1] < first]
    numbers = values if least == 1 else array("i")
    for batch in batches(len(values)) if least != 1 else ():
        numbers.extend([value + 1 - first if value >= first else 0 for value in values[batch]])
        if hole < first:
            cells = enumerate(values[batch], batch.start)
            holes += [square_of(cell, width) for cell, value in cells if value == hole]
        yield TICK
    reading = sentence(f"read_{form}", board=str(board), first=first)
    if holes:
        board = Board(board.rows, width, holes)
        reading = sentence("read_holes", board=str(board), first=first, holes=len(board.holes))
    if board.size < top - first < 2 * board.size:
        doubts += (sentence("doubt_cut_off", top=top, size=board.size),)
    return Grid(board, reading, doubts, first, has_marks=HOLE < least < first, numbers=numbers)


def _first_number(
    values: Numbers, board: Board, top: int, least: int, asked: Asked
) -> tuple[int, tuple[Reason, ...]]:
    if least > 2 and top - least < len(values) > SMALLEST_GRID:
        return least, (sentence("doubt_from_other", first=least),)
    if least > 0 or top == len(values) or values.count(0) != 1:
        return 1, ()
    # A lone 0 may be the start, or the one square that the knight never reached.
    zero = square_of(values.index(0), board.cols)
    if asked.board and zero in asked.board.holes:
        return 1, ()
    if 1 not in values or is_jump(zero, square_of(values.index(1), board.cols)):
        return 0, () if least < 0 else (Reason("check.doubt_from_1", (zero,), square=zero),)
    # From 0 the first move is wrong. From 1 is better only if it leaves nothing else to blame.
    is_legal = len(values) > MAX_GUESSED or count_jumps(in_rows(values, board.cols)) == top - 1
    could_be_empty = not BLANK < least < 0 and (asked.marks_are_holes or neighbours(board, zero))
    first = int(is_legal and bool(could_be_empty))
    return first, (Reason(f"check.doubt_from_{1 - first}", (zero,), square=zero),)


def square_of(cell: int, width: int) -> Square:
    return cell // width + 1, cell % width + 1
