"""Which counts are within reach: a few minutes at most, and under 1 GB.

The figures come from measurement; tests/bench/count_reach.py runs the largest boards again.
"""

from math import isqrt
from typing import Literal

from ..model.board import Board
from ..model.reasons import InputError, Reason

Counted = Literal["open", "closed", "each"]  # "each" is the open tours from each start

# Whole rectangles: for each shorter side, the most that the longer one may be.
LONGEST = {
    "open": {3: 3000, 4: 1000, 5: 100, 6: 10, 7: 7},
    "closed": {3: 3000, 5: 500, 6: 30, 7: 8},
    "each": {3: 500, 4: 200, 5: 20, 6: 8, 7: 7},
}

# Boards with holes are judged by their sweep, by ever dearer and better estimates.
MAX_SQUARES = 10_000  # this also keeps a count well below Python's 4,300 printable digits
MAX_BREADTH = 400_000_000  # see sweep.py
MAX_BLOCKS = 3_000_000  # see patterns.py
MAX_PEAK = 2_200_000  # likely states at one step; the true number can be twice that
MAX_WORK = 200_000_000  # likely states over all steps

MAX_STATES = 5_500_000  # the back-stop, should an estimate prove too low

_BITS_PER_STATE = 1000  # what a state takes, apart from its number of ways

# Quoted, never returned as a count. OEIS A001230 (McKay) and A165134 (Chernov).
_PUBLISHED = {"closed": "13,267,364,410,532", "directed": "19,591,828,170,979,904"}


def check_outline(board: Board, kind: Counted) -> None:
    """Refuse what the board's size alone rules out."""
    width, length = sorted((board.rows, board.cols))
    if board.holes:
        # With more 8x8 patches than holes, one patch is whole, and that alone is too wide.
        if board.size > MAX_SQUARES or (width // 8) * (length // 8) > len(board.holes):
            raise too_wide(kind)
    elif width == length == 8:
        raise InputError(Reason("count.published", (), **_PUBLISHED))
    elif length > LONGEST[kind].get(width, 0):
        raise InputError(Reason(f"count.beyond_{kind}", board=str(board), sizes=_sizes(kind)))


def check_starts(board: Board) -> None:
    """Even a list of zeros has to fit."""
    if board.size > MAX_SQUARES:
        raise InputError(Reason("count.too_many_starts", size=board.size, limit=MAX_SQUARES))


def check_states(states: list[int], bits: int, kind: Counted) -> None:
    """Refuse a sweep with these states at each step, each holding a number of about `bits`."""
    # Long numbers cost far more in memory than in time.
    if weigh(max(states), bits) > MAX_PEAK or weigh(sum(states), bits // 8) > MAX_WORK:
        raise too_wide(kind)


def too_wide(kind: Counted) -> InputError:
    return InputError(Reason("count.beyond_holes", limit=MAX_SQUARES, sizes=_sizes(kind)))


def likely_states(patterns: int) -> int:
    """Measured, the states of a step grow about as its patterns to the power 5/4."""
    return patterns * isqrt(isqrt(patterns))


def weigh(states: int, bits: int) -> int:
    """How many states with small numbers take the room of `states` with numbers of `bits`."""
    return states * (_BITS_PER_STATE + bits) // _BITS_PER_STATE


def _sizes(kind: Counted) -> str:
    return ", ".join(f"{width}x{length}" for width, length in LONGEST[kind].items())
