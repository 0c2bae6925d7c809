"""Learn, as a student uses it whose program hangs: every start, their order, their own rule."""

import csv

from playwright.sync_api import expect

from tests.browser.user import (
    cell,
    download,
    enter,
    follow_link,
    press,
    query,
    route,
    says,
    settle,
)
from tests.verify import follow

PLAIN = "?mode=search&method=backtrack&notation=chess"
CLIPBOARD = ["clipboard-read", "clipboard-write"]
BACKWARDS = "def rank(move):\n    print('to', move.row, move.col)\n    return -move.direction"


def saved_table(page):
    return list(csv.reader(download(page, "Save as CSV").decode("utf-8-sig").splitlines()))


def score(page, name):
    return page.locator(f"tr:has(#score-{name}) td")


def test_a_slow_start_is_timed_and_explained(visit, axe):
    page = visit(f"{PLAIN}&start=4,4")
    page.click("#part-starts")
    says(page, "Your program may be right, and only slow")
    says(page, "This is an estimate")
    says(page, "about 600 years")
    expect(page.locator("#starts-tools")).to_contain_text("of 64")
    press(page, "Stop")
    expect(page.locator("#starts-tools")).to_contain_text("unfinished")
    expect(page.locator("#table-copy")).to_be_disabled()
    expect(page.locator("#quick li")).to_contain_text(["on this board", "41 pushes", "64 pushes"])
    expect(page.locator("#stack")).to_have_count(0)
    assert axe(page) == []

    page.get_by_role("link", name="Why so long?").click()
    expect(page.locator("#lost")).to_contain_text("After move 9, to h5, no tour was left")
    expect(page.locator("#lost")).to_contain_text("takes about 600 years")
    expect(page.locator("#lost")).to_contain_text("No jump can reach a1")
    expect(page.locator("#stack .lost")).to_be_in_viewport()
    page.click("#toggle")
    expect(page.locator("#position")).not_to_have_value("1000")
    expect(cell(page, (4, 8))).to_have_accessible_name("h5, 9, Lost from here")


def test_every_start_follows_the_rate_and_the_tour_and_is_saved(visit):
    page = visit(f"{PLAIN}&board=3x4&start=1,1&part=starts", permissions=CLIPBOARD)
    expect(cell(page, (1, 1))).to_have_accessible_name("a3, under a second")
    expect(cell(page, (1, 2))).to_have_accessible_name("b3, no such tour")
    expect(page.locator("#status")).not_to_contain_text("estimate")
    page.select_option("#rate", label="as in Python")
    says(page, "At 3,000,000 pushes a second")
    enter(page, "#field-rate", "1")
    expect(cell(page, (1, 1))).to_have_accessible_name("a3, about 10 seconds")

    header, first, second, *rest = table = saved_table(page)
    assert header == ["Start", "Result", "Pushes", "Kind", "Time at 1 pushes a second"]
    assert first == ["a3", "tour", "12", "counted", "about 10 seconds"]
    assert (second[:2], len(rest)) == (["b3", "no tour"], 10)
    press(page, "Copy as a table")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert [line.split("\t") for line in copied.splitlines()] == table
    assert download(page, "Save as a picture").startswith(b"\x89PNG")

    enter(page, "#field-n", "3")
    says(page, "There is no tour number 3")
    cell(page, (2, 1)).click()
    says(page, "reaches tour number 3")
    page.get_by_role("link", name="Show the tour that it would print").click()
    says(page, "Tour 3 from a2")

    follow_link(page, "?mode=search&board=5x5&start=1,1&part=starts&notation=chess")
    expect(cell(page, (5, 3))).to_have_accessible_name("c1, pops: 1,709")
    cell(page, (5, 3)).click()
    says(page, "Next: push")
    assert query(page)["start"] == "5,3"


