"""The ways to read some rows of numbers as one numbered board."""

from array import array
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from math import isqrt

from ...model.board import Board, Square
from ...model.jobs import Job, Progress, finish
from ...model.limits import MAX_SIDE
from ...model.reasons import Reason
from .blocks import Listing
from .drafts import (
    MAX_GUESSED,
    SMALLEST_TOUR,
    TICK,
    Damaged,
    Draft,
    Found,
    Grid,
    Likeness,
    Route,
    batches,
    is_jump,
    jump_share,
    sentence,
    whole_board,
)
from .lines import BLANK, HOLE, Kind, Line
from .routes import read_listing
from .titles import size_doubts


class Rows:
    """The rows of one board, and running counts that tell when it is complete."""

    def __init__(self, line: int, width: int, title: str = "") -> None:
        self.line, self.width, self.title = line, width, title
        self.values = array("i")
        self.height = self.holes = self.zeros = self.blanks = 0  # blanks include zeros
        self.top = self._second = 0  # the largest number, and the largest in any other row
        self.odd_row: tuple[int, int] | None = None  # the first of another width, and that width
        self.zero_at = self.one_at = -1

    def add(self, row: "array[int]") -> None:
        self.height += 1
        if len(row) != self.width and not self.odd_row:
            self.odd_row = self.height, len(row)
        if (top := max(row, default=0)) > self._second:
            self._second, self.top = sorted((top, self.top))
        if (least := min(row, default=2)) <= 1:
            if self.one_at < 0 and 1 in row:
                self.one_at = len(self.values) + row.index(1)
            if least <= 0:
                self._count_empty(row)
        self.values += row

    def _count_empty(self, row: "array[int]") -> None:
        if zeros := row.count(0):
            self.zero_at = len(self.values) + row.index(0)
        self.zeros += zeros
        self.blanks += zeros + row.count(BLANK)
        self.holes += row.count(HOLE)

    def add_above(self, row: "array[int]") -> None:
        below, height, odd_row = self.values, self.height, self.odd_row
        self.values, self.height, self.odd_row = array("i"), 0, None
        self.zero_at += len(row)
        self.one_at += len(row) if self.one_at >= 0 else 0
        self.add(row)
        self.values += below
        self.height += height
        self.odd_row = self.odd_row or (odd_row and (odd_row[0] + 1, odd_row[1]))

    @property
    def size(self) -> int:
        return self.height * self.width - self.holes

    @property
    def lacks_one_row(self) -> bool:
        return self.size + 1 < self.top <= self.size + self.width + 1

    @property
    def has_room(self) -> bool:
        """For every number, or all but a wild one."""
        return self.top <= self.size + 1 or self._has_wild_number

    @property
    def _has_wild_number(self) -> bool:
        is_wild = self._second <= self.size < self.top - self.width - 1
        return is_wild and self.height >= self.width

    @property
    def is_exact(self) -> bool:
        return 0 < self.top == self.size

    @property
    def is_full(self) -> bool:
        """Whether a board could end here with nothing to mark the place."""
        filled = self.size - self.blanks
        if self.holes and self.one_at < 0:
            return False
        if self.blanks <= 1 and self.top <= filled + 1:
            return self.height >= 3
        return self.height >= max(3, self.width) and (
            self.top <= filled + 3 or self._has_wild_number
        )


