"""A console keeps only its last lines, so a log copied from one may begin deep in the search.

Such a log cannot be judged, since the stack below its first push is unknown. It must not be
called wrong, though it skips every move to a square of that stack.
"""

from collections import Counter
from itertools import pairwise

from ...model.board import Square
from ..reading.drafts import is_jump
from .replay import Replay

_SAMPLE = 1000  # pushes
_MOST_COVERED = 0.75  # of the board. The rest is on the unknown stack.
_MOST_SKIPS = 0.15  # of the pushes. A right search seems to skip some, as that stack unwinds.


def lacks_beginning(replay: Replay) -> bool:
    """Wrong almost at once, yet backtracking soundly within one part of the board."""
    pushes = replay.pushes[:_SAMPLE]
    visits = Counter(pushes)
    covers_a_part = len(visits) <= _MOST_COVERED * replay.setting.board.size
    if replay.is_right or replay.right > len(visits) or not covers_a_part:
        return False
    # A true start stays on the stack, and so do the squares right after it.
    opening_returns = sum(visits[square] > 1 for square in set(pushes[:3])) > 1
    # A program that marks no squares goes round one loop, always the same way.
    branches = len(set(pairwise(pushes))) > len(visits)
    return opening_returns and branches and _skips(pushes) <= _MOST_SKIPS * len(pushes)


def _skips(pushes: list[Square]) -> int:
    """Pops that leave a move untried, to a square that the log has shown to be free."""
    free: set[Square] = set()
    stack: dict[Square, set[Square]] = {}  # from the bottom up, each with the moves it has tried
    skips = 0
    for square in pushes:
        while stack:
            top, tried = next(reversed(stack.items()))
            if is_jump(top, square) and square not in stack and square not in tried:
                tried.add(square)
                break
            skips += any(is_jump(top, other) for other in free - tried)
            del stack[top]
            free.add(top)
        stack[square] = set()
        free.discard(square)
    return skips
