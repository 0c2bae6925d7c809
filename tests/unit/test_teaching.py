"""Every figure of the lessons and of "How it works" is what the solvers find."""

import json
import re
from itertools import islice
from pathlib import Path

import pytest

from knights_tour import solve, steps
from knights_tour.model.board import STEPS, Board
from knights_tour.model.jobs import finish
from knights_tour.parsing.questions import read_puzzle
from knights_tour.proofs.puzzles import why_no_tour
from knights_tour.search.durations import RATES, time_in_words
from knights_tour.search.estimate import estimate_pushes
from tests.verify import all_squares, follow, is_jump, reference

TEACHING = Path(__file__).parents[2] / "web" / "teaching"
FIGURES = json.loads((TEACHING / "figures.json").read_text("utf-8"))
LESSONS = {each["id"]: each for each in json.loads((TEACHING / "lessons.json").read_text("utf-8"))}
SIDE, START = FIGURES["side"], tuple(FIGURES["start"])
SMALL = {"board": SIDE, "start": START, "method": "backtrack"}
ORDER = "12345678"


def lesson(name):
    return LESSONS[name]["link"], LESSONS[name]["values"]


def search(link):
    """The steps of the search that a link opens."""
    order = link.get("order", ORDER)
    return steps(link.get("board", 8), link["start"], method=link["method"], order=order)


def work(link):
    *_, last = search(link)
    return {"pushes": last.pushes, "pops": last.pops}


def stack_at(link, step):
    stack = []
    for each in islice(search(link), step):
        stack = [*stack, each.square] if each.action == "push" else stack[:-1]
    return stack


def first_dead_end(link):
    """The step before the first pop, and its square."""
    return next((at, list(each.square)) for at, each in enumerate(search(link)) if each.pops)


def estimate(board, start):
    return finish(estimate_pushes(read_puzzle(board, tuple(start)), ORDER))


def start_of(link):
    return [int(number) for number in link["start"].split(",")]


def placeholders(sentence):
    return set(re.findall(r"\{(\w+)\}", sentence))


@pytest.fixture(scope="module")
def starts_that_backtrack():
    links = {start: {"start": start, "method": "warnsdorff"} for start in all_squares(8, 8)}
    return [list(start) for start, link in links.items() if work(link)["pops"]]


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_takes_every_figure_from_its_values(name):
    for sentence in LESSONS[name]["watch"].values():
        assert placeholders(sentence) == set(LESSONS[name]["values"])
        assert not re.search(r"\d", sentence)


def test_a_link_tells_which_lesson_is_open():
    links = {frozenset({**each["link"], "step": ""}.items()) for each in LESSONS.values()}
    assert len(links) == len(LESSONS)


def test_a_first_dead_end():
    link, values = lesson("dead-end")
    step, stuck = first_dead_end(link)
    assert link["step"] == str(step)
    assert values == {"stuck": stuck, **work(link)}


def test_why_a_chessboard_hangs():
    link, values = lesson("hangs")
    assert values["slow"] == start_of(link)
    assert estimate(8, values["quick"]).pushes < RATES["c"]
    time = time_in_words(estimate(8, values["slow"]).pushes, RATES["c"])
    assert (time.code, time.values["count"]) == ("estimate.years", values["years"])


def test_fewest_exits_cures_the_start_that_hangs():
    link, values = lesson("fewest-exits")
    assert values["start"] == start_of(link) == lesson("hangs")[1]["slow"]
    assert work(link) == {"pushes": values["pushes"], "pops": 0}


def test_the_one_exception(starts_that_backtrack):
    link, values = lesson("exception")
    assert starts_that_backtrack == [values["start"]] == [start_of(link)]
    assert link["step"] == str(first_dead_end(link)[0])
    assert values["pops"] == work(link)["pops"]


def test_order_matters():
    link, values = lesson("order")
    assert values == {
        "direction": int(link["order"][0]),
        "pushes": work(link)["pushes"],
        "usual": work({**link, "order": ORDER})["pushes"],
    }