def read_rows(rows: Rows) -> Iterator[Progress | Found]:
    count = len(rows.values)
    is_flat = min(rows.height, rows.width) == 1 and not rows.holes
    if rows.top == 0 or rows.size <= 0:
        return
    if count >= SMALLEST_TOUR and (pairs := _as_pairs(rows)):
        yield from read_listing(Listing(Line(Kind.PAIRS, rows.line, pairs), rows.title))
    elif is_flat and count >= SMALLEST_TOUR:
        if _likeness(rows) is Likeness.CLEAR:
            first, *others = _shapes(count) or [(1, count)]
            grid = yield from _grid(rows, *first)
            drafts = chain([_flattened(grid)], _reshaped(grid, others), _flat_guesses(rows))
            yield Found(rows.line, drafts)
    elif count == 1 == rows.top:
        yield Found(rows.line, iter([(yield from _grid(rows, 1, 1))]), Likeness.TRIVIAL)
    elif rows.odd_row and count >= SMALLEST_TOUR - 3:
        yield Found(rows.line, chain([_ragged(rows)], _flat_guesses(rows)), _likeness(rows))
    elif not rows.odd_row and (rows.holes or (min(rows.height, rows.width) > 1 and count > 8)):
        grid = yield from _grid(rows, rows.height, rows.width)
        drafts = chain([grid], _guesses(rows, grid), _flat_guesses(rows))
        yield Found(rows.line, drafts, _likeness(rows))


def _likeness(rows: Rows) -> Likeness:
    """A tour's numbers are nearly all different, and no larger than the board."""
    sample = [number for number in rows.values[:1000] if number > 0]
    usable = {number for number in sample if number <= 2 * rows.size}
    is_clear = len(usable) * 2 >= len(sample) and (rows.top > 2 or rows.holes)
    return Likeness.CLEAR if is_clear else Likeness.FAINT


def _as_pairs(rows: Rows) -> "array[int] | None":
    """Rows and columns by turns, or a line of rows above a line of columns."""
    if rows.holes or len(rows.values) % 2 or rows.top * 2 > len(rows.values):
        return None
    values = rows.values
    if rows.height == 2 and not rows.odd_row and len(values) <= MAX_GUESSED:
        by_turns = zip(values[: rows.width], values[rows.width :], strict=True)
        if jump_share(pairs := list(by_turns)) > 0.75:
            return array("i", chain.from_iterable(pairs))
    pairs = list(zip(values[:200:2], values[1:200:2], strict=True))
    return values if jump_share(pairs) > 0.75 else None


def _ragged(rows: Rows) -> Damaged:
    assert rows.odd_row
    row, count = rows.odd_row
    board = _board(rows.height, rows.width)
    fault = Reason("check.ragged", line=rows.line, row=row, count=count, usual=rows.width)
    return Damaged(board=board, reading=sentence("read_damaged"), fault=fault)


def _board(height: int, width: int, holes: list[Square] | None = None) -> Board:
    return Board(height, width, holes) if holes else whole_board(height, min(width, MAX_SIDE + 1))


def _grid(rows: Rows, height: int, width: int) -> Job[Grid]:
    first, doubts = _first_number(rows, width)
    numbers, holes = rows.values, []
    if first == 0 or rows.holes or rows.blanks > rows.zeros:
        numbers = array("i")
        for batch in batches(len(rows.values)):
            values = rows.values[batch]
            numbers.extend([value + 1 - first if value >= 0 else 0 for value in values])
            if rows.holes:
                cells = [cell for cell, value in enumerate(values, batch.start) if value == HOLE]
                holes += [_square(cell, width) for cell in cells]
            yield TICK
    board = _board(height, width, holes)
    if rows.top > board.size + 1 and not rows.has_room:
        doubts += (sentence("doubt_cut_off", top=rows.top, size=board.size),)
    name = f"read_grid_{first}" + ("_holes" if holes else "")
    counts = {"holes": len(holes)} if holes else {}
    reading = sentence(name, board=str(board), **counts)
    doubts += size_doubts(rows.title, board)
    return Grid(board=board, numbers=numbers, reading=reading, doubts=doubts, first_number=first)


