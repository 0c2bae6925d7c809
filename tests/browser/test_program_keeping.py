"""What My program keeps in the browser: across tabs, and when storage fails."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from tests import classes
from tests.browser.keeping import FAILURES
from tests.browser.user import download, from_menu, open_files, paste, run, settle
from tests.verify import DATA

TOUR = (DATA / "pastes/plain.txt").read_bytes()


def editor(page):
    return page.locator("#editor .cm-content")


def recent(page):
    return page.locator("#recent + div button:not(#recent-clear)")


def another_tab(page):
    other = page.context.new_page()
    other.goto(page.url.split("?")[0] + "?mode=check")
    settle(other)
    return other


def reopened(page):
    other = another_tab(page)
    page.close()
    return other


def test_the_source_stays_until_it_is_cleared(visit, axe):
    page = visit("mode=check", script="navigator.storage.persist = async () => window.asked = 1")
    paste(page, "int mine;")
    editor(page).press_sequentially(" int more;")
    page.fill("#input", "3 4")
    assert page.evaluate("window.asked") == 1
    page = reopened(page)
    expect(editor(page)).to_have_text("int mine; int more;")
    expect(page.locator("#input")).to_have_value("3 4")
    expect(recent(page)).to_have_count(0)  # typing leaves no trail

    from_menu(page, "programs", "example-right")
    from_menu(page, "programs", "example-buggy")
    open_files(page, {"a.py": b"print(1)"})
    for number in range(10):
        paste(page, f"int pasted{number};")
    page = reopened(page)
    expect(recent(page)).to_have_count(13)
    page.click("#recent")
    assert axe(page) == []
    recent(page).filter(has_text="int mine").click()
    expect(editor(page)).to_have_text("int mine; int more;")
    expect(page.locator("#input")).to_have_value("3 4")

    editor(page).press("ControlOrMeta+a")
    editor(page).press("Delete")
    page = reopened(page)
    expect(recent(page)).to_have_count(14)
    expect(editor(page)).to_contain_text("Paste a program")
    from_menu(page, "recent", "recent-0")
    from_menu(page, "recent", "recent-clear")
    page.click("#clear-confirm")
    for each in page, another_tab(page):
        expect(editor(each)).to_contain_text("Paste a program")
        expect(each.locator("#recent")).to_have_count(0)


def test_two_tabs_keep_both_their_sources(visit):
    one = visit("mode=check")
    paste(one, "int shared;")
    other = another_tab(one)
    editor(other).press("End")
    editor(other).press_sequentially(" int two;")
    expect(recent(other)).to_contain_text(["int shared;"])
    editor(one).press_sequentially(" int one;")
    expect(recent(other)).to_contain_text(["int shared; int one;"])
    other.reload()
    expect(editor(other)).to_have_text("int shared; int two;")
    one.close()
    last = reopened(other)
    expect(editor(last)).to_have_text("int shared; int two;")
    expect(recent(last)).to_contain_text(["int shared; int one;"])


def test_save_writes_the_source(visit):
    page = visit("mode=check")
    source = '#include <stdio.h>\nint main() { puts("马"); }'
    paste(page, source)
    assert download(page, "The source") == source.encode("utf-8-sig")
    files = classes.several("styles/several-files")
    open_files(page, files)
    with zipfile.ZipFile(io.BytesIO(download(page, "The source"))) as saved:
        assert {name: saved.read(name) for name in saved.namelist()} == files


def test_a_paste_replaces_one_file_or_else_the_whole_program(visit):
    page = visit("mode=check")
    files = classes.several("styles/several-files")
    names = page.locator("#file-names button")
    for other, typed in ("styles/dict-board.py", "4\n4"), ("styles/linked-stack.c", "5\n1 1"):
        open_files(page, files)
        for name, content in files.items():
            names.get_by_text(name).click()
            page.locator("#editor .cm-content").press("ControlOrMeta+a")
            page.keyboard.press("Delete")
            paste(page, content.decode())
            expect(names).to_have_count(3)
        assert run(page, (DATA / other).read_text("utf-8"), typed) == "right"
        expect(names).to_have_count(0)
    expect(recent(page)).to_contain_text(["main.c"])


def test_two_tabs_each_add_a_student(visit):
    one = visit("mode=check")
    open_files(one, {"ann.txt": TOUR, "bob.txt": TOUR})
    other = another_tab(one)
    other.click("#class-0")
    expect(other.locator("#class-head")).to_contain_text("2 right")
    for page, name in (one, "cat.txt"), (other, "dan.txt"):
        page.set_input_files("#files", {"name": name, "mimeType": "", "buffer": TOUR})
    for page in one, other:
        expect(page.locator("#class-head")).to_contain_text("4 right")
    one.reload()
    expect(one.locator("#class-head")).to_contain_text("4 right")


@pytest.mark.parametrize("failure", FAILURES)
def test_failing_storage_is_named_for_as_long_as_it_fails(visit, failure):
    page = visit("mode=check", script=FAILURES[failure])
    paste(page, "int mine;")
    expect(page.locator("#not-kept")).to_be_visible()
    open_files(page, {"ann.txt": TOUR, "bob.txt": TOUR})
    expect(page.locator("#class-head")).to_contain_text("2 right")
    expect(page.locator("#kept")).to_contain_text("will not store")
    page.get_by_role("link", name="My program").click()
    expect(page.locator("#stored")).to_contain_text("Lost when this page closes")
    expect(page.locator("#not-kept")).to_be_visible()

    page.evaluate("window.isMended = true")
    expect(page.locator("#not-kept")).to_have_count(0)
    expect(page.locator("#stored")).to_contain_text("Kept in this browser")
    page = reopened(page)
    expect(editor(page)).to_have_text("int mine;")
    page.click("#class-0")
    expect(page.locator("#class-head")).to_contain_text("2 right")
