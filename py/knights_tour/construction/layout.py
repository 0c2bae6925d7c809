"""A constructed tour, kept as its structure: no look-up grows with the board."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ..model.board import STEPS, Square
from .cuts import Band, Cuts
from .loops import Loop


class Numbering(NamedTuple):
    """A square's number, and what it gains in the next copy of its block, down and right."""

    number: int
    down: int
    right: int


class Tiled:
    """A `Layout`. `moves` has a digit for every square, the last included."""

    def __init__(self, start: Square, moves: Loop, rows: Cuts, cols: Cuts) -> None:
        self._start = start
        self._moves = moves
        self._rows = rows.bands()
        self._cols = cols.bands()

    def __eq__(self, other: object) -> bool:
        """The same cuts from the same start always give the same tour."""
        if not isinstance(other, Tiled):
            return NotImplemented
        return (self._start, self._rows, self._cols) == (other._start, other._rows, other._cols)

    def square_at(self, number: int) -> Square:
        down, right = self._moves.travel(number - 1)
        return self._start[0] + down, self._start[1] + right

    def numbers_in(self, row: int, cols: range) -> list[int]:
        row, copy = _fold(self._rows, row)
        numbers = []
        for first, size, times in self._cols:
            inside = cols[bisect_left(cols, first) : bisect_left(cols, first + size * times)]
            if not inside:
                continue
            line = [self._table[row, col] for col in range(first, first + size)]
            bases = [number + copy * down for number, down, _ in line]
            gains = [right for _, _, right in line]
            places = range(inside.start - first, inside.stop - first, inside.step)
            numbers += [bases[x % size] + x // size * gains[x % size] for x in places]
        return numbers

    def move_chunks(self) -> Iterator[str]:
        left = self._moves.length - 1
        for chunk in self._moves.chunks():
            yield chunk[:left] if left < len(chunk) else chunk
            left -= len(chunk)

    @cached_property
    def _table(self) -> dict[Square, Numbering]:
        """For the top left copy of each block. Only the first lap of each loop is walked."""
        table = {}
        waiting: list[tuple[str | Loop, Square, Numbering]]
        waiting = [(self._moves, self._start, Numbering(1, 0, 0))]
        while waiting:
            part, (row, col), (number, down, right) = waiting.pop()
            if isinstance(part, str):
                for direction in part:
                    top, copy_down = _fold(self._rows, row)
                    left, copy_right = _fold(self._cols, col)
                    base = number - copy_down * down - copy_right * right
                    table[top, left] = Numbering(base, down, right)
                    step = STEPS[direction]
                    row, col, number = row + step[0], col + step[1], number + 1
                continue
            if part.times > 1:  # each lap is one copy further on, in one of four directions
                lap = part.after_laps(1)
                down += lap.moves * _sign(lap.down)
                right += lap.moves * _sign(lap.right)
            for inner, offset in zip(part.parts, part.offsets, strict=False):
                square = row + offset.down, col + offset.right
                waiting.append((inner, square, Numbering(number + offset.moves, down, right)))
        return table


def _fold(bands: list[Band], line: int) -> tuple[int, int]:
    """The matching row or column of the band's first copy, and how many copies away that is."""
    for band in reversed(bands):
        if line >= band.first:
            break
    copy, place = divmod(line - band.first, band.size)
    return band.first + place, copy


def _sign(value: int) -> int:
    return (value > 0) - (value < 0)
