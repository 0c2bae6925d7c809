"""The judge of programs, from stored traces. No compiler or browser runs, but with --record."""

import pytest

from knights_tour import Board
from knights_tour.judging.compiling import errors_in
from knights_tour.judging.forms import has_blanks, templates_from
from knights_tour.judging.judge import judge
from knights_tour.marking.hand_ins import HandIn
from knights_tour.marking.marks import mark
from knights_tour.model.asked import Asked
from knights_tour.programs.program import program_of
from knights_tour.programs.trace import FIRST_RUN, LONG_RUN, MIDDLE_RUN, Trace, line_of
from tests import classes, kinds, native, planting, traces
from tests.kinds import KINDS
from tests.verify import DATA, assert_tour, files_at, table

STYLES = {sample.name: sample for sample in native.samples()}
MAIN = "#include <stdio.h>\n#include <stdlib.h>\nint main() {\n%s\n}"


def sample(path, old=b"", new=b""):
    assert old in (DATA / path).read_bytes()
    return traces.program(classes.source(path, old, new))


def pasted(text):
    return program_of({"": text})


@pytest.fixture
def judged(carry_out):
    def judged(program, typed="", starts="typed", **asked):
        return carry_out(judge(program, typed, Asked(**asked), starts))[0]

    return judged


@pytest.mark.parametrize("row", table("students/expected.tsv"), ids=lambda row: row["file"])
def test_the_students_programs(judged, row):
    verdict = judged(sample(f"students/{row['file']}"), row["input"].replace("\\n", "\n"))
    assert verdict.kind == row["verdict"]
    assert row["line"] in ("", str(line_of(verdict.place or verdict.current)))


@pytest.mark.parametrize("row", table("verdicts/expected.tsv"), ids=lambda row: row["file"])
def test_programs_that_are_easy_to_misjudge(judged, row):
    verdict = judged(traces.program(files_at(f"verdicts/{row['file']}")), row["input"])
    assert verdict.kind in row["verdict"].split("|")


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_of_program(judged, name):
    kind = KINDS[name]
    verdict = judged(traces.program({pasted(kind.source).entry: kind.source.encode()}), kind.input)
    said = [verdict.headline, verdict.message, verdict.cause, *verdict.notes]
    assert verdict.kind == kind.verdict
    assert kind.says in " ".join(filter(None, said))
    if kind.line:
        assert kind.line in kind.source.split("\n")[line_of(verdict.place or verdict.current) - 1]


def test_a_walk_is_not_called_backtracking_and_blames_no_line(judged):
    verdict = judged(sample("verdicts/stuck-with-crosses.c"))
    assert (verdict.message.code, verdict.place, verdict.search) == ("run.stuck", 0, None)


def test_walks_from_many_starts_may_be_meant_to_stop(judged):
    main = """for start in range(3):
    board = [[0] * N for _ in range(N)]
    ride(0, start, 1)
    show(board)
    print()"""
    back = "if ride(r + a, c + b, n + 1):\n                return True\n    board[r][c] = 0"
    program = pasted(kinds.python(main, a=(back, "return ride(r + a, c + b, n + 1)")))
    verdict = judged(program)
    assert (verdict.kind, verdict.question.text) == ("wrong", "It is meant to stop when stuck")
    assert judged(program, may_get_stuck=True).kind == "right"


def test_every_tour_that_is_printed_counts_once(judged):
    assert "304" in judged(sample("verdicts/count-cut-short.cpp")).headline
    assert len(judged(sample("verdicts/list-and-grid.c")).tours) == 1


@pytest.mark.parametrize("name", STYLES)
def test_right_programs_in_other_styles(judged, name):
    style = STYLES[name]
    program = traces.program(style.files)
    verdict = judged(program, style.input)
    assert verdict.kind == "right"
    assert_tour(verdict.tours[0].tour, style.rows, style.cols)
    forbidden = judged(program, style.input, no_recursion=True)
    assert forbidden.kind == ("wrong" if style.recursive else "right")


@pytest.mark.parametrize("row", table("styles/planted.tsv"), ids=lambda row: row["bug"])
def test_planted_bugs(judged, row):
    """Against the assignment that the program met before the bug was planted."""
    mutant = planting.named(row["bug"])
    before = judged(traces.program(mutant.sample.files), mutant.input).run
    program = traces.program(mutant.files)
    kind = judged(program, mutant.input, board=before.board, start=before.start).kind
    assert (kind == "right") == (row["natively"] == "harmless")
    assert kind == row["verdict"]


@pytest.mark.parametrize(
    ("path", "typed", "most_seconds"),
    [
        ("styles/std-stack.cpp", "6 5", FIRST_RUN.seconds),
        ("students/textbook.cpp", "0 0", LONG_RUN.seconds),
        ("students/textbook.cpp", "3 3", MIDDLE_RUN.seconds),  # the forecast says it cannot end
    ],
)
def test_time_is_spent_only_where_it_can_help(carry_out, path, typed, most_seconds):
    _, requests = carry_out(judge(sample(path), typed, Asked(), "typed"))
    assert max(request["plan"]["seconds"] for request in requests) == most_seconds


