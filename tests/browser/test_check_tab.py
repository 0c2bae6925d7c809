"""Check, as a student uses it."""

from itertools import islice

from playwright.sync_api import expect

from knights_tour import solve, steps, tours
from tests.browser.holding import HOLDER, hold, let_go, wait_until_held, while_loading
from tests.browser.user import cell, enter, follow_link, press, query, route, says, settle
from tests.verify import DATA, assert_tour

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  const paste = new ClipboardEvent("paste", { clipboardData, cancelable: true });
  document.getElementById("paste").dispatchEvent(paste);
}"""


def sample(path):
    return (DATA / f"{path}.txt").read_text(encoding="utf-8")


def check(page, text):
    page.fill("#paste", text)
    press(page, "Check")


def headline(page):
    return page.locator("#headline")


def test_the_verdict_belongs_to_the_text_on_show(visit, axe):
    page = visit("mode=check")
    assert axe(page) == []
    check(page, sample("pastes/plain"))
    expect(headline(page)).to_have_text("Correct")
    assert_tour(route(page), 8, 8)
    page.locator("#paste").press("Backspace")
    expect(headline(page)).to_have_text("Check your program's output")
    assert route(page) == []

    check(page, sample("pastes/wrong-jump"))
    expect(headline(page)).to_have_text("Number 21 is wrong")
    expect(cell(page, (5, 7))).to_have_accessible_name("g4, 21, Wrong")
    expect(cell(page, (2, 8))).to_have_accessible_name("h7, 20, knight, Last good")
    assert axe(page) == []
    page.reload()
    expect(headline(page)).to_have_text("Number 21 is wrong")
    assert page.input_value("#paste") == sample("pastes/wrong-jump")

    check(page, "<img src=x onerror=alert(1)>")
    expect(headline(page)).to_have_text("Not read")

    # Numbers and squares are the program's own.
    check(page, sample("misread/zero-start-bad-first-move"))
    says(page, "Number 1 at c3 is not a knight's move from number 0")
    check(page, "(0,0) (1,2) (2,4) (4,3) (4,4) (2,3)")
    says(page, "(4, 4) is not a knight's move")
    page.click("#notation-one")
    says(page, "(5, 5) is not a knight's move")


def test_a_route_that_stops_early(visit, axe):
    page = visit("mode=check", color_scheme="dark")
    check(page, sample("misread/holes-as-dashes"))
    expect(headline(page)).to_have_text("Stops at 32")
    expect(page.locator(".doubt")).to_contain_text("holes")
    assert axe(page) == []
    page.get_by_label("Empty squares are holes").check()
    expect(headline(page)).to_have_text("Correct")
    check(page, sample("pastes/stuck-zeros"))  # the tick was about the other text
    says(page, "can still be finished from where it stops")

    check(page, " ".join(str(step.square) for step in islice(steps(8, "6,5"), 60)))
    theirs = route(page)
    says(page, "does not backtrack")
    says(page, "up to number 54, on (5, 3), and no later")
    press(page, "Finish it from 54")
    says(page, "Your route, finished")
    page.click("#to-last")
    assert_tour(route(page), 8, 8)
    assert route(page)[:54] == theirs[:54]
    press(page, "Back to yours")
    assert route(page) == theirs


def test_many_tours_and_their_search(visit):
    page = visit("mode=check", script=HOLDER)
    check(page, "\n".join(map(sample, ["pastes/plain", "pastes/wrong-jump"])))
    expect(headline(page)).to_have_text("No. 2: Number 21 is wrong")
    enter(page, "#which", "0")
    expect(headline(page)).to_have_text("No. 1: Correct")
    press(page, "Next wrong one")
    says(page, "No. 2")

    listed = list(islice(tours(5, "1,1", order="87654321"), 20))
    hold(page, "^run summary")
    page.fill("#paste", "\n\n".join(map(str, listed)))
    page.click("#check")
    wait_until_held(page)
    page.get_by_role("tab", name="Play").click()
    let_go(page)
    page.get_by_role("tab", name="Check").click()
    expect(page.locator("#summary")).to_contain_text("20 of 20")

    says(page, "order 87654321")
    page.get_by_role("link", name="Watch this search").click()
    settle(page)
    link = {"mode": "search", "board": "5x5", "method": "backtrack", "order": "87654321"}
    assert query(page).items() >= link.items()
    page.go_back()
    expect(headline(page)).to_have_text("No. 1: Correct")


def test_a_program_that_prints_nothing(visit, axe):
    page = visit("mode=check", permissions=["clipboard-read", "clipboard-write"], **PHONE)
    expect(page.locator("#paste")).to_be_in_viewport(ratio=1)
    press(page, "It prints nothing")
    page.click("#log-C")
    expect(page.locator("#toast")).not_to_be_empty()
    assert 'printf("push %d %d' in page.evaluate("navigator.clipboard.readText()")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    press(page, "It prints nothing")

    check(page, sample("logs/correct"))
    expect(headline(page)).to_be_in_viewport()
    says(page, "Right so far")
    says(page, "under a second")
    enter(page, "#field-rate", "1000")
    says(page, "minutes")
    assert axe(page) == []
    enter(page, "#position", "3")
    assert route(page) == [(1, 1), (2, 3), (1, 5)]
    page.click("#toggle")
    expect(cell(page, (2, 7))).to_have_text("4")

    check(page, sample("logs/not-cleared"))
    expect(headline(page)).to_have_text("Push 63 is wrong")
    says(page, "stays marked after it is popped")
    expect(cell(page, (3, 1))).to_have_accessible_name("(2, 0), Wrong")


def test_an_assignment_is_in_the_link(visit):
    page = visit("mode=check&board=5x5&start=1,1")  # left over from Solve, in a released link
    check(page, str(solve(6, "2,2").tour))
    expect(headline(page)).to_have_text("Correct")
    press(page, "Assignment")
    enter(page, "#field-board", "5")
    says(page, "5×5")
    assert query(page).items() >= {"board": "5x5", "tours": "1"}.items()

    follow_link(page, "?mode=check&board=8x8&start=1,1")  # no released link spells out 8x8
    expect(headline(page)).to_have_text("Board is 6×6")
    follow_link(page, "?mode=check&board=6x6&start=1,1")
    expect(headline(page)).to_have_text("Correct")
    press(page, "Hold answers to it")
    expect(headline(page)).to_have_text("Starts on (2, 2)")

    follow_link(page, "?mode=check&board=6x6&start=2,2&tours=2")
    expect(headline(page)).to_have_text("Too few tours")
    enter(page, "#field-tours", "1")
    expect(headline(page)).to_have_text("Correct")
    enter(page, "#field-start", "1,1")
    expect(headline(page)).to_have_text("Starts on (2, 2)")

    follow_link(page, "?mode=check&board=6x6&holes=1,1;1,6;6,1;6,6&tours=1")
    check(page, sample("misread/holes-as-dashes"))
    expect(headline(page)).to_have_text("Correct")


def test_files_and_long_pastes(new_context, site, tmp_path):
    page = while_loading(new_context, site + "?mode=check")
    file = tmp_path / "out.txt"
    file.write_bytes((DATA / "pastes" / "console-gbk.txt").read_bytes())
    page.set_input_files("#files", file)
    says(page, "Waiting for Python")
    file.write_text(sample("pastes/wrong-jump"))  # the program is run again
    let_go(page)
    expect(headline(page)).to_have_text("No. 1: Correct")
    expect(page.locator("#held")).to_contain_text("choose it again")
    page.set_input_files("#files", file)
    expect(headline(page)).to_have_text("Number 21 is wrong")

    press(page, "Paste text")
    large = str(solve(150, "1,1").tour)
    page.evaluate(PASTE, large)
    says(page, "150×150")
    expect(page.locator("#position")).to_have_value("22500")
    press(page, "Paste text")
    page.evaluate(PASTE, large.replace(" 9000", "    0"))
    says(page, "9,000")
    settle(page)
    near_the_fault = page.locator("#board").screenshot()
    page.click("#zoom-fit")
    settle(page)
    assert page.locator("#board").screenshot() != near_the_fault

    with file.open("wb") as huge:
        huge.truncate(2**26 + 1000)
    page.set_input_files("#files", file)
    says(page, "64 MB")
