"""Stepping through a program in the page, from a skeleton to the lab report."""

import re

import pytest
from playwright.sync_api import expect

from tests import classes
from tests.browser.user import (
    download,
    enter,
    follow_link,
    from_menu,
    open_files,
    paste,
    phone,
    press,
    route,
    run,
    says,
    settle,
    verdict,
)
from tests.reports import words_of
from tests.verify import DATA, assert_tour


def slip(name):
    return (DATA / "slips" / name).read_text("utf-8")


def at(page, line):
    expect(page.locator("html")).to_have_attribute("data-at", str(line))
    expect(page.locator("#inspector")).to_have_attribute("aria-busy", "false")


@pytest.mark.long_runs
def test_from_the_fault_to_any_moment(visit, axe):
    page = visit("mode=check")
    variables, stack = (
        page.get_by_role("region", name=name) for name in ("Variables", "Its stack")
    )
    assert run(page, slip("strict-bound.cpp"), "1 1") == "wrong"
    settle(page)
    press(page, "Step through")
    at(page, 44)
    expect(variables).to_contain_text(re.compile(r"main › TryPath.*nx 0.*ny 4.*top 1", re.S))
    expect(variables.locator(".changed")).to_have_text("ny 4")
    expect(stack.get_by_role("listitem").first).to_have_text("[1] i 1, j 2, director 0")
    assert route(page) == [(1, 1), (2, 3)]
    assert axe(page) == []

    press(page, "Previous line")
    at(page, 43)
    expect(variables).to_contain_text("ny never set")
    page.keyboard.press("Shift+ArrowRight")
    at(page, 24)
    assert len(route(page)) == 3
    variables.get_by_role("button", name="Htry1").click()
    page.reload()
    at(page, 24)
    expect(variables).to_contain_text("[7] -2")

    page.locator("#next-line").press("Home")
    at(page, 71)
    assert route(page) == []
    expect(page.locator("#printed")).not_to_contain_text("马踏棋盘")
    page.locator("#editor .cm-line", has_text="TryPath(x-1").click()
    at(page, 76)
    expect(page.locator("#printed")).to_contain_text("1 1")
    for key in "ArrowDown", "F4":
        page.keyboard.press(key)
    expect(page.locator("#toast")).to_have_text("Line 77 has nothing to run.")

    page.keyboard.type(" ")
    expect(page.locator("#inspector, #step-through, html[data-at], .cm-line.next")).to_have_count(0)
    assert run(page, slip("right.cpp"), "1 1") == "right"
    expect(page.locator("#inspector")).to_have_count(0)
    press(page, "Step through")
    at(page, 71)
    enter(page, "#push", "3,242,065")
    at(page, 24)
    assert_tour(route(page), 8, 8, start=(1, 1))
    press(page, "Previous move")
    expect(page.locator("#push")).to_have_value("3242064")
    page.locator("#editor .cm-line", has_text="top--").click()
    expect(page.locator("#toast")).to_have_text("Line 29 does not run from here on.")
    page.locator("#next-line").press("End")
    expect(page.locator("#step-news")).to_have_text("The run ends here.")
    expect(page.locator("#printed")).to_contain_text("64")


def test_the_editor_follows_the_line_from_file_to_file_and_sideways(visit):
    page = visit("mode=check", **phone(720, 390))
    open_files(page, classes.several("styles/several-files"))
    page.fill("#input", "1 1")
    for name in "Run", "Step through", "stack.h", "Next move":
        press(page, name)
    expect(page.get_by_role("button", name="main.c")).to_have_attribute("aria-pressed", "true")
    for part in "#editor .cm-line.next", "#board", "#next-line":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.1 if "cm" in part else 1)
    board, verdict = (page.locator(part).bounding_box() for part in ("#board", "#answer"))
    assert verdict["y"] >= board["y"] + board["height"]


def test_the_skeleton_in_python_on_a_phone(visit):
    page = visit("mode=check&lang=zh", **phone(360, 640))
    from_menu(page, "programs", "example-python")
    assert verdict(page) == "unsure"
    says(page, "马还没有走动")
    text = download(page, "源代码").decode()
    push = "stack.append([r, c, 0]); board[r][c] = len(stack)"
    walk = """push(r, c)
    while stack[-1][2] < 8:
        r, c, k = stack[-1]
        stack[-1][2] += 1
        if vacant(r + MOVES[k][0], c + MOVES[k][1]):
            push(r + MOVES[k][0], c + MOVES[k][1])
    return len"""
    text = text.replace("pass", push, 1).replace("return len", walk)
    assert run(page, text, "3 3") == "wrong"
    says(page, "会走，但还不会回溯")
    settle(page)
    press(page, "单步执行")
    page.wait_for_selector("html[data-at]", state="attached")
    for name in "上一步棋", "上一行":
        press(page, name)
        for part in "#editor .cm-line.next", "#board", "#variables", "#next-line":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.3 if "cm" in part else 1)
    expect(page.locator("#own-stack li").last).to_contain_text("[3, 3,")

    back = (
        "        while stack[-1][2] == 8 and len(stack) < N * N:\n            pop()\n    return len"
    )
    text = text.replace("pass", "r, c, _ = stack.pop(); board[r][c] = 0")
    assert run(page, text.replace("    return len", back), "3 3") == "right"


def test_the_lessons_lead_to_a_skeleton_and_a_lab_report(visit):
    page = visit("mode=search&lesson=10")
    press(page, "Write it yourself ›")
    assert verdict(page) == "unsure"
    says(page, "No move yet")
    text = download(page, "The source").decode()
    push = "Entry e = {r, c, 0}; stack[top++] = e; board[r][c] = top;"
    search = """push(r, c);
      while (top > 0 && top < N * N) {
        Entry *e = &stack[top - 1];
        int k = e->dir++;
        if (k == 8) pop();
        else if (vacant(e->r + dr[k], e->c + dc[k])) push(e->r + dr[k], e->c + dc[k]);
      }"""
    pop = "top--; board[stack[top].r][stack[top].c] = 0;"
    for number, code in enumerate([push, search, pop], 1):
        text = re.sub(rf"/\* TODO {number}:.*", code, text)
    assert run(page, text, "4 2") == "right"
    assert "Plain backtracking" not in words_of(download(page, "Lab report (Word)"))[0]

    follow_link(page, "?mode=search&lesson=8")
    press(page, "Open in My program ›")
    says(page, "Warnsdorff")
    paste(page, download(page, "The source").decode().replace("Row and", r"<b>\b\tRow and"))
    press(page, "Try every start")
    assert page.locator("#export + div button").count() <= 5
    words, pictures = words_of(download(page, "Lab report (Word)"))
    for part in " 3  #define N 8", "Input3 3", "<b>    Row and", "(5, 4)right110", "(forecast)":
        assert part in words.replace("\xa0", " ")
    assert pictures == 2
