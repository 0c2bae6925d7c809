"""Finding the offsets in the longest program, and in text made to slow the search for them."""

from contextlib import suppress
from functools import partial

from knights_tour import InputError
from knights_tour.parsing.orders import MAX_PROGRAM_BYTES, read_order
from tests.bench.measure import Figure, seconds

TABLE = "dx = [1, 2, 2, 1, -1, -2, -2, -1]; dy = [2, 1, -1, -2, -2, -1, 1, 2];\n"
CODE = "if (top > 0 && board[x + dx[k]][y + dy[k]] == 0) { stack[++top].x = x; } // on\n"
AWKWARD = [
    *"[(-'\"\n1a",
    "/*",
    "a.",
    "a[",
    "a[0]",
    "a+",
    "a,",
    "a:",
    "1,",
    "(2,1)",
    "x+2,y-1,",
    TABLE,
]


def figures(unit):
    def time(piece, size):
        return seconds(partial(_read, (TABLE + piece * (size // len(piece)))[:size])) / unit

    yield Figure("A program of 200 kB", time(CODE, MAX_PROGRAM_BYTES), "U")
    worst, piece = max((time(piece, MAX_PROGRAM_BYTES), piece) for piece in AWKWARD)
    yield Figure("200 kB of one awkward piece, worst", worst, "U")
    ratio = worst / time(piece, MAX_PROGRAM_BYTES // 10)
    yield Figure("the same, against a tenth of it", ratio, "times", 20)


def _read(text):
    with suppress(InputError):
        read_order(text)
