"""Backtracking on an explicit stack: the search that the assignment asks for.

The stack is the knight's route so far. Beside each square on it lie the squares still to
be tried from there. Every step does one of two things:

    push   the top square has a free square left to try, so the knight jumps to it
    pop    it has none, so the knight takes its last jump back

When every square is on the stack, the stack is a tour. When the stack is empty, every
route has been tried. Plain backtracking and Warnsdorff's rule are this same search: they
differ only in which square they try first (see ordering.py).
"""

from collections.abc import Iterator

from ..model.board import Square
from ..model.graph import graph_of
from ..model.puzzle import Puzzle
from .ranking import Strategy


class Search:
    """A search that can be run, paused and run on. Squares are numbered cells (graph.py)."""

    def __init__(self, puzzle: Puzzle, strategy: Strategy) -> None:
        self.puzzle = puzzle
        self.graph = graph_of(puzzle.board, strategy.order)
        self.free = [True] * puzzle.board.size  # is the cell off the stack?
        self.stack: list[int] = []
        self.untried: list[Iterator[int]] = []  # for each cell on the stack
        self.candidates = strategy.candidates(puzzle.board, self.free)

        for square in puzzle.route:
            if self.untried:
                self.untried[-1] = iter(())  # an opening move has no alternative
            self.push(self.graph.cells[square])

        self.steps = len(self.stack)  # pushes and pops together
        self.latest = self.stack[-1]  # the cell that the last step pushed or popped
        self.visits: list[int] = []  # pushes of each cell, if someone puts counters here

    def push(self, cell: int) -> None:
        self.free[cell] = False
        self.stack.append(cell)
        self.untried.append(iter(self.candidates[cell]))

    def run(self, steps: int, floor: int = 0) -> None:
        """Take `steps` steps, or fewer: stop at a tour, or when only `floor` cells are left."""
        # This loop runs millions of times, so it uses local names and spells out push().
        stack, untried, free, visits = self.stack, self.untried, self.free, self.visits
        candidates, size = self.candidates, len(self.free)

        cell, taken, options = self.latest, 0, untried[-1]
        for taken in range(1, steps + 1):  # noqa: B007 (read after the loop)
            for cell in options:  # an iterator: it goes on from where it left off
                if free[cell]:
                    break
            else:  # nowhere left to go: pop
                cell = stack.pop()
                untried.pop()
                free[cell] = True
                if len(stack) == floor:
                    break
                options = untried[-1]
                continue

            free[cell] = False  # somewhere to go: push
            stack.append(cell)
            options = iter(candidates[cell])
            untried.append(options)
            if visits:
                visits[cell] += 1
            if len(stack) == size and self.found:
                break

        self.steps += taken
        self.latest = cell

    @property
    def found(self) -> bool:
        """Whether the stack holds every square, and ends as the puzzle asks."""
        if len(self.stack) < len(self.free):
            return False
        first, last = self.stack[0], self.stack[-1]
        comes_home = len(self.stack) > 2 and first in self.graph.neighbours[last]
        ends_right = self.puzzle.end in (None, self.graph.squares[last])
        return ends_right and (comes_home or not self.puzzle.closed)

    @property
    def exhausted(self) -> bool:
        return not self.stack

    @property
    def route(self) -> list[Square]:
        return [self.graph.squares[cell] for cell in self.stack]

    @property
    def pops(self) -> int:
        # Every cell that was pushed is still on the stack, or has been popped.
        return (self.steps - len(self.stack)) // 2

    @property
    def pushes(self) -> int:
        return self.steps - self.pops
