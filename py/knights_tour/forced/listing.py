"""Tours in the order in which plain backtracking finds them, without its wasted years.

The order is kept, but a branch is entered only if the route can still be finished.
"""

from collections.abc import Generator

from ..model.graph import graph_of
from ..model.jobs import Progress
from ..model.limits import MAX_PUZZLE_SQUARES, refuse_large_search
from ..model.puzzle import Puzzle, Status
from ..model.reasons import GaveUp, Reason
from ..model.tour import Listed, Tour
from .budget import DEFAULT_STEPS, Budget
from .completion import finder_for, ruled_out

Listing = Generator[Progress | Tour, None, None]


def list_tours(puzzle: Puzzle, order: str, max_steps: int | None = None) -> Listing:
    """Every tour of the puzzle, with progress in between.

    Raises GaveUp if the work from one tour to the next passes `max_steps`.
    """
    refuse_large_search(puzzle.board.area, MAX_PUZZLE_SQUARES)
    # The first tour takes a question for each move, and each question looks at the whole board.
    default = max(DEFAULT_STEPS, puzzle.board.size**2 // 400)
    return _tours(puzzle, order, Budget(max_steps or default))


def _tours(puzzle: Puzzle, order: str, budget: Budget) -> Listing:
    board = puzzle.board
    if (yield from ruled_out(puzzle, budget)):
        return
    if len(puzzle.route) == board.size:
        yield Tour(board, Listed(puzzle.route))
        return
    finder = yield from finder_for(puzzle, budget)
    if finder is None:
        return
    squares, cells, neighbours = graph_of(board, order)
    edges = finder.edges
    # The route begins at the hub, so that the start too has a square before it.
    route = [board.size, *(cells[square] for square in puzzle.route)]
    stack: list[tuple[int, int, int]] = []  # for each choice: trail length, route length, landing
    listed = False

    while True:
        _follow_used(route, edges.used)
        if len(route) == len(edges.used):
            yield Tour(board, Listed([squares[cell] for cell in route[1:]]))
            listed = True
            budget.renew()
        else:
            knight = route[-1]
            landing = next(cell for cell in neighbours[knight] if cell in edges.open[knight])
            stack.append((len(edges.trail), len(route), landing))
            if edges.use(knight, landing):
                status = (yield from finder.search()) if edges.missing else Status.FOUND
                if status is Status.GAVE_UP:
                    code = "puzzle.gave_up_listing" if listed else "puzzle.gave_up_first"
                    raise GaveUp(Reason(code, steps=budget.steps))
                if status is Status.FOUND:
                    continue
        # Take back the latest choice and rule it out, until that leaves some hope.
        while True:
            if not stack:
                return
            mark, length, landing = stack.pop()
            edges.undo(mark)
            del route[length:]
            if edges.drop(route[-1], landing):
                break


def _follow_used(route: list[int], used: list[list[int]]) -> None:
    """Make the moves that are already decided."""
    while len(route) < len(used) and len(used[route[-1]]) == 2:
        one, other = used[route[-1]]
        route.append(other if one == route[-2] else one)
