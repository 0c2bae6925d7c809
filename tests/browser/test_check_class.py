"""Check, as a teacher uses it."""

import csv
import io
from itertools import islice

import pytest
from playwright.sync_api import expect

from knights_tour import solve, tours
from tests.browser.holding import HOLDER, hold, let_go, times_sent, wait_until_held
from tests.browser.user import complains, download, enter, press, query, route, says, settle
from tests.verify import DATA

LISTED = list(islice(tours(5, "1,1"), 3))
THREE = "\n\n".join(map(str, LISTED))
NAMES = ["=1+1.txt", "2.txt", "10.txt", "late/a.txt", "report.docx", "张三.txt"]
DROP = """([count, text]) => {
  const dataTransfer = new DataTransfer();
  for (let n = 1; n <= count; n++) dataTransfer.items.add(new File([text], `${n}.txt`));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "late").mkdir()
    contents = [
        THREE.encode(),
        (DATA / "pastes" / "wrong-jump.txt").read_bytes(),
        str(solve(5, "3,3").tour).encode(),
        b"",
        b"PK\x03\x04\0\0word/",
        f"马踏棋盘的运行结果如下\n{THREE}".encode("gbk"),
    ]
    for name, content in zip([*NAMES, ".DS_Store"], [*contents, b"\0"], strict=True):
        (tmp_path / name).write_bytes(content)
    return tmp_path


def title(page):
    return page.locator("#class-title")


def row(page, name):
    return page.locator("#class tbody tr").filter(has=page.get_by_text(name, exact=True))


def names(page):
    return page.locator("#class tbody th")


def test_a_folder_is_marked_against_the_assignment(visit, axe, folder):
    page = visit("mode=check")
    page.set_input_files("#folder", folder)
    expect(title(page)).to_have_text("6 files: 3 right, 1 wrong, 2 not read")
    expect(names(page)).to_have_text(NAMES)
    expect(row(page, "2.txt")).to_contain_text("Number 21 is wrong")
    expect(row(page, "late/a.txt")).to_contain_text("empty")
    expect(row(page, "report.docx")).to_contain_text("binary")
    page.click("#same summary")
    expect(page.locator("#same li")).to_have_text(["=1+1.txt, 张三.txt"])
    assert axe(page) == []
    page.click("#same summary")

    enter(page, "#field-board", "5")
    enter(page, "#field-start", "a5")
    expect(row(page, "10.txt")).to_contain_text("Starts on c3")
    enter(page, "#field-tours", "4")
    expect(title(page)).to_contain_text("6 files: 0 right")
    enter(page, "#field-tours", "3")
    expect(title(page)).to_contain_text("6 files: 2 right")
    assert query(page).items() >= {"board": "5x5", "start": "1,1", "tours": "3"}.items()

    row(page, "张三.txt").click()
    says(page, "张三.txt: No. 1: Correct")
    assert route(page, 5) == list(LISTED[0])
    page.keyboard.press("ArrowUp")
    says(page, "report.docx: Not read")
    expect(page.locator("#headline")).to_be_in_viewport()
    press(page, "Name searches")
    expect(row(page, "张三.txt")).to_contain_text("Plain backtracking, order 12345678")
    press(page, "Hide right ones")
    expect(names(page)).to_have_text(NAMES[1:5])

    page.reload()
    expect(title(page)).to_contain_text("6 files: 2 right")
    says(page, "report.docx: Not read")
    page.click("#language")
    settle(page)
    saved = download(page, "保存为 CSV")
    assert saved.startswith(b"\xef\xbb\xbf")
    lines = list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))
    assert [line["file"] for line in lines] == ["'=1+1.txt", *NAMES[1:]]
    assert " ".join(line["verdict"] for line in lines) == "right wrong wrong unread unread right"
    assert "普通回溯法" in lines[0]["search"]
    assert "(3, 3)" in lines[2]["fault"]

    page.click("#to-text")
    page.fill("#paste", f"{THREE}\n\n{THREE}")
    page.click("#check")
    expect(page.locator("#repeats")).to_contain_text("只有 3 条")
    page.click("#to-class")
    expect(title(page)).to_contain_text("6 个文件：2 个正确")
    page.evaluate(DROP, [2, THREE])  # 1.txt is new, and 2.txt is mended
    expect(title(page)).to_contain_text("7 个文件：4 个正确")
    expect(page.locator("#held")).to_contain_text("1 个同名文件")
    page.emulate_media(media="print")
    table, verdict = (page.locator(part).bounding_box() for part in ("#class table", "#answer"))
    assert table["y"] + table["height"] <= verdict["y"]
    page.emulate_media(media="screen")
    page.click("#class-clear")
    expect(page.locator("#class, #to-class")).to_have_count(0)


def test_a_dropped_class_can_be_stopped_and_goes_on(visit):
    page = visit("mode=check", script=HOLDER)
    page.evaluate(DROP, [1001, THREE])
    complains(page, "1,000 files")
    assert times_sent(page, "^run (mark|check)") == 0

    hold(page, '^run mark .*"31.txt"')
    page.evaluate(DROP, [60, THREE])
    wait_until_held(page)
    expect(title(page)).to_have_text("Marked: 30 of 60")
    expect(page.get_by_role("alert")).to_be_empty()
    page.click("#stop")
    expect(page.locator("#class")).to_contain_text("unfinished")
    expect(page.locator("#class-save")).to_be_disabled()
    let_go(page)
    page.locator("#class").get_by_role("button", name="Try again").click()
    expect(title(page)).to_contain_text("60 files: 60 right")
    assert times_sent(page, "^run mark") == 61  # only the file that was stopped is sent twice

    page.evaluate(DROP, [1000, str(LISTED[0])])
    expect(title(page)).to_contain_text("1,000 files: 1,000 right")


def test_a_dropped_folder_on_a_phone(visit, axe, folder):
    page = visit("mode=check&lang=zh", viewport={"width": 360, "height": 740}, has_touch=True)
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in "dragEnter", "dragOver", "drop":
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 180, "y": 400, "data": data})
    expect(title(page)).to_contain_text("6 个文件：3 个正确")
    assert sorted(names(page).all_inner_texts()) == sorted(NAMES)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe(page) == []
    page.evaluate("scrollTo(0, 0)")
    row(page, "2.txt").tap()
    says(page, "2.txt")
    expect(page.locator("#headline")).to_be_in_viewport()
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.9)
