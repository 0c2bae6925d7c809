"""The ways to read some rows of numbers as one numbered board."""

from array import array
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise
from math import isqrt
from operator import lt

from ...model.board import Board, Square, neighbours
from ...model.jobs import Job, Progress, finish
from ...model.reasons import Reason
from ..asked import Asked
from .blocks import SMALLEST_GRID, Panel
from .drafts import (
    MAX_GUESSED,
    NARROWEST,
    SMALLEST_TOUR,
    TICK,
    Damaged,
    Draft,
    Found,
    Grid,
    Likeness,
    Readings,
    Route,
    Squares,
    batches,
    count_jumps,
    in_rows,
    is_jump,
    jump_share,
    mostly_jumps,
    sentence,
    whole_board,
)
from .lines import BLANK, HOLE, WORD
from .titles import size_doubts

_SAMPLE = 1000  # numbers
_SORTED = 0.9  # of a counter's numbers rise, or fall. Of a tour's, about half do.


def read_grid(panel: Panel, asked: Asked) -> Iterator[Progress | Found]:
    values, width = panel.values(), len(panel.rows[0])
    holes, is_even = values.count(HOLE), panel.is_even
    is_flat = is_even and width in (1, len(values)) and len(values) > 1 and not holes
    fewest = SMALLEST_TOUR if is_flat else SMALLEST_GRID
    if len(values) < fewest and not (is_even and (holes or len(values) == 1)):
        return
    likeness = _likeness(values, holes)
    if likeness and not (is_flat and likeness is Likeness.FAINT):
        if is_flat:
            readings = _flat(values, asked)
        else:
            readings = (
                _readings(values, width, panel.title, asked) if is_even else _ragged(panel, asked)
            )
        holes = values.count(min(0, min(values))) if asked.marks_are_holes else holes
        yield Found(panel.lines[0], readings, likeness, panel.title, 2 * holes)
    yield TICK


def _likeness(values: "array[int]", holes: int) -> Likeness | None:
    """A tour's numbers are nearly all different, in no order, and no larger than the board."""
    if len(values) == holes + 1:
        return Likeness.TRIVIAL if 1 in values else None
    sample = values[:_SAMPLE]
    numbers = [number for number in sample if number > 0]
    if not numbers:
        if max(values) > 0:
            return Likeness.CLEAR
        return Likeness.FAINT if values.count(0) == 1 else None  # a start, counted from 0
    limit = 2 * len(values) + (min(numbers) if len(numbers) == len(sample) else 0)
    is_varied = 2 * len({number for number in numbers if number <= limit}) >= len(numbers)
    rising = sum(map(lt, sample, sample[1:])) / (len(sample) - 1)
    is_sorted = (
        len(numbers) >= SMALLEST_TOUR
        and len(numbers) >= len(sample) - 1
        and not 1 - _SORTED < rising < _SORTED
    )
    is_clear = is_varied and not is_sorted and (max(numbers) > 2 or holes)
    return Likeness.CLEAR if is_clear else Likeness.FAINT


def _readings(values: "array[int]", width: int, title: str, asked: Asked) -> Readings:
    grid = yield from _grid(values, width, asked)
    grid.doubts += size_doubts(title, grid.board)
    yield grid
    if len(values) <= MAX_GUESSED and not grid.board.holes:
        yield from _stand_ins(values, width, asked)
        yield from _without_margin(values, width, asked)
        yield from _without_echo(values, width, asked)
        if not mostly_jumps(in_rows(values, width)):
            yield from _runs(values, asked)


def _flat(values: "array[int]", asked: Asked) -> Readings:
    runs = _runs(values, asked)
    if first := next(runs, None):
        yield first
    else:
        width = (_widths(len(values), asked) or [len(values)])[0]
        yield (yield from _grid(values, width, asked, "flat"))
    yield from runs
    yield from _without_echo(values, NARROWEST, asked)


def _ragged(panel: Panel, asked: Asked) -> Readings:
    widths = list(map(len, panel.rows))
    usual = Counter(widths).most_common(1)[0][0]
    row, count = next((row, width) for row, width in enumerate(widths, 1) if width != usual)
    fault = Reason("check.ragged", line=panel.lines[0], row=row, count=count, usual=usual)
    board = whole_board(len(widths), usual)
    yield Damaged(board=board, reading=sentence("read_damaged"), fault=fault)
    yield from _runs(panel.values(), asked)


