"""The links of earlier releases, and what those stored. Every later release opens them whole."""

from playwright.sync_api import expect

from knights_tour import solve
from tests.browser.user import follow_link, route, says, unfold
from tests.verify import assert_tour, follow, reference

STORE = """async ({ session, files }) => {
  const opening = indexedDB.open("keyval-store");
  opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  const writing = opening.result.transaction("keyval", "readwrite");
  for (const [key, list] of Object.entries(files)) {
    const withBlobs = list.map((file) => ({ ...file, blob: new Blob([file.blob]) }));
    writing.objectStore("keyval").put(withBlobs, key);
  }
  await new Promise((resolve) => { writing.oncomplete = resolve; });
  sessionStorage["knights-tour:session /tour/"] = JSON.stringify(session);
}"""
RULE = "def rank(move):\n    return -move.direction"


def test_every_link_key(visit):
    page = visit("start=b4&step=20")
    assert (route(page)[0], page.input_value("#scrubber")) == ((5, 2), "20")

    follow_link(page, "?board=6&start=2,3&closed=1")
    assert_tour(route(page, 6), 6, 6, start=(2, 3), closed=True)
    for mark in "?#":
        follow_link(page, f"{mark}start=5,2&holes=4,4;e5&end=h1&moves=1")
        assert_tour(route(page), 8, 8, holes=[(4, 4), (4, 5)], start=(5, 2), end=(8, 8))
        assert route(page)[1] == (3, 3)

    follow_link(page, "?start=5,2&method=warnsdorff&order=34567812&ties=quicksort")
    options = {"method": "warnsdorff", "order": "34567812", "ties": "quicksort"}
    assert route(page) == list(solve(8, "5,2", **options).tour)
    follow_link(page, "?start=5,2&n=100")
    assert route(page) == follow((5, 2), reference("first-100.json")["5,2"]["hundredth"])

    follow_link(page, "?mode=search&start=6,5&step=60")  # with no method: Warnsdorff's rule
    says(page, "Dead end")
    assert route(page)[-1] == (5, 1)
    follow_link(page, "?mode=play&board=5x5&start=1,1&moves=34")
    assert route(page, 5) == follow((1, 1), "34")
    follow_link(page, "?mode=check&lang=zh")
    expect(page.get_by_role("tab", selected=True)).to_have_text("我的程序")


def test_the_three_stored_strings(visit):
    stored = {"language": "zh", "notation": "zero", "rule": RULE}
    script = "".join(f"localStorage['knights-tour:{key}'] = {stored[key]!r};" for key in stored)
    page = visit("mode=search&start=5,2", script=script)
    assert page.title() == "马踏棋盘"
    assert page.input_value("#field-start") == "4,1"
    page.click("#part-rule")
    expect(page.locator("#rule")).to_have_value(RULE)


def test_the_session_and_the_files_of_version_1(new_context, site):
    stored = reference("stored-version-1.json")
    page = new_context().new_page()
    page.goto(f"{site}licenses.txt")
    page.evaluate(STORE, stored)
    page.goto(site + stored["address"])
    expect(page.locator("#class-head")).to_contain_text("1 right, 0 slow, 1 wrong")
    page.get_by_role("link", name="My program").click()
    expect(page.locator("#editor .cm-content")).to_contain_text("12 9 2 5")
    page.click("#tab-solve")
    expect(page.locator("#field-board")).to_have_value("8y8")
    page.click("#tab-play")
    says(page, "3 of 25")
    unfold(page)
    expect(page.locator("#exits")).to_be_checked()
