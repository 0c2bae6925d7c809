"""`functools.cache` for jobs."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple, cast

from ..model.jobs import Job

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_answers: dict[object, object] = {}


def remembered(work: Callable[[*Arguments], Job[T]]) -> Callable[[*Arguments], Job[T]]:
    """For jobs with few possible arguments. A job that is stopped leaves nothing behind."""

    def recall(*arguments: *Arguments) -> Job[T]:
        key = work, arguments
        if key not in _answers:
            _answers[key] = yield from work(*arguments)
        return cast(T, _answers[key])

    return recall
