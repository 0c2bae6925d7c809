"""On a phone, a tap is answered in view."""

import pytest
from playwright.sync_api import expect

from tests.browser.holding import HOLDER, let_go
from tests.browser.user import cell, enter, follow_link, phone, query, says, settle, unfold

IS_UNCOVERED = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + Math.min(20, height / 2)));
}"""


def wait_until_seen(page, selector):
    page.wait_for_function(IS_UNCOVERED, arg=page.locator(selector).element_handle())


@pytest.mark.parametrize(("width", "height", "lang"), [(390, 720, "en"), (640, 340, "zh")])
def test_every_tap_is_answered_in_view(new_context, site, width, height, lang):
    page = new_context(**phone(width, height)).new_page()
    page.add_init_script(HOLDER + "window.pattern = /^start/;")
    page.goto(f"{site}?start=1,1&step=9&lang={lang}")
    page.locator("#restart").evaluate("(button) => button.scrollIntoView(false)")
    assert page.locator("#work").bounding_box()["y"] == 0
    page.tap("#tab-play")
    says(page, "Python")
    cell(page, (2, 3)).tap()
    assert "Python" in cell(page, (2, 3)).get_attribute("aria-label")
    expect(page.locator("#work label")).to_have_css("opacity", "1")
    let_go(page)
    settle(page)
    assert query(page)["moves"] == "3"

    page.tap("#tab-solve")
    page.tap("#export")
    for item in page.locator("#export + div button").all():
        expect(item).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(100, 60)  # beside the menu, which is no tap on what lies there
    expect(page.locator("#copy")).to_be_hidden()
    assert query(page)["start"] == "1,1"
    for opener, opened in ("gallery", "tours"), ("more", "options"), ("count", "counting"):
        page.tap(f"#{opener}")
        wait_until_seen(page, f"#{opened}")

    follow_link(page, f"?board=1000000&start=1,1&step={10**12}&lang={lang}")
    assert page.locator("#board").bounding_box()["height"] > 250
    assert page.locator("#position").evaluate("(field) => field.scrollWidth <= field.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_news_is_not_left_under_the_board(visit):
    page = visit("mode=play&board=5x5&start=1,1&moves=34", **phone(390, 720))
    unfold(page)
    page.check("#warn")
    page.locator("#field-end").scroll_into_view_if_needed()
    board = page.locator("#board").bounding_box()
    cell(page, (3, 2)).tap()
    says(page, "The tour is lost")
    wait_until_seen(page, "#headline")
    assert page.locator("#board").bounding_box() == board

    follow_link(page, "?board=7&start=1,1")
    enter(page, "#field-end", "1,2")
    says(page, "No such tour")
    wait_until_seen(page, "#headline")


def test_a_step_of_a_lesson_is_told_in_view(visit):
    page = visit("mode=search&lesson=3", **phone(390, 720))
    page.tap("#to-forward")
    expect(page.locator("#status")).to_be_in_viewport(ratio=1)


def test_a_new_board_is_drawn_though_it_was_hidden_within_the_frame(visit):
    """The stage is hidden while a tab's code loads."""
    page = visit("mode=play&board=7&start=1,1", **phone(390, 720))
    page.evaluate("""async () => {
      for (const query of ["?mode=search", "?board=5&start=1,1"]) {
        history.pushState(null, "", query);
        dispatchEvent(new PopStateEvent("popstate"));
        for (let turn = 0; turn < 9; turn++) await null;
      }
    }""")
    says(page, "A tour from")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.locator("#board canvas").evaluate("(canvas) => canvas.width") > 250
