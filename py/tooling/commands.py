"""What each subcommand of build.py does."""

import sys

from . import checks
from .paths import ROOT
from .processes import Problem
from .server import Server
from .site import build_site

DIST = ROOT / "dist"


def main(arguments: list[str], usage: str) -> int:
    try:
        match arguments:
            case []:
                build_site(DIST)
                print(f"The site is in {DIST}")
            case ["serve"]:
                serve()
            case ["test", *pytest_arguments]:
                return checks.test(pytest_arguments)
            case ["bench", *topics]:
                return checks.bench(topics)
            case ["-h" | "--help"]:
                print(usage)
            case _:
                print(usage, file=sys.stderr)
                return 2
    except Problem as problem:
        print(problem, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def serve() -> None:
    build_site(DIST)
    with Server.on_free_port({"/": DIST}, first=8000) as server:
        print(f"Serving {server.url} (Ctrl-C stops)", flush=True)
        server.serve_forever()
