"""The tasks behind the Solve tab."""

from hashlib import sha256
from itertools import count, islice

import pytest

from knights_tour import check, solve, tours
from knights_tour.bridge import showing, solving
from tests.bridging import run
from tests.verify import all_squares, assert_tour, brute_force, follow, reference

CHESS = {"board": "8x8", "start": "5,2"}
HUGE = {"board": "1000000x999999", "start": "7,7"}
PLAINLY = {"first": 1, "names": False, "view": "both"}


def route(tour):
    return [tuple(square) for square in tour["squares"]]


@pytest.mark.parametrize(
    ("question", "status", "method"),
    [
        (CHESS, "found", "straight"),
        ({"board": "5x5", "start": "1,1", "method": "backtrack"}, "found", "search"),
        (
            {"board": "3x4", "start": "1,1", "moves": solve("3x4", "1,1").tour.moves()},
            "found",
            "given",
        ),
        ({**CHESS, "n": "3"}, "found", "listed"),
    ],
)
def test_an_answer_says_how_it_was_found(question, status, method):
    result = run("solving.solve", **question)
    assert (result["status"], result["method"]) == (status, method)
    assert route(result["tour"]) == follow(tuple(result["tour"]["start"]), result["tour"]["moves"])


def test_giving_up_names_the_budget_to_raise():
    question = {"board": "8x8", "start": "6,5", "method": "warnsdorff"}
    short = run("solving.solve", **question, max_steps=100)
    assert (short["status"], short["tour"], short["budget"]) == ("gave_up", None, 100)
    assert run("solving.solve", **question, max_steps=1000)["status"] == "found"


def test_a_search_past_its_budget_is_slow_and_shows_where_it_would_end():
    question = {"board": "6x6", "start": "1,1", "method": "backtrack"}
    slow = run("solving.solve", **question, max_steps=1000)
    assert slow["status"] == "slow"
    assert route(slow["tour"]) == list(next(iter(brute_force(6, 6, [(1, 1)]))))
    assert run("solving.solve", **question)["pushes"] == 5422


def test_only_a_style_that_improves_sends_its_best_so_far(monkeypatch):
    seconds = count()
    monkeypatch.setattr(solving, "perf_counter", lambda: next(seconds))
    question = {"board": "6x6", "start": "1,1", "seed": "4"}
    assert run("solving.solve", **question, style="random")["parts"] == []

    result = run("solving.solve", **question, style="few_turns", max_steps=3000)
    turns = [part["features"]["turns"] for part in result["parts"]]
    assert turns == sorted(turns, reverse=True)
    assert turns[0] > turns[-1] == result["tour"]["features"]["turns"]
    for part in result["parts"]:
        assert_tour(route(part), 6, 6, start=(1, 1))


def test_the_gallery_pages_and_saves_the_reference_tours():
    first = run("solving.gallery", **CHESS, first=1, last=100)
    second = run("solving.gallery", **CHESS, first=101, last=200)
    expected = list(islice(tours(8, "5,2"), 200))
    assert [part["n"] for part in second["parts"]] == list(range(100, 201))
    for part in first["parts"] + second["parts"]:
        assert route(part) == list(expected[part["n"] - 1])
    digest = sha256("\n".join(tour.moves() for tour in expected[:100]).encode()).hexdigest()
    assert digest == reference("first-100.json")["5,2"]["sha256"]
    assert run("solving.save_gallery", **CHESS, last=100)["parts"] == [
        f"{t}\n\n" for t in expected[:100]
    ]
    assert run("solving.solve", **CHESS, n="137")["tour"]["moves"] == expected[136].moves()


def test_the_gallery_ends_with_the_last_tour_or_at_its_limit(monkeypatch):
    question = {"board": "5x4", "start": "1,1"}
    listed = run("solving.gallery", **question, first=1, last=100)
    assert (len(listed["parts"]), listed["more"], listed["capped"]) == (32, False, False)
    assert run("solving.solve", **question, n="33") == {
        "refused": "page.too_few",
        "n": "33",
        "count": 32,
    }

    monkeypatch.setattr(solving, "MAX_LISTED", 10)
    listed = run("solving.gallery", **question, first=1, last=100)
    assert (len(listed["parts"]), listed["more"], listed["capped"]) == (10, False, True)


def test_a_large_tour_is_seen_through_a_window():
    tour = solve(HUGE["board"], HUGE["start"]).tour
    assert run("solving.solve", **HUGE)["tour"]["squares"] is None
    run("solving.solve", **CHESS)  # which takes its place in the memory
    numbers = run("showing.view", source=HUGE, rows=[5, 900_000, 500_000], cols=[3, 5, 1])[
        "numbers"
    ]
    assert numbers == [tour.number_at((row, col)) for row in (5, 500_005) for col in (3, 4)]
    squares = run("showing.squares", source=HUGE, first=10**11, last=10**11)["squares"]
    assert squares == [list(tour.square_at(10**11))]


@pytest.mark.parametrize(
    ("kind", "refusal"), [("csv", "page.export_size"), ("svg", "export.picture")]
)
def test_an_export_that_is_too_large_is_refused(kind, refusal):
    assert run("showing.export", source=HUGE, format=kind, **PLAINLY)["refused"] == refusal


def test_an_export_in_many_parts_is_whole(monkeypatch):
    monkeypatch.setattr(showing, "_PART_CHARACTERS", 50)
    parts = run("showing.export", source=CHESS, format="grid", **PLAINLY)["parts"]
    assert len(parts) > 2
    assert check("".join(parts))[0].tour == solve(8, "5,2").tour


def test_counts_agree_with_brute_force():
    wanted = {square: len(list(brute_force(3, 7, [square]))) for square in all_squares(3, 7)}
    counts = run("counts.count_each", board="3x7")["counts"]
    assert {tuple(each["square"]): int(each["count"]) for each in counts} == wanted
    assert run("counts.count", board="3x7", start="1,1")["reason"]["values"]["total"] == str(
        wanted[1, 1]
    )


def test_a_count_past_javascripts_numbers_travels_as_text():
    values = run("counts.count", board="3x46", closed="1")["reason"]["values"]
    assert "10,145,938,076,107,491,328" in values.values()
