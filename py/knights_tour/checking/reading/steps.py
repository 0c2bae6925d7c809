"""A list of squares printed in columns, with nothing but the numbers to say which is which."""

from collections.abc import Generator, Iterator
from itertools import pairwise

from ...model.jobs import Progress
from .blocks import Listing, Table, gather
from .drafts import BATCH, TICK, Found, is_jump, jump_share
from .lines import HOLE, Kind, Line
from .routes import read_listing

_WIDEST = 6  # a step number, a square left, a square entered, and one more
_SAMPLE = 9


def square_columns(table: Table, index: int) -> list[int]:
    """The columns that hold squares from this row on: two, four for "from, to", or none."""
    width = table.width(index)
    if not 2 <= width <= _WIDEST:
        return []
    rows = []
    for below in range(index, min(len(table), index + _SAMPLE)):
        if table.width(below) != width:
            break
        rows.append(table.row(below))
    if len(rows) < (3 if width == 2 else 5):
        return []
    if table.kind is Kind.ROW and any(HOLE in row for row in rows):
        return []
    columns: list[int] = []
    for col in range(width - 1):
        squares = [(row[col], row[col + 1]) for row in rows]
        if col in columns or not any(is_jump(*step) for step in pairwise(squares[:4])):
            continue
        counts = any(all(b[side] - a[side] == 1 for a, b in pairwise(squares)) for side in (0, 1))
        if jump_share(squares) >= (0.5 if width == 2 else 0.75) and (width == 2 or not counts):
            columns += [col, col + 1]
    return columns[:4]


def read_steps(
    table: Table, index: int, columns: list[int]
) -> Generator[Progress | Found, None, int]:
    """Read on while the rows are equally wide. Returns the index of the next row."""
    width, end = table.width(index), index
    while end < len(table) and table.width(end) == width:
        end += 1
        if end % BATCH == 0:
            yield TICK
    for block in gather(_as_pairs(table, range(index, end), columns), table.title):
        if isinstance(block, Listing):
            yield from read_listing(block)
        else:
            yield TICK
    return end


def _as_pairs(table: Table, span: range, columns: list[int]) -> Iterator[Progress | Line]:
    others = [col for col in range(table.width(span[0])) if col not in columns]
    for index in span:
        row, number = table.row(index), table.lines[index]
        steps = [row[others[0]]] if len(others) == 1 and len(columns) == 2 else []
        yield from [Line(Kind.GAP, number)] * min(table.gaps[index], 9)
        yield Line(Kind.PAIRS, number, [row[col] for col in columns], steps=steps)
        if index % 500 == 0:
            yield TICK
