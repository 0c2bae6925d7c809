"""Reading an order of directions: eight digits, or the offsets in a student's program."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..model.board import DEFAULT_ORDER, DIRECTIONS, STEPS
from ..model.reasons import InputError, Reason, as_integer, quote
from .programs.axes import Axes, Usage
from .programs.source import plain_code
from .programs.tables import Offset, Table, tables_in
from .programs.terms import terms_of

MAX_PROGRAM_BYTES = 200_000
_LOOKALIKES = str.maketrans("−–—、【】\r", "---,[]\n")  # those that NFKC leaves alone


class FoundOrder(NamedTuple):
    order: str
    swapped: str  # the order if rows and columns are exchanged
    offsets: tuple[Offset, ...]  # (rows down, columns right), in `order`
    reading: Reason | None  # what was found and taken as rows; None for plain digits


def read_order(text: str | int) -> str:
    return find_order(text).order


def find_order(text: str | int) -> FoundOrder:
    """From "34567812", or from offsets, alone or in a whole program. The text is never run."""
    if as_integer(text) is not None:
        text = quote(text)
    if not isinstance(text, str):
        raise InputError(Reason("order.digits", text=quote(text)))
    if len(text) > MAX_PROGRAM_BYTES or len(text.encode(errors="replace")) > MAX_PROGRAM_BYTES:
        raise InputError(Reason("order.too_long", limit=MAX_PROGRAM_BYTES // 1000))
    plain = unicodedata.normalize("NFKC", text).replace("\r\n", "\n").translate(_LOOKALIKES)
    digits = re.sub(r"[\s,\ufeff]", "", plain)
    if sorted(digits) == list(DEFAULT_ORDER):
        return _found(map(STEPS.__getitem__, digits), None)
    if re.fullmatch(r"-?\w*", digits) and len(digits) < 16:
        raise InputError(Reason("order.digits", text=quote(text)))
    return _from_program(plain)


def _found(steps: Iterable[Offset], reading: Reason | None) -> FoundOrder:
    offsets = tuple(steps)
    order = "".join(DIRECTIONS[down, right] for down, right in offsets)
    swapped = "".join(DIRECTIONS[right, down] for down, right in offsets)
    return FoundOrder(order, swapped, offsets, reading)


def _from_program(text: str) -> FoundOrder:
    code = plain_code(text)
    tables = _in_use(tables_in(terms_of(code)), code)
    if not tables:
        raise InputError(Reason("order.no_offsets"))
    right = [table for table in tables if table.is_right]
    explained = {line for table in right for line in range(table.line, table.last_line + 1)}
    wrong = [
        table
        for table in tables
        if not table.is_right and explained.isdisjoint(range(table.line, table.last_line + 1))
    ]
    if wrong:
        raise InputError(_fault(min(wrong, key=lambda table: abs(len(table.offsets) - 8))))

    usage = Usage(code, text)
    first, *others = {table.offsets: table for table in reversed(right)}.values()
    found = _oriented(first, usage.axes(first))
    for table in others:
        if (order := _oriented(table, usage.axes(table)).order) != found.order:
            (line, one), (other_line, other) = sorted(
                [(first.line, found.order), (table.line, order)]
            )
            raise InputError(
                Reason("order.two", line=line, order=one, other_line=other_line, other=other)
            )
    return found


def _in_use(tables: list[Table], code: str) -> list[Table]:
    """Without the tables that are named and never mentioned again, unless that is all of them."""
    mentions = Counter(re.findall(r"\w+", code))
    return [table for table in tables if mentions[table.parts[0].name] != 1] or tables


def _fault(table: Table) -> Reason:
    line, count = table.line, len(table.offsets)
    if table.unpaired:
        return Reason("order.count", line=line, count=2 * count + table.unpaired)
    for place, (a, b) in enumerate(table.offsets, 1):
        if (a, b) not in DIRECTIONS:
            return Reason("order.no_move", line=line, place=place, a=a, b=b)
        if (a, b) in table.offsets[: place - 1]:
            return Reason("order.twice", line=line, place=place, a=a, b=b)
    missing = [f"({a}, {b})" for a, b in DIRECTIONS if (a, b) not in table.offsets]
    return Reason("order.missing", line=line, count=count, missing=missing)


def _oriented(table: Table, axes: Axes) -> FoundOrder:
    if axes.names:
        parts: tuple[str, str] = quote(axes.names[0]), quote(axes.names[1])
    elif table.is_two_lists:
        parts = Reason("order.first_list"), Reason("order.second_list")
    else:
        parts = Reason("order.first_number"), Reason("order.second_number")
    rows, cols = parts if axes.rows_first else parts[::-1]
    why = Reason(f"order.by_{axes.clue}")
    reading = Reason("order.reading", line=table.line, rows=rows, cols=cols, why=why)
    if subtracted := [part for part, sign in zip(parts, axes.signs, strict=True) if sign < 0]:
        reading = Reason("order.subtracted", reading=reading, parts=subtracted)
    offsets = [(a * axes.signs[0], b * axes.signs[1]) for a, b in table.offsets]
    return _found(offsets if axes.rows_first else [(b, a) for a, b in offsets], reading)
