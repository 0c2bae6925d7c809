import random
from itertools import combinations, pairwise, permutations

import pytest

from knights_tour.forced.budget import DEFAULT_STEPS, Budget
from knights_tour.forced.edges import Edges
from knights_tour.forced.finder import prepare
from knights_tour.model.board import Board
from knights_tour.model.graph import graph_of
from knights_tour.model.jobs import finish


def find_cycle(neighbours, required=(), max_steps=DEFAULT_STEPS):
    finder = yield from prepare(neighbours, required, Budget(max_steps))
    status = (yield from finder.search()) if finder else "impossible"
    return status, finder.cycle() if status == "found" else []


def graph(size, edges):
    return [[a + b - vertex for a, b in edges if vertex in (a, b)] for vertex in range(size)]


def edges_of(cycle):
    return {frozenset(edge) for edge in pairwise([*cycle, cycle[0]])}


@pytest.mark.parametrize("bipartite", [False, True])
def test_agrees_with_trying_every_permutation(bipartite):
    rng = random.Random(1)
    statuses = set()
    for _ in range(150):
        size = rng.choice([4, 6, 8]) if bipartite else rng.randint(3, 7)
        pairs = [(a, b) for a, b in combinations(range(size), 2) if (a + b) % 2 or not bipartite]
        edges = [pair for pair in pairs if rng.random() < 0.75]
        required = rng.sample(edges, min(len(edges), rng.randint(0, 3)))
        allowed, needed = set(map(frozenset, edges)), set(map(frozenset, required))
        cycles = ((0, *rest) for rest in permutations(range(1, size)))
        exists = any(needed <= edges_of(cycle) <= allowed for cycle in cycles)

        status, cycle = finish(find_cycle(graph(size, edges), required))

        statuses.add(status)
        assert status == ("found" if exists else "impossible")
        if exists:
            assert cycle[0] == 0
            assert sorted(cycle) == list(range(size))
            assert needed <= edges_of(cycle) <= allowed
    assert statuses == {"found", "impossible"}


def test_petersen_graph_has_a_cover_but_no_cycle():
    edges = [e for i in range(5) for e in [(i, (i + 1) % 5), (i, i + 5), (i + 5, (i + 2) % 5 + 5)]]
    assert finish(find_cycle(graph(10, edges))) == ("impossible", [])


@pytest.mark.parametrize("neighbours", [[], [[]], [[1], [0]]])
def test_a_cycle_needs_three_vertices(neighbours):
    assert finish(find_cycle(neighbours))[0] == "impossible"


def test_a_required_edge_must_exist():
    square = graph(4, [(0, 1), (1, 2), (2, 3), (3, 0)])
    assert finish(find_cycle(square, [(0, 2)]))[0] == "impossible"


@pytest.mark.parametrize("rows", range(3, 9))
def test_search_alone_confirms_schwenks_theorem(rows):
    for cols in [*range(rows, 15), 100]:
        exists = rows * cols % 2 == 0 and rows != 4 and (rows, cols) not in [(3, 4), (3, 6), (3, 8)]
        outcome = finish(find_cycle(graph_of(Board(rows, cols)).neighbours, max_steps=2000))
        assert outcome[0] == ("found" if exists else "impossible"), cols


def test_a_spent_budget_is_not_a_proof():
    assert finish(find_cycle(graph_of(Board(12)).neighbours, max_steps=1)) == ("gave_up", [])


def test_undo_restores_every_edge():
    neighbours = graph_of(Board(6)).neighbours
    edges = Edges(neighbours)
    assert edges.settle(list(range(36)))
    assert edges.missing == 36 - 8  # two moves at each corner
    edges.use(1, 9)
    edges.undo(0)
    assert list(map(sorted, edges.open)) == list(map(sorted, neighbours))
    assert (edges.used, edges.far, edges.missing) == ([[]] * 36, list(range(36)), 36)