def test_an_impossible_start():
    link, values = lesson("impossible")
    puzzle = read_puzzle(link["board"], link["start"])
    assert why_no_tour(puzzle)
    colours = [sum(square) % 2 for square in puzzle.board]
    assert values == {
        "start": start_of(link),
        "needed": len(colours[::2]),
        "present": colours.count(sum(puzzle.start) % 2),
    }


def test_both_languages_fill_in_the_same_values():
    def sentences(name):
        pairs = re.findall(r'"?([\w.]+)"?:\s+"(.*)",\n', (TEACHING / name).read_text("utf-8"))
        return {key: placeholders(sentence) for key, sentence in pairs}

    assert sentences("en.js") == sentences("zh.js") != {}


def test_the_directions():
    assert FIGURES["directions"] == [list(STEPS[digit]) for digit in ORDER]


def test_the_stack_in_a_dead_end_and_after():
    stuck, freed, values = (FIGURES["stack"][key] for key in ("stuck", "freed", "values"))
    for moment in stuck, freed:
        assert follow(START, moment["moves"]) == stack_at(SMALL, moment["step"])
    step, square = first_dead_end(SMALL)
    between = [each.action for each in islice(search(SMALL), step, freed["step"])]
    assert stuck["step"] == step
    assert between == ["pop"] * values["pops"] + ["push"]
    fork = len(freed["moves"]) - 1
    assert values["stuck"] == square
    assert tuple(values["fork"]) == follow(START, freed["moves"])[fork]
    assert [values["old"], values["next"]] == [int(each["moves"][fork]) for each in (stuck, freed)]


@pytest.mark.parametrize("program", ["recursion", "stack"])
@pytest.mark.parametrize(("side", "start"), [(SIDE, START), (5, (3, 3)), (6, (1, 1)), (4, (1, 2))])
def test_the_programs_shown_push_and_pop_as_the_solver_does(program, side, start):
    size, *shared = FIGURES["programs"]["shared"]
    assert size == f"N = {SIDE}"
    names, written = {"N": side}, []
    exec("\n".join(shared + FIGURES["programs"][program]), names)

    class WatchedRow(list):
        def __setitem__(self, col, number):
            written.append(("push" if number else "pop", (self.row, col + 1)))
            super().__setitem__(col, number)

    board = names["board"] = [WatchedRow(row) for row in names["board"]]
    for number, row in enumerate(board, 1):
        row.row = number
    found = names["tour"](start[0] - 1, start[1] - 1)

    link = {**SMALL, "board": side, "start": start}
    assert written == [(each.action, each.square) for each in search(link)]
    tour = solve(side, start, method="backtrack").tour
    assert found == bool(tour)
    if found:
        assert [board[row - 1][col - 1] for row, col in tour] == list(range(1, side * side + 1))


def test_the_work_of_the_programs_shown():
    assert FIGURES["search"] == work(SMALL)


def test_the_weights(starts_that_backtrack):
    figure, link = FIGURES["weights"], {**SMALL, "method": "warnsdorff"}
    *route, chosen = stack_at(link, figure["step"] + 1)
    assert route == follow(START, figure["moves"])

    def exits(square):
        return [free for free in all_squares(SIDE, SIDE) - set(route) if is_jump(square, free)]

    shown = {tuple(each["square"]): each["weight"] for each in figure["candidates"]}
    assert shown == {square: len(exits(square)) for square in exits(route[-1])}
    assert next(iter(shown)) == chosen
    assert exits(chosen) == [tuple(figure["exit"])]
    [exception] = starts_that_backtrack
    size = Board(8, 8).size
    assert figure["values"] == {"straight": size - 1, "starts": size, "exception": exception}


@pytest.mark.parametrize("row", FIGURES["cost"], ids=lambda row: str(row["side"]))
def test_the_cost(row):
    board = f"{row['side']}x{row['side']}"
    guess = estimate(board, (1, 1))
    if guess.exact or not row["exact"]:
        assert (row["pushes"], row["exact"]) == (float(guess.pushes), guess.exact)
    else:  # too long to run here, so it was counted once
        runs = reference("pushes.json")["runs"]
        counted = {(run["board"], *run["start"], run["order"]): run["pushes"] for run in runs}
        assert row["pushes"] == counted[board, 1, 1, ORDER] == pytest.approx(guess.pushes, rel=0.2)
