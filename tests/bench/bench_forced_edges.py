"""The first 100 tours, puzzles, and hints."""

from dataclasses import replace
from hashlib import sha256
from random import Random
from statistics import median

from knights_tour.forced.completion import complete, judge_moves
from knights_tour.model.graph import _graph
from knights_tour.model.jobs import finish
from tests.bench.measure import Figure, clock
from tests.puzzles import assert_solves, listed, puzzle, reference_puzzles, ring
from tests.verify import reference

LARGE = {
    "100x100 with an end square": puzzle(100, "1,1", end="100,1"),
    "100x100 closed, 36 holes": puzzle(100, "1,1", ring(100, 47), closed=True),
    "100x100 ring, closed": puzzle(100, "1,1", ring(100, 4), closed=True),
    "4x100 with an end square": puzzle("4x100", "1,1", end="1,2"),
}


def figures(unit):
    for name, times, typical, worst in [
        ("First 100 tours, 64 starts", first_hundred(), 1 / 30, 1 / 10),
        ("First 100 tours, random orders", other_orders(), 1 / 30, 1 / 10),
        ("200 puzzles", puzzles(), 1 / 50, 2),
        ("Judging all moves on 8x8", hints(), 1 / 20, None),
    ]:
        units = [time / unit for time in times]
        yield Figure(f"{name}: median", median(units), "U", typical)
        yield Figure(f"{name}: worst", max(units), "U", worst)
    for name, asked in LARGE.items():
        result, time = timed(finish, complete(asked))
        assert_solves(result.tour, asked)
        yield Figure(f"Puzzle, {name}", time / unit, "U")


def timed(work, *arguments):
    _graph.cache_clear()
    began = clock()
    answer = work(*arguments)
    return answer, clock() - began


def first_hundred():
    for start, expected in reference("first-100.json").items():
        tours, time = timed(listed, puzzle(8, start), 100)
        text = "\n".join(tour.moves() for tour in tours)
        assert sha256(text.encode()).hexdigest() == expected["sha256"]
        yield time


def other_orders():
    rng = Random(1)
    for start in reference("first-100.json"):
        asked, order = puzzle(8, start), "".join(rng.sample("12345678", 8))
        tours, time = timed(listed, asked, 100, order)
        ranks = [tuple(map(order.index, tour.moves())) for tour in tours]
        assert len(ranks) == 100
        assert ranks == sorted(set(ranks))
        for tour in tours:
            assert_solves(tour, asked)
        yield time


def puzzles():
    for asked, exists in reference_puzzles():
        result, time = timed(finish, complete(asked))
        assert result.status == ("found" if exists else "impossible")
        if exists:
            assert_solves(result.tour, asked)
        yield time


def hints():
    """Every position of some games, each played at random among the moves judged good."""
    rng = Random(1)
    for start in "a1", "b4", "d5", "g2":
        asked = puzzle(8, start)
        while len(asked.route) < 64:
            verdicts, time = timed(finish, judge_moves(asked))
            assert "gave_up" not in verdicts.values()
            good = [square for square, status in verdicts.items() if status == "found"]
            asked = replace(asked, route=(*asked.route, rng.choice(good)))
            yield time
        assert_solves(asked.route, asked)
