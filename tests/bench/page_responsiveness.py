"""The page under its heaviest work: how long the main thread is held, and how soon Stop acts."""

import json
import time

from tests.bench.measure import Figure

FINISHED = "() => document.getElementById('pushes').textContent === '3,242,065'"
WATCH = """() => {
  window.longTasks = 0;
  new PerformanceObserver((list) => { longTasks += list.getEntries().length; })
    .observe({ type: "longtask" });
}"""
# Stopped means that Python is free again: it has answered the next request.
STOP = """() => new Promise((resolve) => {
  const began = performance.now();
  document.getElementById("stop").click();
  document.getElementById("to-first").click();
  const look = () => document.getElementById("pushes").textContent === "1"
    ? resolve(performance.now() - began) : setTimeout(look);
  look();
})"""


def figures(stage):
    with stage.profile() as context:
        page = context.new_page()
        page.set_viewport_size({"width": 1280, "height": 720})

        def visit(query):
            page.goto(f"{stage.site}?{query}")
            page.wait_for_selector("html[data-state=ready]", state="attached")
            page.select_option("#speed", "Infinity")
            page.wait_for_timeout(1500)

        search = "mode=search&method=backtrack&start="
        for name, query, work in [
            ("full speed, 8x8", search + "1,1", play_to_the_tour),
            ("full speed, 32x32", search + "1,1&board=32", play_a_while),
            ("panning a million a side", "board=1000000&start=500000,500000&step=1", pan),
        ]:
            visit(query)
            page.evaluate(WATCH)
            began = time.perf_counter()
            work(page)
            if work is play_to_the_tour:
                yield Figure("3,242,065 pushes in Learn", time.perf_counter() - began, "s")
            yield Figure(f"{name}: tasks over 50 ms", page.evaluate("longTasks"), "", 0)
            visit(query)
            yield Figure(f"{name}: longest task, processor time", longest(page, work), "ms", 50)

        visit(search + "5,2")
        delays = []
        for _ in range(10):
            page.click("#toggle")
            page.wait_for_timeout(500)
            delays.append(page.evaluate(STOP))
        yield Figure("from Stop to Python's next answer, worst of 10", max(delays), "ms", 100)


def longest(page, work):
    """From Chromium's trace. Tracing takes a core of its own, so this is a separate run."""
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    work(page)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    named = [event for event in events if event.get("args", {}).get("name") == "CrRendererMain"]
    main = {(event["pid"], event["tid"]) for event in named}
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main]
    return max(task.get("tdur", 0) for task in tasks) / 1000


def play_to_the_tour(page):
    page.click("#toggle")
    page.wait_for_function(FINISHED, polling=100)


def play_a_while(page):
    page.click("#toggle")
    page.wait_for_timeout(4000)


def pan(page):
    for _ in range(19):  # every level, from the whole board in to its numbers
        page.mouse.move(400, 400)
        page.mouse.wheel(0, -175)
        page.mouse.down()
        for x, y in (250, 200), (450, 420):
            page.mouse.move(x, y, steps=12)
        page.mouse.up()
        page.wait_for_timeout(150)
