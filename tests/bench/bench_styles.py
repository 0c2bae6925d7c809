"""Random, symmetric and annealed tours, and the measures of a tour."""

from itertools import product
from statistics import median

from knights_tour.model.graph import _graph
from knights_tour.model.jobs import finish
from knights_tour.search.ranking import Strategy
from knights_tour.solver import answer
from knights_tour.styles.remarks import remarks
from tests import styles
from tests.bench.measure import Figure, clock, seconds
from tests.puzzles import assert_solves, puzzle


def figures(unit):
    def timed(board, style, seed=0):
        """A closed tour, if there is one, and its time in U."""
        asked = puzzle(board, "1,1", closed=True)
        _graph.cache_clear()
        began = clock()
        result = finish(answer(asked, Strategy("auto"), None, style, seed))
        time = (clock() - began) / unit
        assert result.status != "gave_up"
        if result.tour:
            assert_solves(result.tour, asked)
        return result.tour, time

    def annealed(side, measure, seeds):
        runs = [timed(side, f"few_{measure}", seed) for seed in range(seeds)]
        scores = sorted(getattr(styles, measure)(tour) for tour, _ in runs)
        return scores, max(time for _, time in runs)

    scores, time = annealed(8, "crossings", 10)
    yield Figure("Few crossings, 8x8, ten seeds: median", median(scores), "crossings", 70)
    yield Figure("Few crossings, 8x8, ten seeds: best", scores[0], "crossings", 69)
    yield Figure("Few crossings, 8x8: longest run", time, "U", 2)
    scores, time = annealed(8, "turns", 10)
    yield Figure("Few turns, 8x8, ten seeds: ninth best", scores[8], "turns", 45)
    yield Figure("Few turns, 8x8: longest run", time, "U", 2)
    for measure, limit in ("crossings", 102), ("turns", 86):
        scores, time = annealed(12, measure, 3)
        yield Figure(f"Few {measure}, 12x12, three seeds: median", median(scores), measure, limit)
        yield Figure(f"Few {measure}, 12x12: longest run", time, "U", 5)
    tour, time = timed(30, "few_crossings")
    yield Figure("Few crossings, 30x30", tour.crossings, "crossings")
    yield Figure("Few crossings, 30x30: time", time, "U")

    boards = [f"{rows}x{cols}" for rows, cols in product(range(3, 15), repeat=2)]
    time = max(timed(board, "symmetric")[1] for board in boards)
    yield Figure("Symmetric, every closed case to 14x14: worst", time, "U", 1 / 10)
    time = max(timed(100, "symmetric", seed)[1] for seed in range(5))
    yield Figure("Symmetric, 100x100, five seeds: worst", time, "U", 2)
    tour, time = timed(100, "random")
    yield Figure("Random, 100x100", time, "U")
    time = seconds(lambda: (tour.crossings, tour.turns, remarks(tour)))
    yield Figure("Crossings, turns and remarks, 100x100", time / unit, "U")
