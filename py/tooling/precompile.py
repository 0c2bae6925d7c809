"""Turns sources into bytecode. Runs inside Pyodide, since bytecode suits one Python only.

precompile.py stdlib OUT WHEEL...
precompile.py wheel OUT WHEEL
"""

import marshal
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The standard library is cut down to what Pyodide and the hosted wheels import, and these.
FOR_THE_PACKAGE_AND_RULES = """
    array bisect cmath collections copy csv dataclasses decimal enum fractions functools graphlib
    hashlib heapq html itertools json math numbers operator pprint random re statistics string
    struct textwrap time traceback typing unicodedata
"""
# Python, Pyodide and micropip import these in the middle of a call.
IMPORTED_LATE = """
    _ast_unparse _pylong _sysconfigdata__emscripten_wasm32-emscripten importlib.metadata tarfile
"""
CODECS = """
    aliases ascii big5 cp437 cp1252 gb2312 gb18030 gbk latin_1 raw_unicode_escape shift_jis
    unicode_escape utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc header that names no source (PEP 552)


def precompile(source: str, target: str, keep: Callable[[str], bool]) -> None:
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in filter(keep, sorted(old.namelist())):
            content = old.read(name)
            if name.endswith(".py"):
                # Pyodide's own modules read their docstrings; the others' can go.
                level = 0 if "pyodide/" in name else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                name, content = f"{name}c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
            # ZipInfo's fixed date keeps the archive's hash the same from build to build.
            new.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)


def trim_stdlib(target: str, *wheels: str) -> None:
    stdlib = next(entry for entry in sys.path if entry.endswith(".zip"))
    sys.path += wheels
    hosted = [Path(wheel).name.partition("-")[0] for wheel in wheels]
    for name in [*hosted, *FOR_THE_PACKAGE_AND_RULES.split(), *IMPORTED_LATE.split()]:
        import_module(name)
    # charset_normalizer looks at every codec there is, and does without those that are missing.
    for name in [name for name in sys.modules if name.startswith("encodings.")]:
        del sys.modules[name]
    for codec in CODECS.split():
        import_module(f"encodings.{codec}")
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    used = {spec.origin for spec in specs if spec}
    precompile(stdlib, target, lambda name: f"{stdlib}/{name}" in used)


if __name__ == "__main__":
    kind, target, *sources = sys.argv[1:]
    if kind == "stdlib":
        trim_stdlib(target, *sources)
    else:
        precompile(sources[0], target, lambda name: not name.endswith("/RECORD"))
