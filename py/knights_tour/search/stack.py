"""Backtracking on a stack, with no recursion: the search that the assignment asks for.

The stack is the knight's route so far. Each frame holds a square, and which direction to try
next from there. Every step does one of two things:

    push   some direction that is still untried leads to a free square: jump to it
    pop    none does: take the last jump back

When every square is on the stack, the stack is a tour. When the stack is empty, every route
has been tried. Plain backtracking and Warnsdorff's rule are this same search. They differ only
in the order in which they try the directions, which ranking.py decides.

fast.py takes exactly the same steps, several times as quickly, and is harder to read.
"""

from dataclasses import dataclass

from ..model.board import STEPS, Square
from ..model.puzzle import Puzzle
from .ranking import Strategy, direction_ranking


@dataclass
class Frame:
    square: Square
    directions: str  # in the order to try them, such as "12345678"
    next_direction: int = 0  # an index into `directions`: those before it have been tried


class StackSearch:
    def push(self, square: Square) -> None:
        self.visited.add(square)
        self.stack.append(Frame(square, self.directions_from(square)))

    def pop(self) -> Square:
        frame = self.stack.pop()
        self.visited.remove(frame.square)  # another route may need this square
        return frame.square

    def step(self) -> Square:
        """Make one push or one pop, and return its square."""
        top = self.stack[-1]
        row, col = top.square
        while top.next_direction < len(top.directions):
            down, right = STEPS[top.directions[top.next_direction]]
            top.next_direction += 1  # now, or after a pop we would take the same jump for ever
            landing = (row + down, col + right)
            if self.is_free(landing):
                self.push(landing)
                return landing
        return self.pop()

    def is_free(self, square: Square) -> bool:
        return square in self.puzzle.board and square not in self.visited

    def is_over(self) -> bool:
        """The whole search is `while not search.is_over(): search.step()`."""
        if len(self.stack) == self.puzzle.board.size:
            return self.puzzle.may_end_on(self.stack[-1].square)
        return len(self.stack) == 0

    def __init__(self, puzzle: Puzzle, strategy: Strategy) -> None:
        self.puzzle = puzzle
        self.stack: list[Frame] = []
        self.visited: set[Square] = set()  # the squares on the stack, for a quick test
        self.directions_from = direction_ranking(strategy, puzzle.board, self.is_free)

        for square in puzzle.route:  # the start, and any opening moves
            self.push(square)
        for frame in self.stack[:-1]:
            frame.directions = ""  # an opening move has no alternative
