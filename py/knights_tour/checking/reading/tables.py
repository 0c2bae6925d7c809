"""Where, in a table of numbers, each board begins and ends.

Blank lines are only a hint: some programs print none between boards, and some print one after
every row. What decides is whether the rows so far have room for the numbers in them.
"""

from array import array
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...model.jobs import Job, Progress
from .blocks import Table
from .drafts import BATCH, SMALLEST_TOUR, TICK, Found, jump_share
from .grids import Rows, read_rows
from .lines import BLANK, HOLE, Kind
from .steps import read_steps, square_columns

_LOOKAHEAD = 5


def read_table(table: Table) -> Iterator[Progress | Found]:
    index, stray, last_width = 0, None, 0
    while index < len(table):
        if index % 64 == 0:
            yield TICK
        if columns := square_columns(table, index):
            index = yield from read_steps(table, index, columns)
            continue
        if table.kind is Kind.WORDS:
            index += 1
            continue
        ahead = _rows_ahead(table, index)
        width = _usual_width(table, ahead)
        inside = _inside_labels(table, ahead, width)
        row = table.row(index)
        is_stacked = width == last_width and not table.gaps[index] and len(row) > 3
        if _is_whole_tour(flat := row[inside]):
            rows, end = Rows(table.lines[index], len(flat), table.title), index + 1
            rows.add(flat)
        elif _is_axis(row) or (len(row) != width and not is_stacked):
            index, stray, last_width = index + 1, row, 0
            continue
        else:
            rows = Rows(table.lines[index], len(range(width)[inside]), table.title)
            end = yield from _fill(rows, table, ahead, inside)
            if stray and rows.height > 1 and rows.lacks_one_row and not table.gaps[index]:
                rows.add_above(stray[inside])
        yield from read_rows(rows)
        index, stray, last_width = end, None, width


def _rows_ahead(table: Table, index: int) -> range:
    """The next few rows, as far as they are evenly spaced."""
    gaps = table.gaps[index + 1 : index + _LOOKAHEAD]
    even = next((count for count, gap in enumerate(gaps) if gap > min(gaps)), len(gaps))
    return range(index, index + 1 + even)


def _usual_width(table: Table, ahead: range) -> int:
    widths = [table.width(index) for index in ahead]
    if len(widths) > 2 and widths[0] == widths[1] == widths[2]:
        return widths[0]
    return max(widths, key=widths.count)


def _is_axis(row: Sequence[int]) -> bool:
    """Column labels, perhaps with a corner. No tour has consecutive numbers side by side."""
    if len(row) < 3 or abs(row[-1] - row[-2]) != 1:
        return False
    labels = row[1:] if len(row) > 3 and row[0] <= 0 else row
    return min(labels[0], labels[-1]) <= 2 and _counts(labels)


def _counts(numbers: Sequence[int]) -> bool:
    step = numbers[1] - numbers[0]
    return step in (1, -1) and all(b - a == step and b >= 0 <= a for a, b in pairwise(numbers))


def _inside_labels(table: Table, ahead: range, width: int) -> slice:
    """The part of each row that is not a row label."""
    starts = [table.starts[index] for index in ahead if table.width(index) == width]
    if len(starts) < 3 or width < 4:
        return slice(None)

    def is_label(col: int, neighbour: int) -> bool:
        labels = [table.values[start + col] for start in starts]
        if not _counts(labels[:3]) or _counts([table.values[at + neighbour] for at in starts]):
            return False
        return _counts(labels) or min(labels[:3]) <= 2

    return slice(int(is_label(0, 1)), -1 if is_label(width - 1, width - 2) else None)


def _is_whole_tour(row: "array[int]") -> bool:
    """A board, or a list of pairs, on one line."""
    if len(row) < SMALLEST_TOUR or HOLE in row:
        return False
    sample = row[:200]
    if jump_share(list(zip(sample[::2], sample[1::2], strict=False))) > 0.75:
        return True
    is_varied = len(set(sample)) * 2 > len(sample) and not _is_axis(row)
    return is_varied and max(sample) <= len(row) + 1 and 1 in row and max(row) <= len(row) + 1


def _fill(rows: Rows, table: Table, ahead: range, inside: slice) -> Job[int]:
    """Add table rows until the board ends. Returns the index of the next row."""
    spacing = table.gaps[ahead[1]] if len(ahead) > 1 else 0
    may_stack, work = True, 0
    for index in range(ahead[0], len(table)):
        whole = table.row(index)
        row = whole[inside]
        if rows.height:
            gap = table.gaps[index]
            if gap and rows.is_exact and (rows.holes or rows.size == 1):
                return index
            if rows.width == 1 and not rows.holes and len(row) == 1:
                pass  # one number to a line: brackets and gaps mean nothing
            elif gap > spacing and not _is_the_rest(rows, table, index, len(whole)):
                return index
            elif len(row) != rows.width or _is_axis(whole):
                if max(whole) == BLANK:
                    continue  # a rule, such as "- - -"
                if rows.has_room and not _goes_on(rows, table, index):
                    return index
            elif may_stack and rows.is_full:
                if _another_follows(table, index, rows.height, spacing, inside):
                    return index
                may_stack = False
        rows.add(row)
        if (work := work + len(row) + 20) > BATCH:
            work = 0
            yield TICK
    return len(table)


def _is_the_rest(rows: Rows, table: Table, index: int, width: int) -> bool:
    """Whether the rows after a stray blank line are just those that the board lacks."""
    if rows.has_room or not rows.width <= width <= rows.width + 2 or rows.height > BATCH:
        return False
    end = index + 1
    while end < min(len(table), index + BATCH) and not table.gaps[end]:
        end += 1
    if (end - index) * width > 25 * BATCH:
        return False
    rest = table.values[table.starts[index] : table.starts[end]]
    size = rows.size + (end - index) * rows.width - rest.count(HOLE)
    return size <= max(rows.top, max(rest)) + 1 and len(rest) == (end - index) * width


def _goes_on(rows: Rows, table: Table, index: int) -> bool:
    """An unfinished board has room at any height, so take it to be square."""
    is_inside = index + 1 < len(table) and table.width(index + 1) == table.width(index - 1)
    return rows.blanks > 1 and rows.height < rows.width - 1 and is_inside


def _another_follows(table: Table, index: int, height: int, spacing: int, inside: slice) -> bool:
    """Whether three more rows come, and another number 1, before the next blank line."""
    has_start = False
    for below in range(index, min(len(table), index + 2 * height)):
        if table.gaps[below] > spacing:
            break
        has_start = has_start or 1 in table.row(below)[inside]
        if has_start and below >= index + 2:
            return True
    return False
