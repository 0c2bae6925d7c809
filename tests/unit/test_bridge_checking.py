"""The bridge's tasks for the Check and Play tabs."""

import csv
import io
from itertools import count, islice

from knights_tour import solve, tours
from tests.bridging import run
from tests.verify import DATA, assert_tour, brute_force, follow

TEXT_IDS = count()


def hand_in(content, **asked):
    """What the text is then known by, and Check's first answer."""
    text = {"id": next(TEXT_IDS), "typed": True, "asked": asked}
    return text, run("check", content.encode(), text=text)


def sample(path):
    return (DATA / f"{path}.txt").read_text(encoding="utf-8")


def listing(*args, **options):
    return "\n\n".join(map(str, islice(tours(*args, **options), 10))) + "\n\n"


def test_hints_agree_with_brute_force():
    game = {"board": "5x5", "start": "1,1", "moves": "34"}
    route = follow((1, 1), game["moves"])
    good = {tour[len(route)] for tour in brute_force(5, 5, route)}
    legal = [tuple(move["square"]) for move in run("playing.position", **game)["legal"]]
    verdicts = {
        tuple(move["square"]): move["status"] for move in run("playing.judge", **game)["moves"]
    }
    assert verdicts == {square: "found" if square in good else "impossible" for square in legal}
    assert set(verdicts.values()) == {"found", "impossible"}


def test_a_game_is_won_only_as_asked():
    game = {"board": "3x4", "start": "1,1", "moves": solve("3x4", "1,1").tour.moves()}
    assert run("playing.position", **game)["tour"]["length"] == 12
    assert run("playing.position", closed="1", **game)["tour"] is None
    assert run("playing.position", board="33x8", start="1,1")["refused"] == "page.play_too_large"


def test_a_game_that_was_lost_from_the_start_says_why():
    rescue = run("playing.rescue", board="5x5", start="1,2", moves="3")
    assert (rescue["length"], rescue["certain"], rescue["tour"]) == (0, True, None)
    assert rescue["why"]["code"] == solve(5, "1,2").reason.code


def test_an_unfinished_paste_can_be_rescued():
    text, _ = hand_in(sample("pastes/stuck-zeros"))
    report = run("report", text=text, place=0)
    assert (report["valid"], report["length"]) == (False, 57)
    rescue = run("playing.rescue", board="8x8", start="3,6", moves=report["unfinished"])
    assert rescue["tour"]["squares"][:57] == report["squares"]
    assert_tour(map(tuple, rescue["tour"]["squares"]), 8, 8)


def test_a_text_that_was_forgotten_is_asked_for():
    text, _ = hand_in(sample("pastes/plain"))
    hand_in(sample("pastes/wrong-jump"))
    assert run("report", text=text, place=0)["refused"] == "page.forgotten"
    assert run("report", sample("pastes/plain").encode(), text=text, place=0)["valid"]


def test_a_wrong_tour_is_shown_first():
    plain, wrong = sample("pastes/plain"), sample("pastes/wrong-jump")
    text, checked = hand_in("\n".join([plain, wrong, plain]), tours="2")
    assert (checked["count"], checked["first_to_show"]) == (3, 1)
    assert checked["shortfall"]["values"] == {"tours": 2, "different": 1, "repeats": 1}
    reports = [run("report", text=text, place=place) for place in range(3)]
    assert [report["next_invalid"] for report in reports] == [1, None, 1]
    assert (reports[1]["wrong_squares"], reports[1]["last_good"]) == ([[5, 7]], [2, 8])


def test_each_start_gets_a_search_that_gives_its_own_tours():
    text, _ = hand_in(listing(5, "1,1") + listing(5, "3,3", order="87654321"))
    for place, start, order in (0, "1,1", "12345678"), (10, "3,3", "87654321"):
        link = run("recognise", text=text, place=place)["search"]["link"]
        assert (link["start"], link["method"], link["order"]) == (start, "backtrack", order)


def test_a_log_is_replayed_up_to_its_first_wrong_push():
    text, checked = hand_in(sample("logs/no-column-bound"))
    assert checked["notation"] == "zero"
    assert run("report", text=text, place=0)["pushes"] == 5
    assert run("replay", text=text, place=0, push=3)["route"] == [[1, 1], [2, 3], [1, 5]]


def test_the_outlook_of_a_log_uses_the_rate():
    text, _ = hand_in(sample("logs/correct"))
    assert "'rate': 1234" in str(run("outlook", text=text, place=0, rate="1234"))


def test_a_row_and_its_opened_file_agree():
    first, second = islice(tours(5, "1,1"), 2)
    log = "".join(f"push {row} {col}\n" for row, col in solve(5, "1,1", method="warnsdorff").tour)
    content, asked = f"{log}{first}\n\n{second}\n", {"board": "5x5", "tours": "2"}
    row = run("mark", content.encode(), name="a.txt", asked=asked, recognise=False)
    _, checked = hand_in(content, **asked)
    assert (row["verdict"], row["found"]) == ("right", 2)
    assert (checked["count"], checked["shortfall"]) == (2, None)


def test_rows_come_back_to_be_saved_in_another_language():
    asked = {"board": "5x5", "start": "3,3"}
    row = run("mark", listing(5, "1,1").encode(), name="张三.txt", asked=asked, recognise=True)
    assert row["board"] == [5, 5]
    table = run("class_table", rows=[row], language="zh", first=0)["csv"]
    (line,) = csv.DictReader(io.StringIO(table.removeprefix("\ufeff")))
    assert (line["file"], line["verdict"], line["found"]) == ("张三.txt", "wrong", "10")
    assert "要求从 (2, 2) 出发" in line["fault"]
