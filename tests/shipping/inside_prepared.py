"""Runs inside Pyodide: inside_prepared.py WHEEL prints the prepared answers."""

import json
import sys
from importlib import import_module

sys.path.append(sys.argv[1])
print(json.dumps(import_module("knights_tour.bridge.prepared").prepared_answers()))
