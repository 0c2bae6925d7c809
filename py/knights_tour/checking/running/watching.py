"""Runs a student's Python program, and gives the same trace as a program in C.

This is somebody else's code. The page runs it only in a worker that can reach nothing.
"""

import builtins
import io
import os
import random
import sys
import time
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from importlib.machinery import ModuleSpec
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType, ModuleType
from typing import Any

from .hooks import Stop, Watch
from .rewriting import Rewriter
from .trace import LINES_A_FILE, Plan, Trace

_DEEPEST = 5000  # calls, whatever the program asks for
_CLOCKS = "time", "perf_counter", "process_time", "monotonic", "clock"
_EPOCH = 1_700_000_000


def run_python(files: Mapping[str, str], typed: str, plan: Plan) -> Trace:
    rewriter, codes = Rewriter(), {}
    for place, (name, text) in enumerate(files.items()):
        try:
            codes[name] = rewriter.compiled(text, name, place * LINES_A_FILE)
        except (SyntaxError, ValueError) as error:
            line, message = getattr(error, "lineno", 1), getattr(error, "msg", error)
            return Trace("not_compiled", detail=f"{name}:{line}: error: {message}")
    trace = Trace("exit", sites=rewriter.sites)
    watch, main = Watch(trace, plan), ModuleType("__main__")
    main.__file__ = next(iter(files))
    with _surroundings(watch, _Console(watch, typed), codes, main):
        try:
            exec(codes[main.__file__], vars(main))
        except SystemExit:
            pass
        except BaseException as error:
            _note_error(trace, error, list(files))
    return watch.finished()


def _note_error(trace: Trace, error: BaseException, names: list[str]) -> None:
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename in names and not isinstance(error, Stop):
            trace.place = names.index(frame.f_code.co_filename) * LINES_A_FILE + line
    if isinstance(error, Stop):
        return
    trace.ending, trace.detail = "error", f"{type(error).__name__}: {error}"[:200]
    if isinstance(error, ImportError):
        trace.ending, trace.detail = "unsupported", error.name or str(error)
    elif isinstance(error, OSError | NotImplementedError) or "new thread" in trace.detail:
        trace.ending = "unsupported"
    elif isinstance(error, RecursionError):
        trace.ending, trace.depth = "deep", sys.getrecursionlimit()
    elif isinstance(error, MemoryError):
        trace.ending = "memory"


class _Console(io.StringIO):
    """Standard input and output at once."""

    def __init__(self, watch: Watch, typed: str) -> None:
        super().__init__()
        self._watch, self._lines = watch, typed.split("\n") if typed else []
        self.output: list[str] = []
        self.echoed: list[str] = []
        self._size = 0

    def write(self, text: str) -> int:
        self.output.append(text)
        self.echoed.append(text)
        self._size += len(text)
        if self._size > self._watch.plan.most_output:
            self._watch.stop("output")
        return len(text)

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        trace = self._watch.trace
        if trace.lines_read == len(self._lines):
            self._watch.stop("input")
        trace.lines_read += 1
        self.output.append("\n")
        self.echoed.append(self._lines[trace.lines_read - 1] + "\n")
        return self.echoed[-1]

    def read(self, size: int | None = -1, /) -> str:
        left = len(self._lines) - self._watch.trace.lines_read
        return "".join(self.readline() for _ in range(left or 1))

    def reconfigure(self, **_: object) -> None:
        """Programs on Windows set the encoding."""


class _Importer:
    """For the program's other files."""

    def __init__(self, codes: Mapping[str, CodeType]) -> None:
        self._codes = codes

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader) if f"{name}.py" in self._codes else None

    def create_module(self, _: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self._codes[f"{module.__name__}.py"], vars(module))


@contextmanager
def _surroundings(
    watch: Watch, console: _Console, codes: Mapping[str, CodeType], main: ModuleType
) -> Iterator[None]:
    """A console, an empty folder, and a clock and chance that are the same in every run."""
    trace, seed, set_limit = watch.trace, random.seed, sys.setrecursionlimit

    def clock() -> float:
        trace.clock_readings += 1
        return _EPOCH + trace.clock_readings / 1000

    changes: list[tuple[Any, dict[str, Any]]] = [
        (builtins, watch.hooks | {"exit": sys.exit, "quit": sys.exit}),
        (time, dict.fromkeys(_CLOCKS, clock) | {"sleep": lambda _: None}),
        (random, {"seed": lambda value=None: seed(clock() if value is None else value)}),
        (os, {"system": lambda _: 0}),
        (sys, {"stdin": console, "meta_path": [_Importer(codes), *sys.meta_path]}),
        (
            sys,
            {"argv": [main.__file__], "setrecursionlimit": lambda n: set_limit(min(n, _DEEPEST))},
        ),
    ]
    before = [(owner, {name: vars(owner).get(name) for name in names}) for owner, names in changes]
    own_main, limit, folder = sys.modules["__main__"], sys.getrecursionlimit(), os.getcwd()
    for owner, values in changes:
        vars(owner).update(values)
    sys.modules["__main__"] = main
    seed(1)
    with TemporaryDirectory() as scratch, redirect_stdout(console), redirect_stderr(console):
        os.chdir(scratch)
        try:
            yield
        finally:
            for owner, values in before:
                vars(owner).update(values)
            for name in codes:
                sys.modules.pop(name.removesuffix(".py"), None)
            sys.modules["__main__"] = own_main
            set_limit(limit)
            vars(main).clear()  # which closes the files that it left open
            files = filter(Path.is_file, Path(scratch).iterdir())
            saved = "".join("\n" + file.read_text(errors="replace") for file in files)
            saved = saved[: watch.plan.most_output]
            trace.output, trace.console = (
                "".join(console.output) + saved,
                "".join(console.echoed) + saved,
            )
            os.chdir(folder)
