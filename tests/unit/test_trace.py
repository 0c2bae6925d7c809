import pytest

from knights_tour import Board
from knights_tour.model.jobs import finish
from knights_tour.parsing.questions import read_puzzle
from knights_tour.search.fast import FastSearch
from knights_tour.search.narration import candidates, next_action
from knights_tour.search.ranking import Strategy
from knights_tour.search.trace import Trace
from tests.verify import brute_force

PLAIN = Strategy("backtrack")


def state(search):
    return search.steps, search.route, search.pops, list(search.visits), candidates(search)


@pytest.mark.parametrize(
    ("puzzle", "strategy"),
    [
        (read_puzzle(6, "1,1"), PLAIN),
        (read_puzzle("3x7", "1,1", moves="3"), PLAIN),
        (read_puzzle(6, "3,4"), Strategy(ties="quicksort")),
    ],
)
def test_any_step_replays_as_it_first_ran(puzzle, strategy):
    search = FastSearch(puzzle, strategy, count_visits=True)
    states = [state(search)]
    while search.steps < 5000 and not search.exhausted:
        search.run(1)
        states.append(state(search))
    trace = Trace(puzzle, strategy)
    for expected in states[::-37] + states[::41] + states[:3] + states[-3:]:
        finish(trace.seek(expected[0]))
        assert state(trace.search) == expected


def test_tour_after_tour_until_the_stack_is_empty():
    trace, found = Trace(read_puzzle("5x4", "1,1"), PLAIN), []
    while not trace.search.exhausted:
        finish(trace.to_tour())
        found.append(trace.search.route)
    assert found == [*brute_force(5, 4, [(1, 1)]), []]
    assert next_action(trace.search)[0] == "exhausted"
    assert sum(trace.search.visits) == trace.search.pushes == trace.search.pops


def test_jumps():
    trace = Trace(read_puzzle(Board(8, 8), "1,1"), PLAIN)
    finish(trace.to_dead_end())
    assert (next_action(trace.search)[0], trace.search.pops) == ("dead_end", 0)

    finish(trace.seek(100))
    *below, top = trace.search.route
    finish(trace.out_of_branch())
    assert trace.search.route == below
    assert top in [candidate.square for candidate in candidates(trace.search) if candidate.tried]


@pytest.mark.slow
def test_a_long_search_keeps_few_checkpoints():
    trace = Trace(read_puzzle(8, "1,1"), PLAIN)
    finish(trace.to_tour())
    assert (trace.search.pushes, trace.search.pops) == (3_242_065, 3_242_001)
    assert 512 <= len(trace.depths()) <= 1024
    finish(trace.seek(1 + 300 * trace.interval))
    assert len(trace.search.stack) == trace.depths()[300]


def test_the_sentence_gives_the_weight():
    strategy = Strategy()
    search = FastSearch(read_puzzle(8, "1,1"), strategy)
    search.run(11)
    assert [(c.square, c.weight) for c in candidates(search)] == [
        ((7, 1), 2),
        ((6, 2), 5),
        ((6, 4), 6),
    ]
    assert next_action(search) == (
        "push",
        "Of the 3 squares left to try from (8, 3), (7, 1) has the fewest exits: 2.",
    )
