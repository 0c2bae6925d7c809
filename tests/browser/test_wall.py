"""Somebody else's code reaches no other host, nor the page, its storage or another program."""

import textwrap
from urllib.request import urlopen

from playwright.sync_api import expect

from tests.browser.hosting import hosted
from tests.browser.user import run, says, settle
from tests.browser.walls import PROGRAM, listening


def test_a_program_and_a_rule_stay_behind_the_wall(browser, site, dist):
    with hosted({"/": dist}) as mock, browser.new_context(service_workers="block") as context:
        asked = listening(mock)
        program = PROGRAM.replace("MOCK/", mock.url)
        page = context.new_page()
        page.goto(f"{site}?mode=check&lang=en")
        settle(page)
        run(page, program)
        page.click("#console")
        expect(page.locator("#printed")).to_contain_text("reached: []")
        run(page, f"{program}print('again')")
        expect(page.locator("#printed")).to_contain_text("reached: []\nagain")

        page.goto(f"{site}?mode=search&start=1,1&part=rule&lang=en")
        body = textwrap.indent(program, "    ")
        page.fill("#rule", f"def rank(move):\n{body}    raise Exception(f'reached {{reached}}')")
        page.click("#rule-run")
        says(page, "reached []")

        assert asked == []
        urlopen(mock.url).close()
        assert len(asked) == 1  # so the mock would have heard
