"""The README's first command, where nothing has been installed or cached."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from tests.browser.pages import shown_tour
from tests.verify import assert_tour
from tooling.paths import ROOT

PLAIN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def test_the_first_command_serves_the_site(new_context, tmp_path):
    subprocess.run(["git", "clone", "--quiet", ROOT, tmp_path], check=True)
    first = re.search(r"```sh\npython (.*)", (tmp_path / "README.md").read_text("utf-8"))[1]
    command = [sys._base_executable, *shlex.split(first, comments=True)]  # not the tests' own
    with subprocess.Popen(command, cwd=tmp_path, env=PLAIN, stdout=subprocess.PIPE) as server:
        try:
            said = next(line for line in server.stdout if line.startswith(b"Serving"))
            site = said.split()[1].decode()
            page = new_context().new_page()
            for link, side, start in ("start=5,2", 8, (5, 2)), ("board=6x6&start=2,3", 6, (2, 3)):
                page.goto(f"{site}?{link}")
                assert_tour(shown_tour(page, side), side, side, start=start)
        finally:
            server.terminate()


@pytest.mark.parametrize("version", ["", "18"])
def test_a_missing_or_old_node_gets_one_sentence(tmp_path, version):
    if version:
        (tmp_path / "node").write_text(f"#!/bin/sh\necho {version}")
        (tmp_path / "node").chmod(0o755)
    command = [sys.executable, ROOT / "build.py", "serve"]
    done = subprocess.run(command, env=PLAIN | {"PATH": str(tmp_path)}, capture_output=True)
    assert done.returncode == 1
    assert done.stderr == b"Node 20 or newer is needed: https://nodejs.org/\n"


def test_an_old_python_gets_one_sentence():
    old = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('build.py')"
    done = subprocess.run([sys.executable, "-c", old], cwd=ROOT, capture_output=True)
    assert done.stderr.startswith(b"Python 3.11 or newer is needed")
    assert done.stderr.count(b"\n") == 1
