"""All that the bridge remembers between requests. It only saves work.

A request says all that it needs, so after a restart an empty Memory gives the same answers.
"""

from collections.abc import Callable, Generator, Iterator
from typing import Any, Generic, TypeVar

from ..model.jobs import Job, Progress

T = TypeVar("T")


class Memory:
    """On each topic, the latest thing that was worked out, with the question that it answers."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[object, Any]] = {}

    def recall(self, topic: str, question: object) -> Any:
        """None, if the latest question on this topic was another."""
        asked, answer = self._latest.get(topic, (None, None))
        return answer if asked == question else None

    def keep(self, topic: str, question: object, answer: T) -> T:
        self._latest[topic] = question, answer
        return answer

    def forget(self, topic: str) -> None:
        self._latest.pop(topic, None)

    def answer(self, topic: str, question: object, work: Callable[[], Job[T]]) -> Job[T]:
        """What was kept, or else what `work` gives."""
        kept: T | None = self.recall(topic, question)
        return kept if kept is not None else self.keep(topic, question, (yield from work()))

    def series(
        self, topic: str, question: object, begin: Callable[[], Iterator[Progress | T]]
    ) -> "Series[T]":
        kept: Series[T] | None = self.recall(topic, question)
        return kept or self.keep(topic, question, Series(begin()))


class Series(Generic[T]):
    """The items that a search has found so far, and the search, which can go on from there."""

    def __init__(self, search: Iterator[Progress | T]) -> None:
        self.items: list[T] = []
        self._search = search
        self._failure: Exception | None = None

    def reach(self, count: int) -> Generator[Progress, None, bool]:
        """Search on until there are so many items. Says whether there are."""
        while len(self.items) < count:
            if self._failure:  # a generator that has raised would pass for a finished one
                raise self._failure
            try:
                item = next(self._search, None)
            except Exception as error:
                self._failure = error
                raise
            if item is None:
                return False
            if not isinstance(item, Progress):
                self.items.append(item)
            yield Progress(len(self.items), count)
        return True
