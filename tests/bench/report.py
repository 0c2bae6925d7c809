"""`python build.py bench [TOPIC...]`: every benchmark's figures, beside their limits.

bench_TOPIC.py runs on CPython and in Pyodide, each against its own U, unless it sets
PYODIDE = False. Limits are held against CPython's figure. page_TOPIC.py measures the built site in
Chromium: its `figures(stage)` gets a tests.bench.stage.Stage.
"""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from tests.bench.measure import measure_unit
from tests.bench.stage import open_stage
from tooling.runtime import STOCK_STDLIB, compiled, hosted_wheel, our_wheel, pyodide_command

HERE = Path(__file__).parent


def main(topics):
    files = sorted([*HERE.glob("bench_*.py"), *HERE.glob("page_*.py")])
    known = {file.stem: file.stem.partition("_")[2] for file in files}
    if set(topics) - set(known.values()):
        sys.exit(f"The topics are: {', '.join(sorted(set(known.values())))}")
    within = []
    for name, topic in known.items():
        if topic in topics or not topics:
            module = import_module(f"tests.bench.{name}")
            within += on_page(topic, module) if name.startswith("page") else on_both(topic, module)
    print(f"\n{within.count(False)} of {len(within)} figures are over their limits.")
    return 0 if all(within) else 1


def on_both(topic, module):
    unit = measure_unit()
    figures = list(module.figures(unit))
    their_unit, theirs = in_pyodide(module) if getattr(module, "PYODIDE", True) else (None, {})
    print()
    print_row(topic, "CPython", "Pyodide", "limit", "")
    print_row("  U", unit, their_unit, None, "s")
    return [print_figure(figure, theirs.get(figure.name), unit) for figure in figures]


def in_pyodide(module):
    script = HERE / "inside_pyodide.py"
    wheels = compiled(our_wheel()), hosted_wheel("charset_normalizer")
    command = pyodide_command(STOCK_STDLIB, script, module.__name__, *wheels)
    return json.loads(subprocess.check_output(command).splitlines()[-1])


def on_page(topic, module):
    print()
    print_row(topic, "Chromium", "", "limit", "")
    with open_stage() as stage:
        return [print_figure(figure, "") for figure in module.figures(stage)]


def print_figure(figure, beside, seconds_a_unit=None):
    within = figure.limit is None or figure.value <= figure.limit
    time = f" = {show(1000 * figure.value * seconds_a_unit)} ms" if figure.unit == "U" else ""
    unit = figure.unit + time + ("" if within else "  OVER")
    print_row(f"  {figure.name}", figure.value, beside, figure.limit, unit)
    return within


def print_row(name, first, second, limit, unit):
    cells = "".join(f"{show(cell):>11}" for cell in (first, second, limit))
    print(f"{name:<64}{cells}  {unit}", flush=True)


def show(cell):
    if cell is None or isinstance(cell, str):
        return "-" if cell is None else cell
    return f"{cell:,.0f}" if cell >= 100 else f"{cell:.3g}"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
