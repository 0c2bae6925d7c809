"""Assembles the site. Folders are named after their content, so releases never share a file."""

import base64
import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

from knights_tour.bridge.prepared import prepared_answers

from .cache import fingerprint
from .notices import notices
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
        "glue": PYODIDE / "pyodide.asm.mjs",
        "wasm": PYODIDE / "pyodide.asm.wasm",
        "stdlib": trimmed_stdlib(),
        "stdlibForWheels": stdlib_for_wheels(),
        "micropip": compiled(hosted_wheel("micropip")),
        "segno": hosted_wheel("segno"),
        "charset_normalizer": hosted_wheel("charset_normalizer"),
    }
    files, assets = {}, {}
    # The runtime has a folder to itself, so that an update of ours does not fetch it again.
    for group, members in {"python": runtime, "solver": {"solver": compiled(wheel)}}.items():
        folder = f"{group}-{fingerprint(*members.values())}"
        for role, file in members.items():
            name = f"{folder}/{file.name.replace('.mjs', '.js')}"  # not every host knows .mjs
            files[name] = content = file.read_bytes()
            assets[role] = {"url": f"../{name}", "size": len(content), "sha256": _sha256(content)}
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return files, {"assets": assets, "lock": json.dumps(lock)}


def _sha256(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
