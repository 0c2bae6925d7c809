"""What a user does on the page, and what they then see."""

from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from tests.browser.pages import NUMBERS, route_of

SETTLED = "() => document.documentElement.dataset.state === 'ready'"


def phone(width, height):
    """Options for `visit`."""
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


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


def button(page, name):
    """If it is in a menu, that is opened."""
    found = page.get_by_role("button", name=name, exact=True, include_hidden=True)
    found.evaluate("(button) => button.closest('details:not([open])')?.firstElementChild.click()")
    return found


def press(page, name):
    button(page, name).click()
    settle(page)


def unfold(page):
    """More options, and with them the whole playback bar."""
    if page.get_attribute("#more", "aria-expanded") == "false":
        page.click("#more")


def shared(page, name="Share"):
    press(page, name)
    link = page.input_value("#share-text")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state.dialog")
    return link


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
        button(page, name).click()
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


def from_menu(page, menu, item):
    page.click(f"summary#{menu}")
    page.click(f"#{item}")


def paste(page, text):
    """Over whatever the editor holds."""
    editor = page.locator("#editor .cm-content")
    editor.press("ControlOrMeta+a")
    editor.evaluate(
        """(editor, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }""",
        text,
    )


def verdict(page):
    page.wait_for_selector("html[data-verdict]", state="attached")
    return page.get_attribute("html", "data-verdict")


def run(page, text, typed="", button="#run"):
    paste(page, text)
    page.fill("#input", typed)
    page.click(button)
    return verdict(page)


def open_files(page, files):
    """`files` maps names to bytes."""
    chosen = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.set_input_files("#files", chosen)
    settle(page)
