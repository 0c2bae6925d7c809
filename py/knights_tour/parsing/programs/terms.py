"""The numbers in a program that could be offsets, each with the name that it belongs to."""

import re
from collections import defaultdict
from typing import NamedTuple

from .source import SIGNS, VARIABLE, WORD, name_of, value_of

_BETWEEN_STATEMENTS = 5  # a semicolon or a new line parts two numbers as much as five tokens do

_NUMBER = rf"{SIGNS}\b\d{{1,9}}+\b"
# Unlike VARIABLE, this stops at a subscript with a sum in it, so board[x+2] gives up its x+2.
_PLAIN = rf"\b(?>{WORD}(?: ?\[(?:[\w. ]|\[[\w. ]{{0,40}}+\]){{0,40}}\]|\.{WORD}|\(\)){{0,5}})"
_ADDED = rf" ?(?P<sign>[-+])=? ?(?P<added>{_NUMBER})(?! {_NUMBER})"
_GIVEN = rf" ?(?P<by>:?=|:) ?(?P<given>{_NUMBER})(?![ ,]++{_NUMBER})"
_TOKEN = re.compile(
    r"(?:\bcase |== ?)(?P<label>\d)\b|\b(?P<key>\d) ?:|\b(?:return|yield)\b"
    rf"|(?P<variable>{_PLAIN})(?:{_ADDED}|{_GIVEN})?"
    rf"|(?P<list>{_NUMBER}(?:(?:\s*+,\s*+| ){_NUMBER})*)"
    r"|\w+|\S"
)
_OWNER = re.compile(
    rf"({VARIABLE})\s*+(?::?=|:|(?=\{{))\s*+(?:[\w.<>]{{0,40}}+ ?[(\[{{]\s*+){{0,4}}(?=[-+\d])"
)


class Term(NamedTuple):
    """One number, or several with only commas between them."""

    values: tuple[int, ...]
    name: str  # empty if it has none
    place: int  # counted in tokens, so that long names and indents add no distance
    line: int
    label: int  # that of the latest `case 3`, `== 3`, `3:` or `moves[3]`


class Terms(NamedTuple):
    lists: list[Term]  # {2, 1, -1}, and the same given an element at a time
    series: dict[tuple[str, str], list[Term]]  # by name and operator: x + 2, x + 1, x - 1


def terms_of(code: str) -> Terms:
    owners = {match.end(): name_of(match[1]) for match in _OWNER.finditer(code)}
    terms = Terms([], defaultdict(list))
    elements: dict[str, dict[tuple[int, ...], Term]] = defaultdict(dict)
    line, place, label, counted = 1, 0, 0, 0
    for token in _TOKEN.finditer(code):
        breaks = code.count("\n", counted, token.start())
        line, counted = line + breaks, token.start()
        place += _BETWEEN_STATEMENTS if breaks or token[0] == ";" else 1
        variable = token["variable"] or ""
        subscripts = tuple(map(int, re.findall(r"\[ ?(\d{1,2}) ?\]", variable)))
        if token["list"]:
            values = tuple(map(value_of, re.findall(_NUMBER, token["list"])))
            terms.lists.append(Term(values, owners.get(token.start(), ""), place, line, label))
        elif token["added"]:
            value = value_of(token["sign"] + token["added"])
            term = Term((value,), name_of(variable), place, line, label)
            terms.series[term.name, "+"].append(term)
        elif token["given"]:
            name = name_of(variable).partition("[")[0]
            term = Term((value_of(token["given"]),), name, place, line, label)
            if subscripts:
                elements[name][subscripts] = term
            else:
                terms.series[name, token["by"]].append(term)
        elif token["label"] or token["key"]:
            label = int(token["label"] or token["key"])
        elif subscripts:
            label = subscripts[0]
    for array in elements.values():
        terms.lists.extend(_as_lists(array))
    terms.lists.sort(key=lambda term: term.place)
    return terms


def _as_lists(array: dict[tuple[int, ...], Term]) -> list[Term]:
    """The lists that would give an array these elements: one for each of its rows."""
    rows = defaultdict(list)
    for subscripts, term in sorted(array.items()):
        rows[subscripts[:-1]].append(term)
    first = min(array.values(), key=lambda term: term.place)
    return [first._replace(values=tuple(term.values[0] for term in row)) for row in rows.values()]
