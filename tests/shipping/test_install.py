"""What people get from pip, and from `python build.py`."""

import gzip
import os
import re
import shutil
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

import pytest

from tests.verify import all_squares, assert_tour
from tooling.paths import ROOT
from tooling.server import Server

get = build_opener(ProxyHandler({})).open


def run(*command, cwd):
    # The checkout must not stand in for what was installed.
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.check_output(command, cwd=cwd, env=variables, encoding="utf-8")


def install_and_use(requirement, folder):
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
    scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", shutil.which("python", path=scripts)]
    run(*pip, "install", "--quiet", requirement, cwd=folder)

    code = "import knights_tour as k; print(k.solve(k.Board(8, 8), 'b4').tour)"
    from_library = run(scripts / "python", "-c", code, cwd=folder)
    from_command = run(scripts / "knights-tour", "solve", "b4", cwd=folder)
    assert from_command.split() == from_library.split()
    numbers = list(map(int, from_command.split()))
    route = sorted(all_squares(8, 8), key=lambda square: numbers[square[0] * 8 + square[1] - 9])
    assert_tour(route, 8, 8, start=(5, 2))


def test_pip_installs_the_hosted_wheel(dist, tmp_path):
    [wheel] = (dist / "wheels").iterdir()
    tops = {name.split("/")[0] for name in ZipFile(wheel).namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"knights_tour"}
    install_and_use(wheel, tmp_path)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_pip_installs_from_a_git_url(tmp_path):
    # A repository of the files as they are now, committed or not.
    repository = tmp_path / "repository"
    shutil.copytree(ROOT / "py", repository / "py")
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for command in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "-m", "Test"]):
        run(*git, *command, cwd=repository)
    install_and_use(f"git+{repository.as_uri()}", tmp_path)


def test_the_site_carries_the_licences_of_what_it_ships(dist):
    notices = (dist / "licenses.txt").read_text(encoding="utf-8")
    for words in [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Emscripten authors",
        "Rich Felker",  # musl
        "Lars Heuer",  # segno
        "Ahmed R.",  # charset_normalizer
        "Google LLC",  # lit-html
        "Jake Archibald",  # idb-keyval
        "Matt DesLauriers",  # gifenc
        "Donald Stufft",  # packaging, inside micropip
    ]:
        assert words in notices
    for wheel in dist.glob("python-*/*-none-any.*"):
        assert " ".join(wheel.name.split("-")[:2]) in notices


def test_the_page_names_only_files_that_were_built(dist):
    page = (dist / "index.html").read_text(encoding="utf-8")
    paths = re.findall(r'<(?:link|script|img)[^>]* (?:href|src)="([^"]+)"', page)
    assert paths
    assert [path for path in paths if not (dist / path).is_file()] == []


def test_no_file_is_too_large_for_a_host(dist):
    assert max(file.stat().st_size for file in dist.rglob("*")) < 25_000_000


def test_the_server_compresses_and_keeps_to_its_folder(dist, site):
    answer = get(Request(f"{site}?start=5,2", headers={"Accept-Encoding": "gzip"}))
    assert gzip.decompress(answer.read()) == (dist / "index.html").read_bytes()
    (dist.parent / "private.txt").write_text("not part of the site")
    for path in ["../private.txt", "%2e%2e/private.txt", "%00", "nothing.js"]:
        with pytest.raises(HTTPError, match="404"):
            get(site + path)


def test_the_server_takes_the_next_free_port(dist):
    with Server({"/": dist}) as one, Server.on_free_port({"/": dist}, one.server_port) as other:
        assert other.server_port > one.server_port
        assert other.server_address[0] == "127.0.0.1"


def test_the_build_works_in_a_folder_with_brackets(dist, tmp_path):
    """As a second download of the ZIP is named. It also gives the same site as any other folder."""
    copy = tmp_path / "马 knights-tour-main (1) [2]"
    unneeded = shutil.ignore_patterns(".git", "*-env-*", "*_cache", "ci-tools", "tmp*")
    shutil.copytree(ROOT, copy, ignore=unneeded)
    for folder in copy.glob(".cache/compiled-*"):  # so that Pyodide has to run
        shutil.rmtree(folder)
    run(sys.executable, "build.py", cwd=copy)
    assert (copy / "dist" / "sw.js").read_bytes() == (dist / "sw.js").read_bytes()
