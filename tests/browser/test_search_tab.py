"""Learn, step by step: as a teacher uses it at a projector."""

import json
import struct

from playwright.sync_api import expect

from tests.browser.user import (
    cell,
    download,
    follow_link,
    phone,
    press,
    query,
    route,
    says,
    settle,
)
from tests.verify import follow, reference

EXCEPTION = "?mode=search&start=6,5&method=warnsdorff&notation=one"
PANELS = ["#search-form", "#part", "#answer", "#stack", "#candidates", "#code"]
BOXES = """(selectors) => selectors.map((each) => {
  const { x, y, right, bottom } = document.querySelector(each).getBoundingClientRect();
  return [x, y, right, bottom].map(Math.round);
})"""


def counters(page):
    return [page.text_content(f"#{name}") for name in ("depth", "pushes", "pops")]


def stack_row(page, place):
    return page.locator("#stack tbody tr").nth(place).locator("td")


def key(page, name):
    page.keyboard.press(name)
    settle(page)


def test_stepping_into_a_dead_end_and_out(visit, axe):
    page = visit("mode=search&start=a8&step=12")
    says(page, "push a2")
    expect(stack_row(page, 0)).to_have_text(["12", "c1", "0"])
    expect(stack_row(page, 1)).to_have_text(["11", "e2", "6"])
    expect(page.locator("#candidates li")).to_have_text(["7 a2 2", "8 b3 5", "1 d3 6"])
    expect(page.locator("#code [aria-current]").last).to_contain_text("push")

    cell(page, (6, 5)).click()
    settle(page)
    key(page, "PageDown")
    key(page, "PageDown")
    key(page, "PageUp")
    key(page, "ArrowRight")
    assert counters(page) == ["3", "3", "0"]

    press(page, "Next dead end")
    says(page, "Dead end: pop a4")
    expect(page.locator("#code [aria-current]")).to_contain_text("pop")
    press(page, "Step forward")
    assert (counters(page), query(page)["step"]) == (["59", "60", "1"], "61")
    expect(cell(page, (5, 1))).to_have_accessible_name("a4, already tried, exits: 0, Popped")
    expect(page.locator("#candidates .tried")).to_contain_text("a4")
    expect(stack_row(page, 0)).to_have_text(["59", "c5", "6"])

    press(page, "Since which move?")
    expect(page.locator("#lost")).to_contain_text("After move 55, to b2")
    expect(page.locator("#stack .lost")).to_be_in_viewport()
    assert axe(page) == []
    press(page, "Out of this branch")
    assert counters(page)[0] == "58"

    page.select_option("#speed", "100")
    page.click("#toggle")
    says(page, "A tour!")
    press(page, "Last")
    assert counters(page) == ["64", "110", "46"]
    press(page, "Step back")
    expect(page.locator("#lost")).to_contain_text("can still be finished")

    page.select_option("#method", "static")
    says(page, "neighbours on the empty board")
    page.select_option("#method", "backtrack")
    expect(page.locator("#candidates li").first).to_have_text("1 f5")
    expect(page.locator("#ties")).to_have_count(0)

    follow_link(page, "?mode=search&board=3x3&start=1,1&step=999")
    says(page, "The search is over")
    assert query(page)["step"] == "30"


def test_a_search_of_millions_stops_runs_to_its_end_and_scrubs(visit):
    page = visit("mode=search&start=4,4&method=backtrack&notation=chess")
    page.click("#jump-tour")
    expect(page.locator("#pops")).to_contain_text(",")
    says(page, "The estimate is about 600 years")
    expect(page.get_by_role("link", name="Show its tour now")).to_be_in_viewport()
    press(page, "Stop")
    _, pushes, pops = (int(text.replace(",", "")) for text in counters(page))
    assert int(query(page)["step"]) == pushes + pops

    cell(page, (1, 1)).click()
    settle(page)
    press(page, "Last")
    assert counters(page) == ["64", "3,242,065", "3,242,001"]
    assert route(page) == follow((1, 1), reference("searches.json")["runs"][0]["moves"])

    page.locator("#scrubber").fill("3000000")
    settle(page)
    depth, pushes, pops = (int(text.replace(",", "")) for text in counters(page))
    assert (pushes + pops, len(route(page))) == (3_000_000, depth)
    page.check("#heat")
    expect(cell(page, (1, 1))).to_have_accessible_name("a8, visits: 1")
    says(page, "how often that square has been pushed")
    cell(page, (1, 2)).click()
    expect(page.locator("#heat")).not_to_be_checked()


def test_everything_for_stepping_is_in_view_and_stays_still(visit):
    page = visit(EXCEPTION)
    selectors = [*PANELS, "#chart", "#search-tools", "#board", "#to-forward"]
    links = [
        "?mode=search&start=4,4&method=static&ties=pohl",  # eight candidates, a long sentence
        "?mode=search&start=1,1&method=backtrack&step=20000",
        f"{EXCEPTION}&step=60",  # a route that is lost
        f"{EXCEPTION}&step=156",
    ]
    for language, width, height in ("en", 1366, 641), ("zh", 1280, 640), ("en", 1024, 768):
        page.set_viewport_size({"width": width, "height": height})
        layouts = []
        for link in links:
            follow_link(page, f"{link}&lang={language}")
            layouts.append(page.evaluate(BOXES, selectors))
        assert layouts == [layouts[0]] * len(links)
        assert max(bottom for *_, bottom in layouts[0]) <= height

    expect(page.locator("#jump-tour")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 760, "height": 500})
    for selector in "#board", "#to-forward", "#status":
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)


def test_a_phone_shows_the_stack_with_the_board(visit):
    page = visit(f"{EXCEPTION}&step=59", **phone(390, 720))
    selectors = ["#board", "#stack-top", "#to-forward"]
    before = page.evaluate(BOXES, selectors)
    assert max(bottom for *_, bottom in before) <= 720
    for _ in range(3):
        page.tap("#to-forward")
        settle(page)
        assert page.evaluate(BOXES, selectors) == before
    for part in "starts", "compare", "rule":
        follow_link(page, f"?mode=search&board=3x4&start=1,1&method=backtrack&part={part}")
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_step_is_saved_as_a_slide_and_a_log_and_prints_whole(visit):
    page = visit("mode=search&board=14x14&start=1,1&step=190&notation=zero")
    page.click("#more")
    slide = download(page, "This step as a slide")
    assert struct.unpack(">II", slide[16:24]) == (1920, 1080)

    rows = page.locator("#stack tbody tr")
    assert rows.count() < 190
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(rows).to_have_count(190)
    expect(page.locator("#code [aria-current]").last).to_have_css("outline-style", "solid")
    assert page.locator("#stack").evaluate("(box) => box.scrollHeight <= box.clientHeight")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    page.emulate_media(media="screen")

    follow_link(page, "?mode=search&board=5x5&start=1,1&method=backtrack&notation=zero&step=57")
    log = download(page, "The log of pushes").decode().splitlines()
    assert (log[:2], len(log)) == (["push 0 0", "push 1 2"], 41)
    assert json.loads(download(page, "JSON"))["start"] == [1, 1]
