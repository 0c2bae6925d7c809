"""A class of 60 from every start: half are in C++, and a third are plain backtracking."""

import time
from pathlib import Path

from tests import classes
from tests.bench.measure import Figure, measure_unit
from tests.browser.user import run, settle
from tests.verify import DATA

MIX = [
    (classes.source("students/greedy.cpp"), "wrong"),
    (classes.source("styles/weight-table.c"), "right"),
    (classes.source("students/textbook.cpp"), "slow"),
    (classes.source("styles/sqstack-realloc.c"), "right"),
    (classes.source("styles/std-stack.cpp"), "right"),
    (classes.source("students/windows-habits.c"), "slow"),
]


def figures(stage):
    unit = measure_unit()
    first, whole, memory = mark(stage, "start=every", 60, MIX)
    yield Figure("60 programs from every start", whole / unit, "x U", 500)
    yield Figure("the first row", first / unit, "x U", 10)
    yield Figure("the most memory that the page's process held", memory, "MB", 1500)


def mark(stage, asked, count, kinds):
    """Seconds to the first row and to the last, and megabytes."""
    archive, _ = classes.generated(count, kinds)
    with stage.profile() as context:
        page = context.new_page()
        page.goto(f"{stage.site}?mode=check&board=8x8&{asked}")
        settle(page)
        run(page, (DATA / "styles/weight-table.c").read_text("utf-8"))  # it loads the compiler
        began = time.perf_counter()
        page.set_input_files("#files", {"name": "class.zip", "mimeType": "", "buffer": archive})
        page.wait_for_selector("#class td.verdict")
        first = time.perf_counter() - began
        page.wait_for_selector("#class-save:enabled", timeout=0)
        whole = time.perf_counter() - began
        print("   ", page.inner_text("#headline"))
        processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        return first, whole, max(peak_memory(each["id"]) for each in processes["processInfo"])


def peak_memory(process):
    """As Linux reports it."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1000
