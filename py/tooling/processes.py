"""Running other programs."""

import shutil
import subprocess
from pathlib import Path

from .paths import ROOT


class Problem(Exception):
    """The work cannot go on. The message is for the user, and needs no traceback."""


def run(*command: str | Path) -> str:
    """Run a command quietly. If it fails, the problem has its output."""
    words = list(map(str, command))
    done = subprocess.run(words, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise Problem(f"{done.stdout}{done.stderr}Failed: {' '.join(words)}")
    return done.stdout


def node() -> str:
    program = shutil.which("node")
    if not program or int(run(program, "-p", "parseInt(process.versions.node)+''")) < 20:
        raise Problem("Node 20 or newer is needed: https://nodejs.org/")
    return program
