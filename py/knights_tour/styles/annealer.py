"""One route, rotated at random, with its score kept up to date.

An open tour keeps its start, and its end wanders. A closed tour is cut open, both ends wander,
and it counts whenever they meet. A fixed end is tied to the start, which makes a loop of it too.
"""

from itertools import pairwise

from ..model.graph import graph_of
from ..model.puzzle import Puzzle
from ..model.tour import Listed, Tour
from .chance import Chance
from .prices import Measure, Prices


class Annealer:
    """`best` is the lowest score of any tour that it has met."""

    def __init__(self, puzzle: Puzzle, tour: Tour, measure: Measure, prices: Prices) -> None:
        cells = graph_of(puzzle.board).cells
        route = "".join([chr(cells[square]) for square in tour])
        start, end, opening = route[0], route[-1], len(puzzle.route)
        prices = {letter: dict(moves) for letter, moves in prices.items()}
        fixed = list(pairwise(route[:opening]))
        if puzzle.end:
            prices[start][end] = prices[end][start] = prices[start].get(end, (0, 0))
            fixed.append((start, end))
            route = route[opening:] + route[:opening]  # cut where the loop is free to change
        self._line = sum(prices[a][b][0] for a, b in pairwise(route))
        self._links = {letter: list(moves) for letter, moves in prices.items()}
        for a, b in fixed:  # a move without a price is never dropped
            del prices[a][b], prices[b][a]
        self._puzzle, self._measure, self._prices = puzzle, measure, prices
        self._route = self._best_route = route
        self.best: int = getattr(tour, measure.name)
        self._score = self.best - self._closing(route, self._line)

    def run(self, tries: int, odds: float, chance: Chance) -> None:
        """Try so many rotations. One that is worse by n is kept with the chance `odds ** n`."""
        route, line, score = self._route, self._line, self._score
        prices, links = self._prices, self._links
        per_pair, fraction = self._measure.per_pair, chance.fraction
        is_loop = self._puzzle.closed or self._puzzle.end is not None
        end = route[-1]
        for _ in range(tries):
            around = links[end]
            pivot = around[int(fraction() * len(around))]
            if pivot == route[-2]:  # no rotation: let the other end have a turn
                if is_loop:
                    route, end = route[::-1], route[0]
                continue
            cut = route.find(pivot) + 1
            moves = prices[pivot]
            if not (dropped := moves.get(route[cut])):
                continue
            (old_bit, old_partners), (new_bit, new_partners) = dropped, moves[end]
            rest = line ^ old_bit
            pairs = (new_partners & rest).bit_count() - (old_partners & rest).bit_count()
            change = per_pair * pairs
            if change > 0 and fraction() > odds**change:
                continue
            route = route[:cut] + route[: cut - 1 : -1]
            line, score, end = rest | new_bit, score + change, route[-1]
            if not is_loop or route[0] in prices[end]:
                total = score + self._closing(route, line)
                if total < self.best:
                    self.best, self._best_route = total, route
        self._route, self._line, self._score = route, line, score

    def best_tour(self) -> Tour:
        """A loop is cut at the start, and walked the way round that the opening or end needs."""
        puzzle, of_cell = self._puzzle, graph_of(self._puzzle.board).squares
        squares = [of_cell[ord(letter)] for letter in self._best_route]
        cut = squares.index(puzzle.start)
        squares = squares[cut:] + squares[:cut]
        if squares[1] == puzzle.end or tuple(squares[: len(puzzle.route)]) != puzzle.route:
            squares[1:] = squares[:0:-1]
        return Tour(puzzle.board, Listed(squares))

    def _closing(self, route: str, line: int) -> int:
        """What the move from the last square to the first adds, if there is such a move."""
        if home := self._prices[route[-1]].get(route[0]):
            pairs = (home[1] & line).bit_count()
            return self._measure.per_pair * pairs + self._measure.for_closing
        return 0
