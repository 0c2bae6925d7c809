"""The page as a whole: links, languages, storage, phones and accessibility."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from tests.browser.pages import CONTROLS
from tests.browser.user import (
    cell,
    complains,
    follow_link,
    press,
    query,
    route,
    says,
    settle,
    verdict,
)
from tests.verify import DATA, assert_tour

MARKUP = "<img src=x onerror=alert(1)>"
KEYS = ["board", "start", "end", "holes", "moves", "method", "order", "ties", "style", "seed"]
KEYS += ["closed", "n", "tours", "rate", "mode", "part", "step", "view", "notation", "lang"]
KEYS += ["lesson", "recursion", "how"]
SMALLEST_TEXT = """() => Math.min(
  ...[...document.querySelectorAll("#app *:not(svg *, pre, pre *, #board *)")]
  .filter((each) => each.checkVisibility() && [...each.childNodes].some((n) => n.wholeText?.trim()))
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


def test_a_bad_link_is_named_on_a_page_that_works(visit):
    page = visit("start=5%2")
    complains(page, "“start”")
    assert page.input_value("#field-start") == "5%2"
    page.click("#gallery")
    expect(page.locator("#tours")).not_to_contain_text("Working")
    page.click("#gallery")
    for key in KEYS:
        follow_link(page, f"?{key}={MARKUP}")
        complains(page, f"“{key}”")
        assert page.locator("img").count() == 0
        cell(page, (2, 2)).click()
        says(page, "A tour from b7")
        assert query(page) == {"start": "2,2", "notation": "chess"}
    follow_link(page, "#moves=" + "1" * 200_000)
    complains(page, "100,000 characters")


def test_any_link_gives_an_answer_or_our_own_error(visit):
    page = visit("start=1,1")
    usual = ["1", "3", "0", "2,2", "b4", "1x1", "search", "play", "check", "999999999", "1000000"]
    values = st.text("0123456789,;x%-+.aeh<\"'\\ ５（", max_size=6) | st.sampled_from(usual)

    @settings(max_examples=25)
    @given(st.dictionaries(st.sampled_from(KEYS[:-1]), values, max_size=4))
    def opens(link):
        follow_link(page, "?" + "&".join(f"{key}={value}" for key, value in link.items()))
        assert not re.search("went wrong|unexpectedly", page.inner_text("main"))
        assert page.text_content("#headline")

    opens()


def test_after_a_burst_only_the_last_request_shows(visit):
    page = visit("start=b1")
    page.evaluate(
        """async () => {
          const click = (role, place) => document.querySelectorAll(`[role=${role}]`)[place].click();
          for (let i = 0; i < 60; i++) {
            click("tab", i % 4);
            document.querySelectorAll("[role=gridcell]")[i % 25]?.click();
            if (i % 3) await new Promise((resolve) => setTimeout(resolve, i % 20));
          }
          click("tab", 0);
        }"""
    )
    settle(page)
    cell(page, (5, 2)).click()
    says(page, "A tour from b4")
    assert_tour(route(page), 8, 8, start=(5, 2))
    assert (query(page)["start"], page.text_content("#alert")) == ("5,2", "")


def test_language_follows_the_browser_and_can_be_switched(visit):
    page = visit(
        "board=5x5&start=1,2", locale="zh-CN", permissions=["clipboard-read", "clipboard-write"]
    )
    assert (page.title(), page.get_attribute("html", "lang")) == ("马踏棋盘", "zh-Hans")
    for name in "计算结果", "动画演示", "重新开始", "帮助":
        expect(page.get_by_role("button", name=name)).to_be_visible()
    assert not re.search("[a-z]{3}", page.inner_text("main"))
    press(page, "English")
    says(page, "colour")
    press(page, "Share")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    assert query(page)["lang"] == "en"


@pytest.mark.parametrize(
    "script",
    [
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
          Object.defineProperty(window, name, { get() { throw new Error("denied"); } })""",
        """for (k of ["language", "notation", "rule"]) localStorage[`knights-tour:${k}`] = "{]";
        sessionStorage[`knights-tour:session ${location.pathname}`] = "{]";""",
    ],
    ids=["blocked", "junk"],
)
def test_storage_may_be_blocked_or_hold_junk(visit, script):
    page = visit("mode=search&start=b4&part=rule", script=script)
    says(page, "push a2")
    page.fill("#rule", "x")
    if "denied" in script:
        expect(page.locator("#toast")).to_contain_text("will not store")
    page.click("#rule-reset")
    page.click("#rule-run")
    says(page, "your rule ranks a2 first")
    page.click("#tab-check")
    page.set_input_files("#files", DATA / "pastes" / "console-gbk.txt")
    assert verdict(page) == "right"


@pytest.mark.parametrize(
    ("lang", "theme", "width", "height"),
    [
        ("en", "light", 1280, 640),
        ("zh", "dark", 1024, 768),
        ("zh", "light", 390, 720),
        ("en", "dark", 320, 640),
    ],
)
def test_every_tab_is_accessible_and_fits(visit, axe, lang, theme, width, height):
    size = {"width": width, "height": height}
    page = visit(f"lang={lang}&start=5,2&step=9", color_scheme=theme, viewport=size)

    def sound(*clicks):
        for target in clicks:
            page.click(target)
            settle(page)
        assert axe(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert width < 1000 or page.evaluate("document.documentElement.scrollHeight") <= height
        assert page.evaluate(SMALLEST_TEXT) >= 15

    assert page.locator("#board").bounding_box()["y"] < 120
    assert page.evaluate(CONTROLS) <= 25
    sound()
    sound("#more", "#export")
    page.keyboard.press("Escape")
    for dialog in "#how", "#share":
        sound(dialog)
        page.keyboard.press("Escape")
    sound("#tab-search", "#lesson-next")
    sound("#own-search a", "#jump-dead_end", "#to-forward")
    sound("#tab-play", "#hint")
    sound("#tab-check")


def test_the_links_in_the_manual(visit):
    manual = (DATA.parents[1] / "docs" / "links.md").read_text("utf-8")
    examples = re.findall(r"^\| `(\?.*?)` \| “(.*?)”", manual, re.MULTILINE)
    assert len(examples) == manual.count("| `?") > 3
    page = visit("start=b4")
    for link, headline in examples:
        follow_link(page, link)
        assert page.inner_text("#headline").replace("\xa0", " ") == headline
