"""Whole programs, compiled and run in the browser. No right one may be called wrong."""

import csv

import pytest

from tests import native, planting
from tests.browser.user import open_files, paste, verdict
from tests.verify import DATA

with (DATA / "students" / "expected.tsv").open(encoding="utf-8") as table:
    STUDENTS = list(csv.DictReader(table, delimiter="\t"))


def judge(page, files, typed):
    paste(page, " ")  # or the files would join the program before
    open_files(page, files)
    page.fill("#input", typed)
    page.click("#run")
    return verdict(page)


@pytest.mark.parametrize("half", [0, 1])
def test_the_students_programs(visit, half):
    page = visit("mode=check")
    for row in STUDENTS[half::2]:
        files = {row["file"]: (DATA / "students" / row["file"]).read_bytes()}
        said = judge(page, files, row["input"].replace("\\n", "\n"))
        assert said == row["verdict"], (row["file"], page.inner_text("#status"))
        if row["line"]:
            assert page.get_attribute("html", "data-line") == row["line"], row["file"]


@pytest.mark.parametrize("half", [0, 1])
def test_right_programs_in_other_styles(visit, half):
    page = visit("mode=check")
    samples = list(native.samples())
    assert len(samples) >= 20
    for sample in samples[half::2]:
        said = judge(page, sample.files, sample.input)
        assert said == "right", (sample.name, page.inner_text("#status"))


def test_planted_bugs(visit):
    """A native run says which of them matter."""
    page = visit("mode=check")
    said = {}
    for mutant in planting.mutants(seed=1, count=24):
        said[mutant.name] = planting.outcome(mutant), judge(page, mutant.files, mutant.input)
    print(*said.items(), sep="\n")
    assert ("harmless", "wrong") not in said.values()
    failing = [answer for truth, answer in said.values() if truth in ("fails", "endless")]
    assert failing.count("wrong") >= 0.6 * len(failing) > 0
    assert failing.count("right") <= 1
