"""Running other programs."""

import shutil
import subprocess
from pathlib import Path

from .paths import ROOT


class Problem(Exception):
    """Something is missing. The message is one line that says what to do."""


def run(*command: str | Path) -> str:
    """Run a command quietly. If it fails, the exception has its output."""
    return subprocess.check_output(
        list(map(str, command)), cwd=ROOT, stderr=subprocess.STDOUT, text=True, errors="replace"
    )


def node() -> str:
    program = shutil.which("node")
    if not program or int(run(program, "-p", "parseInt(process.versions.node)+''")) < 20:
        raise Problem("Node 20 or newer is needed: https://nodejs.org/")
    return program
