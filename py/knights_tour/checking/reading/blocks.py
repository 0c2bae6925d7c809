"""Neighbouring lines of one kind, kept in flat arrays, since there may be millions."""

from array import array
from collections.abc import Iterable, Iterator

from ...model.board import Square
from ...model.jobs import Progress
from .drafts import is_jump
from .lines import Kind, Line

_MAX_JOINED = 1000  # squares; a longer list ends at the first change in its look


class Table:
    """Rows of numbers: a board, many boards, or steps in columns."""

    def __init__(self, title: str, kind: Kind = Kind.ROW, words: str = "") -> None:
        self.kind, self.words, self.title = kind, words, title
        self.values = array("i")
        self.starts = array("i", [0])  # of each row in `values`, and of the next one
        self.gaps = array("i")  # the empty or ruled lines above each row
        self.lines = array("i")

    def __len__(self) -> int:
        return len(self.lines)

    def row(self, index: int) -> "array[int]":
        return self.values[self.starts[index] : self.starts[index + 1]]

    def width(self, index: int) -> int:
        return self.starts[index + 1] - self.starts[index]

    def takes(self, line: Line, gap: int) -> bool:
        return line.kind is self.kind and line.words == self.words

    def add(self, line: Line, gap: int) -> None:
        self.values.extend(line.values)
        if line.continues and self.lines:
            self.starts.pop()
        else:
            self.gaps.append(gap)
            self.lines.append(line.number)
        self.starts.append(len(self.values))


class Listing:
    """Squares in the order printed: a route, or many."""

    def __init__(self, first: Line, title: str) -> None:
        self.kind, self.title = first.kind, title
        self.values = array("i")  # two to a square
        self.steps = array("i")  # the numbers that were printed beside the squares
        self.lines = array("i")  # of each square
        self.add(first, 0)

    def __len__(self) -> int:
        return len(self.lines)

    def square(self, index: int) -> Square:
        return self.values[2 * index], self.values[2 * index + 1]

    def squares(self, span: range) -> Iterator[Square]:
        values = iter(memoryview(self.values)[2 * span.start : 2 * span.stop])
        return zip(values, values, strict=True)

    def takes(self, line: Line, gap: int) -> bool:
        """A line that looks like the last goes on. Any other must carry the route on."""
        if line.kind is not self.kind:
            return False
        if line.words == self._words and gap <= self._gap:
            return True
        square = line.values[0], line.values[1]
        if len(self) == 1 and line.words == self._words:  # perhaps double-spaced
            return square != self.square(0)
        return (
            is_jump(self.square(len(self) - 1), square)
            and (len(self) <= _MAX_JOINED or line.number == self.lines[-1])
            and square not in self.squares(range(min(len(self), _MAX_JOINED)))
        )

    def add(self, line: Line, gap: int) -> None:
        self._words: str = line.words
        self._gap: int = gap
        self.values.extend(line.values)
        self.lines.extend([line.number] * (len(line.values) // 2))
        self.steps.extend(line.steps)


def gather(
    lines: Iterable[Progress | Line], title: str = ""
) -> Iterator[Progress | Table | Listing]:
    """Each block, once it is complete. Its title is the words above it."""
    block: Table | Listing | None = None
    gap = 0
    for line in lines:
        if isinstance(line, Progress):
            yield line
        elif line.kind is Kind.GAP:
            gap += 1
        else:
            if block is not None and block.takes(line, gap):
                block.add(line, gap)
            else:
                if block is not None:
                    yield block
                if line.kind in (Kind.ROW, Kind.WORDS):
                    block = Table(title, line.kind, line.words)
                    block.add(line, 0)
                else:
                    block = Listing(line, title)
            title = (title + "\n" + line.text)[-300:] if line.words else ""
            gap = 0
    if block is not None:
        yield block
