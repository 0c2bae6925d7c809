"""The links and stored strings of release 038f8c3. Every later release opens them whole."""

from playwright.sync_api import expect

from knights_tour import solve
from tests.browser.user import follow_link, route, says
from tests.verify import assert_tour, follow, reference

RULE = "def rank(move):\n    return -move.direction"


def test_every_link_key(visit):
    page = visit("start=b4&step=20")
    assert (route(page)[0], page.input_value("#position")) == ((5, 2), "20")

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
    expect(page.get_by_role("tab", selected=True)).to_have_text("检查")


def test_the_three_stored_strings(visit):
    stored = {"language": "zh", "notation": "zero", "rule": RULE}
    script = "".join(f"localStorage['knights-tour:{key}'] = {stored[key]!r};" for key in stored)
    page = visit("mode=search&start=5,2", script=script)
    assert page.title() == "马踏棋盘"
    assert page.input_value("#field-start") == "4,1"
    page.click("#part-rule")
    expect(page.locator("#rule")).to_have_value(RULE)
