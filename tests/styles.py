"""Asking for a style, and the tests' own measures of a tour: every pair, no tables."""

from itertools import combinations, pairwise

from knights_tour.model.jobs import finish
from knights_tour.search.ranking import Strategy
from knights_tour.solver import answer
from tests.puzzles import assert_solves
from tests.verify import is_jump


def styled(asked, style, seed=0, max_steps=None):
    """The result, with its tour verified."""
    result = finish(answer(asked, Strategy("auto"), max_steps, style, seed))
    if result.tour:
        assert_solves(result.tour, asked)
    return result


def drawn(tour):
    """The squares along the line, the move home included."""
    squares = list(tour)
    comes_home = len(squares) > 2 and is_jump(squares[-1], squares[0])
    return squares + squares[:1] * comes_home


def moves_of(squares):
    return {frozenset(move) for move in pairwise(squares)}


def side(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def crossings(tour):
    return sum(
        side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
        for (a, b), (c, d) in combinations(pairwise(drawn(tour)), 2)
    )


def turns(tour):
    line = drawn(tour)
    if len(line) > len(set(line)):
        line.append(line[1])
    return sum(side(*line[place : place + 3]) != 0 for place in range(len(line) - 2))


def symmetry(tour, rows, cols):
    """Of a tour of a whole rectangle."""
    line = drawn(tour)
    for name, image in [
        ("quarter_turn", [(c, rows + 1 - r) for r, c in line]),
        ("half_turn", [(rows + 1 - r, cols + 1 - c) for r, c in line]),
        ("mirror", [(r, cols + 1 - c) for r, c in line]),
        ("mirror", [(rows + 1 - r, c) for r, c in line]),
    ]:
        if moves_of(image) == moves_of(line):
            return name
    return None
