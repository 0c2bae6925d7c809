"""Runs inside Pyodide: inside_imports.py WHEEL... -- MODULE... imports them, with the codecs."""

import sys
from importlib import import_module

split = sys.argv.index("--")
sys.path += sys.argv[1:split]
modules = sys.argv[split + 1 :]
for module in modules:
    import_module(module)
for codec in ["gb18030", "gbk", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]:
    assert "马踏棋盘".encode(codec).decode(codec) == "马踏棋盘"
assert int(str(7**5000)[-6:]) == pow(7, 5000, 10**6)
print("imported", len(modules))
