"""Talking to whoever ran the command: results on standard output, the rest on standard error."""

import locale
import os
import re
import sys
from collections.abc import Iterable
from time import monotonic
from typing import TypeVar
from unicodedata import normalize

from ..model.jobs import Job, Progress, finish
from ..model.reasons import Reason

T = TypeVar("T")

YES, NO, BAD_INPUT, GAVE_UP = 0, 1, 2, 3  # exit statuses

_QUIET_SECONDS = 1.0  # shorter work shows no progress
_REDRAW_SECONDS = 0.2
_EXPONENT = re.compile("(?<=10)[⁰¹²³⁴⁵⁶⁷⁸⁹]+")


def language() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of those, and has locales such as "Chinese (Simplified)_China.936".
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.startswith(("zh", "Chinese")) else "en"


def said(reason: Reason, first: int | None = None) -> str:
    """With 10¹⁸ as 10^18, since most of Windows' code pages would make it 10¹?."""
    text = reason.say(language(), first)
    return _EXPONENT.sub(lambda power: "^" + normalize("NFKC", power[0]), text)


def remark(reason: Reason, first: int | None = None) -> None:
    sys.stdout.flush()  # so that the two stay in order where they share a file
    print(said(reason, first), file=sys.stderr)


def run(job: Job[T]) -> T:
    """Finish a job. If it is long and someone is watching, show how far it is."""
    if not sys.stderr.isatty():
        return finish(job)
    due, shown = monotonic() + _QUIET_SECONDS, False
    try:
        while True:
            done, total = next(job)
            if monotonic() >= due:
                part = min(done / max(total, 1), 1)
                print(f"\r{part:4.0%}", end="", file=sys.stderr, flush=True)
                due, shown = monotonic() + _REDRAW_SECONDS, True
    except StopIteration as stop:
        outcome: T = stop.value
        return outcome
    finally:
        if shown:
            print("\r    \r", end="", file=sys.stderr, flush=True)


def run_writing(job: Job[T]) -> T:
    """Finish a job that prints. Progress would garble its output, unless that goes to a file."""
    to_file = sys.stdout.seekable() and not sys.stdout.isatty()
    return run(job) if to_file else finish(job)


def writing(pieces: Iterable[str], size: int) -> Job[None]:
    """Print a text of about `size` characters."""
    written = 0
    for piece in pieces:
        written += sys.stdout.write(piece)
        yield Progress(written, size)
