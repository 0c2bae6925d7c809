"""Runs inside Pyodide: inside_micropip.py CODE WHEEL... runs the code with those at hand."""

import sys

from pyodide.code import eval_code_async

sys.path += sys.argv[2:]
await eval_code_async(sys.argv[1], {})  # noqa: F704
