import csv
from pathlib import Path

import pytest

from knights_tour import InputError, solve
from knights_tour.parsing.orders import MAX_PROGRAM_BYTES, find_order, read_order

PROGRAMS = Path(__file__).parents[1] / "data" / "programs"
EXPECTED = list(csv.reader((PROGRAMS / "expected.tsv").read_text().splitlines(), delimiter="\t"))

# As rows and columns these give 34567812, and the other way round 43218765.
A, B = "1, 2, 2, 1, -1, -2, -2, -1", "2, 1, -1, -2, -2, -1, 1, 2"
OFFSETS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
ARRAYS = f"int dx[] = {{{A}}};\nint dy[] = {{{B}}};\n"
PAIRS = f"moves = {list(OFFSETS)}\n"


def each(line, offsets=OFFSETS):
    return "\n".join(line.format(k=k, a=a, b=b) for k, (a, b) in enumerate(offsets)) + "\n"


@pytest.mark.parametrize(("name", "order"), EXPECTED[1:])
def test_programs(name, order):
    program = (PROGRAMS / name).read_text("utf-8")
    assert read_order(program) == order
    saved_on_windows = "\ufeff" + program.replace("\n", "\r\n").replace("    ", "\t")
    assert find_order(saved_on_windows) == find_order(program)


@pytest.mark.parametrize("digits", [34567812, "34567812", " ３４５６７８１２\n"])
def test_digits(digits):
    assert find_order(digits) == ("34567812", "43218765", OFFSETS, None)


def test_the_library_takes_a_program():
    tour = solve(8, "1,1", method="warnsdorff", order=ARRAYS + "int main() {}").tour
    assert tour == solve(8, "1,1", method="warnsdorff", order=34567812).tour


@pytest.mark.parametrize(
    "text",
    [
        f"'dx = [{A}]; dy = [{B}]'",
        f"int d[2][8] = {{{{{A}}}, {{{B}}}}};",
        f"int d[2][8] = {{{A}, {B}}};",
        f"int dx[10] = {{-1, {A}, 0}}, dy[10] = {{-1, {B}, 0}};",
        f"{A}\n{B}".replace(", ", "\n"),
        f"dx = [{A}]\ndy = [{B}]".replace("-", "- "),
        each("{a} {b}"),
        each("d[{k}][0] = {a}; d[{k}][1] = {b};"),
        each("d[0][{k}] = {a}; d[1][{k}] = {b};"),
        each("d[{k}].x = {a}; d[{k}].y = {b};"),
        each("{{{k}, {a}, {b}}},"),
        each("{{{a}, {b}, 0}},"),
        each("moves.add(new int[]{{{a}, {b}}});"),
        each("if k == {k}: return {a}, {b}"),
        each("if k == {k}: dx, dy = {a}, {b}"),
        each("if k == {k}: x += {a}; y += {b}"),
        each("if k == {k}:\n    x += {a}\n    y += {b}"),
        "y--;\n" + each("if (x{a:+} >= 0 && y{b:+} >= 0 && x{a:+} < 8) add();"),
        each("{k}: begin inc(x, {a}); inc(y, {b}) end;"),
        each("go(at[0] + {a}, at[1] + {b})"),
        each("go(p.getX() {a:+}, p.getY() {b:+});"),
        each("x += {a}; y += {b}; go(); x -= {a}; y -= {b};"),
        each("if (ok(x{a:+}, y{b:+})) {{ show(x + 1, y + 1); top++; }}"),
        each("n += ok(x{a:+}, y{b:+});") + each("go(x{a:+}, y{b:+});"),
        "".join(reversed(each("d[{k}] = ({a}, {b})").splitlines(keepends=True))),
        ARRAYS + PAIRS,
    ],
)
def test_other_ways_to_write_offsets(text):
    assert read_order(text) == "34567812"