def _grid(values: "array[int]", width: int, asked: Asked, form: str = "grid") -> Job[Grid]:
    top, least = 0, 1 << 30
    for batch in batches(len(values)):
        top, least = max(top, max(values[batch])), min(least, min(values[batch]))
        yield TICK
    board = whole_board(len(values) // width, width)
    first, doubts = _first_number(values, board, top, least, asked)
    numbers, has_marks = values, False
    if least <= 0 or first != 1:
        numbers = array("i")
        for batch in batches(len(values)):
            numbers.extend([value + 1 - first if value >= first else 0 for value in values[batch]])
            yield TICK
    if least < first:
        # If empty squares are written in two ways, one is for holes and one for unvisited squares.
        has_marks = least != HOLE
        are_holes = least == HOLE or asked.marks_are_holes
        stated = (
            asked.board.holes if asked.board and str(asked.board) == str(board) else frozenset()
        )
        holes = [hole for hole in stated if not numbers[(hole[0] - 1) * width + hole[1] - 1]]
        for batch in batches(len(values) if are_holes and (least == HOLE or not stated) else 0):
            cells = enumerate(values[batch], batch.start)
            holes += [_square(cell, width) for cell, value in cells if value == least]
            yield TICK
        board = Board(board.rows, width, holes) if holes else board
    if top - first > board.size and 2 * len(values) > top:
        doubts += (sentence("doubt_cut_off", top=top, size=board.size),)
    if least == WORD:
        square = _square(values.index(WORD), width)
        doubts += () if square in board.holes else (Reason("check.doubt_word", square=square),)
    counts = {"holes": len(board.holes)} if board.holes else {}
    reading = sentence(
        f"read_{'holes' if counts else form}", board=str(board), first=first, **counts
    )
    return Grid(
        board=board,
        numbers=numbers,
        reading=reading,
        doubts=doubts,
        first_number=first,
        has_marks=has_marks,
    )


def _first_number(
    values: "array[int]", board: Board, top: int, least: int, asked: Asked
) -> tuple[int, tuple[Reason, ...]]:
    if least > 2 and top - least < len(values) and len(values) > SMALLEST_GRID:
        return least, (sentence("doubt_from_other", first=least),)
    if least > 0 or values.count(0) != 1:
        return 1, ()
    # A lone 0 may be the start, or the one square that the knight never reached.
    zero = _square(values.index(0), board.cols)
    if top == len(values) or (asked.board and zero in asked.board.holes):
        return 1, ()
    if 1 not in values:
        return 0, ()
    from_0 = 0, (Reason("check.doubt_from_1", (zero,), square=zero),)
    from_1 = 1, (Reason("check.doubt_from_0", (zero,), square=zero),)
    if is_jump(zero, _square(values.index(1), board.cols)):
        return from_0 if least == 0 else (0, ())
    # From 0 the first move is wrong. From 1 is better only if it leaves nothing else to blame.
    is_legal = len(values) > MAX_GUESSED or count_jumps(in_rows(values, board.cols)) == top - 1
    could_be_empty = asked.marks_are_holes or neighbours(board, zero)
    return from_1 if is_legal and could_be_empty and not BLANK < least < 0 else from_0


def _square(cell: int, width: int) -> Square:
    return cell // width + 1, cell % width + 1


def _stand_ins(values: "array[int]", width: int, asked: Asked) -> Iterator[Draft]:
    """A word for the first or the last number, or the move home written over the start."""
    top = max(values)
    numbers: tuple[int, ...]
    if values.count(WORD) == 1:
        cell, numbers, name = values.index(WORD), (1, 0, top + 1), "doubt_stand_in"
    elif top == len(values) + 1 and 1 not in values:
        cell, numbers, name = values.index(top), (1,), "doubt_home"
    else:
        return
    for number in numbers:
        mended = values[:]
        mended[cell] = number
        doubt = Reason(f"check.{name}", square=_square(cell, width), number=number, top=top)
        grid = finish(_grid(mended, width, asked))
        yield replace(grid, doubts=(doubt,), comes_home=name == "doubt_home", is_guess=True)


def _without_margin(values: "array[int]", width: int, asked: Asked) -> Iterator[Draft]:
    """A tour printed from an array larger than its board."""
    if len(values) - max(values) < NARROWEST or max(values) < SMALLEST_TOUR - 1:
        return
    rows = [row for row in in_rows(values, width) if max(row) > 0]
    cols = [col for col in range(width) if max(values[col::width]) > 0]
    inside = array("i", chain.from_iterable(row[cols[0] : cols[-1] + 1] for row in rows))
    if SMALLEST_TOUR <= len(inside) < len(values):
        grid = finish(_grid(inside, cols[-1] + 1 - cols[0], asked))
        doubt = sentence("doubt_margin", board=f"{len(values) // width}x{width}")
        yield replace(grid, doubts=(doubt,), is_guess=True)


def _without_echo(values: "array[int]", width: int, asked: Asked) -> Iterator[Draft]:
    """The size or the start that was typed may stand right before the numbers."""
    top = max(values)
    for skipped in (len(values) - top, len(values) - top - 1):
        if 0 < skipped <= width and len(values) <= MAX_GUESSED:
            for draft in _runs(values[skipped:], asked):
                doubt = sentence("doubt_skipped_first", count=skipped)
                yield replace(draft, doubts=(*draft.doubts, doubt), is_guess=True)


def _runs(values: "array[int]", asked: Asked) -> Iterator[Draft]:
    """The numbers in one run, wherever the lines were broken: a board, or the squares' places."""
    head = values[:MAX_GUESSED]
    widths = _widths(len(values), asked)
    if not widths or HOLE in head:
        return
    at = {number: cell for cell, number in enumerate(head) if number > 0}
    width = _best_width(widths, [at[n + 1] - at[n] for n in at if n + 1 in at])
    if mostly_jumps(in_rows(values, width)):
        yield finish(_grid(values, width, asked, "flat"))
    if len(values) <= MAX_GUESSED and (first := min(1, min(values))) >= 0:
        width = _best_width(widths, [b - a for a, b in pairwise(values)])
        squares = Squares(chain.from_iterable(_square(n - first, width) for n in values))
        if 2 * jump_share(squares) > 1:
            board = whole_board(len(values) // width, width)
            yield Route(
                board=board, squares=squares, reading=sentence("read_indexes", board=str(board))
            )


def _widths(count: int, asked: Asked) -> list[int]:
    """Of the boards with this many squares: the stated one first, and then the squarest."""
    sides = [side for side in range(isqrt(count), NARROWEST - 1, -1) if count % side == 0]
    stated = [asked.board.cols] if asked.board and asked.board.area == count else []
    return stated + [width for side in sides for width in (count // side, side)]


def _best_width(widths: list[int], leaps: list[int]) -> int:
    """A move goes one row and two places along the run, or two rows and one."""
    seen = Counter(map(abs, leaps))
    return max(
        widths, key=lambda w: sum(seen[leap] for leap in {w - 2, w + 2, 2 * w - 1, 2 * w + 1})
    )
