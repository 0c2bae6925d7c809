"""Long work is a generator that yields its progress and returns its answer.

Whoever drives it can stop between any two yields, which is how the page never freezes.
A job yields at least every few milliseconds.
"""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    """How far a job is, in a unit of its own: steps of a budget, bytes, squares."""

    done: int
    total: int


Job = Generator[Progress, None, T]


def finish(job: Job[T]) -> T:
    """Run a job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        answer: T = stop.value
        return answer


def as_part(progress: Progress, job: Job[T]) -> Job[T]:
    """Run a job that is part of some larger work, reporting how far that is."""
    try:
        while True:
            next(job)
            yield progress
    except StopIteration as stop:
        answer: T = stop.value
        return answer


def as_share(share: range, total: int, job: Job[T]) -> Job[T]:
    """Run a job whose progress fills one share of some larger work, and never goes back."""
    done = 0
    try:
        while True:
            step = next(job)
            done = max(done, len(share) * step.done // step.total)
            yield Progress(share.start + done, total)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
