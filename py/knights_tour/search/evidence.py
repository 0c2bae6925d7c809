"""What a search's output gives away about how it ranks its moves.

On the way to its first tour, a search takes at each square the best of the moves that can still
finish: it may try better ones, but comes back from them. So the move taken outranks every other
that could have finished. On the way to its first dead end it has not come back from anything,
and the move taken outranks every free one.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..forced.budget import Budget
from ..forced.foresight import Foresight, foresight_for, shared_length
from ..model.board import Square, direction_between
from ..model.graph import graph_of
from ..model.jobs import Job
from ..model.puzzle import Puzzle, Status

Cells = tuple[int, ...]


class Choice(NamedTuple):
    """At the end of `route` the search jumped to `taken`, and had not yet been to `rival`."""

    route: Cells
    taken: int
    rival: int


class Evidence:
    """The choices behind some routes. The forced-edge search is asked only when it matters."""

    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        self.board = puzzle.board
        self.budget = budget
        self.choices: list[Choice] = []
        self._puzzle = puzzle
        self._graph = graph_of(puzzle.board)
        self._foresight: Foresight | None = None  # stays None for a route that is no tour
        self._telling: dict[Choice, bool] = {}

    def gather(self, routes: Sequence[Sequence[Square]]) -> Job[bool]:
        """List the choices. False if no search, however it ranks, begins with these routes."""
        if len(routes[0]) == self.board.size:
            self._foresight = yield from foresight_for(self._puzzle, self.budget)
        route = self._cells(routes[0])
        pushed = [[cell] for cell in route]  # at each depth, since the square below was pushed
        for squares in routes[1:]:
            following = self._cells(squares)
            fork = shared_length(route, following)
            if fork in (0, len(route)):  # another start, or the same tour again
                return False
            # A search goes back to the fork only when there is no tour left beyond it.
            for choice in self._passed_over(route, pushed, fork + 1):
                if (yield from self._may_finish(choice)):
                    return False
            self.choices.append(Choice(route[:fork], route[fork], following[fork]))
            self._telling[self.choices[-1]] = True
            pushed[fork].append(following[fork])
            pushed[fork + 1 :] = [[cell] for cell in following[fork + 1 :]]
            route = following
            if self.budget.spend(len(route)):
                yield self.budget.progress()
        self.choices[:0] = self._passed_over(route, pushed, 1)
        return True

    def is_telling(self, choice: Choice) -> Job[bool]:
        """Whether the output would be different if the rival had been ranked first."""
        if choice not in self._telling:
            self._telling[choice] = yield from self._may_finish(choice)
        return self._telling[choice]

    def free_at(self, choice: Choice) -> list[bool]:
        free = [True] * self.board.size
        for cell in choice.route:
            free[cell] = False
        return free

    def direction(self, choice: Choice, landing: int) -> str:
        squares = self._graph.squares
        return direction_between(squares[choice.route[-1]], squares[landing])

    def _may_finish(self, choice: Choice) -> Job[bool]:
        """A question left open counts as yes: that can lose an answer, but not give a wrong one."""
        if self._foresight is None:
            return True
        status = yield from self._foresight.outlook(choice.route, choice.rival)
        return status is not Status.IMPOSSIBLE

    def _passed_over(self, route: Cells, pushed: list[list[int]], first: int) -> list[Choice]:
        """The free moves that led to none of the routes so far, from depth `first` on."""
        choices = []
        visited = set(route[:first])
        for depth in range(first, len(route)):
            for rival in self._graph.neighbours[route[depth - 1]]:
                if rival not in visited and rival not in pushed[depth]:
                    choices.append(Choice(route[:depth], route[depth], rival))
            visited.add(route[depth])
        return choices

    def _cells(self, route: Sequence[Square]) -> Cells:
        return tuple(map(self._graph.cells.__getitem__, route))
