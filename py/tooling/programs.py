"""Finds the programs that the tests drive, and installs those that it can."""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from .packages import environment
from .paths import CACHE
from .processes import Problem, run

_PLACES = {
    "chromium": (
        *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ),
    "firefox": (
        *("firefox-esr", "firefox"),
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ),
}
_DEBIAN_PACKAGES = {"chromium": "chromium", "firefox": "firefox-esr"}
_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find(name: str) -> str:
    """The program's path. The variable of the same name, such as CHROMIUM, overrides the search."""
    usual = (*_PLACES.get(name, (name,)), str(CACHE / name / "bin" / name))
    chosen = os.environ.get(name.upper())
    for place in [chosen] if chosen else usual:
        if path := shutil.which(place):
            return path
    raise Problem(f"The tests need {name}: install it, or set {name.upper()} to its path.")


def provide(name: str, python: Path) -> str:
    """Like `find`, but installs the program first if need be. `python` has Playwright."""
    with contextlib.suppress(Problem):
        return find(name)
    with contextlib.suppress(subprocess.CalledProcessError, Problem):
        if not os.environ.get(name.upper()):
            _install(name, python)
    return find(name)


def _install(name: str, python: Path) -> None:
    print(f"Looking for a way to install {name}...", flush=True)
    if name in _DEBIAN_PACKAGES and _is_root_on_debian():
        run("apt-get", "update")
        run("apt-get", "install", "-y", "--no-install-recommends", _DEBIAN_PACKAGES[name])
    elif name == "chromium":
        run(python, "-m", "playwright", "install", "--no-shell", "chromium")
        os.environ["CHROMIUM"] = run(python, "-c", _ASK_PLAYWRIGHT).strip()
    elif name != "firefox" and (micromamba := shutil.which("micromamba")):
        run(micromamba, "create", "-y", "-p", CACHE / name, "-c", "conda-forge", name)
    elif name == "actionlint":
        os.environ["ACTIONLINT"] = str(environment("actionlint").with_name(name))


def _is_root_on_debian() -> bool:
    if sys.platform != "linux" or os.geteuid() != 0:
        return False
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().splitlines()
