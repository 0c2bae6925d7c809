"""What in a Table is a board, and what is a list, a label, a rule or a stray line."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from ...model.jobs import Progress
from .blocks import SMALLEST_GRID, Listing, Panel, Table
from .cells import cut_again
from .drafts import MAX_GUESSED, NARROWEST, TICK, mostly_jumps
from .lines import BLANK, HOLE, Kind
from .steps import WIDEST, counts, in_a_run, in_columns, square_columns

_LOWEST_LABEL = 2  # at most: an array with a fence round it starts there


def sorted_out(
    blocks: Iterable[Progress | Table | Listing],
) -> Iterator[Progress | Panel | Listing]:
    for block in blocks:
        if not isinstance(block, Table):
            yield block
        elif block.is_complete and block.is_even:
            block.is_whole = True
            if len(block.rows) > 1 or not _is_axis(block.rows[0]):
                yield block
        elif block.size >= SMALLEST_GRID - 1 and (block.kind is Kind.ROW or block.rows[1:]):
            yield from _lists_and_boards(block)
        elif block.kind is Kind.ROW:
            yield block  # at most a piece of a board


def _lists_and_boards(table: Table) -> Iterator[Progress | Panel | Listing]:
    begin = 0
    for width, span in _spans(map(len, table.rows)):
        is_list = 1 < width <= WIDEST and span.stop - span.start >= NARROWEST
        if is_list and (columns := square_columns(table.rows[span])):
            yield from _boards(table, slice(begin, span.start))
            yield (yield from in_columns(table.part(span), columns))
            begin = span.stop
        yield TICK
    yield from _boards(table, slice(begin, None))


def _spans(keys: Iterable[int]) -> Iterator[tuple[int, slice]]:
    start = 0
    for key, run in groupby(keys):
        stop = start + sum(1 for _ in run)
        yield key, slice(start, stop)
        start = stop


def _boards(table: Table, span: slice) -> Iterator[Progress | Panel | Listing]:
    panel = table.part(span)
    if table.kind is Kind.WORDS or not panel.rows:
        return
    _drop_separators(panel.rows)
    if listings := in_a_run(panel):
        yield from listings
        return
    parts = list(_parts(panel))
    if len(parts) > 1 or any(map(_is_damaged, parts)):
        better = cut_again(panel, table.texts[span])
        parts = list(_parts(better)) if better else parts
    for part in parts:
        yield _without_labels(part) if part.is_even else _filled_out(part)
    yield TICK


def _drop_separators(rows: list["array[int]"]) -> None:
    """In "12 - 39 - 46" the dashes are no squares, if all rows have them in the same places."""
    marked = [row for row in rows[:MAX_GUESSED] if HOLE < min(row) <= BLANK < max(row)]
    for start in (0, 1) if marked else ():
        marks = {value for row in marked for value in row[1 - start :: 2]}
        others = [value for row in marked for value in row[start::2]]
        mark = max(marks, default=0)
        is_spaced = len(marks) == 1 and mark <= BLANK and len(others) > 2 * len(marked)
        if is_spaced and 2 * others.count(mark) < len(others):
            rows[:] = [row[start::2] or row if mark in row else row for row in rows]
            return


def _parts(panel: Panel) -> Iterator[Panel]:
    """Runs of even rows. A row of another width stays in if the board cannot do without it."""
    panel = _without_rules(panel)
    rows = panel.rows
    widths = [0 if _is_axis(row) else len(row) for row in rows]
    usual = max(Counter(widths).items(), key=lambda count: (count[0] * count[1], count[0]))[0]
    body = [row for row, width in zip(rows, widths, strict=True) if width == usual]
    top, size = max(map(max, body)), usual * len(body)
    known = (
        set(chain.from_iterable(body)) if len(body) < len(rows) and size <= MAX_GUESSED else None
    )
    for width, span in _spans(widths[:]):
        is_lone = span.stop - span.start < NARROWEST and not 0 <= size - top <= 1
        for index, row in enumerate(rows[span] if width not in (0, usual) else (), span.start):
            new = [n for n in row if known and n > 0 and n not in known]
            is_needed = new and (top > size + 1 or min(new) < top)
            if is_needed or (is_lone and 2 * sum(n > BLANK for n in row) > max(usual, 4)):
                widths[index] = usual
    for width, span in _spans(widths):
        if width * (span.stop - span.start) >= NARROWEST:
            yield panel.part(span)


def _without_rules(panel: Panel) -> Panel:
    """A line such as "- - -" is no row, unless the board has such marks among its numbers."""
    is_rule = [len(row) > 1 and HOLE != max(row) <= BLANK for row in panel.rows]
    if not any(is_rule) or all(is_rule):
        return panel
    numbered = [row for row, rule in zip(panel.rows, is_rule, strict=True) if not rule]
    marked = {(len(row), min(row)) for row in numbered}
    kept = [
        i for i, row in enumerate(panel.rows) if not is_rule[i] or (len(row), min(row)) in marked
    ]
    return Panel(
        [panel.rows[i] for i in kept], array("i", [panel.lines[i] for i in kept]), panel.title
    )


def _is_axis(row: "array[int]") -> bool:
    """Column labels, perhaps with a corner. No tour has consecutive numbers side by side."""
    if len(row) < NARROWEST or abs(row[-1] - row[-2]) != 1:
        return False
    labels = row[1:] if len(row) > NARROWEST and row[0] <= 0 else row
    return min(labels[0], labels[-1]) <= _LOWEST_LABEL and counts(labels)


def _is_damaged(panel: Panel) -> bool:
    if not panel.is_even:
        return True
    values = panel.values()
    return max(values) > len(values) + 1 and not mostly_jumps(panel.rows)


def _without_labels(panel: Panel) -> Panel:
    rows = panel.rows[:NARROWEST]
    if len(rows) == NARROWEST < len(rows[0]):
        first, second, *_, last_but_one, last = zip(*rows, strict=True)
        start = int(counts(first) and not counts(second))
        stop = -1 if counts(last) and not counts(last_but_one) else None
        if start or stop:
            panel.rows = [row[start:stop] for row in panel.rows]
    return panel


def _filled_out(panel: Panel) -> Panel:
    """Rows that lack no number are short only of the blanks at their ends."""
    values = panel.values()
    if len(values) <= MAX_GUESSED and sum(n > 0 for n in values) == max(values):
        width = max(map(len, panel.rows))
        if width * len(panel.rows) <= 4 * len(values) and mostly_jumps(panel.rows):
            panel.rows = [row + array("i", [BLANK]) * (width - len(row)) for row in panel.rows]
            return _without_labels(panel)
    return panel
