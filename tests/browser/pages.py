"""Reading the page, for the tests of the machinery and for benchmarks."""

LONG_SEARCH = "?mode=search&start=4,4&method=backtrack&step=90000000"
NUMBERS = "[...document.querySelectorAll('[role=gridcell]')].map((cell) => +cell.textContent)"
FULL_BOARD = f"{NUMBERS}.length > 0 && {NUMBERS}.every(Boolean)"
UNDER_WAY = "document.querySelector('#stop') && document.querySelector('#pops')"
CONTROLS = """[...document.querySelectorAll("button, a[href], input, select, textarea, summary")]
  .filter((each) => each.checkVisibility()).length"""
# A service worker takes control only once it has kept every file.
KEPT_OFFLINE = """new Promise((resolve) => {
  const script = new URL("sw.js", location).href;
  const look = () => navigator.serviceWorker.controller?.scriptURL === script && resolve();
  navigator.serviceWorker.addEventListener("controllerchange", look);
  look();
})"""


def route_of(numbers, cols=8):
    """The numbered squares in order, from the board's numbers row by row."""
    cells = sorted((number, index) for index, number in enumerate(numbers) if number)
    assert [number for number, _ in cells] == list(range(1, len(cells) + 1))
    return [(index // cols + 1, index % cols + 1) for _, index in cells]


def shown_tour(page, cols=8):
    """Waits for Python, whose answer replaces a prepared one, and skips to the animation's end."""
    page.wait_for_selector("html[data-state=ready]", state="attached")
    page.locator("#scrubber:enabled").press("End")
    page.wait_for_function(f"() => {FULL_BOARD}")
    return route_of(page.evaluate(NUMBERS), cols)
