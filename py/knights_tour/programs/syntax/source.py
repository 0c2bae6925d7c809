"""One file as tokens. A span is a range of their indexes."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from ..tokens import STRING
from ..trace import LINES_A_FILE

_TOKEN = rf"{STRING}|\d[\w.]*|\w+|[-+*/%&|^<>=!]=|\S"
# The group is a token. What matches outside it is a comment, or is for the preprocessor.
_C = re.compile(
    rf"//[^\n]*|/\*.*?(?:\*/|\Z)|#(?:\\\n|[^\n])*|(\+\+|--|->|&&|\|\||::|<<=?|>>=?|{_TOKEN})",
    re.DOTALL,
)
_PYTHON = re.compile(
    rf"""#[^\n]*|([a-z]{{0,2}}(?:\"\"\".*?\"\"\"|'''.*?'''|{STRING})|//=?|\*\*|->|:=|<<|>>|{_TOKEN})""",
    re.DOTALL,
)
OPENERS, CLOSERS = {"(", "[", "{"}, {")", "]", "}"}
COMPARISONS = {"<", "<=", ">", ">=", "==", "!="}
ASSIGNMENTS = {"=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", ":="}
LOGIC = {"&&", "||", "and", "or", "not"}
# What stands between whole expressions, and then what stands between the operands of a comparison.
SEPARATORS = ASSIGNMENTS | {",", ";", ":", "?", "<<", ">>", "if", "else", "for", "return", "yield"}
_BETWEEN_OPERANDS = SEPARATORS | LOGIC | COMPARISONS | {"in", "is", "lambda", "del", "assert"}
_BEFORE_VALUES = _BETWEEN_OPERANDS | {"while", "elif", "case", "do"}


class Function(NamedTuple):
    name: int  # the index of that token
    body: range


class Part(NamedTuple):
    """The largest piece of code that can be exchanged for another without changing the rest."""

    kind: Literal["statement", "test", "value", "global"]  # the last is as `top = -1` in `int top…`
    span: range


class Variable(NamedTuple):
    at: int  # the index of its name, where it is declared or first set
    name: str
    type: str  # as written, but for its pointers and subscripts; empty in Python
    depth: int  # how many of those it has
    scope: range | None  # None for a global. A field's is the body of its struct.
    is_field: bool = False
    is_const: bool = False


class Source:
    def __init__(self, file: int, text: str, is_python: bool) -> None:
        self.file, self.text, self.is_python = file, text, is_python
        found = [each for each in (_PYTHON if is_python else _C).finditer(text) if each[1]]
        self.tokens = [each[1] for each in found]
        self.starts, self.ends = [each.start() for each in found], [each.end() for each in found]
        self._line_starts = [0, *(each.end() for each in re.finditer("\n", text))]
        self.partners: dict[int, int] = {}  # of each bracket
        opened = []
        for at, token in enumerate(self.tokens):
            if token in OPENERS:
                opened.append(at)
            elif token in CLOSERS and opened:
                self.partners |= {at: opened[-1], opened.pop(): at}
        # c.py or python.py fills these in.
        self.parts: list[Part] = []
        self.functions: list[Function] = []
        self.variables: list[Variable] = []
        self.empty_bodies: list[int] = []  # each is a semicolon that follows a test at once

    def __getitem__(self, at: int) -> str:
        return self.tokens[at] if 0 <= at < len(self.tokens) else ""

    def text_of(self, span: range) -> str:
        return self.text[self.starts[span[0]] : self.ends[span[-1]]]

    def words_of(self, span: range) -> set[str]:
        return set(self.tokens[span.start : span.stop])

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def place_of(self, at: int) -> int:
        return self.file * LINES_A_FILE + self.line_at(self.starts[at])

    def column_of(self, at: int) -> int:
        return self.starts[at] - self._line_starts[self.line_at(self.starts[at]) - 1]

    def inside(self, opener: int) -> range:
        return range(opener + 1, self.partners.get(opener, len(self.tokens)))

    def outermost(self, span: range) -> Iterator[int]:
        """Its tokens that lie in none of its brackets. Of those, only the opening ones come."""
        at = span.start
        while at < span.stop:
            yield at
            at = self.inside(at).stop + 1 if self[at] in OPENERS else at + 1

    def find(self, wanted: Container[str], span: range) -> int:
        """The first of its outermost tokens that is wanted, or else its end."""
        return next((at for at in self.outermost(span) if self[at] in wanted), span.stop)

    def split(self, span: range, separator: str = ",") -> list[range]:
        cuts = [at for at in self.outermost(span) if self[at] == separator]
        starts = [span.start, *(cut + 1 for cut in cuts)]
        return list(map(range, starts, [*cuts, span.stop]))

    def operand(self, at: int, within: range, limits: set[str] = _BETWEEN_OPERANDS) -> range:
        """The span round a token that no comparison, and nothing looser, cuts."""
        start = at = min(at, self.partners.get(at, at))
        while start > within.start and self[start - 1] not in limits | OPENERS:
            start = self.partners.get(start - 1, start - 1)
        return range(start, self.find(limits | CLOSERS, range(at, within.stop)))

    def function_at(self, at: int) -> Function | None:
        around = (each for each in reversed(self.functions) if each.name < at < each.body.stop)
        return next(around, None)

    def part_at(self, at: int) -> Part:
        """If the token is in none, one that holds nothing."""
        return next((part for part in self.parts if at in part.span), Part("value", range(0)))

    def is_name(self, at: int) -> bool:
        return self[at].isidentifier()

    def ends_value(self, at: int) -> bool:
        """Then a minus after it subtracts, and a bracket calls or indexes."""
        token = self[at]
        is_word = token[:1].isalnum() or token[:1] in ("_", "'", '"')
        return token in (")", "]", "++", "--") or (is_word and token not in _BEFORE_VALUES)

    def is_written(self, at: int) -> bool:
        """Of a name: whether it, or an element or field of it, is set there."""
        after = at + 1
        while self[after] in ("[", ".", "->"):
            after = self.inside(after).stop + 1 if self[after] == "[" else after + 2
        return self[after] in ASSIGNMENTS | {"++", "--"} or self[at - 1] in ("++", "--", "&", ">>")
