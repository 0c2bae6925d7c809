"""The tasks behind the Search tab."""

from itertools import islice

import pytest

from knights_tour import steps
from tests.bridging import run
from tests.verify import follow

CHESS = {"board": "8x8", "start": "5,2"}
CORNER = {"board": "5x5", "start": "1,1", "method": "backtrack"}


def test_jumps_end_on_a_tour_a_dead_end_and_the_branch_below():
    question = {**CORNER, "board": "6x6"}
    end = run("searching.step", **question, step=1, jump={"to": "tour"})
    assert (end["action"], end["pushes"], end["pops"]) == ("found", 5422, 5386)
    assert run("searching.step", **question, step=1, jump={"to": "tour", "limit": 9})["step"] == 9

    stuck = run("searching.step", **question, step=1, jump={"to": "dead_end"})
    after = run("searching.step", **question, step=stuck["step"] + 1)
    assert (stuck["action"], after["popped"]) == ("dead_end", stuck["route"][-1])

    above = run("searching.step", **question, step=stuck["step"] - 3)
    out = run("searching.step", **question, step=above["step"], jump={"to": "branch"})
    assert out["route"] == above["route"][:-1]


def test_the_top_remembers_the_last_direction_tried():
    stuck, back = (run("searching.step", **CORNER, step=step) for step in (23, 24))
    assert (stuck["last_tried"], back["last_tried"]) == ("0", stuck["moves"][-1])


def test_only_a_method_that_uses_weights_shows_them():
    def weights(method):
        frame = run("searching.step", **{**CORNER, "method": method}, step=1)
        return [each["weight"] for each in frame["candidates"]]

    assert weights("backtrack") == [None, None]
    assert (weights("warnsdorff"), weights("static")) == ([5, 5], [6, 6])


def test_backing_into_the_opening_shows_only_its_move_as_tried():
    question = {"board": "4x4", "start": "1,1", "moves": "3", "method": "backtrack"}
    end = run("searching.step", **question, step=10**9)
    assert (end["action"], end["last"]) == ("exhausted", True)
    frame = run("searching.step", **question, step=end["step"] - 1)
    assert [(each["direction"], each["tried"]) for each in frame["candidates"]] == [("3", True)]


def test_the_log_holds_every_push():
    log = run("searching.log", **CORNER, first=0)
    pushed = [each.square for each in islice(steps(5, (1, 1), method="backtrack"), 23)]
    lines = "".join(log["parts"]).splitlines()
    assert lines[:23] == [f"push {row - 1} {col - 1}" for row, col in pushed]
    assert (len(lines), log["note"]["code"]) == (41, "page.log")


def test_a_survey_finds_the_one_start_that_backtracks():
    parts = run("searching.survey", **CHESS, method="warnsdorff", budget=1000)["parts"]
    assert len(parts) == 64
    assert [(part["square"], part["pops"]) for part in parts if part["pops"]] == [([6, 5], 46)]


def test_a_survey_tells_no_tour_from_a_spent_budget():
    parts = run("searching.survey", **CORNER, budget=100)["parts"]
    assert [part["status"] for part in parts[:3]] == ["found", "impossible", "gave_up"]


def test_a_cost_is_counted_estimated_or_of_no_tour():
    counted = run("estimating.estimate", **CORNER, rate="10")
    assert (counted["status"], counted["pushes"], counted["exact"]) == ("found", "41", True)
    assert counted["time"]["values"] == {"count": 4}
    sampled = run("estimating.estimate", board="8x8", start="1,1")
    assert not sampled["exact"]
    assert int(sampled["pushes"]) == pytest.approx(3_242_065, rel=0.2)
    assert run("estimating.estimate", board="3x4", start="1,2")["status"] == "impossible"


def test_every_start_agrees_with_each_start():
    question = {"board": "3x4", "closed": "", "n": "2"}
    parts = run("estimating.every_start", **question)["parts"]
    assert len({tuple(part["square"]) for part in parts}) == 12
    for part in parts:
        start = "{},{}".format(*part["square"])
        assert run("estimating.estimate", **question, start=start) == {**part, "parts": []}


def test_warnsdorff_is_suggested_only_where_it_finds_a_tour():
    quick = run("estimating.quick_starts", board="3x4", start="1,1")
    assert (quick["greedy"], quick["small"], len(quick["here"])) == (12, [], 2)
    assert run("estimating.quick_starts", board="3x4", start="1,2")["greedy"] is None


@pytest.mark.parametrize(
    ("code", "refusal"),
    [
        ("def rank(move):\n    x = 0\n    return 1 / x", {"line": 3}),
        ("\ndef rank(move)\n    return 1", {"line": 2}),
        ("\nraise SystemExit", {"line": 2}),
        ("\n\ndef rank():\n    return 1", {"line": 3}),
        ("def rank(move):\n    print('so far')\n    1 / 0", {"printed": "so far\n"}),
        ("x = 1", {"refused": "rule.missing"}),
        ("def rank(move):\n    move.exits", {"value": "None"}),
        ("def rank(move):\n    return (1,) if move.row > 4 else 1", {"refused": "rule.result"}),
    ],
)
def test_a_faulty_rule_is_explained(code, refusal):
    assert run("searching.step", **CHESS, rule=code, step=5).items() >= refusal.items()


def test_a_frame_has_what_the_rule_printed_for_its_candidates():
    rule = "print('hello')\ndef rank(move):\n    print(move.row, move.col)\n    return move.exits"
    assert run("searching.step", **CORNER, rule=rule, step=1)["printed"] == "hello\n2 3\n3 2\n"


def test_a_printed_move_shows_what_it_holds():
    rule = "def rank(move):\n    print(move)\n    return 0"
    printed = run("searching.step", **CORNER, rule=rule, step=1)["printed"]
    assert printed.splitlines()[0] == "Move(row=2, col=3, direction=3, exits=5)"


def test_a_large_board_is_not_blamed_on_the_rule():
    answer = run("searching.step", board="51x51", start="1,1", rule="x = 1", step=1)
    assert answer["refused"] == "page.search_too_large"


def test_a_random_rule_replays_the_same():
    rule = "import random\ndef rank(move):\n    return random.random()"
    first = run("searching.step", **CHESS, rule=rule, step=2000)
    run("searching.step", **CHESS, rule=rule, step=7)
    again = run("searching.step", **CHESS, rule=rule, step=2000)
    assert list(map(tuple, again["route"])) == follow((5, 2), first["moves"])
    assert first["pops"] > 0


def test_a_random_rule_leaves_random_starts_random():
    def start_after_the_rule():
        run(
            "searching.step",
            board="3x4",
            start="1,1",
            rule="import random\nrank = lambda _: 0",
            step=1,
        )
        return run("questions.read", board="1000")["question"]["start"]

    assert len({start_after_the_rule() for _ in range(3)}) > 1
