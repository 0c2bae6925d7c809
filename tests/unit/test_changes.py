"""The changes that are tried on a source, and the one program that holds them all."""

import contextlib
import io

import pytest

from knights_tour.diagnosis.changes import changes_in, swaps_in
from knights_tour.diagnosis.names import Names
from knights_tour.diagnosis.suspects import wrong_offsets_in
from knights_tour.diagnosis.switches import Switches
from knights_tour.programs.program import Program
from knights_tour.programs.syntax import sources_of

PYTHON = """def step(row, col):
    if row > 2 or col == 1: return row - 1
    total = row + col
    row += 2
    return total * row
for x in range(4):
    y = step(x, 3 - x); print(y)
"""


def changes_of(program):
    [source] = sources = sources_of(program)
    names = Names(sources)
    return [
        *(it for part in source.parts for it in changes_in(part, source, names)),
        *swaps_in(source),
    ]


def changed_bodies(body):
    head = "struct P { int x, y; } p; const int N = 8; int b[8][8];\nvoid f(int i, int j, P q) { "
    program = Program("C++", {"a.cpp": f"{head}{body}}}"})
    texts = (change.applied_to(program).files["a.cpp"] for change in changes_of(program))
    return {text.removeprefix(head)[:-1] for text in texts}


@pytest.mark.parametrize(
    ("slip", "cure"),
    [
        ("if (i<0||i>N||j<0||j>N) return;", "if (i<0||i>=N||j<0||j>=N) return;"),
        ("if (b[i][j] = 0) i++;", "if (b[i][j] == 0) i++;"),
        ("p.x = q.x; p.y = q.x;", "p.x = q.x; p.y = q.y;"),
        ("b[j][i] = 1;", "b[i][j] = 1;"),
        ("int k = i;", "int k = i + 1;"),
        ("int k = i + 1;", "int k = i;"),
        ("b[0][i++] = j;", "b[0][++i] = j;"),
        ("i--; b[i][0] = 0;", "b[i][0] = 0; i--;"),
        ("for (int k = 1; k < N; k++) {}", "for (int k = 0; k < N; k++) {}"),
    ],
)
def test_a_slip_is_undone(slip, cure):
    assert cure in changed_bodies(slip)


def test_what_could_not_compile_is_not_tried():
    assert changed_bodies("vector<int> v; int t[N]; f(vector<int>(), sizeof(P), q);") == set()


def printed(text, switches=None):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            exec(text, {"__switches__": switches})
        except NameError:
            print("fails")
    return output.getvalue()


def test_a_switch_does_what_its_change_does():
    program = Program("Python", {"a.py": PYTHON})
    switches = Switches(program, changes := changes_of(program))
    unset = dict.fromkeys(range(len(switches.parts)), 0)
    outputs = set()
    for change, settings in zip(changes, switches.settings, strict=True):
        outputs.add(expected := printed(change.applied_to(program).files["a.py"]))
        assert printed(switches.program.files["a.py"], unset | dict(settings)) == expected
    assert printed(switches.program.files["a.py"], unset) == printed(PYTHON)
    assert len(outputs) > 20


@pytest.mark.parametrize(
    "tables",
    [
        "int a[] = {-2,-1,1,2,2,1,-1,-2}, b[] = {1,2,2,1,-1,-2,-2,%s};",
        "int a[2][9] = {{0,-2,-1,1,2,2,1,-1,-2}, {0,1,2,2,1,-1,-2,-2,%s}};",
        "P a[] = {{-2,1},{-1,2},{1,2},{2,1},{2,-1},{1,-2},{-1,-2},{-2,%s}};",
    ],
)
def test_a_table_of_offsets_is_completed(tables):
    def cures(last):
        program = Program("C", {"a.c": tables % last})
        found = wrong_offsets_in(*sources_of(program))
        return [change.applied_to(program).files["a.c"] for change, _ in found]

    assert cures(-1) == []
    assert cures(-2) == [tables % -1] == cures(1)[:1]