@pytest.mark.parametrize(
    ("text", "rows", "clue"),
    [
        (ARRAYS + "nx = x + dx[i]; ny = y + dy[i]; board[ny][nx] = 1;", "dy", "subscript"),
        (ARRAYS + "board[(y + dy[i])][(x + dx[i])] = 1;", "dy", "subscript"),
        (ARRAYS + "u = dx[i] + x; v = dy[i] + y; board[v * N + u] = 1;", "dy", "subscript"),
        (ARRAYS + "go(col + dx[i], row + dy[i]);", "dy", "coordinates"),
        (ARRAYS + "for a, b in zip(dx, dy):\n go(col + a, row + b)", "dy", "coordinates"),
        (ARRAYS.replace("};", "}; // 列", 1).replace("};\n", "}; // 行\n"), "dy", "beside"),
        (f"cols, rows = [{A}], [{B}]", "rows", "names"),
        (PAIRS + "for dx, dy in moves:\n u, v = x + dx, y + dy\n b[v, u] = 1", "dy", "subscript"),
        (PAIRS + "for dc, dr in moves: go(i + dr, j + dc)", "dr", "names"),
        (PAIRS + "for (auto m : moves) b[y + m.second][x + m.first] = 1;", "m[1]", "subscript"),
        ("# (col, row)\n" + PAIRS, "the second number of each pair", "beside"),
        (each('{{"col": {a}, "row": {b}}},'), "row", "names"),
    ],
)
def test_columns_first(text, rows, clue):
    found = find_order(text)
    assert (found.order, found.swapped, found.offsets[0]) == ("43218765", "34567812", (2, 1))
    assert f"Rows: {rows}." in found.reading
    assert clue in found.reading


def test_what_a_program_does_counts_for_more_than_a_name():
    tables = f"horizontal = [{A}]\nvertical = [{B}]\n"
    assert read_order(tables) == "43218765"
    assert read_order(tables + "board[x + horizontal[k]][y + vertical[k]] = 1") == "34567812"


@pytest.mark.parametrize("text", [ARRAYS, "cols, rows = 8, 8\n" + PAIRS, f"c = [{A}]; d = [{B}]"])
def test_a_guess_is_called_one(text):
    found = find_order(text)
    assert found.order == "34567812"
    assert "guess" in found.reading
    assert "推测" in found.reading.say("zh")


def test_offsets_that_are_subtracted():
    found = find_order(ARRAYS + "go(x - dx[i], y + dy[i]);")
    assert found.order == "21876543"
    assert "subtracts dx," in found.reading
    assert read_order(ARRAYS + "x += dx[i]; y += dy[i]; x -= dx[i]; y -= dy[i];") == "34567812"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (1234567, "“1234567” is not an order"),
        (True, "is not an order"),
        (None, "is not an order"),
        ("", "is not an order"),
        ("int main() { return -1; }", "Paste the part of your program that lists"),
        ("/* " + ARRAYS, "Found no knight's offsets"),
        ("\n" + ARRAYS.replace("{2, 1,", "{2, 0,"), r"Offset 2 is \(2, 0\), .* line 2"),
        (ARRAYS.replace(", 2}", "}"), "Found 15 offsets"),
        (each("go(x{a:+}, y{b:+});", OFFSETS[1:]), r"only 7 .* Missing: \(1, 2\)"),
        (each("go(x{a:+}, y{b:+});", (*OFFSETS[:7], (2, 1))), r"Offset 8 is \(2, 1\) again"),
        (PAIRS.replace("(-2, 1)", "(-3, 1)"), r"Offset 7 is \(-3, 1\)"),
        (PAIRS.replace("]", ", (1, 2)]"), r"Offset 9 is \(1, 2\) again"),
        (ARRAYS + PAIRS.replace("(2, 1)", "(2, 2)"), r"Offset 2 is \(2, 2\), .* line 3"),
        (ARRAYS + f"a = [{B}]\nb = [{A}]", "line 1 give the order 34567812, .* 3 give 43218765"),
    ],
)
def test_the_fault_is_named(text, message):
    with pytest.raises(InputError, match=message) as error:
        read_order(text)
    assert error.value.reason.say("zh") != error.value.reason


def test_the_limit_is_in_bytes():
    longest = (ARRAYS + "// ").ljust(MAX_PROGRAM_BYTES, "x")
    assert read_order(longest) == "34567812"
    for text in longest + "x", longest[:-1] + "马":
        with pytest.raises(InputError, match="200 kB"):
            read_order(text)
