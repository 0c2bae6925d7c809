"""Assembles the site. Folders are named after their content, so releases never share a file."""

import base64
import gzip
import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

from knights_tour.bridge.prepared import prepared_answers

from .cache import fingerprint
from .notices import notices
from .packages import install_node_packages
from .page import bundle, linked
from .paths import PACKAGE, ROOT, WEB
from .runtime import (
    PYODIDE,
    compiled,
    hosted_wheel,
    hosted_wheels,
    our_wheel,
    stdlib_for_wheels,
    trimmed_stdlib,
)

Files = dict[str, bytes]

_COPIED = {".svg", ".png", ".webmanifest"}
_RELEASE_SLOT = 'const RELEASE = { folder: "", files: {} };'


def build_site(out: Path, page: Path = ROOT / "index.html") -> None:
    install_node_packages()
    wheel = our_wheel()
    html, worker = (file.read_text(encoding="utf-8") for file in (page, WEB / "sw.js"))
    python, release_js = _python(wheel)
    generated = {"release.js": release_js, "prepared.js": {"prepared": prepared_answers()}}
    scripts = bundle(html, generated)
    web = scripts.files | {f.name: f.read_bytes() for f in WEB.iterdir() if f.suffix in _COPIED}
    source = {"source/stack.py.txt": (PACKAGE / "search" / "stack.py").read_bytes()}
    names = [f"{name} {_sha256(content)}" for name, content in sorted((web | source).items())]
    folder = f"web-{fingerprint(html, worker, *names)}/"

    offline = python | source | {folder + name: content for name, content in sorted(web.items())}
    offline["index.html"] = linked(html, scripts, folder).encode()
    release = {"folder": folder, "files": {name: _sha256(data) for name, data in offline.items()}}
    assert _RELEASE_SLOT in worker
    worker = worker.replace(_RELEASE_SLOT, f"const RELEASE = {json.dumps(release, indent=2)};")
    online = {
        "sw.js": worker.encode(),
        f"wheels/{wheel.name}": wheel.read_bytes(),
        "licenses.txt": notices(hosted_wheels()).encode(),
    }

    shutil.rmtree(out, ignore_errors=True)
    for name, content in (offline | online).items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


def _python(wheel: Path) -> tuple[Files, dict[str, Any]]:
    """The files that the worker loads, and the exports of the module that says where they are."""
    runtime = {
        "glue": ("pyodide.asm.js", (PYODIDE / "pyodide.asm.mjs").read_bytes()),  # see bundle.mjs
        "wasm": _plain(PYODIDE / "pyodide.asm.wasm"),
        "stdlib": _packed(trimmed_stdlib()),
        "stdlibForWheels": _packed(stdlib_for_wheels()),
        "micropip": _packed(compiled(hosted_wheel("micropip"))),
        "segno": _plain(hosted_wheel("segno")),
        "charset_normalizer": _plain(hosted_wheel("charset_normalizer")),
    }
    solver = {"solver": _packed(compiled(wheel))}
    files, assets = {}, {}
    # The runtime has a folder to itself, so that an update of ours does not fetch it again.
    for group, members in {"python": runtime, "solver": solver}.items():
        folder = f"{group}-{fingerprint(*(_sha256(content) for _, content in members.values()))}"
        for role, (name, content) in members.items():
            path = f"{folder}/{name}"
            files[path] = content
            assets[role] = {"url": f"../{path}", "size": len(content), "sha256": _sha256(content)}
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return files, {"assets": assets, "lock": json.dumps(lock)}


def _plain(file: Path) -> tuple[str, bytes]:
    return file.name, file.read_bytes()


def _packed(archive: Path) -> tuple[str, bytes]:
    """Not named .gz, which some hosts would have the browser unpack on the way."""
    return f"{archive.stem}.bin", gzip.compress(archive.read_bytes(), mtime=0)


def _sha256(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
