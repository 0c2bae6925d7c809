from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from knights_tour import InputError
from knights_tour.parsing.orders import find_order
from tests.verify import OFFSETS

# Each writes one offset: the k-th, with the parts a and b, named p and q.
LINES = [
    "{p}Step[{k}] = {a}; {q}Step[{k}] = {b};",
    "case {k}: {p} += {a}; {q} += {b}; break;",
    "if ({p}{a:+} >= 0 && {q}{b:+} < N && !seen({p}{a:+}, {q}{b:+})) go({p}{a:+}, {q}{b:+}, n+1);",
    "{{ {p}: {a}, {q}: {b} }},",
    "jump({a}, {b});",
    None,  # two arrays
]
NOISE = [
    "int board[8][8] = {0}, top = -1;",
    "// int old[8] = {1, 2, 2, 1, -1, -2, -2, -1};",
    "for (row = 0; row < N - 1; row++) total += 2;",
    'printf("%d, %d // done", row + 1, col + 1);',
    "int sizes[] = {5, 6, 7, 8, 10, 12};",
    "/* 起点 (2, 1) */ col--;",
]
noise = st.lists(st.sampled_from(NOISE), max_size=4)
orders = st.permutations("12345678").map("".join)


@st.composite
def writers(draw):
    line, before, after = draw(st.sampled_from(LINES)), draw(noise), draw(noise)
    columns_first, gap = draw(st.booleans()), draw(st.sampled_from(["\n", " ", "\r\n\r\n"]))
    p, q = ("col", "row") if columns_first else ("row", "col")

    def write(offsets):
        pairs = [offset[::-1] if columns_first else offset for offset in offsets]
        if line:
            table = [line.format(k=k, a=a, b=b, p=p, q=q) for k, (a, b) in enumerate(pairs)]
        else:
            table = [f"{p}s = {[a for a, _ in pairs]};", f"{q}s = {[b for _, b in pairs]};"]
        jump = f"void jump(int a, int b) {{ go({p} + a, {q} + b); }}"
        return "\n".join([*before, jump, gap.join(table), *after])

    return write


@given(orders, writers())
def test_an_order_is_read_back_however_it_is_written(order, write):
    offsets = [OFFSETS[int(digit) - 1] for digit in order]
    found = find_order(write(offsets))
    assert (found.order, list(found.offsets)) == (order, offsets)
    assert find_order(write([offset[::-1] for offset in offsets])).order == found.swapped


@given(
    st.permutations(OFFSETS), writers(), st.integers(0, 7), st.integers(0, 1), st.integers(-3, 3)
)
def test_one_wrong_number_is_never_accepted(offsets, write, place, part, number):
    wrong = [list(offset) for offset in offsets]
    assume(wrong[place][part] != number)
    wrong[place][part] = number
    with pytest.raises(InputError, match=r"Offset \d is|Missing"):
        find_order(write(wrong))


PIECES = [*"{}[](),;:=+-\n\"'#.012x", "/*", "dx", "case ", "1, 2, -1, -2, ", "(2, 1)", "#define "]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join) | st.text())
def test_any_text_gives_an_order_or_a_sentence(text):
    with suppress(InputError):
        assert sorted(find_order(text).order) == list("12345678")
