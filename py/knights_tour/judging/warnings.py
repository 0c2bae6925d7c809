"""Lines that look like slips, whatever the verdict: Clang's warnings, and two that it lacks."""

import re
from collections.abc import Iterator
from itertools import islice
from posixpath import basename

from ..model.reasons import Reason
from ..programs.syntax import sources_of
from ..programs.syntax.source import Function, Source
from ..programs.trace import LINES_A_FILE, line_of
from .runs.run import Run

_WARNING = re.compile(r"^(?:\./)*(.*?):(\d+):\d+: warning: (.*)", re.MULTILINE)
_NAMES = {  # by Clang's words
    "empty_body": r"has empty body",
    "assignment": r"result of an assignment as a condition",
    "comparison": r"comparison result unused",
    "format": r"format specifies type '[\w ]+ \*'",
    "no_return": r"non-void function does not return a value",
}
# while (c = getchar()) and if (p = p->next) mean what they say.
_MEANT = re.compile(r"[^=!<>]=\s*(?:\(|\w+\s*(?:\(|->))")
_MOST = 4


def warnings_of(run: Run) -> dict[int, Reason]:
    """Each is under its place."""
    found = dict(_of_clang(run))
    if run.request.program.language != "Python" and run.trace.ending != "not_compiled":
        for source in sources_of(run.request.program):
            for function in source.functions:
                found |= [*_empty_function(source, function), *_lost_copies(source, function)]
    return dict(sorted(found.items())[:_MOST])


def _of_clang(run: Run) -> Iterator[tuple[int, Reason]]:
    files = {basename(path): text for path, text in run.request.program.files.items()}
    for file, line, text in _WARNING.findall(run.trace.warnings):
        name = next((name for name, sign in _NAMES.items() if re.search(sign, text)), None)
        code = "".join(files.get(file, "").split("\n")[int(line) - 1 : int(line)])
        is_idle = {"assignment": _MEANT.search(code), "format": "scanf" not in code}.get(name or "")
        if name and code and not is_idle:
            place = list(files).index(file) * LINES_A_FILE + int(line)
            yield place, Reason(f"warning.{name}", line=int(line))


def _empty_function(source: Source, function: Function) -> Iterator[tuple[int, Reason]]:
    """A constructor has no type, and may well be empty."""
    name, place = source[function.name], source.place_of(function.name)
    has_type = source.is_name(function.name - 1) and source[function.name - 1] != "explicit"
    if not function.body and has_type and source.tokens.count(name) > 1:
        yield place, Reason("warning.empty_function", line=line_of(place), name=name)


def _lost_copies(source: Source, function: Function) -> Iterator[tuple[int, Reason]]:
    """A struct that is passed by value, and that stands only in statements that set it."""
    for parameter in filter(None, source.split(source.inside(function.name + 1))):
        copy = source[parameter[-1]]
        uses = [at for at in function.body if source[at] == copy and source[at + 1] == "."]
        is_copy = "&" not in source.words_of(parameter)
        is_whole_used = source.tokens[function.body.start : function.body.stop].count(copy) > len(
            uses
        )
        if not is_copy or is_whole_used or not all(_sets(source, at) for at in uses):
            continue
        # What a pointer in it leads to is shared, so only its own numbers count.
        own = (at for at in uses if source[at + 3] not in ("[", "->") and source.is_written(at))
        for at in islice((at for at in own if source[at - 1] != "*" or source[at + 3] != "="), 1):
            place, name = source.place_of(at), source[function.name]
            yield place, Reason("warning.copy", line=line_of(place), name=name, copy=copy)


def _sets(source: Source, at: int) -> bool:
    """Whether the statement round a name begins by setting that name's variable."""
    kind, span = source.part_at(at)
    first = span.start + (source[span.start] in ("++", "--", "*"))
    return kind == "statement" and source[first] == source[at] and source.is_written(first)
