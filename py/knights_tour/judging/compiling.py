"""Why a program was not run: an error of its own, with a plain hint, or a limit of ours."""

import re
from collections.abc import Mapping
from dataclasses import replace
from posixpath import basename
from typing import NamedTuple

from ..model.reasons import Reason
from ..programs.trace import LINES_A_FILE, Trace
from .runs.run import Run
from .verdict import Verdict, worded

_ERROR = re.compile(r"^(?:\./)*(.*?):(?:(\d+):(?:\d+:)?)? (?:fatal )?error: (.*)", re.MULTILINE)
_CALLER = re.compile(r"^(?:In file included from )?(?:\./)*(.*?):(\d+):", re.MULTILINE)
_LONGEST = 200  # characters of a message

# The first that matches the compiler's message gives the hint.
_HINTS = {
    "full_width": r"U\+(?:FF..|30..|201.)|non-ASCII|invalid (?:non-printable )?character",
    "huge_array": r"array is too large|memory too small",
    "semicolon": r"expected ';'",
    "bracket": r"expected '[)}\]]'|extraneous closing|never closed|unmatched|not match opening",
    "undeclared": r"undeclared identifier|unknown type name",
    "no_file": r"file not found",
    "no_main": r"undefined symbol: (?:main|__main)|undefined_weak:main",
    "undefined": r"undefined symbol",
    "indent": r"indent",
    "python_2": r"Missing parentheses in call",
}
_MISSING_HEADER = re.compile(r"'(.+)' file not found")
_REFUSING_HEADER = re.compile(r'^/usr/\S*/(\S+):\d+:\d+: error: "', re.MULTILINE)
# Of Windows or Linux, where WebAssembly's library has none.
_LIBRARY_NAME = re.compile(
    r"(?:undeclared identifier|undefined symbol:) '?((?:pthread|sem|omp|sched)_\w+|fork|waitpid"
    r"|wait|alarm|popen|tmpfile|[gs]etrlimit|getrusage|getpid|tc[gs]etattr|mmap|(?:set|long)jmp"
    r"|str(?:rev|lwr|upr|set|cmpi|n?icmp)|getche|putch|cprintf|cputs|flushall|u?ltoa)\b"
)
_WINDOWS_NAME = re.compile(
    r"(?:undeclared identifier|type name|undefined symbol:) '?([A-Z]\w{3,}|_\w+)"
)


class Error(NamedTuple):
    place: int
    text: str
    hint: Reason | None


def errors_in(trace: Trace, files: Mapping[str, str], most: int | None = 8) -> list[Error]:
    """An error inside a library's header stands at the line that led there."""
    names, errors = list(map(basename, files)), []
    for found in _ERROR.finditer(trace.detail):
        callers = _CALLER.finditer(trace.detail, found.start())
        lines = (names.index(at[1]) * LINES_A_FILE + int(at[2]) for at in callers if at[1] in names)
        hint = next((name for name, sign in _HINTS.items() if re.search(sign, found[3])), None)
        # The linker names our object files, and the names that ir.js has marked.
        text = re.sub(r"^\S+\.o: |(?<=\w)\.own\b", "", found[3])[:_LONGEST]
        errors.append(Error(next(lines, 0), text, Reason(f"hint.{hint}") if hint else None))
    return errors[:most] or [Error(0, trace.detail[:_LONGEST], None)]


def not_compiled(run: Run) -> Verdict | None:
    trace, files = run.trace, run.request.program.files
    if trace.ending != "not_compiled":
        return None
    place, text, hint = (errors := errors_in(trace, files))[0]
    source = "\n".join(files.values())
    header = _MISSING_HEADER.match(text)
    if header and re.search(rf"<{re.escape(header[1])}>", source, re.IGNORECASE):
        return worded("unsure", "unsupported", place, what=header[1])
    if lacking := _REFUSING_HEADER.search(trace.detail) or _LIBRARY_NAME.search(text):
        return worded("unsure", "unsupported", place, what=lacking[1])
    # A name that our windows.h lacks, such as WINAPI, may first show as an error of syntax.
    has_windows = "windows.h" in source.lower()
    for error in errors if has_windows else errors[:1]:
        name = _WINDOWS_NAME.search(error.text)
        is_of_windows = has_windows and "did you mean" not in error.text
        if name and (is_of_windows or name[1].startswith("_")) and "main" not in name[1]:
            return worded("unsure", "unsupported", error.place, what=name[1])
    if "signature mismatch" in text or "memory too small" in text or "error: " not in trace.detail:
        return worded("unsure", "unsupported", place, what=text)
    verdict = worded("not_compiled", "error" if place else "no_link", place, text=text)
    return replace(verdict, cause=hint)
