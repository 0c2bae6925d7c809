"""Every figure of the lessons is what the solvers find, and every level can be won."""

import json
from itertools import islice
from pathlib import Path

import pytest

from knights_tour import Board, estimate, solve, steps
from knights_tour.search.durations import RATES
from tests.verify import all_squares, assert_tour

TABS = Path(__file__).parents[2] / "web" / "tabs"
LESSONS = {each["id"]: each for each in json.loads((TABS / "learn/lessons.json").read_bytes())}
LEVELS = json.loads((TABS / "play/levels.json").read_bytes())
SECONDS_A_YEAR = 365.25 * 24 * 3600


def search(name, **changes):
    return steps(**LESSONS[name]["search"] | changes)


def work(name, **changes):
    *_, last = search(name, **changes)
    return last.pushes, last.pops


def square(text):
    return tuple(map(int, text.split(",")))


def test_a_lessons_start_is_that_of_its_search():
    for lesson in LESSONS.values():
        start = list(square(lesson["search"]["start"]))
        assert lesson["values"].get("start", start) == start


def test_the_dead_end():
    step, first_pop = next((at, each) for at, each in enumerate(search("pop")) if each.pops)
    assert step in LESSONS["pop"]["stops"]
    assert list(first_pop.square) == LESSONS["pop"]["values"]["stuck"]


def test_the_tree():
    pushes, pops = work("tree")
    assert LESSONS["tree"]["values"] == {"pushes": pushes, "pops": pops}
    assert LESSONS["tree"]["stops"][-1] == LESSONS["loop"]["stops"][-1] == pushes + pops


def test_the_years():
    lesson = LESSONS["years"]
    years = estimate(8, lesson["search"]["start"]).pushes / RATES["c"] / SECONDS_A_YEAR
    assert lesson["values"]["years"] == pytest.approx(years, rel=0.3)
    assert not list(islice(search("years"), lesson["stops"][0]))[-1].pops


def test_the_order():
    last = LESSONS["order"]["stops"][-1]
    pushes, pops = work("order", order=last["order"])
    assert LESSONS["order"]["values"] == {"usual": work("order")[0], "pushes": pushes}
    assert last["step"] == pushes + pops


def test_warnsdorffs_rule_and_its_one_exception():
    assert work("warnsdorff") == (LESSONS["warnsdorff"]["values"]["pushes"], 0)
    sticks = LESSONS["sticks"]
    backtracking = [list(start) for start in all_squares(8, 8) if work("sticks", start=start)[1]]
    assert backtracking == [sticks["values"]["start"]]
    pushes, pops = work("sticks")
    assert (sticks["values"]["pops"], sticks["stops"][-1]) == (pops, pushes + pops)


def test_the_colours():
    values = LESSONS["none"]["values"]
    colours = [sum(each) % 2 for each in all_squares(5, 5)]
    assert values["needed"] == len(colours[::2])
    assert values["present"] == colours.count(sum(values["start"]) % 2)


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level["board"])
def test_a_level_can_be_won(level):
    rows, cols = map(int, level["board"].split("x"))
    holes = [square(each) for each in level.get("holes", "").split(";") if each]
    closed = "closed" in level
    board = Board(rows, cols, holes)
    tour = solve(board, level["start"], closed=closed).tour
    assert_tour(list(tour), rows, cols, holes=holes, start=square(level["start"]), closed=closed)
