"""The ways to read a list of squares: where each route ends, and which board it is on."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from math import isqrt
from typing import NamedTuple

from ...model.board import Board, Square
from ...model.jobs import Job, Progress, finish
from ...model.limits import MAX_SIDE
from .blocks import Listing
from .drafts import (
    BATCH,
    MAX_GUESSED,
    SMALLEST_TOUR,
    TICK,
    Draft,
    Found,
    Likeness,
    Route,
    batches,
    jump_share,
    sentence,
    whole_board,
)
from .lines import Kind
from .titles import Header, size_doubts, stated_size


class Frame(NamedTuple):
    """A rectangle of printed pairs, both parts counted from `first`."""

    first: int
    height: int
    width: int

    @property
    def size(self) -> int:
        return self.height * self.width

    def holds(self, pair: Square) -> bool:
        return 0 <= pair[0] - self.first < self.height and 0 <= pair[1] - self.first < self.width


def read_listing(listing: Listing, header: Header | None = None) -> Iterator[Progress | Found]:
    if header:
        frame = Frame(header.first, header.board.rows, header.board.cols)
        route = _route(listing, range(len(listing)), frame, header.board)
        yield Found(listing.lines[0], iter([route]))
        return
    _sort_by_step(listing)
    yield from _drop_repeated_origins(listing)
    everything = range(len(listing))
    bounds = yield from _bounds(listing, everything)
    for span in _routes(listing, bounds.size):
        if likeness := _likeness(listing, span):
            frame = bounds if span == everything else (yield from _bounds(listing, span))
            route = _route(listing, span, _board_for(listing, span, frame))
            drafts = chain([route], _without_echo(listing, span))
            yield Found(listing.lines[span.start], drafts, likeness)
        yield TICK


def _sort_by_step(listing: Listing) -> None:
    """A stack is printed last step first, and an array row by row."""
    steps = listing.steps
    if not SMALLEST_TOUR <= len(steps) == len(listing) <= MAX_GUESSED:
        return
    order = sorted(range(len(steps)), key=steps.__getitem__)
    if all(steps[index] == step for step, index in enumerate(order, min(steps))):
        squares = [listing.square(index) for index in order]
        if jump_share(squares) >= jump_share(list(listing.squares(range(len(listing))))):
            listing.values = array("i", chain.from_iterable(squares))


def _drop_repeated_origins(listing: Listing) -> Job[None]:
    """In "a1-b3 b3-c5" each move names again the square that the last one reached."""
    joints = range(2, min(len(listing), 40), 2)
    repeats = sum(listing.square(index) == listing.square(index - 1) for index in joints)
    if repeats < 2 or repeats * 2 < len(joints):
        return
    values, lines = array("i"), array("i")
    for index, line in enumerate(listing.lines):
        if index % 2 or not index or listing.square(index) != listing.square(index - 1):
            values.extend(listing.square(index))
            lines.append(line)
        if index % BATCH == 0:
            yield TICK
    listing.values, listing.lines = values, lines


def _bounds(listing: Listing, span: range) -> Job[Frame]:
    """The least rectangle, from 0 or from 1, that holds the squares."""
    least, last_row, last_col = MAX_SIDE, 0, 0
    for batch in batches(len(span)):
        values = listing.values[2 * (span.start + batch.start) : 2 * (span.start + batch.stop)]
        least = min(least, min(values))
        last_row, last_col = max(last_row, max(values[::2])), max(last_col, max(values[1::2]))
        yield TICK
    first = int(least > 0 or listing.kind is Kind.NAMES)
    if least == 2 and SMALLEST_TOUR <= (last_row - 1) * (last_col - 1) <= len(span):
        first = 2  # an array with a fence two squares thick, as some textbooks have it
    height, width = (min(max(1, last + 1 - first), MAX_SIDE) for last in (last_row, last_col))
    return Frame(first, height, width)


def _routes(listing: Listing, size: int) -> Iterator[range]:
    """Far more squares than the board has are many routes."""
    total, lines = len(listing), listing.lines
    one_a_line = lines[0] == lines[min(SMALLEST_TOUR, total) - 1] != lines[-1]
    if one_a_line and _first_line_is_a_tour(listing, size):
        yield from _each_line(lines)
        return
    if total * 2 <= size * 3 or size < SMALLEST_TOUR:
        yield range(total)
        return
    comes_home = total % (size + 1) == 0 and listing.square(size) == listing.square(0)
    begin = 0
    while begin < total:
        end = min(total, begin + size + comes_home)
        if size <= MAX_GUESSED:  # a route that stopped early shows where the next one starts
            squares = list(listing.squares(range(begin, end)))
            if squares[0] in squares[2:size]:
                again = squares.index(squares[0], 2)
                if squares[again + 1 : again + 2] == squares[1:2]:
                    end = begin + again
        yield range(begin, end)
        begin = end


def _each_line(lines: "array[int]") -> Iterator[range]:
    begin = 0
    while begin < len(lines):
        end = bisect_right(lines, lines[begin], begin)
        yield range(begin, end)
        begin = end


def _first_line_is_a_tour(listing: Listing, size: int) -> bool:
    first = next(_each_line(listing.lines))
    if len(listing) <= size + 3:
        return False
    if len(first) > MAX_GUESSED:
        return len(first) * 2 > size
    return len(first) * 2 > finish(_bounds(listing, first)).size


def _likeness(listing: Listing, span: range) -> Likeness | None:
    sample = list(listing.squares(span[:100]))
    if len(sample) == 1:
        return Likeness.TRIVIAL if sample[0] in ((0, 0), (1, 1)) else None
    share = jump_share(sample)
    if len(sample) >= 4 and share >= 0.5:
        return Likeness.CLEAR
    return Likeness.FAINT if share >= 0.5 or len(sample) >= SMALLEST_TOUR else None


def _board_for(listing: Listing, span: range, bounds: Frame) -> Frame:
    """A list does not say what its board is, unless it fills its bounds."""
    length = len(span) - _comes_home(listing, span)
    if length == bounds.size:
        return bounds
    sample = list(listing.squares(span[:MAX_GUESSED]))

    def strays(frame: Frame) -> int:
        return sum(not frame.holds(pair) for pair in sample)

    side, shapes = isqrt(length), []
    if stated := stated_size(listing.title):
        shapes += [stated, stated[::-1]]
    if side * side == length >= SMALLEST_TOUR:
        shapes.append((side, side))
    firsts = (1,) if listing.kind is Kind.NAMES else (bounds.first, 0, 1)
    frames = [Frame(first, *shape) for shape in shapes for first in firsts]
    if frames and strays(best := min(frames, key=strays)) <= min(2, length // SMALLEST_TOUR):
        return best
    if length * 4 >= bounds.size * 3 and length >= SMALLEST_TOUR:
        return bounds
    side = max(bounds.height, bounds.width)
    if side < 8 and length * 2 < max(side, 5) ** 2:
        side = 8  # too few squares to tell, so a chessboard
    return Frame(bounds.first, side, side)


def _comes_home(listing: Listing, span: range) -> bool:
    return len(span) > 3 and listing.square(span[0]) == listing.square(span[-1])


def _route(listing: Listing, span: range, frame: Frame, board: Board | None = None) -> Route:
    pairs, shift = listing.squares(span), 1 - frame.first
    if listing.kind is Kind.NAMES:
        board = whole_board(frame.width, frame.height)
        squares = ((frame.width + 1 - rank, file) for file, rank in pairs)
        reading = sentence("read_names", board=str(board))
    else:
        board = board or whole_board(frame.height, frame.width)
        squares = ((row + shift, col + shift) for row, col in pairs)
        reading = sentence("read_pairs", board=str(board), first=frame.first)

    def as_printed(square: Square) -> str:
        row, col = square
        if listing.kind is Kind.NAMES:
            return f"{chr(ord('a') + col - 1)}{frame.width + 1 - row}"
        return f"({row - shift}, {col - shift})"

    doubts = size_doubts(listing.title, board)
    if len(span) < board.size and not board.holes and not stated_size(listing.title):
        doubts += (sentence("doubt_board", board=str(board)),)
    return Route(
        board=board,
        squares=list(squares),
        notation="chess" if listing.kind is Kind.NAMES else "one" if frame.first else "zero",
        reading=reading,
        doubts=doubts,
        as_printed=as_printed,
    )


def _without_echo(listing: Listing, span: range) -> Iterator[Draft]:
    """The size or the start that was typed may stand right above the list."""
    for count in (1, 2):
        rest = span[count:]
        if SMALLEST_TOUR <= len(rest) <= MAX_GUESSED:
            frame, start = finish(_bounds(listing, rest)), listing.square(rest[0])
            echoes = (start, (frame.height, frame.width), (frame.width, frame.height))
            if all(pair in echoes for pair in listing.squares(span[:count])):
                doubt = sentence("doubt_skipped_first", count=2 * count)
                yield replace(_route(listing, rest, frame), doubts=(doubt,), is_guess=True)
