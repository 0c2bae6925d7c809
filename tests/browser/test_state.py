"""What the user has in hand survives whatever they do next, in their own notation."""

from playwright.sync_api import expect

from tests.browser.holding import let_go, while_loading
from tests.browser.user import (
    cell,
    complains,
    enter,
    follow_link,
    from_menu,
    press,
    query,
    route,
    says,
    settle,
    shared,
    unfold,
)
from tests.verify import assert_tour

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def test_a_link_opens_on_the_move_that_was_on_screen(visit):
    page = visit("start=5,2&step=20", **CLIPBOARD)
    assert "step=20" in shared(page)
    unfold(page)
    enter(page, "#position", "45")
    assert "step=45" in shared(page)
    page.reload()
    settle(page)
    expect(page.locator("#position")).to_have_value("45")

    follow_link(page, "?mode=search&start=1,1&method=backtrack")
    for leave in shared, lambda page: (page.click("#tab-play"), page.click("#tab-search")):
        before = int(page.input_value("#position"))
        page.click("#toggle")
        page.wait_for_function(f"() => +document.getElementById('position').value > {before + 1}")
        leave(page)
        settle(page)
        assert int(query(page)["step"]) == int(page.input_value("#position")) > before


def test_squares_stay_in_the_users_notation(visit):
    page = visit("start=a1&step=1")
    says(page, "A tour from a1")
    page.click("#more")
    page.fill("#field-holes", "1,1 1,2")
    page.fill("#field-end", "4,4")
    enter(page, "#field-start", "5,2")
    says(page, "from (5, 2)")
    enter(page, "#field-board", "10")
    wanted = {"start": "5,2", "holes": "1,1;1,2", "end": "4,4", "notation": "one"}
    assert query(page) == {**wanted, "board": "10x10"}
    assert page.input_value("#field-holes") == "1,1 1,2"

    # In chess names too, a new size keeps the rows and columns.
    from_menu(page, "menu", "notation-chess")
    enter(page, "#field-board", "8")
    assert query(page) == {**wanted, "notation": "chess"}

    follow_link(page, "?start=5,2&notation=one")
    enter(page, "#field-start", "0,0")
    complains(page, "off the board")
    press(page, "I count from 0")
    says(page, "A tour from (0, 0)")
    assert query(page) == {"start": "1,1", "notation": "zero"}
    for tab in "search", "play", "check":
        page.click(f"#tab-{tab}")
        expect(page.locator("#notation-zero")).to_have_attribute("aria-pressed", "true")


def test_chinese_starts_in_rows_and_columns(visit):
    page = visit(locale="zh-CN")
    assert query(page)["notation"] == "one"


def test_no_action_is_lost_to_the_one_before(visit):
    page = visit("start=1,1&step=1")
    unfold(page)
    page.fill("#field-board", "5")
    page.click("#count")
    expect(page.locator("#count-answer")).to_contain_text("304")

    press(page, "Restart")
    page.fill("#field-start", "3,3")
    page.click("#toggle")
    says(page, "A tour from (3, 3)")
    expect(page.locator("#position")).to_have_value("2")

    follow_link(page, "?mode=search&board=5x5&start=1,1&method=backtrack")
    page.fill("#field-order", "34567812")
    page.click("#jump-tour")
    expect(page.locator("#pushes")).to_have_text("8,840")


def test_what_was_just_typed_is_shared_copied_and_kept(visit):
    page = visit("start=1,1&step=1", **CLIPBOARD)
    page.fill("#field-board", "6")
    assert "board=6x6" in shared(page)
    page.fill("#field-start", "1,2")
    press(page, "Copy numbers")
    expect(page.locator("#toast")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").split()[1] == "1"

    enter(page, "#field-start", "9,9")
    expect(page.locator("#mistake")).to_be_in_viewport()
    page.click("#tab-check")
    page.click("#tab-solve")
    complains(page, "“9,9” is off the board")


def test_a_link_outlasts_whatever_is_done_while_python_loads(new_context, site):
    puzzle = "?mode=play&board=6x6&holes=1,1;1,6;6,1;6,6&start=1,2&closed=1"
    page = while_loading(new_context, site + puzzle)
    cell(page, (2, 4)).click()
    for tab in "solve", "play":
        page.click(f"#tab-{tab}")
    page.reload()
    let_go(page)
    says(page, "2 of 32")
    assert route(page, 6) == [(1, 2), (2, 4)]
    press(page, "Undo")
    assert query(page).items() >= {"start": "1,2", "closed": "1"}.items()


def test_back_only_closes_a_dialog(visit):
    page = visit("start=1,1&step=7")
    address = page.url
    for opener in "#how", "#share":
        page.click(opener)
        expect(page.get_by_role("dialog")).to_be_visible()
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert page.url == address


def test_a_whole_tour_gives_way_to_a_new_condition(visit):
    page = visit("start=5,2&step=64")
    link = shared(page, "Link to this tour")
    unfold(page)
    follow_link(page, link)
    assert len(query(page)["moves"]) == 63
    page.check("#closed")
    says(page, "A closed tour")
    assert_tour(route(page), 8, 8, start=(5, 2), closed=True)


def test_an_error_keeps_the_text_and_goes_once_it_is_mended(visit):
    page = visit("start=1,1&step=1")
    enter(page, "#field-board", "8y8")
    complains(page, "“8y8” is not a board")
    page.reload()
    settle(page)
    assert page.input_value("#field-board") == "8y8"
    page.fill("#field-board", "1,000,000")
    expect(page.locator("#alert")).to_be_empty()
    page.press("#field-board", "Enter")
    says(page, "1,000,000,000,000 squares")


def test_back_and_forward_go_through_questions_and_tabs(visit):
    page = visit("start=1,1&step=7")
    cell(page, (2, 2)).click()
    settle(page)
    page.click("#tab-search")
    settle(page)
    page.go_back()
    says(page, "A tour from (2, 2)")
    page.go_back()
    says(page, "A tour from (1, 1)")
    expect(page.locator("#scrubber")).to_have_value("7")
    page.go_forward()
    page.go_forward()
    says(page, "push")
