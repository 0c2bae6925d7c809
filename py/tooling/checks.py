"""`build.py test` and `build.py bench`."""

import os
import subprocess
import time
from pathlib import Path

from .packages import environment, install_node_packages
from .paths import NODE_MODULES, ROOT, WEB
from .processes import Problem, node
from .programs import provide
from .runtime import compiled, our_wheel

Command = list[str | Path]


def test(pytest_arguments: list[str]) -> int:
    """Run every check, even after one has failed."""
    python = environment("test")
    install_node_packages(tools=True)
    compiled(our_wheel())  # once, before pytest's workers all want it
    programs, failures = {}, []
    for name in ("chromium", "firefox", "geckodriver", "actionlint"):
        try:
            programs[name] = provide(name, python)
        except Problem as problem:
            failures.append(str(problem))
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
    if "actionlint" in programs:
        steps["actionlint"] = [programs["actionlint"], *(ROOT / ".github/workflows").iterdir()]
    steps["pytest"] = [python, "-m", "pytest", "-n", "2", "--dist", "worksteal", "-q"]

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
    provide("chromium", python)
    return _call([python, "-m", "tests.bench.report", *topics])


def _call(command: Command, folder: Path = ROOT) -> int:
    variables = os.environ | {"PYTHONPATH": str(ROOT / "py"), "PYTHONUTF8": "1"}
    return subprocess.call(command, cwd=folder, env=variables)