def test_a_run_a_map_and_a_row_agree(judged, carry_out):
    program = sample("students/greedy.cpp")
    every = judged(program, "8\n1 1", "every")
    wrong = [each.run for each in every.starts if each.kind != "right"]
    assert (every.kind, every.headline) == ("wrong", "Wrong from 1 of 64 starts")
    assert [(run.start, run.request.input) for run in wrong] == [((6, 5), "8\n6 5")]
    single = judged(program, "8\n6 5")
    assert every.message == f"From (6, 5): {single.message}"

    hand_in = HandIn("ann", "C++", [program])
    row, _ = carry_out(mark(hand_in, Asked(), "every", "8\n1 1"))
    assert (row.verdict, row.fault, row.starts) == ("wrong", every.message, 63)
    row, _ = carry_out(mark(hand_in, Asked(start="6,5"), "one", "8\n1 1"))
    assert (row.verdict, row.fault, row.line) == ("wrong", single.message, None)
    assert single.place == 0


def test_a_student_is_marked_on_the_best_program(carry_out):
    names = "bug-full-width.cpp", "no-board.c", "bug-bound.cpp"
    programs = [sample(f"students/{name}") for name in names]
    row, requests = carry_out(mark(HandIn("ann", "C++", programs), Asked(), "one"))
    assert (row.verdict, row.language, row.run["program"]) == ("right", "C", 1)
    assert programs[2]._asdict() not in [request["program"] for request in requests]


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        ("styles/weight-table.c", "3 5"),
        ("styles/random-ties.c", "2 4"),
        ("students/greedy.cpp", "8\n3 5"),
    ],
)
def test_with_no_input_it_is_given_the_assignments_start(judged, path, typed):
    verdict = judged(sample(path), start="3,5")
    assert (verdict.kind, verdict.run.start) == ("right", (3, 5))
    assert verdict.run.request.input.startswith(typed)


@pytest.mark.parametrize(
    ("asked", "kind", "code"),
    [
        ({"tours": 100}, "right", "run.tours"),
        ({"tours": 101}, "wrong", "marking.too_few"),
        ({"board": Board(6)}, "wrong", "check.other_board"),
        ({"start": "1,1"}, "unsure", "check.other_start"),  # the input may be to blame
    ],
)
def test_right_tours_are_held_to_the_assignment(judged, asked, kind, code):
    verdict = judged(sample("students/hundred.py"), "5 2", **asked)
    assert (verdict.kind, verdict.message.code) == (kind, code)


def test_a_start_that_cannot_be_chosen(judged):
    fixed = sample("students/all-moves-at-once.cpp")
    assert judged(fixed, "", "one").kind == "right"
    assert judged(fixed, "", "every").message.code == "marking.fixed"
    assert judged(fixed, "", "one", start="3,3").kind == "wrong"
    picky = sample("styles/weight-table.c", b"scanf(", classes.PICKY)
    assert judged(picky, "", "one").message.code == "marking.unknown"
    assert judged(sample("students/bug-loop.cpp"), "0 0", "every").message.code == "run.circle"


def test_waiting_for_a_key_at_the_end_needs_no_input_from_the_teacher(judged):
    source = (DATA / "styles/lists-recursive.py").read_text("utf-8")
    assert judged(pasted(f"{source}\nkey = input()"), "", "one").kind == "right"


def test_a_search_for_a_closed_tour_is_not_blamed_for_going_on(judged):
    open_only = b"while (s.top > 0 && number < N * N)"
    closed = b"while (s.top > 0 && !(chess[1][2] == number && number == N * N))"
    verdict = judged(sample("students/textbook.cpp", open_only, closed), "0 0")
    assert verdict.kind in ("unsure", "right")


def test_a_start_that_is_marked_by_constants(judged):
    [source] = sample("students/textbook.cpp").files.values()
    source = source.replace("cin >> f.r >> f.c;", "f.r = f.c = 3;")
    source = source.replace("chess[f.r][f.c] = number;\n    Push", "chess[3][3] = 1;\n    Push")
    assert "chess[3][3]" in source
    assert judged(pasted(source)).kind == "slow"


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (MAIN % "for (;;) { char *p = malloc(1 << 20); p[0] = 1; }", "run.memory"),
        (MAIN % 'int n; scanf("%d", &n);', "run.wants_input"),
        (MAIN % "", "run.nothing"),
        ("#include <graphics.h>\nint main() { initgraph(640, 480); }", "run.unsupported"),
        ("import pygame", "run.unsupported"),
        ("public class K { public static void main(String[] args) {} }", "run.language"),
        (MAIN % ("x++;" * 60_000), "run.too_long"),
    ],
    ids=range(7),
)
def test_a_limit_of_ours_is_no_fault(judged, source, code):
    verdict = judged(pasted(source))
    assert (verdict.kind, verdict.message.code) == ("unsure", code)


def test_a_class_does_not_wait_for_starts_that_cannot_change_its_verdict(judged):
    verdict = judged(sample("students/textbook.cpp"), "0 0", "briefly")
    right = [each for each in verdict.starts if each.kind == "right"]
    assert (verdict.kind, verdict.headline.code) == ("slow", "marking.starts_long")
    assert 0 < len(right) < 9 and all(each.tours[0].valid for each in right)  # 9, with patience


@pytest.mark.parametrize("typed", ["8\nrow col", "8\n行 列"])
def test_words_in_place_of_the_start_are_not_the_programs_fault(judged, typed):
    verdict = judged(sample("students/greedy.cpp"), typed)
    assert (verdict.kind, verdict.run.start) == ("right", (1, 1))


def test_the_linker_names_a_function_as_its_source_does():
    detail = "wasm-ld: error: function signature mismatch: push.own"
    [error] = errors_in(Trace("not_compiled", detail=detail), {"main.c": ""})
    assert error.text.endswith(": push")


def test_words_that_follow_the_numbers_are_input():
    assert not has_blanks("3行4列")
    assert list(templates_from("3行4列")) == ["{row}行{col}列"]
