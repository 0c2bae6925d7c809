import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from knights_tour import InputError, solve
from knights_tour.parsing.orders import find_order, read_order
from tests.verify import DATA, OFFSETS

# As rows and columns these give 34567812, and the other way round 43218765.
A, B = "1, 2, 2, 1, -1, -2, -2, -1", "2, 1, -1, -2, -2, -1, 1, 2"
STEPS = [*OFFSETS[2:], *OFFSETS[:2]]
ARRAYS = f"int dx[] = {{{A}}};\nint dy[] = {{{B}}};\n"
PAIRS = f"moves = {STEPS}\n"


def each(line, offsets=STEPS):
    return "\n".join(line.format(k=k, a=a, b=b) for k, (a, b) in enumerate(offsets)) + "\n"


@pytest.mark.parametrize("digits", [34567812, "34567812", " ３４５６７８１２\n"])
def test_digits(digits):
    assert find_order(digits) == ("34567812", "43218765", None)


def test_the_library_takes_a_table():
    tour = solve(8, "1,1", method="warnsdorff", order=ARRAYS).tour
    assert tour == solve(8, "1,1", method="warnsdorff", order=34567812).tour


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + ARRAYS.replace("\n", " // 2 rows\r\n"),
        ARRAYS.translate(str.maketrans(",-{};", "，−｛｝；")),
        PAIRS,
        f"'dx = [{A}]; dy = [{B}]'",
        f"int HTry1[8] = {{{A}}}, HTry2[8] = {{{B}}};",
        f"int d[2][8] = {{{{{A}}}, {{{B}}}}};",
        f"int d[2][8] = {{{A}, {B}}};",
        f"int dx[9] = {{0, {A}}}, dy[9] = {{0, {B}}};",
        f"{A}\n{B}".replace(", ", "\n"),
        f"dx = [{A}]\ndy = [{B}]".replace("-", "- "),
        each("{a} {b}"),
        each('{{"row": {a}, "col": {b}}},'),
        each('{{"col": {b}, "row": {a}}},'),
        f"horizontal = [{B}]\nvertical = [{A}]",
    ],
)
def test_ways_to_write_a_table(text):
    assert read_order(text) == "34567812"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (1234567, "“1234567” is not an order"),
        (True, "is not an order"),
        (None, "is not an order"),
        ("", "is not an order"),
        ("/* " + ARRAYS, "Found 0 numbers"),
        (ARRAYS.replace("{2, 1,", "{2, 0,"), r"Offset 2 is \(2, 0\)"),
        (ARRAYS.replace(", 2}", "}"), "Found 15 numbers"),
        (ARRAYS + PAIRS, "Found 32 numbers"),
        (PAIRS.replace("(-1, 2)", "(2, 1)"), r"Offset 8 is \(2, 1\) again"),
        (PAIRS.replace("[", "{").replace("]", "}"), "a set"),
        (ARRAYS + "int main() {}", "My program.* log .* table"),
        (PAIRS + "moves.reverse()", "is a program"),
        (each("go(x{a:+}, y{b:+});"), "is a program"),
        (each("dx[{k}] = {a}; dy[{k}] = {b};"), "is a program"),
        (ARRAYS + " " * 5000, "is a program"),
    ],
)
def test_the_fault_is_named(text, message):
    with pytest.raises(InputError, match=message) as error:
        read_order(text)
    assert error.value.reason.say("zh") != error.value.reason


def test_no_whole_program_is_read():
    for path in (DATA / "students").glob("*.[cp]*"):
        with pytest.raises(InputError, match="is a program"):
            read_order(path.read_text("latin-1"))


WRITERS = [
    str,
    lambda steps: each("{{{a}, {b}}},", steps),
    lambda steps: str([*zip(*steps, strict=True)]),
]


@given(st.permutations("12345678"), st.sampled_from(WRITERS))
def test_any_order_is_read_back(order, write):
    assert read_order(write([OFFSETS[int(digit) - 1] for digit in order])) == "".join(order)


@given(st.sampled_from(WRITERS), st.integers(0, 7), st.integers(0, 1), st.integers(-3, 3))
def test_one_wrong_number_is_never_accepted(write, place, part, number):
    wrong = [list(offset) for offset in OFFSETS]
    assume(wrong[place][part] != number)
    wrong[place][part] = number
    with pytest.raises(InputError, match=r"Offset \d is"):
        find_order(write(wrong))
