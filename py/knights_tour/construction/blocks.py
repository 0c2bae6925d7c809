"""A route through each kind of block, found by the forced-edge search and then remembered.

There are only so many kinds, and the tests solve every one.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from ..forced.budget import DEFAULT_STEPS, Budget
from ..forced.routes import route_finder, route_found
from ..model.board import STEPS, Board, Square, is_light, neighbours
from ..model.jobs import Job
from ..model.puzzle import Status
from ..proofs.colours import ends_light
from ..proofs.rectangles import why_no_tour
from .gates import Gate, entrance
from .memory import remembered

Squares = tuple[Square, ...]


def home_route(block: Board, start: Square, gates: tuple[Gate, ...]) -> Job[Squares]:
    """A tour of the block that has the move of every gate. If closed, it ends on `start` again."""
    if block.size == 1:
        return (start,)
    if why_no_tour(block, start, closed=True):
        return (yield from _open_tour(block, start, gates))
    cycle = yield from _closed_tour(block)
    at = cycle.index(start)
    return cycle[at:] + cycle[: at + 1]


@remembered
def arm_route(across: int, length: int, repeats: bool) -> Job[Squares]:
    """A route from c to d (see `gates`). If the block `repeats`, it reaches a before b."""
    block = Board(across, length)
    squares = list(block)
    if across == 4:
        # A tour of four rows covers the outer squares of one colour and the inner ones of the
        # other, and only then the rest. So each half gets a route and a gate of its own.
        squares = [square for square in squares if is_light(square) == (square[0] in (2, 3))]
    first, last = entrance(across)
    lane = [first]
    if repeats:
        # A fixed lane from c to a makes the knight run through every copy the same way round.
        # Its digits are directions: (3, 1) to (1, 8) in a block of 3x8, otherwise to (1, 6).
        for direction in "1422472" if across == 3 else "132":
            (row, col), (down, right) = lane[-1], STEPS[direction]
            lane.append((row + down, col + right))
    return (yield from _search(block, squares, first, [last], pairwise(lane)))


@remembered
def _closed_tour(block: Board) -> Job[Squares]:
    """It passes through every corner, so it has every gate."""
    return (yield from _search(block, list(block), (1, 1), [(2, 3)], []))


@remembered
def _open_tour(block: Board, start: Square, gates: tuple[Gate, ...]) -> Job[Squares]:
    light = ends_light(block, start)
    ends = [square for square in block if square != start and is_light(square) == light]
    # Read backwards it is still a tour, so it can only end where one can start.
    ends = [square for square in ends if not why_no_tour(block, square, closed=False)]
    required = [gate.move(block.rows, block.cols) for gate in gates]
    return (yield from _search(block, list(block), start, ends, required))


def _search(
    block: Board,
    squares: Sequence[Square],
    first: Square,
    ends: Sequence[Square],
    required: Iterable[tuple[Square, Square]],
) -> Job[Squares]:
    """A route through `squares`, from `first` to one of `ends`, with the `required` moves."""
    vertex = {square: number for number, square in enumerate(squares)}
    graph = [[vertex[near] for near in neighbours(block, at) if near in vertex] for at in squares]
    last = [vertex[end] for end in ends]
    edges = [(vertex[a], vertex[b]) for a, b in required]
    finder = yield from route_finder(graph, vertex[first], last, edges, Budget(DEFAULT_STEPS))
    found = finder and (yield from finder.search()) is Status.FOUND
    assert finder and found, f"every kind of block has a route, but not {block} from {first}"
    return tuple(squares[number] for number in route_found(finder, vertex[first]))
