"""A huge tour is a map to explore."""

import re

from playwright.sync_api import expect

from knights_tour import solve
from tests.browser.user import complains, enter, follow_link, press, query, settle

TALL = {"width": 1280, "height": 860}


def cursor_says(page, words):
    page.get_by_role("application").focus()
    expect(page.locator("#board [aria-live]")).to_have_text(words)


def tapped(page, x=300, y=300):
    """A tap only says which square is there."""
    page.click("#board", position={"x": x, "y": y})
    found = re.search(r"This is \((\d+),\s(\d+)\)", page.inner_text("#toast"))
    return int(found[1]), int(found[2])


def test_the_largest_board(visit, axe):
    page = visit("board=1000000&start=7,7&step=1", has_touch=True, viewport=TALL)
    tour = solve(1_000_000, "7,7").tour
    expect(page.locator("#map-legend")).to_be_visible()
    assert axe(page) == []

    def spoken(row, col):
        return f"({row},\u00a0{col}), {tour.number_at((row, col))}"

    enter(page, "#position", "123456789012")
    cursor_says(page, spoken(*tour.square_at(123_456_789_012)) + ", knight")
    page.select_option("#speed", "1000")
    page.click("#toggle")
    page.wait_for_function("() => document.getElementById('position').value > 123456789600")
    press(page, "Pause")
    position = int(page.input_value("#position"))
    cursor_says(page, spoken(*tour.square_at(position)) + ", knight")

    enter(page, "#go-square", "0,1")
    complains(page, "1,000,000")
    enter(page, "#go-square", "500000,400000")
    cursor_says(page, spoken(500_000, 400_000))
    expect(page.locator("#follow")).not_to_be_checked()

    before = tapped(page)
    here, there = {"x": 500, "y": 300}, {"x": 200, "y": 300}
    page.drag_and_drop("#board", "#board", source_position=here, target_position=there)
    dragged = tapped(page)
    assert dragged[0] == before[0]
    assert 3 <= dragged[1] - before[1] <= 6

    touches = page.context.new_cdp_session(page)
    for kind, gaps in ("Start", (0, 200)), ("Move", (0, 150)), ("Move", (0, 100)), ("End", ()):
        points = [{"x": 150 + gap, "y": 350, "id": i} for i, gap in enumerate(gaps)]
        touches.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    assert 7 <= tapped(page, x=500)[1] - tapped(page, x=200)[1] <= 10
    page.mouse.wheel(0, -200)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert tapped(page, x=500)[1] - tapped(page, x=200)[1] <= 5

    press(page, "Fit")
    page.dblclick("#board")
    expect(page.locator("#board")).to_contain_class("zoomed")
    assert (query(page)["start"], query(page)["step"]) == ("7,7", str(position))

    # Back finds its answer ready, while the board still has the other shape.
    for board in "200x300", "300x200":
        follow_link(page, f"?board={board}&start=1,1&step=1")
    page.go_back()
    settle(page)
    enter(page, "#go-square", "150,250")
    tour = solve("200x300", "1,1").tour
    cursor_says(page, spoken(150, 250))

    follow_link(page, "?board=30&start=1,1")
    expect(page.locator("#zoom-in")).to_be_visible()
    expect(page.locator("#map-legend")).to_have_count(0)
