"""Runs inside Pyodide: inside_imports.py WHEEL MODULE... imports them, and tries the codecs."""

import sys
from importlib import import_module

wheel, *modules = sys.argv[1:]
sys.path.append(wheel)
for module in modules:
    import_module(module)
for codec in ["gb18030", "gbk", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]:
    assert "马踏棋盘".encode(codec).decode(codec) == "马踏棋盘"
assert int(str(7**5000)[-6:]) == pow(7, 5000, 10**6)
print("imported", len(modules))
