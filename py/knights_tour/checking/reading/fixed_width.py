"""Numbers printed with no gap, as by %2d: "12394615 2194417"."""

import re
from collections.abc import Iterable, Iterator

from ...model.jobs import Progress
from .drafts import jump_share
from .lines import BLANK, Kind, Line

_LONGEST_LINE = 1600  # five digits a number, 316 to a row
_DIGITS = re.compile(r"[\d -]+")


def separated(lines: Iterable[Progress | Line]) -> Iterator[Progress | Line]:
    """The same lines, but with numbers that ran together taken apart."""
    rows: list[Line] = []
    for line in lines:
        if isinstance(line, Progress):
            yield line
            continue
        fits = line.kind is Kind.ROW and 5 < len(line.text) <= _LONGEST_LINE and not line.continues
        if rows and not (fits and _aligned(rows, line)):
            yield from _recut(rows)
            rows = []
        if fits:
            rows.append(line)
        else:
            yield line
    yield from _recut(rows)


def _aligned(rows: list[Line], line: Line) -> bool:
    """Equally long, but for padding that was trimmed away."""
    length = len(line.text)
    return abs(length - len(rows[0].text)) <= 2 and len(rows) < 4 * length


def _recut(rows: list[Line]) -> list[Line]:
    if len(rows) < 3:
        return rows
    if _reads_well(rows) or not all(_DIGITS.fullmatch(row.text) for row in rows):
        return rows
    longest = max(len(row.text.rstrip()) for row in rows)
    for width in (2, 3, 4, 5):
        cols = -(-longest // width)
        if cols < 3 or (len(rows) * cols) * 10 < 10 ** (width - 1):
            continue
        for pad, cell in ((str.rjust, r" *-?\d+"), (str.ljust, r"-?\d+ *")):
            texts = [pad(row.text.rstrip(), cols * width) for row in rows]
            if (table := _cut(texts, width, re.compile(cell))) and _numbers_fit(table):
                return [row._replace(values=new) for row, new in zip(rows, table, strict=True)]
    return rows


def _reads_well(rows: list[Line]) -> bool:
    """As it stands: a board with room for its numbers, or squares in two of the columns."""
    count = len(rows[0].values)
    if any(len(row.values) != count for row in rows):
        return False
    return all(max(row.values) <= 4 * count * len(rows) for row in rows) or any(
        jump_share([(row.values[col], row.values[col + 1]) for row in rows[:9]]) >= 0.5
        for col in range(min(count - 1, 4))
    )


def _cut(texts: list[str], width: int, cell: re.Pattern[str]) -> list[list[int]]:
    """The numbers, or nothing if a cut goes through one."""
    table = []
    for text in texts:
        cells = [text[place : place + width] for place in range(0, len(text), width)]
        if not all(map(cell.fullmatch, cells)):
            return []
        table.append([max(BLANK, int(digits)) for digits in cells])
    return table


def _numbers_fit(table: list[list[int]]) -> bool:
    cols = len(table[0])
    size = max(len(table), cols) * cols
    return sum(number > size + 1 for row in table for number in row) * 10 <= size