def test_an_order_is_digits_or_a_table_and_no_code_reaches_the_link(visit):
    page = visit(f"{PLAIN}&board=5x5&start=1,1")
    page.click("#more")
    enter(page, "#field-order", "int dx[] = {1,2,2,1,-1,-2,-2,-1}, dy[] = {2,1,-1,-2,-2,-1,1,2};")
    assert query(page)["order"] == "34567812"
    address = page.url
    enter(page, "#field-order", "int main() {}")
    expect(page.get_by_role("alert")).to_contain_text("My program")
    assert (page.url, page.input_value("#field-order")) == (address, "int main() {}")


def test_methods_are_compared_and_no_row_is_half_counted(visit, axe):
    page = visit("mode=search&start=a8")
    page.click("#part-compare")
    expect(score(page, "warnsdorff-first")).to_have_text(["63", "1", "0", "46"])
    expect(page.locator("#scores tbody th")).to_have_count(2)
    page.click("#compare-all")
    page.click("#score-warnsdorff-last")
    expect(cell(page, (6, 4))).to_have_accessible_name("d3, pops: 46")
    cell(page, (6, 4)).click()
    says(page, "Next: push")
    assert query(page).items() >= {"start": "6,4", "method": "warnsdorff", "ties": "last"}.items()

    follow_link(page, f"{PLAIN}&board=30x30&start=1,1")
    page.click("#part-compare")
    press(page, "Stop")
    expect(score(page, "backtrack-first")).to_have_text(["–"] * 4)
    expect(page.locator("#table-save")).to_be_disabled()

    follow_link(page, f"{PLAIN}&board=5x5&start=1,1&part=compare")
    expect(cell(page, (1, 2))).to_have_accessible_name("b5, no such tour")
    table = saved_table(page)
    assert table[3] == ["Fewest exits (Warnsdorff); ties: outermost (Roth)", "13", "0", "0", "0"]
    assert table[-1][:4] == ["Plain backtracking", "0", "13", "0"]
    assert axe(page) == []


def test_a_rule_prints_fails_and_is_scored_afresh(visit, axe):
    page = visit("mode=search&board=3x4&start=a2&part=rule&rule=print(1)")
    assert "move.exits" in page.input_value("#rule")
    press(page, "Score it")
    built_in = score(page, "warnsdorff-first").all_inner_texts()
    assert score(page, "own-first").all_inner_texts() == built_in
    expect(page.locator("#scores")).to_contain_text("its budget is 2,000")

    page.click("#part-rule")
    page.fill("#rule", BACKWARDS)
    expect(page.locator("#own")).to_contain_text("Edited")
    press(page, "Compare methods")
    assert score(page, "own-first").all_inner_texts() not in (built_in, ["…"] * 4)
    page.click("#part-rule")
    expect(page.locator("#printed")).to_have_text("to 1 3 to 3 3")

    page.fill("#rule", "def rank(move):\n    print('here')\n    return 1 / 0")
    press(page, "Step through it")
    says(page, "line 3: ZeroDivisionError")
    expect(page.locator("#line-numbers .wrong")).to_have_text("3")
    expect(page.locator("#printed")).to_have_text("here")
    assert axe(page) == []

    enter(page, "#field-board", "60")
    says(page, "boards of up to")
    expect(page.locator("#headline")).not_to_contain_text("rule")


def test_a_rule_outlasts_an_endless_loop_back_and_a_reload(visit):
    page = visit("mode=search&board=6x6&start=3,4&part=rule")
    endless = "def rank(move):\n    while True:\n        pass"
    page.fill("#rule", endless)
    page.click("#rule-run")
    says(page, "endless loop")
    assert page.input_value("#rule") == endless

    page.fill("#rule", BACKWARDS)
    page.click("#rule-run")
    says(page, "your rule ranks")
    press(page, "Step forward")
    assert (route(page, 6), "rank" in page.url) == (follow((3, 4), "8"), False)

    page.select_option("#method", "backtrack")
    says(page, "next in order")
    page.go_back()
    says(page, "your rule ranks")
    page.reload()
    says(page, "your rule ranks")
    settle(page)
    assert (route(page, 6), page.input_value("#rule")) == (follow((3, 4), "8"), BACKWARDS)
    page.go_back()
    expect(page.locator("#method")).to_have_value("warnsdorff")
