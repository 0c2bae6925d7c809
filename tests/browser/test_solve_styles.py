"""Solve, as a puzzle lover uses it."""

import re

from playwright.sync_api import expect

from knights_tour import solve
from tests.browser.user import follow_link, phone, press, query, route, says, settle, unfold
from tests.verify import assert_tour, follow

PICTURE = """async () => {
  await new Promise(requestAnimationFrame);
  return document.querySelector("#board canvas").toDataURL();
}"""
# Notes where Another stands, whenever the page changes.
WATCH = """() => {
  const look = () => Math.round(document.getElementById("another").getBoundingClientRect().top);
  window.seen = new Set([look()]);
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => seen.add(look())).observe(document.body, changes);
}"""


def turns(page):
    return int(re.search(r"Turns: (\d+)", page.inner_text("#features"))[1])


def test_a_seed_gives_the_tour_that_cpython_gives(visit):
    page = visit("start=5,2")
    unfold(page)
    press(page, "Another")
    tour = solve(8, "5,2", style="random", seed=1).tour
    assert route(page) == list(tour)
    expect(page.locator("#features")).to_contain_text(f"Crossings: {tour.crossings}")
    assert turns(page) == tour.turns
    press(page, "Another")
    assert list(tour) != route(page) == list(solve(8, "5,2", style="random", seed=2).tour)
    page.go_back()
    settle(page)
    assert route(page) == list(tour)

    for style in "symmetric", "few_crossings", "few_turns":
        follow_link(page, f"?board=6&start=1,1&closed=1&style={style}&seed=9007199254740991")
        tour = solve(6, "1,1", closed=True, style=style, seed=2**53 - 1).tour
        assert route(page, 6) == list(tour)

    page.click("#to-last")
    pictures = set()
    for view in "Numbers", "Both", "Line":
        press(page, view)
        pictures.add(page.evaluate(PICTURE))
    assert (len(pictures), query(page)["view"]) == (3, "line")

    follow_link(page, "?start=5,2&holes=1,1;1,2&style=symmetric")
    says(page, "holes")
    assert route(page) == []


def test_a_tour_improves_on_screen_and_stop_keeps_the_best(visit, axe):
    page = visit("board=30&start=1,1&view=line")
    unfold(page)
    page.select_option("#style", "few_turns")
    says(page, "The best so far")
    at_first = turns(page)
    expect(page.locator("#features")).not_to_contain_text(f"Turns: {at_first}")
    seen = turns(page)
    press(page, "Stop")
    says(page, "A tour from (1, 1)")
    assert turns(page) <= seen < at_first
    kept = route(page, 30)
    assert_tour(kept, 30, 30, start=(1, 1))
    assert follow((1, 1), query(page)["moves"]) == kept
    expect(page.locator("#style")).to_have_value("few_turns")
    assert axe(page) == []

    page.click("#tab-play")
    page.click("#tab-solve")
    settle(page)
    assert route(page, 30) == kept
    page.click("#another")
    says(page, "The best so far")
    assert "moves" not in query(page)


def test_every_thing_to_try_works(visit):
    page = visit("start=5,2")
    promised = {
        "Symmetric": "It looks the same after a quarter turn",
        "Few crossings": "69 crossings are the fewest possible",
        "A heart": "after 78 squares",
        "A million a side": "after 1,000,000,000,000 squares",
        "A cross": "after 64 squares",
        "A ring": "after 76 squares",
        "Chinese chess": "after 90 squares",
        "Two corners off": "Every move changes colour",
    }
    for name, promise in promised.items():
        if name == "A cross":  # the first that has no picture
            assert "view" not in query(page)  # the line alone would hide a huge tour's numbers
            unfold(page)
        page.get_by_role("link", name=name).click()
        settle(page)
        expect(page.locator("#answer")).to_contain_text(promise)
        if (link := query(page)).get("closed"):
            rows, cols = map(int, link.get("board", "8x8").split("x"))
            holes = [
                tuple(map(int, at.split(","))) for at in link.get("holes", "").split(";") if at
            ]
            assert_tour(route(page, cols), rows, cols, holes=holes, closed=True)


def test_on_a_phone_nothing_moves_under_a_finger_or_out_of_sight(visit, axe):
    page = visit(
        "start=5,2&style=symmetric&closed=1&step=64", color_scheme="dark", **phone(360, 740)
    )
    assert axe(page) == []
    unfold(page)
    page.hover("#another")
    page.evaluate(WATCH)
    for _ in range(3):
        page.tap("#another")
        settle(page)
    assert (query(page)["seed"], page.evaluate("seen.size")) == ("3", 1)
    for target in page.locator("#question button:visible").all():
        assert min(target.bounding_box()[side] for side in ("width", "height")) >= 44

    follow_link(page, "?board=1000000&start=7,7&step=999999999999")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.tap("#export")
    page.tap("#export-csv")
    expect(page.get_by_role("alert")).to_contain_text("MB")
    expect(page.get_by_role("alert")).to_be_in_viewport()
