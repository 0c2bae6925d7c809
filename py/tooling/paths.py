"""Where things are in the repository."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERE = ROOT / "py" / "tooling"
PACKAGE = ROOT / "py" / "knights_tour"
WEB = ROOT / "web"
NODE_MODULES = WEB / "node_modules"
CACHE = ROOT / ".cache"
