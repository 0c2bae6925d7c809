"""Few crossings, or few turns: rotate the route at random (see rotations.py), again and again.

A change for the better is always kept. One for the worse is kept by chance, often at first and
seldom at last, which lets the route leave a poor shape and then settle into a good one.
"""

from collections.abc import Generator
from dataclasses import replace
from math import ceil

from ..forced.budget import DEFAULT_STEPS, Budget
from ..model.board import neighbours
from ..model.graph import graph_of
from ..model.jobs import Progress, as_part
from ..model.puzzle import Puzzle
from ..model.tour import Tour
from .annealer import Annealer
from .chance import Chance
from .prices import Measure, prices_of
from .remarks import published_minimum
from .shuffled import random_tour

_TRIES_PER_SQUARE = 20_000
_MOST_TRIES = 6_000_000
_TRIES_PER_REPORT = 2000
# On a narrow board rotations reach few of the tours, so the search begins afresh several times.
_NARROW_SIDE = 5
_NARROW_ROUNDS = 20


def anneal(
    puzzle: Puzzle, best: Tour, measure: Measure, chance: Chance, tries: int | None
) -> Generator[Progress | Tour, None, Tour]:
    """Yields ever better tours than `best`, with progress in between, and returns the last."""
    board, end = puzzle.board, best.square_at(best.length)
    if len(neighbours(board, end)) == 1:  # a dead end cannot wander
        puzzle = replace(puzzle, end=end)
    tries = tries or min(_TRIES_PER_SQUARE * board.size, _MOST_TRIES)
    rounds = _NARROW_ROUNDS if min(board.rows, board.cols) <= _NARROW_SIDE else 1
    reports_a_round = ceil(tries / rounds / _TRIES_PER_REPORT)
    fewest = published_minimum(measure.name, board, puzzle.closed)
    prices = yield from prices_of(graph_of(board), measure, Progress(0, tries))
    annealer = Annealer(puzzle, best, measure, prices)
    score, budget = annealer.best, Budget(DEFAULT_STEPS)
    for report, done in enumerate(range(0, tries, _TRIES_PER_REPORT)):
        yield Progress(done, tries)
        age = report % reports_a_round / reports_a_round
        if report and not age:
            fresh = yield from as_part(Progress(done, tries), random_tour(puzzle, chance, budget))
            annealer = Annealer(puzzle, fresh.tour or best, measure, prices)
        odds = measure.first_odds * (measure.last_odds / measure.first_odds) ** age
        annealer.run(min(_TRIES_PER_REPORT, tries - done), odds, chance)
        if annealer.best < score:
            score, best = annealer.best, annealer.best_tour()
            yield best
        if score == fewest:
            break
    return best
