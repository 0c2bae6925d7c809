"""Runs inside Pyodide: inside_pyodide.py MODULE WHEEL... prints U and the module's figures."""

import json
import sys
from importlib import import_module

sys.path += [*sys.argv[2:], "/project"]
unit = import_module("tests.bench.measure").measure_unit()
figures = import_module(sys.argv[1]).figures(unit)
print(json.dumps([unit, {figure.name: figure.value for figure in figures}]))
