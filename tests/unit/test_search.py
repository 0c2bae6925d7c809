import copy
import pickle
import sys
from itertools import islice

import pytest

from knights_tour import Board, InputError, solve, steps, tours
from knights_tour.search.ranking import TIES
from tests.verify import OFFSETS, all_squares, assert_tour, brute_force, follow, reference

SEARCHES = reference("searches.json")
EIGHT = sorted(all_squares(8, 8))


@pytest.mark.parametrize("run", SEARCHES["runs"], ids=lambda run: f"{run['board']}-{run['pushes']}")
def test_reference_runs(run):
    options = {key: run[key] for key in ("method", "order", "ties") if key in run}
    result = solve(run["board"], run["start"], **options)
    assert result.status == "found"
    assert (result.pushes, result.pops) == (run["pushes"], run["pops"])
    assert result.tour.moves() == run["moves"]


@pytest.mark.parametrize("rule", SEARCHES["backtracking_starts"], ids=lambda rule: rule["ties"])
def test_starts_that_backtrack(rule):
    options = {"method": "warnsdorff", "order": rule["order"], "ties": rule["ties"]}
    pops = {f"{row},{col}": solve(8, (row, col), **options).pops for row, col in EIGHT}
    assert {start: count for start, count in pops.items() if count} == rule["pops"]


def test_the_textbook_quicksort_board():
    tour = solve(8, "5,2", method="warnsdorff", order="34567812", ties="quicksort").tour
    assert str(tour).splitlines()[0] == "14 11 16 43 30  9 32 45"


def test_auto_never_pops_on_the_chessboard():
    for start in EIGHT:
        result = solve(Board(8, 8), start)
        assert (result.pushes, result.pops, result.method) == (64, 0, "search")
        assert_tour(result.tour, 8, 8, start=start)


def test_pohl_adds_up_the_exits_one_move_further():
    route = list(solve(8, "b4", method="warnsdorff", ties="pohl").tour)

    def free_around(square, taken):
        around = [(square[0] + down, square[1] + right) for down, right in OFFSETS]
        return [s for s in around if s in EIGHT and s not in taken]

    for depth in range(1, 64):
        taken = route[:depth]

        def weight(square, taken=taken):
            onward = free_around(square, taken)
            return len(onward), sum(len(free_around(s, [*taken, square])) for s in onward)

        assert route[depth] == min(free_around(taken[-1], taken), key=weight)


def test_static_ranks_by_neighbours_on_the_empty_board():
    def neighbours(move):
        return sum((move.row + down, move.col + right) in EIGHT for down, right in OFFSETS)

    for order in "12345678", "43218765":
        own = solve(8, "1,1", method=neighbours, order=order)
        assert solve(8, "1,1", method="static", order=order) == own
        assert_tour(own.tour, 8, 8, start=(1, 1))


def test_tours_and_results_compare_by_value():
    assert solve(8, "b4") == solve(8, (5, 2)) != solve(8, "b5")
    first, second = islice(tours(8, "1,1"), 2)
    assert len({first, second, solve(8, "1,1", moves=first.moves()).tour}) == 2
    huge = solve(10**6, "7,7").tour
    assert huge == solve(10**6, "7,7").tour != solve(10**6, "7,8").tour
    assert ((10**6, 10**6) in huge, (0, 0) in huge) == (True, False)


@pytest.mark.parametrize("holder", [Board(5), solve(5, "a5").tour])
def test_membership_takes_any_way_to_write_a_square(holder):
    assert all(square in holder for square in ["a5", "1,1", (1, 1), [5, 5]])
    assert not any(square in holder for square in ["f1", (0, 0), (1,), "?", None, (1, 1, 1)])


@pytest.mark.parametrize("method", ["auto", "backtrack", "warnsdorff", "static"])
def test_colour_refuses_without_a_search(method):
    result = solve(5, "1,2", method=method)
    assert (result.status, result.tour, result.pushes) == ("impossible", None, 0)
    assert "colour" in result.reason


def test_a_spent_budget_is_not_a_proof():
    result = solve(8, "5,2", method="backtrack", max_steps=1000)
    assert (result.status, result.tour) == ("gave_up", None)
    assert result.pushes + result.pops == 1000


def test_an_exhausted_search_pops_all_that_it_pushed():
    *_, last = steps(Board(3, 5), "1,1", method="backtrack")
    assert (last.action, last.square, last.depth, last.pops) == ("pop", (1, 1), 0, last.pushes)


@pytest.mark.parametrize(
    ("size", "wanted", "moves"),
    [((5, 5), {"end": (5, 5)}, ""), ((3, 10), {"closed": True}, "3"), ((4, 5), {}, "4")],
)
@pytest.mark.slow
def test_backtracking_honours_the_puzzle(size, wanted, moves):
    expected = next(brute_force(*size, follow((1, 1), moves), **wanted))
    result = solve(Board(*size), "1,1", moves=moves, method="backtrack", **wanted)
    assert list(result.tour) == expected


def test_steps_replay_to_the_same_tour():
    stack = []
    for step in steps(8, "6,5"):
        if step.action == "push":
            stack.append(step.square)
        else:
            assert stack.pop() == step.square
        assert step.depth == len(stack) == step.pushes - step.pops
    assert (step.pushes, step.pops) == (110, 46)
    assert stack == list(solve(8, "6,5", method="warnsdorff").tour)


def test_own_rules_can_be_the_built_in_ones():
    rules = {
        "first": lambda move: move.exits,
        "last": lambda move: (move.exits, -move.direction),
        "pohl": lambda move: (move.exits, sum(further.exits for further in move.onward)),
        "roth": lambda m: (m.exits, -((m.row - 4.5) ** 2) - (m.col - m.board.cols / 2 - 0.5) ** 2),
    }
    for ties, rule in rules.items():
        built_in = solve(8, "6,5", method="warnsdorff", ties=ties)
        own = solve(8, "6,5", method=rule)
        assert (own.pops, own.tour.moves()) == (built_in.pops, built_in.tour.moves())


@pytest.mark.parametrize("ties", TIES)
def test_a_deep_search_needs_no_call_stack(ties):
    assert sys.getrecursionlimit() < 1500
    assert (
        max(step.depth for step, _ in zip(steps(50, "1,1", ties=ties), range(1500), strict=False))
        > 1200
    )


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"method": "magic"}, "auto, backtrack, warnsdorff"),
        ({"ties": "coin"}, "first, last, roth"),
        ({"order": "1234567"}, "34567812"),
        ({"max_steps": 0}, "whole number"),
        ({"moves": "9"}, "1 to 8"),
        ({"moves": "1"}, "leaves the board"),
        ({"moves": "37"}, "already visited"),
        ({"end": "z9"}, "a1 to h8"),
    ],
)
def test_bad_options_say_what_to_type(options, advice):
    with pytest.raises(InputError, match=advice):
        solve(8, "1,1", **options)


def test_limits_are_refused_with_their_size():
    with pytest.raises(InputError, match="40,000 squares"):
        solve(1000, "1,1", method="warnsdorff")
    with pytest.raises(InputError, match="10,000 squares"):
        solve(101, "1,1", end="3,3")


def test_results_survive_pickling_and_copying():
    result = solve(5, "1,2")
    for twin in pickle.loads(pickle.dumps(result)), copy.deepcopy(result):
        assert (twin.reason, twin.reason.code) == (result.reason, result.reason.code)
