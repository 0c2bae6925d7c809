"""Few crossings, or few turns: rotate the route at random (see rotations.py), again and again.

A change for the better is always kept. One for the worse is kept by chance, often at first and
seldom at last, which lets the route leave a poor shape and then settle into a good one.

An open tour keeps its start, and its end wanders. A closed tour is cut open, both ends wander,
and it counts whenever they meet. A fixed end is tied to the start, which makes a loop of it too.
"""

from collections.abc import Generator
from dataclasses import replace
from itertools import pairwise

from ..model.board import neighbours
from ..model.graph import graph_of
from ..model.jobs import Progress
from ..model.puzzle import Puzzle
from ..model.tour import Listed, Tour
from .chance import Chance
from .prices import Measure, Prices, prices_of
from .remarks import published_minimum

_TRIES_PER_SQUARE = 20_000
_MOST_TRIES = 6_000_000
_TRIES_PER_REPORT = 2000


def anneal(
    puzzle: Puzzle, tour: Tour, measure: Measure, chance: Chance, tries: int | None
) -> Generator[Progress | Tour, None, Tour]:
    """Yields ever better tours than `tour`, with progress in between, and returns the best."""
    end = tour.square_at(tour.length)
    if len(neighbours(puzzle.board, end)) == 1:  # a dead end cannot wander
        puzzle = replace(puzzle, end=end)
    tries = tries or min(_TRIES_PER_SQUARE * tour.length, _MOST_TRIES)
    prices = yield from prices_of(graph_of(puzzle.board), measure, Progress(0, tries))
    annealer = Annealer(puzzle, tour, measure, prices)
    fewest = published_minimum(measure.name, puzzle.board, puzzle.closed)
    cooling = measure.last_odds / measure.first_odds
    done = 0
    while done < tries and annealer.best != fewest:
        yield Progress(done, tries)
        odds = measure.first_odds * cooling ** (done / tries)
        if better := annealer.run(min(_TRIES_PER_REPORT, tries - done), odds, chance):
            tour = _tour_along(better, puzzle)
            yield tour
        done += _TRIES_PER_REPORT
    return tour


class Annealer:
    """A route through every square, with its line as a mask. A move without a price is fixed."""

    def __init__(self, puzzle: Puzzle, tour: Tour, measure: Measure, prices: Prices) -> None:
        cells = graph_of(puzzle.board).cells
        route = "".join([chr(cells[square]) for square in tour])
        start, end = route[0], route[-1]
        self._is_loop = puzzle.closed or puzzle.end is not None
        self._measure, self._prices = measure, prices
        fixed = list(pairwise(route[: len(puzzle.route)]))
        if puzzle.end:
            prices[start][end] = prices[end][start] = prices[start].get(end, (0, 0))
            fixed.append((start, end))
            route = route[len(puzzle.route) :] + route[: len(puzzle.route)]
        self._route = route
        self._line = sum(prices[a][b][0] for a, b in pairwise(route))
        self._links = {letter: list(around) for letter, around in prices.items()}
        for a, b in fixed:
            del prices[a][b], prices[b][a]
        self.best: int = getattr(tour, measure.name)
        self._score = self.best - self._closing(route, self._line)

    def run(self, tries: int, odds: float, chance: Chance) -> str:
        """Try so many rotations. Returns the best route, if it beats all before it."""
        route, line, score, better = self._route, self._line, self._score, ""
        prices, links, is_loop = self._prices, self._links, self._is_loop
        per_pair, fraction = self._measure.per_pair, chance.fraction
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
                    self.best, better = total, route
        self._route, self._line, self._score = route, line, score
        return better

    def _closing(self, route: str, line: int) -> int:
        """What the move from the last square to the first adds, if there is such a move."""
        if home := self._prices[route[-1]].get(route[0]):
            pairs = (home[1] & line).bit_count()
            return self._measure.per_pair * pairs + self._measure.for_closing
        return 0


def _tour_along(route: str, puzzle: Puzzle) -> Tour:
    """A loop is cut at the start, and walked the way round that the opening or the end needs."""
    squares = [graph_of(puzzle.board).squares[ord(letter)] for letter in route]
    cut = squares.index(puzzle.start)
    squares = squares[cut:] + squares[:cut]
    if squares[1] == puzzle.end or tuple(squares[: len(puzzle.route)]) != puzzle.route:
        squares[1:] = squares[:0:-1]
    return Tour(puzzle.board, Listed(squares))
