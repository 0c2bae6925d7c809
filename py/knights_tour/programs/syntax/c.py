"""Finds the functions, variables and parts of a file of C or C++."""

from itertools import islice

from .source import Function, Part, Source, Variable

_QUALIFIERS = {"const", "constexpr", "static", "register", "volatile", "extern", "inline"}
_TAGS = {"struct", "class", "union", "enum"}
_TYPES = {"unsigned", "signed", "long", "short", "int", "char", "bool", "float", "double", "void"}
_TABLE = 8  # values in a list, from which on they are data
_LEFT_ALONE = {"typedef", "using", "goto", "enum", "delete", "throw", "friend", ";"}


def read_c(source: Source) -> None:
    blocks: list[tuple[str, range]] = [("file", range(len(source.tokens)))]
    at = 0
    while at < len(source.tokens):
        kind, block = blocks[-1]
        rest = range(at, block.stop)
        if not rest:
            blocks.pop()
            at += 1
        elif source[at] in _LEFT_ALONE and not {source[at + 1]} & {"struct", "class"}:
            at = source.find({";"}, rest) + 1
        elif kind == "code" and source[at] not in _TAGS | {"typedef"}:
            blocks += [("code", source.inside(at))] if source[at] == "{" else []
            at = _statement(source, rest)
        elif source[at + 1] == ":":  # as in public:
            at += 2
        elif (end := source.find({";", "{", "="}, rest)) < rest.stop and _opens_block(source, end):
            blocks.append((_block(source, range(at, end)), source.inside(end)))
            at = end + 1
        else:
            end = source.find({";"}, rest)
            scope = {"code": rest, "fields": block, "file": None}[kind]
            _declaration(source, range(at, end), scope, kind == "fields")
            at = min(end + 1, rest.stop)


def _opens_block(source: Source, at: int) -> bool:
    """And not a list of values, as in int dx[8]{…}."""
    return source[at] == "{" and source[at - 1] != "]"


def _block(source: Source, head: range) -> str:
    """What kind of block follows this head."""
    bracket = source.find({"("}, head)
    if bracket == head.stop:
        return "fields" if source.find(_TAGS, head) < head.stop else "file"
    body = source.inside(head.stop)
    source.functions.append(Function(bracket - 1, body))
    for parameter in source.split(source.inside(bracket)):
        _variables(source, parameter, range(parameter.start, body.stop))
    return "code"


def _statement(source: Source, rest: range) -> int:
    """Reads a simple statement, or the head of another. Gives the index of what follows."""
    at, first = rest.start, source[rest.start]
    if first in ("{", "else", "do", "try"):
        return at + 1
    if first == "case" or source[at + 1] == ":":
        return source.find({":"}, rest) + 1
    if source[at + 1] == "(" and first != "return":
        after = source.inside(at + 1).stop + 1
        if first in ("if", "while", "for"):
            _head(source, at, rest)
            return after
        if source[after] == "{" or source.is_name(after):  # switch, or a macro that loops
            return after
    span = range(at, source.find({";"}, rest))
    if first == "return":
        _add(source, Part("value", span[1:]))
    elif _is_declaration(source, span):
        _declaration(source, span, rest)
    elif source[span.stop] == ";":  # a macro may do without
        _add(source, Part("statement", span))
    return min(span.stop + 1, rest.stop)


def _head(source: Source, at: int, rest: range) -> None:
    inside = source.inside(at + 1)
    after = inside.stop + 1
    follows_do = source[source.partners.get(at - 1, at) - 1] == "do"
    if source[after] == ";" and not follows_do:
        source.empty_bodies.append(after)
    if source[at] != "for":
        _add(source, Part("test", inside))
        return
    clauses = source.split(inside, ";")
    if _is_declaration(source, clauses[0]):
        end = source.find({";", "{"}, range(after, rest.stop))
        _declaration(source, clauses[0], range(at, source.partners.get(end, end)))
    elif len(clauses) == 3:
        _add(source, Part("value", clauses[0]))
    if len(clauses) == 3:
        _add(source, Part("test", clauses[1]))
        _add(source, Part("value", clauses[2]))


def _add(source: Source, part: Part) -> None:
    if (
        part.span
        and source[part.span.start] != "{"
        and not _is_declaration(source, part.span, True)
    ):
        source.parts.append(part)


def _after_type(source: Source, span: range) -> int:
    """Where its first declarator would begin."""
    at = span.start
    while source[at] in _QUALIFIERS | _TAGS:
        at += 1
    if source[at] in _TYPES:
        return next(it for it in range(at, span.stop + 2) if source[it] not in _TYPES | _QUALIFIERS)
    while source[at + 1] == "::":
        at += 2
    depth = 0
    for end in range(at + 1, span.stop):
        if not depth and source[end] != "<":
            return end
        depth += {"<": 1, ">": -1, ">>": -2}.get(source[end], 0)
    return span.stop


def _is_declaration(source: Source, span: range, needs_value: bool = False) -> bool:
    """In an expression, `a * b` is a product, unless it is given a value."""
    rest = range(_after_type(source, span), span.stop)
    name = next((at for at in rest if source[at] not in ("*", "&", "const")), span.stop)
    if source[span.start] in _TYPES | _QUALIFIERS | {"auto"} and source[span.start + 1] != "(":
        return True
    is_typed = source.is_name(span.start) and name < span.stop and source.is_name(name)
    return is_typed and (not needs_value or source[name + 1] == "=")


def _declaration(source: Source, span: range, scope: range | None, is_field: bool = False) -> None:
    words = source.tokens[span.start : _after_type(source, span)]
    for variable, value in _variables(source, span, scope, is_field):
        is_constant = variable.is_const and (is_field or not any(map(source.is_name, value)))
        if not value or is_constant or "constexpr" in words:
            continue  # the compiler may need its value
        is_list = source[value.start] == "{"
        if (
            not scope
            and source[span.stop] == ";"
            and not (is_list or variable.depth or variable.is_const)
        ):
            source.parts.append(Part("global", range(variable.at, value.stop)))
        elif scope and "static" not in words:
            items = [value]
            for item in items:  # it grows, since a list may hold lists
                inner = source.split(source.inside(item.start)) if source[item.start] == "{" else []
                items += filter(None, inner) if len(inner) < _TABLE else ()
                _add(source, Part("value", item))


def _variables(
    source: Source, span: range, scope: range | None, is_field: bool = False
) -> list[tuple[Variable, range]]:
    """Notes those that it declares. Gives each with the span of its first value."""
    is_typed = _is_declaration(source, span)  # after a struct's closing bracket, it is not
    begin = _after_type(source, span) if is_typed else span.start
    kind = " ".join(it for it in source.tokens[span.start : begin] if it not in _QUALIFIERS | _TAGS)
    found, is_const = [], bool({"const", "constexpr"} & set(source.tokens[span.start : begin]))
    for declarator in source.split(range(begin, span.stop)):
        head = range(declarator.start, source.find({"=", "(", "{", ":"}, declarator))
        signs = [source[at] for at in source.outermost(head)]
        names = (
            at for at in source.outermost(head) if source.is_name(at) and source[at] != "const"
        )
        for at in islice(names, 1):
            depth = signs.count("*") + signs.count("[") + kind.count("vector")
            variable = Variable(at, source[at], kind or f"#{at}", depth, scope, is_field, is_const)
            value = range(head.stop + (source[head.stop] == "="), declarator.stop)
            if source[head.stop] != "(" or (
                scope and not is_field
            ):  # or else it is a function's prototype
                source.variables.append(variable)
                found.append((variable, range(0) if source[head.stop] in (":", "(") else value))
    return found
