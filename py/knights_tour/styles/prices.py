"""What each move adds to the crossings or the turns of a route.

Both come down to counting pairs of moves: a pair that crosses is a crossing more, and a pair in
one straight line is a turn less. Each move has a bit, and a mask of the moves that it pairs
with. With the route's line as a mask too, one `bit_count` prices a move.

A cell is named by a letter, `chr(cell)`, so that a route is a string: Python searches and
reverses a long string five times as fast as a list.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..model.features import Segment, continuations, crossers, segment
from ..model.graph import Graph
from ..model.jobs import Job, Progress


class Measure(NamedTuple):
    name: str  # of the tour's attribute
    partners: Callable[[Segment], list[Segment]]
    per_pair: int
    for_closing: int  # a move home makes turns of both ends
    first_odds: float  # of keeping a change that is one worse
    last_odds: float


CROSSINGS = Measure("crossings", crossers, 1, for_closing=0, first_odds=0.4, last_odds=0.08)
TURNS = Measure("turns", continuations, -1, for_closing=2, first_odds=0.12, last_odds=0.015)

# For each letter and each of its neighbours: that move's bit, and the mask of its partners.
Prices = dict[str, dict[str, tuple[int, int]]]


def prices_of(graph: Graph, measure: Measure, progress: Progress) -> Job[Prices]:
    squares, _, neighbours = graph
    moves = {
        segment(squares[a], squares[b]): (chr(a), chr(b))
        for a, around in enumerate(neighbours)
        for b in around
    }
    bits = {move: 1 << place for place, move in enumerate(moves)}
    prices: Prices = {chr(cell): {} for cell in range(len(squares))}
    for place, (move, (a, b)) in enumerate(moves.items()):
        partners = sum([bits.get(other, 0) for other in measure.partners(move)])
        prices[a][b] = prices[b][a] = bits[move], partners
        if place % 200 == 0:
            yield progress
    return prices
