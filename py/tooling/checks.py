"""`build.py test` and `build.py bench`."""

import os
import shutil
import subprocess
import time
from pathlib import Path

from .compiler import compiler_files
from .packages import environment, install_node_packages
from .paths import NODE_MODULES, ROOT, WEB
from .processes import Problem, node
from .runtime import compiled, our_wheel

Command = list[str | Path]


def test(pytest_arguments: list[str]) -> int:
    """Run every check, even after one has failed."""
    python = environment("test")
    install_node_packages(tools=True)
    compiled(our_wheel())  # once, before pytest's workers all want these
    compiler_files()
    _provide_chromium(python)
    if pytest_arguments:
        return _call([python, "-m", "pytest", *pytest_arguments])

    tsc: Command = [node(), NODE_MODULES / "typescript/bin/tsc", "--project"]
    steps: dict[str, Command] = {
        "ruff check": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "mypy": [python, "-m", "mypy"],
        "import-linter": [python.with_name("lint-imports"), "--no-cache"],
        "biome": [node(), NODE_MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
        "tsc, page": [*tsc, WEB / "tsconfig.json"],
        "tsc, workers": [*tsc, WEB / "tsconfig.worker.json"],
    }
    steps["pytest"] = [python, "-m", "pytest", "-n", "2", "--dist", "worksteal", "-q"]
    failures = []
    try:
        actionlint = shutil.which("actionlint") or environment("actionlint").with_name("actionlint")
        steps["actionlint"] = [actionlint, *(ROOT / ".github/workflows").iterdir()]
    except Problem:
        failures.append("Failed: actionlint could not be installed. Put it on the PATH.")

    for name, command in steps.items():
        print(f"== {name}", flush=True)
        began = time.monotonic()
        if _call(command, WEB if name == "biome" else ROOT):
            failures.append(f"Failed: {name}")
        print(f"   {time.monotonic() - began:.0f} s", flush=True)
    print("\n".join(failures) or "All checks passed.")
    return 1 if failures else 0


def bench(topics: list[str]) -> int:
    python = environment("test")
    install_node_packages()
    _provide_chromium(python)
    return _call([python, "-m", "tests.bench.report", *topics])


def installed_chromium() -> str | None:
    return os.environ.get("CHROMIUM") or shutil.which("chromium")


def _provide_chromium(python: Path) -> None:
    """Firefox and its driver need no such step: Selenium Manager fetches them in the test."""
    fetch: Command = [python, "-m", "playwright", "install", "--no-shell", "chromium"]
    if not installed_chromium() and _call(fetch):
        print(
            "Playwright could not fetch Chromium. Set CHROMIUM to the path of Chrome or Chromium."
        )


def _call(command: Command, folder: Path = ROOT) -> int:
    variables = os.environ | {"PYTHONPATH": str(ROOT / "py"), "PYTHONUTF8": "1"}
    return subprocess.call(command, cwd=folder, env=variables)
