"""A count as the sweep wants it, unless a quick proof shows that it is 0."""

from collections import Counter
from collections.abc import Iterator
from math import comb, prod
from operator import itemgetter
from typing import NamedTuple

from ..model.board import Board, Square, is_light, neighbours
from ..model.jobs import Job, Progress
from ..proofs import colours, rectangles
from . import reach

Neighbours = dict[Square, list[Square]]

BEGINNING = Progress(0, 10_000)  # every count reports its progress in ten-thousandths

_SQUARES_PER_YIELD = 300
_GLANCES_PER_YIELD = 10_000


class Problem(NamedTuple):
    board: Board
    kind: reach.Counted
    neighbours: Neighbours  # the squares come line by line, along the board's longer side
    ends: set[Square]  # where a route may end; none, if it must be closed
    start: Square | None  # one end that it must have
    bits: int  # enough to hold the count


def pose(board: Board, start: Square | None, kind: reach.Counted) -> Job[Problem | None]:
    """None if there is plainly no tour. For boards of two squares or more."""
    closed = kind == "closed"
    # A whole rectangle that has any tour has one from a corner.
    if not board.holes and rectangles.why_no_tour(board, start or (1, 1), closed):
        return None
    if colours.why_no_tour(board, start, closed):
        return None
    reach.check_outline(board, kind)

    graph = yield from _graph(board)
    dead_ends = sum(len(landings) < 2 for landings in graph.values())
    if dead_ends > (0 if closed else 2) or not (yield from _is_connected(graph)):
        return None
    if closed:
        return Problem(board, kind, graph, set(), None, _bits(graph))
    ends = set(graph)
    light = colours.ends_light(board, start) if start else colours.both_ends_light(board)
    if light is not None:
        ends = {square for square in graph if is_light(square) == light or square == start}
    return Problem(board, kind, graph, ends, start, _bits(graph))


def representatives(board: Board) -> Job[dict[Square, Square]]:
    """For each square, the least to which a symmetry of the board, holes and all, takes it."""
    images = {}
    for square in (yield from _squares(board)):
        images[square] = list(_images(board, square))
        if len(images) % _SQUARES_PER_YIELD == 0:
            yield BEGINNING
    least = list(images)
    for symmetry in zip(*images.values(), strict=True):
        if all(image in images for image in symmetry):
            least = list(map(min, least, symmetry))
        yield BEGINNING
    return dict(zip(images, least, strict=True))


def _images(board: Board, square: Square) -> Iterator[Square]:
    for row in (square[0], board.rows + 1 - square[0]):
        for col in (square[1], board.cols + 1 - square[1]):
            yield row, col
            if board.rows == board.cols:
                yield col, row


def _squares(board: Board) -> Job[list[Square]]:
    """Row by row. Unlike list(board), this yields even among a million holes."""
    squares = []
    for place in range(board.rows * board.cols):
        if (square := (place // board.cols + 1, place % board.cols + 1)) not in board.holes:
            squares.append(square)
        if (place + 1) % _GLANCES_PER_YIELD == 0:
            yield BEGINNING
    return squares


def _graph(board: Board) -> Job[Neighbours]:
    """In an order that makes a board and its transpose the same work."""
    lengthwise = itemgetter(0, 1) if board.rows >= board.cols else itemgetter(1, 0)
    graph = {}
    for square in sorted((yield from _squares(board)), key=lengthwise):
        graph[square] = sorted(neighbours(board, square), key=lengthwise)
        if len(graph) % _SQUARES_PER_YIELD == 0:
            yield BEGINNING
    return graph


def _is_connected(graph: Neighbours) -> Job[bool]:
    queue = [next(iter(graph))]
    reached = set(queue)
    for done, square in enumerate(queue, 1):
        queue += [landing for landing in graph[square] if landing not in reached]
        reached.update(graph[square])
        if done % _SQUARES_PER_YIELD == 0:
            yield BEGINNING
    return len(reached) == len(graph)


def _bits(graph: Neighbours) -> int:
    """A route is known once each light square has chosen two of its moves, or one and to end."""
    moves = Counter(len(graph[square]) for square in graph if is_light(square))
    ceiling: int = prod(comb(count + 1, 2) ** squares for count, squares in moves.items())
    return ceiling.bit_length()
