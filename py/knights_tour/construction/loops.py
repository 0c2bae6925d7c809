"""Moves that repeat, stored once. In a tour, loops nest at most three deep, itself included."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from ..model.board import STEPS

_CHUNK = 250_000


class Offset(NamedTuple):
    """So many moves on, the knight is so far down and to the right."""

    moves: int
    down: int
    right: int


class Loop:
    """Direction digits and inner loops, one after another, and all that `times` over."""

    def __init__(self, parts: Sequence["str | Loop"], times: int = 1) -> None:
        self.parts = parts
        self.times = times
        self.lap: int = sum(len(part) if isinstance(part, str) else part.length for part in parts)
        self.length: int = self.lap * times
        # Where each part of the first lap begins, and then where that lap ends.
        self.offsets: list[Offset] = [Offset(0, 0, 0)]
        for part in parts:
            moves, down, right = self.offsets[-1]
            more = _walked(part) if isinstance(part, str) else part.after_laps(part.times)
            self.offsets.append(Offset(moves + more.moves, down + more.down, right + more.right))
        # A short lap is also kept as text: one piece, handed out again and again, costs nothing.
        self.text: str = ""
        if self.lap <= _CHUNK:
            self.text = "".join([p if isinstance(p, str) else p.text * p.times for p in parts])

    def after_laps(self, laps: int) -> Offset:
        moves, down, right = self.offsets[-1]
        return Offset(laps * moves, laps * down, laps * right)

    def travel(self, moves: int) -> tuple[int, int]:
        """How far down and right the first so many `moves` lead; fewer than `length`."""
        part: str | Loop = self
        down = right = 0
        while isinstance(part, Loop):
            laps, moves = divmod(moves, part.lap)
            place = bisect_right(part.offsets, moves, key=lambda offset: offset.moves) - 1
            lap, begun = part.offsets[-1], part.offsets[place]
            down += laps * lap.down + begun.down
            right += laps * lap.right + begun.right
            part, moves = part.parts[place], moves - begun.moves
        rest = _walked(part[:moves])
        return down + rest.down, right + rest.right

    def chunks(self) -> Iterator[str]:
        """All the digits, in pieces of bounded size."""
        stack: list[Iterator[str | Loop]] = [iter([self])]
        while stack:
            part = next(stack[-1], None)
            if part is None:
                stack.pop()
            elif isinstance(part, str):
                yield part
            elif part.text:
                batch = _CHUNK // part.lap
                batches, spare = divmod(part.times, batch)
                if batches:
                    yield from repeat(part.text * batch, batches)
                if spare:
                    yield part.text * spare
            else:
                stack.append(chain.from_iterable(repeat(part.parts, part.times)))


def _walked(moves: str) -> Offset:
    down = right = 0
    for direction, (step_down, step_right) in STEPS.items():
        count = moves.count(direction)
        down, right = down + count * step_down, right + count * step_right
    return Offset(len(moves), down, right)
