"""A static server on loopback that compresses and caches much as GitHub Pages does."""

import gzip
import sys
import zlib
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote

from .processes import Problem

_COMPRESSIBLE = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
_TYPES = _COMPRESSIBLE | {".png": "image/png", ".zip": "application/zip"}


class Handler(BaseHTTPRequestHandler):
    server: "Server"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if file := self.server.find(self.path):
            self.send_file(file, file.read_bytes())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET

    def send_file(self, file: Path, content: bytes) -> None:
        tag = f'"{zlib.crc32(content):x}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", tag)
        # Unlike Pages, never let the page go stale: a new build should show at once.
        self.send_header("Cache-Control", "no-cache" if file.suffix == ".html" else "max-age=600")
        self.send_header("Content-Type", self.type_of(file))
        if file.suffix in _COMPRESSIBLE and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _compress(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if not unchanged and self.command != "HEAD":
            self.send_body(content)

    def type_of(self, file: Path) -> str:
        return _TYPES.get(file.suffix, "application/octet-stream")

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Say nothing: a visit is dozens of requests."""


class Server(ThreadingHTTPServer):
    """Serves each folder in `sites` under its path, such as "/" or "/tour/"."""

    handler = Handler
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def __init__(self, sites: dict[str, Path], port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), self.handler)
        self.sites = sites
        self.url = f"http://127.0.0.1:{self.server_port}/"

    @classmethod
    def on_free_port(cls, sites: dict[str, Path], first: int) -> Self:
        for port in range(first, first + 100):
            try:
                return cls(sites, port)
            except OSError:
                continue
        raise Problem(f"No port from {first} to {port} is free.")

    def find(self, target: str) -> Path | None:
        path = unquote(target.partition("?")[0])
        path += "index.html" if path.endswith("/") else ""
        for prefix, folder in self.sites.items():
            if path.startswith(prefix) and "\0" not in path:
                file = (folder / path.removeprefix(prefix)).resolve()
                if file.is_relative_to(folder.resolve()) and file.is_file():
                    return file
        return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # browsers hang up all the time
            super().handle_error(request, client_address)


@lru_cache(maxsize=256)
def _compress(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
