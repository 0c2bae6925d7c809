"""Boards printed side by side, and a wide board printed in bands of columns, as MATLAB does.

Gaps between columns are not kept, so the knight decides: rows are rearranged only where that
puts more consecutive numbers a move apart.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ...model.jobs import Job, Progress
from .blocks import Listing, Table
from .drafts import MAX_GUESSED, TICK, count_jumps
from .lines import Kind, Line

_NARROWEST = 3  # columns or rows of a board


def rearranged(
    blocks: Iterable[Progress | Table | Listing],
) -> Iterator[Progress | Table | Listing]:
    """The same blocks, but with each board in one piece, and one board under another."""
    held: list[Table] = []  # a band, and then the heading of what may be the next band
    for block in blocks:
        if isinstance(block, Progress):
            yield block
            continue
        if isinstance(block, Table) and len(held) == 1 and block.kind is Kind.WORDS:
            held.append(block)
            continue
        whole = _joined(held[0], block) if held and isinstance(block, Table) else None
        if whole is None:
            yield from held
        held, item = [], whole or block
        if isinstance(item, Listing) or item.kind is Kind.WORDS:
            yield item
        elif _is_band(item):
            held = [item]
        elif width := _board_width(item):
            yield (yield from _cut(item, width))
        else:
            yield item
    yield from held


def _is_band(table: Table) -> bool:
    """Its numbers are too large for it to be a whole board."""
    count = len(table.values)
    return len(table) >= _NARROWEST and count <= MAX_GUESSED and max(table.values) > count


def _joined(left: Table, right: Table) -> Table | None:
    if len(left) != len(right) or right.kind is not Kind.ROW or len(right.values) > MAX_GUESSED:
        return None
    if not {number for number in left.values if number > 0}.isdisjoint(right.values):
        return None
    lefts, rights = _rows(left, range(len(left))), _rows(right, range(len(right)))
    rows = [[*first, *rest] for first, rest in zip(lefts, rights, strict=True)]
    if count_jumps(rows) <= count_jumps(lefts + rights):
        return None
    whole = Table(left.title)
    for number, row in zip(left.lines, rows, strict=True):
        whole.add(Line(Kind.ROW, number, row), 0)
    return whole


def _board_width(table: Table) -> int | None:
    """Of the boards that stand side by side at the top of the table, if any do."""
    tall = (span for span in islice(_paragraphs(table), 5) if len(span) >= _NARROWEST)
    rows = _rows(table, next(tall, range(0)))
    if sum(row.count(1) for row in rows) < 2:
        return None
    width, top = len(rows[0]), max(map(max, rows))
    to_beat = max(count_jumps(rows[: -(-top // width)]), top * 3 // 4)  # read as it stands
    best = None
    divisors = [part for part in range(_NARROWEST, width // 2 + 1) if width % part == 0]
    for part in divisors:
        for left in range(0, width, part):
            if (jumps := count_jumps([row[left : left + part] for row in rows])) > to_beat:
                best, to_beat = part, jumps
    return best


def _cut(table: Table, width: int) -> Job[Table]:
    stacked = Table(table.title)
    for span in _paragraphs(table):
        whole = table.width(span[0])
        part = whole if whole % width else width
        for left in range(0, whole, part):
            for index in span:
                line = Line(Kind.ROW, table.lines[index], table.row(index)[left : left + part])
                stacked.add(line, int(index == span[0]))
        yield TICK
    return stacked


def _paragraphs(table: Table) -> Iterator[range]:
    """Runs of equally wide rows with no gap, none of them long."""
    begin = 0
    for index in range(1, len(table)):
        is_long = table.starts[index + 1] - table.starts[begin] > MAX_GUESSED
        if table.gaps[index] or table.width(index) != table.width(begin) or is_long:
            yield range(begin, index)
            begin = index
    yield range(begin, len(table))


def _rows(table: Table, span: range) -> list[Sequence[int]]:
    return [table.row(index) for index in span]
