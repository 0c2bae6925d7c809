"""The user's own rule: from source code to a function whose errors name their line."""

import io
import random
from collections.abc import Callable
from typing import Any

from ..model.reasons import InputError, Reason, quote
from ..search.rules import Move

_FILE = "<rule>"
_MOST_PRINTED = 2000  # characters; the latest are kept
_LONGEST_ERROR = 200


class UserRule:
    def __init__(self, code: str) -> None:
        self._printed = ""
        self._uses_chance = "random" in code
        self._returns_tuples: bool | None = None

        names: dict[str, Any] = {"__name__": "rule", "print": self._print}
        self._guarded(lambda: exec(compile(code, _FILE, "exec"), names), 1)
        self._printed_once = self._printed
        self._rank = names.get("rank")
        if not callable(self._rank):
            raise InputError(Reason("rule.missing"))

    @property
    def output(self) -> str:
        """What its top level printed, and what `rank` has printed since `forget_output`."""
        return self._printed

    def forget_output(self) -> None:
        self._printed = self._printed_once

    def __call__(self, move: Move) -> tuple[Any, ...]:
        if self._uses_chance:
            # Stepping back replays the search, so chance must fall the same way each time.
            # Nothing else in the package draws from the global generator.
            random.seed(f"{move.row} {move.col} {move.direction} {move.exits}")
        rank: Any = self._rank
        # A call with the wrong arguments fails before any of its lines has run.
        definition = rank.__code__.co_firstlineno if hasattr(rank, "__code__") else 1
        key = self._guarded(lambda: rank(move), definition)

        is_tuple = isinstance(key, tuple | list)
        parts = tuple(key) if is_tuple else (key,)
        is_like_the_last = self._returns_tuples in (None, is_tuple)
        if not is_like_the_last or not all(isinstance(part, int | float) for part in parts):
            raise InputError(Reason("rule.result", value=quote(repr(key)), printed=self._printed))
        self._returns_tuples = is_tuple
        return parts

    def _print(self, *values: object, sep: str = " ", end: str = "\n", **_: object) -> None:
        line = io.StringIO()
        print(*values, sep=sep, end=end, file=line)
        self._printed = (self._printed + line.getvalue())[-_MOST_PRINTED:]

    def _guarded(self, work: Callable[[], Any], line: int) -> Any:
        """An error comes with its line, and with what was printed just before it."""
        try:
            return work()
        except BaseException as error:  # even exit() must not end the worker
            detail = error.msg if isinstance(error, SyntaxError) else str(error)
            text = f"{type(error).__name__}: {detail[:_LONGEST_ERROR]}"
            line = _line_of(error) or line
            reason = Reason("rule.error", line=line, error=text, printed=self._printed)
            raise InputError(reason) from None


def _line_of(error: BaseException) -> int | None:
    """The innermost line of the user's that took part."""
    line = error.lineno if isinstance(error, SyntaxError) else None
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == _FILE:
            line = entry.tb_lineno
        entry = entry.tb_next
    return line
