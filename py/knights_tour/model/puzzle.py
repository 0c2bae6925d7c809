"""The question that every solver takes, and the answer that each gives."""

from dataclasses import dataclass
from enum import StrEnum

from .board import Board, Square, direction_between
from .reasons import Reason
from .tour import Tour


@dataclass(frozen=True)
class Puzzle:
    """Wanted: a tour of `board` that begins with the squares of `route`.

    The route is legal and holds at least the start. With both `closed` and `end`, the end
    is the square from which the knight steps home.
    """

    board: Board
    route: tuple[Square, ...]
    end: Square | None = None
    closed: bool = False

    @property
    def start(self) -> Square:
        return self.route[0]

    @property
    def is_plain(self) -> bool:
        """A whole rectangle and a start, no more. Theorems decide these at any size."""
        return not self.board.holes and self.end is None and len(self.route) == 1

    def may_end_on(self, square: Square) -> bool:
        """Whether a route through every square is a solution if it stops there."""
        comes_home = self.board.size > 2 and bool(direction_between(square, self.start))
        return self.end in (None, square) and (comes_home or not self.closed)


class Status(StrEnum):
    FOUND = "found"
    IMPOSSIBLE = "impossible"  # only with a proof or an exhausted search
    GAVE_UP = "gave_up"  # the budget is spent, and nothing is known


@dataclass(frozen=True)
class Result:
    """A tour if one was found, and otherwise the reason."""

    status: Status
    tour: Tour | None = None
    reason: Reason | None = None
    pushes: int = 0
    pops: int = 0
    method: str = ""  # what did the work: search, construction, forced_edges, symmetry, annealing
