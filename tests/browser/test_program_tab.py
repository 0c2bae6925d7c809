"""My program, as a student uses it with a program."""

import pytest
from playwright.sync_api import expect

from tests.browser.holding import HOLDER, hold, let_go, wait_until_held
from tests.browser.pages import KEPT_OFFLINE
from tests.browser.user import (
    cell,
    follow_link,
    from_menu,
    open_files,
    paste,
    phone,
    route,
    run,
    says,
    verdict,
)
from tests.verify import DATA, assert_tour

BROKEN_WALL = """window.Worker = class extends Worker {
  constructor(address, options) {
    const isBroken = String(address).startsWith("data:") && !window.isMended;
    super(isBroken ? "data:text/javascript,)" : address, options);
  }
};"""
RECURSIVE = (DATA / "styles" / "lists-recursive.py").read_text(encoding="utf-8")


def student(name):
    return (DATA / "students" / name).read_text(encoding="utf-8")


def test_the_examples_and_what_they_replace(visit, axe):
    page = visit("mode=check", permissions=["clipboard-read", "clipboard-write"])
    paste(page, "my own work")
    from_menu(page, "programs", "example-buggy")
    assert verdict(page) == "wrong"
    expect(page.locator("#editor .cm-line.wrong")).to_contain_text("c <= N")
    assert axe(page) == []
    from_menu(page, "recent", "recent-1")
    expect(page.locator("#editor .cm-content")).to_have_text("my own work")

    from_menu(page, "programs", "example-slow")
    assert verdict(page) == "slow"
    says(page, "From (4, 2) it ends at once")
    says(page, "an estimate")
    assert_tour(route(page), 8, 8, start=(4, 4))

    from_menu(page, "programs", "example-right")
    assert verdict(page) == "right"
    page.reload()
    assert verdict(page) == "right"
    for _ in range(3):
        page.click("#to-back")
    assert len(route(page)) == 62
    expect(page.locator("#editor .cm-line.running")).to_contain_text("board[r][c] =")
    from_menu(page, "export", "report-copy")
    expect(page.locator("#toast")).to_have_text("Copied")
    assert "(4, 1)\tright\t64" in page.evaluate("navigator.clipboard.readText()").replace(
        "\xa0", " "
    )


def test_input_as_in_a_console_then_every_start(visit, axe):
    page = visit("mode=check", **phone(360, 740))
    assert run(page, student("greedy.cpp")) == "unsure"
    for line in "8", "1 1":
        expect(page.locator("#reply")).to_be_focused()
        page.keyboard.type(f"{line}\n")
        verdict(page)
    assert (verdict(page), page.input_value("#input")) == ("right", "8\n1 1")
    page.click("#console")
    expect(page.locator("#printed")).to_contain_text("64")

    page.click("#every-start")
    assert verdict(page) == "wrong"
    says(page, "1 of 64")
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    cell(page, (6, 5)).click()
    assert (verdict(page), page.input_value("#input")) == ("wrong", "8\n6 5")
    page.click("#to-map")
    says(page, "1 of 64")

    run(page, student("all-moves-at-once.cpp"), button="#every-start")
    says(page, "Its start is fixed")


def test_an_assignment_without_recursion(visit):
    page = visit("mode=check")
    assert run(page, RECURSIVE) == "right"
    follow_link(page, "?mode=check&recursion=no")
    assert verdict(page) == "wrong"
    says(page, "ecursion")


def test_limits_and_what_is_not_run(visit):
    page = visit("mode=check")
    assert run(page, "#include <graphics.h>\nint main() { initgraph(640, 480); }") == "unsure"
    says(page, "graphics.h")
    java = "public class Knight {\n  public static void main(String[] args) { int a; }\n}"
    assert run(page, java) == "unsure"
    expect(page.locator("#log-line")).to_contain_text("System.out")

    paste(page, "import time\nwhile True:\n    sum(range(10**12))\n")
    page.click("#run")
    page.click("#stop")
    says(page, "Stopped")
    expect(page.locator("#editor .cm-content")).to_contain_text("while True")


def test_the_compiler_comes_on_the_first_run_only_then_works_offline(new_context, host):
    page = new_context(service_workers="allow").new_page()
    page.goto(f"{host.url}tour/?mode=check")
    page.evaluate(KEPT_OFFLINE)
    open_files(page, {"马.c": (DATA / "students" / "windows-habits.c").read_bytes()})
    assert not [path for path, _ in host.sent if "/compiler-" in path]
    page.fill("#input", "1,1")
    host.unplugged = True
    page.click("#run")
    says(page, "could not be downloaded")
    host.unplugged = False
    page.get_by_role("button", name="Try again").click()
    assert verdict(page) == "right"
    host.unplugged = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    assert verdict(page) == "right"


@pytest.mark.parametrize(("file", "typed"), [("no-board.c", "1 1"), ("hundred.py", "5 2")])
def test_a_worker_that_cannot_start_gives_no_verdict(visit, file, typed):
    page = visit("mode=check", script=BROKEN_WALL)
    paste(page, student(file))
    page.fill("#input", typed)
    page.click("#run")
    says(page, "could not start the program")
    assert page.get_attribute("html", "data-verdict") is None
    page.evaluate("window.isMended = true")
    page.get_by_role("button", name="Try again").click()
    assert verdict(page) == "right"


def test_run_waits_for_a_file_that_is_still_being_read(visit):
    page = visit("mode=check", script=HOLDER)
    paste(page, "print(1 / 0)")
    hold(page, "^run marks.unpack")
    page.set_input_files("#files", DATA / "students/hundred.py")
    wait_until_held(page)
    page.fill("#input", "5 2")
    page.click("#run")
    let_go(page)
    assert (verdict(page), page.input_value("#input")) == ("right", "5 2")


def test_numpy_comes_with_the_first_run_that_imports_it_then_works_offline(new_context, host):
    page = new_context(service_workers="allow").new_page()
    page.goto(f"{host.url}tour/?mode=check")
    page.evaluate(KEPT_OFFLINE)
    assert run(page, student("hundred.py"), "5 2") == "right"
    assert not [path for path, _ in host.sent if "/numpy-" in path]
    assert run(page, (DATA / "verdicts/uses-numpy.py").read_text("utf-8")) == "right"
    assert [path for path, _ in host.sent if "/numpy-" in path]
    host.unplugged = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    assert verdict(page) == "right"


def test_a_walk_can_be_meant_to_stop(visit):
    page = visit("mode=check")
    assert run(page, (DATA / "verdicts/stuck-with-crosses.c").read_text("utf-8")) == "wrong"
    page.get_by_role("button", name="meant to").click()
    expect(page.locator("html")).to_have_attribute("data-verdict", "right")