def _first_number(rows: Rows, width: int) -> tuple[int, tuple[Reason, ...]]:
    """A lone 0 may be the start, or the one square that the knight never reached."""
    if rows.zeros != 1 or rows.top == rows.size:
        return 1, ()
    if rows.blanks > 1 or rows.one_at < 0:
        return 0, ()
    zero = _square(rows.zero_at, width)
    if is_jump(zero, _square(rows.one_at, width)):
        return 0, (Reason("check.doubt_from_1", (zero,), square=zero),)
    return 1, (Reason("check.doubt_from_0", (zero,), square=zero),)


def _square(cell: int, width: int) -> Square:
    return cell // width + 1, cell % width + 1


def _rows_of(values: "array[int]") -> Rows:
    rows = Rows(0, len(values))
    rows.add(values)
    return rows


def _guesses(rows: Rows, grid: Grid) -> Iterator[Draft]:
    numbers, board = grid.numbers, grid.board
    if rows.top == board.size + 1 and rows.one_at < 0 and rows.top in numbers:
        home = numbers[:]
        home[home.index(rows.top)] = 1
        doubt = sentence("doubt_home", top=rows.top)
        yield replace(grid, numbers=home, doubts=(doubt,), comes_home=True, is_guess=True)
    if len(numbers) <= MAX_GUESSED and not rows.holes:
        yield from _without_margin(rows, board)
        yield from _as_square_numbers(grid)


def _without_margin(rows: Rows, board: Board) -> Iterator[Draft]:
    """A tour printed from an array larger than its board."""
    used = [divmod(cell, rows.width) for cell, value in enumerate(rows.values) if value > 0]
    top, bottom = used[0][0], used[-1][0]
    left, right = min(col for _, col in used), max(col for _, col in used)
    height, width = bottom - top + 1, right - left + 1
    if SMALLEST_TOUR <= height * width < board.size:
        starts = range(top * rows.width + left, (bottom + 1) * rows.width, rows.width)
        inside = array("i", chain.from_iterable(rows.values[at : at + width] for at in starts))
        grid = finish(_grid(_rows_of(inside), height, width))
        yield replace(grid, doubts=(sentence("doubt_margin", board=str(board)),), is_guess=True)


def _as_square_numbers(grid: Grid) -> Iterator[Draft]:
    """The numbers name the squares, row by row, and their order is the route."""
    board = grid.board
    first = min(1, min(grid.numbers))
    squares = (_square(number - first, board.cols) for number in grid.numbers)
    reading = sentence("read_indexes", board=str(board))
    yield Route(board=board, squares=list(squares), reading=reading, is_guess=True)


def _shapes(count: int) -> list[tuple[int, int]]:
    """The boards with this many squares, the squarest first."""
    sides = [side for side in range(isqrt(count), 2, -1) if count % side == 0]
    shapes = [shape for side in sides for shape in ((side, count // side), (count // side, side))]
    return list(dict.fromkeys(shapes))[: 1 if count > MAX_GUESSED else None]


def _flattened(grid: Grid) -> Grid:
    first = int("grid_1" in grid.reading.code)
    return replace(grid, reading=sentence(f"read_flat_{first}", board=str(grid.board)))


def _reshaped(grid: Grid, shapes: list[tuple[int, int]]) -> Iterator[Draft]:
    for shape in shapes:
        yield _flattened(replace(grid, board=whole_board(*shape), doubts=()))


def _flat_guesses(rows: Rows) -> Iterator[Draft]:
    """The numbers in one run, wherever the lines were broken, perhaps after a size or a count."""
    if len(rows.values) > MAX_GUESSED or rows.holes:
        return
    for skipped in range(3 if rows.height == 1 or rows.width == 1 else 1):
        flat = _rows_of(rows.values[skipped:])
        if not flat.size - 1 <= flat.top <= flat.size:
            continue
        doubts = (sentence("doubt_skipped_first", count=skipped),) if skipped else ()
        for shape in _shapes(flat.size):
            grid = _flattened(finish(_grid(flat, *shape)))
            for draft in (grid, *_as_square_numbers(grid)):
                yield replace(draft, doubts=draft.doubts + doubts, is_guess=True)
