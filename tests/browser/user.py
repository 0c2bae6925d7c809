"""What a user does on the page, and what they then see."""

from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from tests.browser.pages import NUMBERS, route_of

SETTLED = "() => document.documentElement.dataset.state === 'ready'"


def settle(page):
    """Wait until Python has nothing left to do, and the page has drawn what it said."""
    page.wait_for_function(SETTLED)


def follow_link(page, query):
    """Open another link without loading Python again."""
    page.evaluate(
        """(query) => {
          history.pushState(null, "", query);
          dispatchEvent(new PopStateEvent("popstate"));
        }""",
        query or page.url.split("?")[0],
    )
    settle(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def enter(page, field, text):
    page.fill(field, text)
    page.press(field, "Enter")
    settle(page)


def cell(page, square):
    return page.locator("[role=row]").nth(square[0] - 1).get_by_role("gridcell").nth(square[1] - 1)


def route(page, cols=8):
    return route_of(page.evaluate(NUMBERS), cols)


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def says(page, text):
    expect(page.locator("#status")).to_contain_text(text)


def complains(page, text):
    expect(page.get_by_role("alert")).to_contain_text(text)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name, exact=True).click()
    return Path(started.value.path()).read_bytes()


def colour_at(page, square):
    """The canvas's colour near a square's lower left corner, clear of numbers and lines."""
    box, canvas = cell(page, square).bounding_box(), page.locator("#board canvas").bounding_box()
    point = [box["x"] - canvas["x"] + 4, box["y"] + box["height"] - canvas["y"] - 4]
    return page.evaluate(
        """async ([x, y]) => {
          await new Promise(requestAnimationFrame);
          const context = document.querySelector("#board canvas").getContext("2d");
          return [...context.getImageData(x, y, 1, 1).data].slice(0, 3);
        }""",
        point,
    )
