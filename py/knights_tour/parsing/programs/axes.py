"""Which part of an offset is the row? What a program does with it counts for more than its name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .source import SIGNS, VARIABLE, WORD, name_of
from .tables import Table

_SUM = re.compile(rf"(?:({VARIABLE}) ?:?= ?\(?)?({VARIABLE}) ?([-+])=? ?(?:({VARIABLE})|{SIGNS}\d)")
# board[a][b], board[a, b] or board[a * n + b]
_SUBSCRIPTS = re.compile(
    rf"(?<=\w)\[ ?\(?(?=({VARIABLE})(?: ?[-+] ?(?:{VARIABLE}|\d))?\)? ?"
    rf"(?:\] ?\[|,|\* ?\w++ ?\+) ?\(?({VARIABLE}))"
)
_ZIPPED = re.compile(rf"\b({WORD}), ?({WORD}) in zip\(({VARIABLE}), ?({VARIABLE})\)")
# a, b or int a; int b
_DECLARED = re.compile(
    rf"\b({WORD})(?=(?: ?: ?\w++)? ?[,;\n]\s*+(?:\w++ ){{0,3}}?({WORD})(?! (?!in |of )\w))"
)

# A whole word is evidence by itself. A letter needs the other part to agree.
_LEANINGS = {
    r"(?:d|n|new|next|cur|delta)?rows?|row\w+|vert\w*|ver|down|hang|行": 2,
    r"(?:d|n|new|next|cur|delta)?col(?:umn)?s?|col[^ol]\w*|horiz\w*|hori?|across|lie|列": -2,
    r"[dn]?r|di|v": 1,
    r"[dn]?c|dj|h": -1,
}


class Axes(NamedTuple):
    names: tuple[str, str] | None  # what the program calls the two parts
    rows_first: bool
    clue: str  # "sums", "subscripts", "names", "comments" or "guess"
    signs: tuple[int, int]  # -1 for a part that is only ever subtracted


class Usage:
    """What a program adds to what, and what it uses as subscripts."""

    def __init__(self, code: str, text: str) -> None:
        self._code, self._lines = code, text.split("\n")
        self._partners: dict[str, set[str]] = defaultdict(set)  # nx and x, for nx = x + dx[i]
        self._signs: dict[str, set[str]] = defaultdict(set)
        for *variables, sign, step in _SUM.findall(code):
            target, left, right = map(name_of, (*variables, step))
            self._partners[left] |= {target, right or left} - {""}
            self._signs[left].add("")
            if right:
                self._partners[right] |= {target, left} - {""}
                self._signs[right].add(sign)
        if zipped := _ZIPPED.search(code):
            a, b, first, second = zipped.groups()
            self._partners[name_of(first)] |= self._partners[a]
            self._partners[name_of(second)] |= self._partners[b]
        self._subscripts = Counter((name_of(a), name_of(b)) for a, b in _SUBSCRIPTS.findall(code))

    def axes(self, table: Table) -> Axes:
        names = self._names(table)
        first, second = names or ("", "")
        one, other = self._partners[first], self._partners[second]
        one, other = one - other, other - one
        leanings = {
            "sums": _contrast(one, other),
            "subscripts": sum(
                times * ((a in one and b in other) - (a in other and b in one))
                for (a, b), times in self._subscripts.items()
            ),
            "names": _contrast([first], [second]),
            "comments": self._comments(table),
            "guess": 1,
        }
        clue = next(clue for clue, leaning in leanings.items() if leaning)
        return Axes(names, leanings[clue] > 0, clue, (self._sign(first), self._sign(second)))

    def _sign(self, name: str) -> int:
        return -1 if self._signs[name] == {"-"} else 1

    def _names(self, table: Table) -> tuple[str, str] | None:
        """A table of pairs has one name at most. Its parts get theirs where they are added."""
        first, second = (part.name for part in table.parts)
        if first and second and first != second:
            return first, second
        if f"{first}[0]" in self._partners and f"{first}[1]" in self._partners:
            return f"{first}[0]", f"{first}[1]"
        added = [name for name, signs in self._signs.items() if signs - {""}]
        twins = [(name, name[:-3] + "[1]") for name in added if name.endswith("[0]")]
        known = set(added)
        for a, b in twins + _DECLARED.findall(self._code):
            if a != b and a in known and b in known:
                return a, b
        return None

    def _comments(self, table: Table) -> int:
        """A remark beside each of two lists, or a heading such as (col, row)."""
        first, second = (part.line - 1 for part in table.parts)
        if first != second:
            one, other = (_leaning([self._lines[line]]) for line in (first, second))
            return one if one * other <= -4 else 0
        heading = " ".join(self._lines[max(first - 1, 0) : first + 1])
        for a, b in _DECLARED.findall(heading):
            if _leaning([a]) * _leaning([b]) < 0 and not a.lower().endswith("s"):
                return _leaning([a])  # but `cols, rows` are sizes
        return 0


def _contrast(one: Iterable[str], other: Iterable[str]) -> int:
    """Above 0 if the first names speak of rows and the others of columns."""
    difference = _leaning(one) - _leaning(other)
    return difference if abs(difference) >= 2 else 0


def _leaning(names: Iterable[str]) -> int:
    words = {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+|[行列]", " ".join(names))}
    found = [
        leaning
        for pattern, leaning in _LEANINGS.items()
        if any(re.fullmatch(pattern, word) for word in words)
    ]
    return sum([leaning for leaning in found if abs(leaning) == 2] or found)
