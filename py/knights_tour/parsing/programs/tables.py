"""Pairing numbers up into tables of offsets, right or nearly right.

The two parts of an offset stand either in two long lists, or next to each other.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from ...model.board import DIRECTIONS
from .terms import Term, Terms

Offset = tuple[int, int]

_FEWEST = 5  # with fewer different knight's moves, it is not meant to be a table of them
_LONGEST = 20
_COUNTING = {(1, 1), (1, -1), (-1, 1), (-1, -1)}  # x + 1 and y++ are everywhere, and are no jump


class Table(NamedTuple):
    offsets: tuple[Offset, ...]  # each as it is written
    parts: tuple[Term, Term]  # where the first and the second part of an offset begin
    last_line: int
    is_two_lists: bool = False
    unpaired: int = 0  # how many numbers have no partner

    @property
    def line(self) -> int:
        return self.parts[0].line

    @property
    def is_right(self) -> bool:
        return not self.unpaired and sorted(self.offsets) == sorted(DIRECTIONS)


class _Pair(NamedTuple):
    offset: Offset
    parts: tuple[Term, Term]
    start: int
    end: int


def tables_in(terms: Terms) -> list[Table]:
    """In the order of the text. A wrong table may be a right one and its surroundings."""
    tables = [*_long_lists(terms.lists), *_short_lists(terms.lists), *_series(terms)]
    if not tables and terms.lists:  # sixteen numbers, broken up in some other way
        values = tuple(value for term in terms.lists for value in term.values if value)
        tables = [_folded(terms.lists[0]._replace(values=values))] if len(values) == 16 else []
        tables = [table for table in tables if _moves(table.offsets) >= _FEWEST]
    return sorted(tables, key=lambda table: table.line)


def _moves(offsets: Sequence[Offset]) -> int:
    return len(DIRECTIONS.keys() & offsets)


def _is_like_a_part(values: Sequence[int]) -> bool:
    steps = [value for value in values if abs(value) in (1, 2)]
    return len(steps) >= _FEWEST and len(set(steps)) >= 3


def _without_padding(offsets: Sequence[Offset]) -> tuple[Offset, ...]:
    """A program that counts directions from 1 leaves a dummy in the first place."""
    if len(offsets) > 8 and offsets[0][0] == offsets[0][1]:
        offsets = offsets[1:]
    return (*offsets[:8], *(offset for offset in offsets[8:] if any(offset)))


def _long_lists(lists: list[Term]) -> Iterator[Table]:
    """dx = {2, 1, ...} and dy = {1, 2, ...}, or all sixteen numbers in one list."""
    waiting = []
    for term in lists:
        if len(term.values) > _LONGEST or not _is_like_a_part(term.values):
            continue
        if len(term.values) >= 14:
            yield _folded(term)
        else:
            waiting.append(term)
    for first, second in zip(waiting[::2], waiting[1::2], strict=False):
        yield _zipped(first, second)
    if len(waiting) % 2:
        yield _zipped(waiting[-1], waiting[-1]._replace(values=()))


def _zipped(first: Term, second: Term) -> Table:
    one, other = first.values, second.values
    if len(one) != len(other):
        one, other = (tuple(filter(None, values)) for values in (one, other))
    offsets = _without_padding(list(zip(one, other, strict=False)))
    return Table(offsets, (first, second), second.line, True, abs(len(one) - len(other)))


def _folded(term: Term) -> Table:
    """One list as pairs, or as two halves if that gives more of the moves."""
    values, half = term.values, len(term.values) // 2
    pairs = _zipped(term._replace(values=values[::2]), term._replace(values=values[1::2]))
    halves = _zipped(term._replace(values=values[:half]), term._replace(values=values[half:]))
    return max(pairs._replace(is_two_lists=False), halves, key=lambda each: _moves(each.offsets))


def _short_lists(lists: list[Term]) -> Iterator[Table]:
    """{2, 1}, {1, 2}, ... Each may have a third number before or after it."""
    for length, skip in (2, 0), (3, 0), (3, 1):
        pairs = [
            _Pair((term.values[skip], term.values[skip + 1]), (term, term), term.place, term.place)
            for term in lists
            if len(term.values) == length
        ]
        yield from _clusters(pairs)


def _series(terms: Terms) -> Iterator[Table]:
    """x + 2, y + 1 and so on: two names that each meet most of 1, 2, -1 and -2."""
    waiting: list[Term] = []
    for (_, operator), series in sorted(terms.series.items(), key=_first_two):
        if _is_like_a_part([term.values[0] for term in series]):
            pairs = _neighbours(waiting, series)
            moves = [pair for pair in pairs if operator != "+" or pair.offset not in _COUNTING]
            tables = list(_clusters(_without_repeats(moves)))
            yield from tables
            waiting = [] if tables else series


def _first_two(item: tuple[tuple[str, str], list[Term]]) -> int:
    """Where a name first meets a 2. It may meet a 1 anywhere, as in x++."""
    return next((term.place for term in item[1] if abs(term.values[0]) == 2), 0)


def _neighbours(one: list[Term], other: list[Term]) -> Iterator[_Pair]:
    """Each term with the nearer of the two beside it, if that one has the other name."""
    terms = sorted(one + other, key=lambda term: term.place)
    gaps = [b.place - a.place if a.name != b.name else inf for a, b in pairwise(terms)] + [inf]
    at, leader = 0, ""
    while at < len(terms) - 1:
        if gaps[at] < inf and gaps[at] <= gaps[at + 1]:
            a, b = terms[at : at + 2]
            if not leader and (a.values[0], b.values[0]) in DIRECTIONS:
                leader = a.name
            first, second = (b, a) if b.name == leader else (a, b)
            yield _Pair((first.values[0], second.values[0]), (first, second), a.place, b.place)
            at += 1
        at += 1


def _without_repeats(pairs: list[_Pair]) -> list[_Pair]:
    """A branch may name its offset several times: to test it, to mark it and to jump."""
    kept: list[_Pair] = []
    for pair in pairs:
        if kept and kept[-1].offset == pair.offset:
            kept[-1] = kept[-1]._replace(end=pair.end)
        else:
            kept.append(pair)
    return kept


def _clusters(pairs: list[_Pair]) -> Iterator[Table]:
    """Runs of pairs that stand clearly closer to one another than to any other pair."""
    gaps = [inf, *(b.start - a.end for a, b in pairwise(pairs)), inf]
    for first in range(len(pairs)):
        widest = 0.0
        for last in range(first + 1, min(first + _LONGEST, len(pairs))):
            widest = max(widest, gaps[last] + 1)
            if widest >= gaps[first]:
                break
            if widest < gaps[last + 1]:
                offsets = _in_turn(pairs[first : last + 1])
                if _moves(offsets) >= _FEWEST:
                    yield Table(offsets, pairs[first].parts, pairs[last].parts[1].line)


def _in_turn(pairs: list[_Pair]) -> tuple[Offset, ...]:
    """The offsets in the order in which the program tries them."""
    offsets = [pair.offset for pair in pairs]
    if len(pairs) == 16 and offsets[:8] == offsets[8:]:
        pairs = pairs[:8]
    elif len(pairs) == 16 and offsets[1::2] == [(-a, -b) for a, b in offsets[::2]]:
        pairs = pairs[::2]  # each jump is taken back
    labels = sorted(pair.parts[0].label for pair in pairs)
    if labels in (list(range(8)), list(range(1, 9))):  # cases need not be written in order
        pairs = sorted(pairs, key=lambda pair: pair.parts[0].label)
    return _without_padding([pair.offset for pair in pairs])
