"""All that a seed decides.

Python promises the same numbers from one version to the next for `random()` alone, and not for
`shuffle` or `choice`. A link must open the same tour for ever, so everything rests on `random()`.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, seed: int) -> None:
        self.fraction = Random(seed).random

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
