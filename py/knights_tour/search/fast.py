"""The search of stack.py, tuned to take millions of steps. A test holds the two equal.

Squares are numbered cells (see graph.py). In place of an index into the directions, each cell
on the stack has an iterator over its neighbours, which goes on from where it left off.
"""

from array import array
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple, Self

from ..model.board import Square
from ..model.graph import graph_of
from ..model.puzzle import Puzzle
from .ranking import Strategy, ranked_neighbours


class Checkpoint(NamedTuple):
    """Enough to take a search up again, in six bytes a square."""

    steps: int
    latest: int
    stack: "array[int]"
    visits: "array[int]"


class FastSearch:
    """Can be run, paused and run on. Others read its fields, and never write them."""

    def __init__(self, puzzle: Puzzle, strategy: Strategy, count_visits: bool = False) -> None:
        self.puzzle = puzzle
        self.strategy = strategy
        self.graph = graph_of(puzzle.board, strategy.order)
        self.free = [True] * puzzle.board.size  # is the cell off the stack?
        self.stack: list[int] = []
        self._untried: list[Iterator[int]] = []  # for each cell on the stack
        self._ranked = ranked_neighbours(strategy, puzzle.board, self.free)

        for square in puzzle.route:
            if self._untried:
                self._untried[-1] = iter(())  # an opening move has no alternative
            self._push(self.graph.cells[square])

        self.steps = len(self.stack)  # pushes and pops together
        self.latest = self.stack[-1]  # the cell that the last step pushed or popped
        self.visits = [int(not free) for free in self.free] if count_visits else []

    def run(self, steps: int, floor: int = 0) -> None:
        """Take `steps` steps, or fewer: stop at a tour, or when only `floor` cells are left."""
        # This loop runs millions of times, so it uses local names and makes no calls of its own.
        stack, untried, free, visits = self.stack, self._untried, self.free, self.visits
        ranked, size = self._ranked, len(self.free)

        cell, taken, options = self.latest, 0, untried[-1]
        for taken in range(1, steps + 1):  # noqa: B007 (read after the loop)
            for cell in options:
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
            options = iter(ranked[cell])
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
        is_full = len(self.stack) == len(self.free)
        return is_full and self.puzzle.may_end_on(self.graph.squares[self.stack[-1]])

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

    def options(self) -> tuple[list[int], list[int]]:
        """The top's free neighbours, best first: those already tried, and the rest."""
        untried = [cell for cell in copy(self._untried[-1]) if self.free[cell]]
        ranked = self._ranked[self.stack[-1]]
        return [cell for cell in ranked if self.free[cell] and cell not in untried], untried

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.steps, self.latest, array("H", self.stack), array("I", self.visits))

    @classmethod
    def resumed(cls, puzzle: Puzzle, strategy: Strategy, checkpoint: Checkpoint) -> Self:
        """What was tried follows from the stack: all that ranks before the cell taken next."""
        search = cls(puzzle, strategy)
        for cell in checkpoint.stack[len(search.stack) :]:
            search._skip_past(cell)
            search._push(cell)
        while len(search.stack) > len(checkpoint.stack):  # it had backed out of the opening
            search.free[search.stack.pop()] = True
            search._untried.pop()
        if search.stack and search.free[checkpoint.latest]:  # the last step was a pop
            search._skip_past(checkpoint.latest)
        search.steps, search.latest = checkpoint.steps, checkpoint.latest
        search.visits = checkpoint.visits.tolist()
        return search

    def _push(self, cell: int) -> None:
        self.free[cell] = False
        self.stack.append(cell)
        self._untried.append(iter(self._ranked[cell]))

    def _skip_past(self, cell: int) -> None:
        for tried in self._untried[-1]:
            if tried == cell:
                return
