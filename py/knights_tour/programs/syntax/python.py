"""Finds the functions, variables and parts of a file of Python."""

import builtins
from itertools import chain
from keyword import iskeyword

from .source import ASSIGNMENTS, Function, Part, Source, Variable

_HEADS = {"if", "elif", "else", "while", "for", "def", "class", "try", "except", "finally", "with"}
_LEFT_ALONE = {"import", "from", "global", "nonlocal", "pass", "@"}


def read_python(source: Source) -> None:
    lines = _logical_lines(source)
    for number, line in enumerate(lines):
        first = source[line.start]
        if first == "def":
            column = source.column_of(line.start)
            after = (it.start for it in lines[number + 1 :] if source.column_of(it.start) <= column)
            body = range(source.find({":"}, line) + 1, next(after, len(source.tokens)))
            source.functions.append(Function(line.start + 1, body))
        if first in _HEADS or source[line[-1]] == ":":
            head = range(line.start + 1, source.find({":"}, line))
            if first in ("if", "elif", "while"):
                source.parts.append(Part("test", head))
            elif first == "for":
                source.parts.append(Part("value", range(source.find({"in"}, head) + 1, head.stop)))
            line = range(head.stop + 1, line.stop)
        if line and source[line.start] not in _LEFT_ALONE and source[line[0]][-1] not in "'\"":
            source.parts.append(Part("statement", line))
    _find_variables(source, lines)


def _logical_lines(source: Source) -> list[range]:
    starts = [
        at
        for at in source.outermost(range(len(source.tokens)))
        if not at or ("\n" in source.text[source.ends[at - 1] : source.starts[at]])
        if source[at - 1] != "\\"
    ]
    return list(map(range, starts, [*starts[1:], len(source.tokens)]))


def _find_variables(source: Source, lines: list[range]) -> None:
    """Python declares no types, so a variable's depth is that of its deepest use."""
    targets = [
        it.start + (source[it.start] == "*")
        for function in source.functions
        for it in source.split(source.inside(function.name + 1))
    ]
    for at in (at for at, token in enumerate(source.tokens) if token == "for"):
        targets += range(at + 1, source.find({"in"}, range(at, len(source.tokens))))
    for line in (it for it in lines if source[it.start] not in _HEADS):
        if (sign := source.find(ASSIGNMENTS, line)) < line.stop:
            is_unpacked = source[line.start] in ("(", "[")
            targets += (
                range(line.start, sign)
                if is_unpacked
                else source.outermost(range(line.start, sign))
            )
    targets += _never_set(source, lines, targets)
    depths: dict[str, int] = {}
    for at, token in enumerate(source.tokens):
        after, depth = at + 1, 0
        while source[after] == "[":
            after, depth = source.inside(after).stop + 1, depth + 1
        is_object = source[after] in (".", "(") or source[at - 1] == "in"
        depths[token] = max(depths.get(token, 0), depth + is_object)
    known = set()
    for at in sorted(targets):
        function, is_field = source.function_at(at), source[at - 1] == "."
        scope = range(function.name, function.body.stop) if function else None
        scope = range(len(source.tokens)) if is_field else scope
        is_set = (
            source.is_name(at) and not iskeyword(source[at]) and source[at + 1] not in (".", "[")
        )
        if is_set and (key := (source[at], scope, is_field)) not in known:
            known.add(key)
            source.variables.append(
                Variable(at, source[at], "", depths[source[at]], scope, is_field)
            )


def _never_set(source: Source, lines: list[range], targets: list[int]) -> list[int]:
    """A misspelt name counts as a variable too, so that it can be exchanged."""
    heads = [it for it in lines if source[it.start] in ("import", "from", "def", "class")]
    known = {source[at] for at in chain(targets, *heads)}.union(dir(builtins))
    is_read = (
        at for at in range(len(source.tokens)) if source[at - 1] != "." and source[at + 1] != "="
    )
    return [at for at in is_read if source[at] not in known]
