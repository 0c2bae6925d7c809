"""The small changes that would undo a student's slip."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from ..programs.program import Program
from ..programs.syntax.source import ASSIGNMENTS, COMPARISONS, Part, Source
from .names import Names

# The kinds of change that are tried with one build. The likeliest have the lowest number.
LIKELIHOOD = {"assignment": 0, "bound": 0, "number": 0, "operator": 1, "twice": 1}
LIKELIHOOD |= {"name": 2, "order": 2, "value": 2}

_BOUNDS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_OPPOSITES = [
    *[("<", ">"), ("<=", ">="), ("==", "!="), ("&&", "||"), ("and", "or"), ("+=", "-=")],
    *[("++", "--"), ("true", "false"), ("True", "False"), ("break", "continue"), ("min", "max")],
]
_OTHER = dict(_OPPOSITES) | {b: a for a, b in _OPPOSITES}
_TEMPLATE = re.compile(r"\w+_(?:cast|limits|unique|shared)|vector|pair|array|tuple|get|greater")
_TABLE = 8  # numbers in a list, from which on they are left to offsets.py


class Edit(NamedTuple):
    span: range  # of tokens
    text: str  # what takes their place


class Change(NamedTuple):
    kind: str
    source: Source
    edits: Sequence[Edit]  # in the order of the text

    @property
    def place(self) -> int:
        return self.source.place_of(self.edits[0].span.start)

    def text_of(self, span: range) -> str:
        """With the edits that lie in it."""
        source = self.source
        return self._edited(source.starts[span[0]], source.ends[span[-1]])

    def applied_to(self, program: Program) -> Program:
        path = list(program.files)[self.source.file]
        text = self._edited(0, len(self.source.text))
        return program._replace(files=program.files | {path: text})

    def _edited(self, start: int, end: int) -> str:
        source, pieces = self.source, list[str]()
        for span, text in self.edits:
            if start <= source.starts[span[0]] < end:
                pieces += source.text[start : source.starts[span[0]]], text
                start = source.ends[span[-1]]
        return "".join([*pieces, source.text[start:end]])


def change_of(kind: str, source: Source, at: int, text: str, length: int = 1) -> Change:
    return Change(kind, source, [Edit(range(at, at + length), text)])


def changes_in(part: Part, source: Source, names: Names) -> list[Change]:
    tokens = _changeable(source, part.span[2:] if part.kind == "global" else part.span)
    changes = [
        change
        for at in tokens
        for rule in (_operators, _numbers, _names, _pairs, _values)
        for change in rule(source, at, part, names)
    ]
    changes += _twice(changes)
    codes = {change.text_of(part.span): change for change in reversed(changes)}
    return [
        it for code, it in reversed(codes.items()) if not source.is_python or _parses(code, part)
    ]


def _parses(code: str, part: Part) -> bool:
    """Python names only its first error, so it cannot be left to sort the changes out."""
    try:
        ast.parse(code if part.kind == "statement" else f"({code})")
    except SyntaxError:
        return False
    return True


def swaps_in(source: Source) -> Iterator[Change]:
    """Of two statements that follow each other."""
    statements = [part.span for part in source.parts if part.kind == "statement"]
    for one, other in pairwise(statements):
        if source.is_python:
            are_in_a_row = source.column_of(one.start) == source.column_of(other.start)
        else:
            are_in_a_row = source[one.start - 1] in (";", "{", "}", ":")
        if are_in_a_row and other.start == one.stop + (not source.is_python):
            edits = Edit(one, source.text_of(other)), Edit(other, source.text_of(one))
            yield Change("order", source, edits)


def _changeable(source: Source, span: range) -> list[int]:
    """All but tables of numbers, and the arguments of templates."""
    tables: set[int] = set()
    for at in (at for at in span if source[at] in ("[", "(", "{") and at not in tables):
        inside = source.inside(at)
        numbers = sum(source[it].isdecimal() for it in inside)
        tables.update(inside if numbers >= _TABLE and not any(map(source.is_name, inside)) else ())
    for at in (at for at in span if source[at] == "<" and _TEMPLATE.fullmatch(source[at - 1])):
        tables.update(range(at, source.find({"(", "{"}, range(at, span.stop))))
    return [at for at in span if at not in tables]


def _operators(source: Source, at: int, part: Part, _: Names) -> Iterator[Change]:
    token, is_binary = source[at], source.ends_value(at - 1) and at > part.span.start
    if token in _BOUNDS:
        yield change_of("bound", source, at, _BOUNDS[token])
    if token in _OTHER and (token not in ("min", "max") or source[at + 1] == "("):
        yield change_of("operator", source, at, _OTHER[token])
    if token in ("+", "-"):
        yield change_of("operator", source, at, "" if not is_binary else "+-"[token == "+"])
    if token in ("!", "not"):
        yield change_of("operator", source, at, source[at + 1], length=2)
    if token in ("++", "--") and source[at + 1] == "]" and source[at - 2] == "[":
        yield change_of("operator", source, at - 1, token + source[at - 1], length=2)
    if token in ("++", "--") and source[at - 1] == "[" and source[at + 2] == "]":
        yield change_of("operator", source, at, source[at + 1] + token, length=2)
    is_tested = part.kind == "test" or source[part.span.start - 1] == "return"
    if token == "=" and is_tested and not source.is_python:
        yield change_of("assignment", source, at, "==")
    if token == "==" and part.kind == "statement" and _only_compares(source, part, at):
        yield change_of("assignment", source, at, "=")


def _only_compares(source: Source, part: Part, at: int) -> bool:
    is_first = source.find(ASSIGNMENTS | {"=="}, part.span) == at
    return is_first and source[part.span.start] not in ("return", "assert")


def _numbers(source: Source, at: int, part: Part, _: Names) -> Iterator[Change]:
    if not source[at].isdecimal() or len(source[at]) > 4:
        return
    has_sign = at > part.span.start and source[at - 1] in ("+", "-")
    is_term = has_sign and at - 1 > part.span.start and source.ends_value(at - 2)
    is_negative = has_sign and not is_term and source[at - 1] == "-"
    value = -int(source[at]) if is_negative else int(source[at])
    if value == 1 and not has_sign and source[at - 1] in ("[", "=", "=="):
        yield change_of("operator", source, at, "-1")
    for other in value - 1, value + 1:
        if is_term and other == 0 and source[at + 1] not in ("*", "/", "%"):
            yield change_of("number", source, at - 2, source[at - 2], length=3)
        elif not (is_term and other < 0):
            yield change_of("number", source, at - is_negative, str(other), 1 + is_negative)


def _names(source: Source, at: int, _: Part, names: Names) -> Iterator[Change]:
    return (change_of("name", source, at, name) for name in names.similar(source, at))


def _pairs(source: Source, at: int, _: Part, names: Names) -> Iterator[Change]:
    """Another square in place of one, such as [a][b] for [r][c]."""
    for edits in names.other_pairs(source, at):
        yield Change("name", source, [Edit(range(it, it + 1), name) for it, name in edits])


def _values(source: Source, at: int, part: Part, names: Names) -> Iterator[Change]:
    """One more or one less, for a whole number that is compared with, stored or passed on."""
    is_first = at == part.span.start and part.kind == "value"
    if not (is_first or source[at - 1] in COMPARISONS | {"=", "[", "(", ",", "return"}):
        return
    operand = source.operand(at, part.span)
    is_compared = source[operand.stop] in COMPARISONS and source[at - 1] not in COMPARISONS
    is_target = source[operand.stop] in ASSIGNMENTS
    if not operand or is_compared or is_target or not names.is_number(source, operand):
        return
    last = operand[-1]
    has_constant = source[last].isdecimal() and (len(operand) == 1 or source[last - 1] in "+-")
    space = " " if source.text[source.starts[at] - 1] == " " else ""
    for sign in "" if has_constant else "+-":
        yield change_of("value", source, last, f"{source[last]}{space}{sign}{space}1")


def _twice(changes: Sequence[Change]) -> Iterator[Change]:
    """As for a row and its column."""
    alike: dict[tuple[int, str, str], list[Change]] = {}
    for change in (it for it in changes if it.kind in ("bound", "number", "operator")):
        [(span, text)] = change.edits
        old = change.source.text_of(span)
        slip = (old[len(text) :], "") if old.startswith(text) and len(span) > 2 else (old, text)
        alike.setdefault((change.place, *slip), []).append(change)
    for group in (it for it in alike.values() if len(it) <= 4):
        for one, other in combinations(group, 2):
            if one.edits[0].span.stop <= other.edits[0].span.start:
                yield Change("twice", one.source, [*one.edits, *other.edits])
