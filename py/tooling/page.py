"""The page's scripts and styles, bundled by esbuild, and the page that names them."""

import json
import re
import tempfile
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from .paths import HERE
from .processes import node, run

_ENTRY = re.compile(r'(?<==")web/([^"]+\.(?:js|css))(?=")')


class Bundle(NamedTuple):
    files: dict[str, bytes]
    first: list[str]  # the chunks that the page's scripts import before they can run
    later: list[str]  # those that they import on demand


def bundle(html: str, generated: dict[str, dict[str, Any]]) -> Bundle:
    """The worker and all that the page names. `generated` gives the exports of further modules."""
    entries = _ENTRY.findall(html)
    modules = {name: _module(exports) for name, exports in generated.items()}
    with tempfile.TemporaryDirectory() as scratch:
        order = json.dumps({"entries": entries, "generated": modules})
        Path(scratch, "order.json").write_bytes(order.encode())
        run(node(), HERE / "bundle.mjs", scratch)
        files = {file.name: file.read_bytes() for file in sorted(Path(scratch, "out").iterdir())}
        imports = json.loads(Path(scratch, "imports.json").read_bytes())
    named = {PurePosixPath(entry).name for entry in entries}
    first = {chunk for name in named for chunk in imports[name]}
    later = {name for name in imports if name.endswith(".js")} - named - first
    return Bundle(files, sorted(first), sorted(later))


def linked(html: str, scripts: Bundle, folder: str) -> str:
    """The page, naming the release's folder, and asking for its first chunks in one round trip."""
    html = _ENTRY.sub(lambda entry: f"web/{PurePosixPath(entry[1]).name}", html)
    # engine/offline.js turns to the template where there is no service worker.
    later = f'<template id="later-scripts">\n{_preloads(scripts.later)}</template>\n'
    html = html.replace("</head>", f"{_preloads(scripts.first)}{later}</head>")
    return html.replace('="web/', f'="{folder}')


def _preloads(chunks: list[str]) -> str:
    return "".join(f'<link rel="modulepreload" href="web/{chunk}">\n' for chunk in chunks)


def _module(exports: dict[str, Any]) -> str:
    return "\n".join(f"export const {name} = {json.dumps(it)};" for name, it in exports.items())
