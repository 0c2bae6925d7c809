"""The user's own rule: from source code to a function whose errors name their line."""

import random
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ..model.reasons import InputError, Reason, quote
from ..search.rules import Move, Rule

_FILE = "<rule>"


@lru_cache(maxsize=1)
def compile_rule(code: str) -> Rule:
    names: dict[str, Any] = {"__name__": "rule"}
    _guarded(lambda: exec(compile(code, _FILE, "exec"), names))
    rank = names.get("rank")
    if not callable(rank):
        raise InputError(Reason("search.rule_missing"))
    kinds: set[bool] = set()

    def rule(move: Move) -> Any:
        if "random" in code:
            # Stepping back replays the search, so chance must fall the same way each time.
            random.seed(move.row * 7919 + move.col * 104729 + move.direction * 11 + move.exits)
        key = _guarded(lambda: rank(move))
        several = isinstance(key, tuple | list)
        kinds.add(several)
        parts = tuple(key) if several else (key,)
        if len(kinds) > 1 or not all(isinstance(part, int | float) for part in parts):
            kinds.clear()
            raise InputError(Reason("search.rule_result", value=quote(repr(key))))
        return parts

    return rule


def _guarded(work: Callable[[], Any]) -> Any:
    try:
        return work()
    except BaseException as error:  # even exit() must not end the worker
        detail = error.msg if isinstance(error, SyntaxError) else str(error)
        text = f"{type(error).__name__}: {detail[:200]}"
        raise InputError(Reason("search.rule_error", line=_line(error), error=text)) from None


def _line(error: BaseException) -> int:
    """The innermost line of the user's code that took part."""
    line = error.lineno if isinstance(error, SyntaxError) else None
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == _FILE:
            line = entry.tb_lineno
        entry = entry.tb_next
    return line or 1
