from contextlib import ExitStack

import pytest
from hypothesis import settings

# Seeded, so that a failure repeats; no deadline, since no test is timed.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="make the runs that data/traces lacks")


@pytest.fixture(scope="module")
def carry_out(request, tmp_path_factory):
    """Gives the judge its runs: see traces.py. Pyodide reads this file too, and has no browser."""
    from playwright.sync_api import sync_playwright

    from tests import traces
    from tests.browser.hosting import launch_options

    with ExitStack() as stack:
        record = None
        if request.config.getoption("--record"):
            browser = stack.enter_context(sync_playwright()).chromium.launch(**launch_options())
            folder = tmp_path_factory.mktemp("runner")
            record = stack.enter_context(traces.real_runner(browser, folder))
        yield lambda judging: traces.carry_out(judging, record)
