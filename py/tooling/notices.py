"""licenses.txt: the notices for other people's software in the site."""

import json
from pathlib import Path
from zipfile import ZipFile

from .paths import HERE, NODE_MODULES, WEB

_INTRODUCTION = """\
This site ships the software below. Scripts are bundled and minified, Python files are compiled to
bytecode, and the standard library is cut down to the modules that the site needs. Pyodide's loader
asks for pyodide.asm.js in place of pyodide.asm.mjs, and is handed its downloads by the site's own
code. Nothing else is changed. Pyodide also holds SQLite and XZ Utils, which need no notice.
The source of micropip is at https://github.com/pyodide/micropip
"""
# Pyodide's npm package comes without these, so they are kept in licenses/.
_IN_PYODIDE = {
    "pyodide": "Pyodide {pyodide}, source at https://github.com/pyodide/pyodide",
    "python": "Python and the software that it incorporates, https://www.python.org/",
    "emscripten": "Emscripten, https://emscripten.org/",
    "musl": "musl, https://musl.libc.org/",
    "bzip2": "bzip2, https://sourceware.org/bzip2/",
    "zstd": "Zstandard, https://github.com/facebook/zstd",
}


def notices(wheels: list[Path]) -> str:
    versions = json.loads((WEB / "package.json").read_bytes())["dependencies"]
    texts = {
        title.format(**versions): (HERE / "licenses" / f"{name}.txt").read_bytes()
        for name, title in _IN_PYODIDE.items()
    }
    for name in sorted(versions.keys() - {"pyodide", "esbuild"}):  # esbuild is not shipped
        [licence] = (NODE_MODULES / name).glob("LICEN[CS]E*")
        texts[f"{name} {versions[name]}"] = licence.read_bytes()
    for wheel in wheels:
        project = " ".join(wheel.name.split("-")[:2])
        with ZipFile(wheel) as archive:
            for name in archive.namelist():
                if "/LICENSE" in name:
                    texts[f"{project}: {name}"] = archive.read(name)
    rule = "=" * 80
    sections = [f"{rule}\n{title}\n{rule}\n\n{text.decode()}" for title, text in texts.items()]
    return "\n".join([_INTRODUCTION, *sections])
