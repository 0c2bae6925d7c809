"""Makes a program print the values round a change, whenever that change would matter."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..programs.program import Program
from ..programs.syntax.source import ASSIGNMENTS, COMPARISONS, LOGIC, OPENERS, SEPARATORS, Source
from ..programs.trace import Trace
from .changes import Change, Edit

_MARK = "@values"
_NOTE = re.compile(rf"{_MARK}((?: -?\d+)+)\n")
_HARMLESS_CALLS = {"len", "size", "abs", "empty", "top", "back", "at"}
_MOST_NAMED = 2


class Probe(NamedTuple):
    change: Change
    subject: range  # the test or the value that the change alters
    is_test: bool
    shown: str  # the code whose value is noted first: the subject, or all that is assigned
    target: str  # what that is assigned to, if it is
    names: list[str]  # the variables that are noted after it

    def added_to(self, program: Program, stops: bool) -> Program:
        """If it `stops`, the program ends at the first note."""
        source, values = self.change.source, [self.shown, *self.names]
        old, new = source.text_of(self.subject), self.change.text_of(self.subject)
        if source.is_python:
            numbers = ", ".join(["__stores__()", *(f"int({it})" for it in values)])
            note = f"print('{_MARK}', {numbers})" + " or exit()" * stops
            code = f"(({old}) != ({new}) and ({note}), {old})[1]"
        else:
            numbers = ", ".join(["__watch_stores()", *(f"(int)({it})" for it in values)])
            note = f'printf("{_MARK} %d{" %d" * len(values)}\\n", {numbers})' + ", exit(0)" * stops
            code = f"(({old}) != ({new}) ? (void)({note}) : (void)0, {old})"
        return Change("probe", source, [Edit(self.subject, code)]).applied_to(program)


def notes_in(trace: Trace) -> list[list[int]]:
    """For each: how many stores had been made, and then the values."""
    return [list(map(int, note.split())) for note in _NOTE.findall("".join(trace.output[:1]))]


def probe_for(change: Change) -> Probe | None:
    """None, if nothing there has a value that can be shown safely."""
    source, at = change.source, change.edits[0].span.start
    part = source.part_at(at)
    subject = _subject(source, at, part.span)
    if (
        change.edits[-1].span.stop > subject.stop
        and source.find(COMPARISONS, subject) < subject.stop
    ):
        subject = source.operand(at, part.span, SEPARATORS)
    is_test = source.find(COMPARISONS | LOGIC | {"!"}, subject) < subject.stop
    sign = source.find({"="}, part.span)
    shown, target = subject, range(0)
    if (
        not is_test
        and sign < part.span.stop
        and source.find({",", ";"}, part.span) == part.span.stop
    ):
        shown, target = range(sign + 1, part.span.stop), range(part.span.start, sign)
    elif not is_test and source[part.span.start - 1] == "=":  # in a declaration
        shown, target = part.span, range(part.span.start - 2, part.span.start - 1)
    is_safe = part.kind != "global" and _is_pure(source, subject) and _is_pure(source, shown)
    if not is_safe or not (target or any(map(source.is_name, subject))):
        return None
    around = target if subject.start in target else shown
    names = dict.fromkeys(map(source.text_of, _variables_in(source, around, around is target)))
    code = source.text_of(shown)
    named = [name for name in names if target or name != code][:_MOST_NAMED]
    return Probe(change, subject, is_test, code, source.text_of(target) if target else "", named)


def _subject(source: Source, at: int, within: range) -> range:
    """The comparison that holds a token, or else the smallest whole value that does."""
    if source[at] in LOGIC:
        return source.operand(at, within, SEPARATORS)
    value = side = source.operand(at - (source[at] in COMPARISONS), within)
    while source[side.stop] not in COMPARISONS and source[side.start - 1] not in COMPARISONS:
        if side.start <= within.start or source[side.start - 1] not in ("[", "("):
            return value
        side = source.operand(side.start - 1, within)
    start, stop = side.start, side.stop
    while source[start - 1] in COMPARISONS:  # Python chains them
        start = source.operand(start - 2, within).start
    while source[stop] in COMPARISONS:
        stop = source.operand(stop + 1, within).stop
    return range(start, stop)


def _is_pure(source: Source, span: range) -> bool:
    """Whether it can be evaluated twice. What is being set has no value yet."""
    calls = {source[at - 1] for at in span[1:] if source[at] == "(" and source.ends_value(at - 1)}
    tokens = {source[at] for at in (*span, span.stop)}
    has_effect = tokens & (ASSIGNMENTS | {"++", "--", "break", "continue", "for"})
    return bool(span) and not has_effect and calls <= _HARMLESS_CALLS


def _variables_in(source: Source, span: range, only_indexes: bool) -> Iterator[range]:
    """With their subscripts and fields. A constant's value is plain from the source."""
    end = source.find({"["}, span) if only_indexes else span.start
    for at in span:
        if (
            at >= end
            and source.is_name(at)
            and source.ends_value(at)
            and source[at - 1] not in (".", "->")
        ):
            end = at + 1
            while end < span.stop and source[end] in OPENERS | {".", "->"}:
                end = source.inside(end).stop + 1 if source[end] in OPENERS else end + 2
            is_constant = source[at].isupper() or source[at].lower() in ("true", "false", "none")
            if end > at + 1 or not is_constant:
                yield range(at, end)
