"""Whether some pushes are a correct search. No order or method is assumed, and no solver used.

A log shows no pops, but they follow from it: a correct search pops a square exactly when it
has no move left to try. The next push must then be an untried move of the square on top.
"""

from array import array
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from ...model.board import Board, Square
from ...model.jobs import Job, Progress
from ..causes import JUMPS
from ..reading.drafts import is_jump

_BATCH = 400
_NO_PARENT = -1

Moves = Callable[[Square], list[Square]]


class Setting(NamedTuple):
    """A board, and what the log calls its first row and column."""

    board: Board
    first: int

    def from_1(self, square: Square) -> Square:
        return square[0] + 1 - self.first, square[1] + 1 - self.first

    def has(self, square: Square) -> bool:
        return self.from_1(square) in self.board

    def moves(self, square: Square, offsets: Sequence[Square] = JUMPS) -> list[Square]:
        landings = [(square[0] + down, square[1] + right) for down, right in offsets]
        return [landing for landing in landings if self.has(landing)]


class Replay:
    """Squares are as the log writes them, and a push is known by its index in `pushes`."""

    def __init__(self, pushes: list[Square], setting: Setting, closed: bool = False) -> None:
        self.pushes, self.setting, self.closed = pushes, setting, closed
        self.parents = array("i")  # for each right push, the push below it on the stack
        self.stack: list[int] = []
        self.untried: list[list[Square]] = []  # for each push on the stack
        self.starts: list[int] = []  # one log may hold several searches
        self.first_tour: int | None = None

    @property
    def right(self) -> int:
        """How many pushes are right, from the start."""
        return len(self.parents)

    @property
    def is_right(self) -> bool:
        return self.right == len(self.pushes)

    def route_to(self, push: int) -> list[Square]:
        """The stack just after a push."""
        route = []
        while push != _NO_PARENT:
            route.append(self.pushes[push])
            push = self.parents[push]
        return route[::-1]

    def run(self, moves: Moves | None = None, stops_at_tours: bool = False) -> Job[None]:
        """Go as far as the pushes are right: by knight's moves, unless others are given."""
        pushes, stack, untried = self.pushes, self.stack, self.untried
        moves, size = cache(moves or self.setting.moves), self.setting.board.size
        visited: set[Square] = set()
        for push, square in enumerate(pushes):
            is_after_tour = len(stack) == size
            while stack and not untried[-1]:
                untried.pop()
                visited.remove(pushes[stack.pop()])

            if stack and square in untried[-1] and not (is_after_tour and stops_at_tours):
                untried[-1].remove(square)
            elif (is_after_tour or not stack) and self._begins_search(push):
                self.starts.append(push)
                stack.clear()
                untried.clear()
                visited.clear()
            else:
                return

            self.parents.append(stack[-1] if stack else _NO_PARENT)
            stack.append(push)
            visited.add(square)
            untried.append([landing for landing in moves(square) if landing not in visited])
            if len(stack) == size and self.first_tour is None and self._ends_well(square):
                self.first_tour = push
            if push % _BATCH == 0:
                yield Progress(push, len(pushes))

    def _begins_search(self, push: int) -> bool:
        square, *after = self.pushes[push : push + 2]
        if not self.setting.has(square):
            return False
        if not self.starts:
            return True
        # A lone last push can only be a closed tour's move home.
        return is_jump(square, after[0]) if after else square == self.pushes[self.starts[-1]]

    def _ends_well(self, square: Square) -> bool:
        return not self.closed or is_jump(square, self.pushes[self.starts[-1]])
