"""Whether one reading is a tour, and if not, its first wrong number."""

from array import array
from itertools import islice

from ..model.board import Square
from ..model.jobs import Job, Progress
from ..model.reasons import Reason
from .reading.drafts import BATCH, Damaged, Draft, Grid, Route, batches, is_jump, sentence
from .report import Numbered, Report, Sparse

_NOWHERE = -1


def judge(draft: Draft) -> Job[Report]:
    if isinstance(draft, Grid):
        return (yield from _judge_grid(draft))
    if isinstance(draft, Route):
        return (yield from _judge_route(draft))
    assert isinstance(draft, Damaged)
    nothing = Numbered(draft.board.cols, Sparse(), array("i"))
    return Report(draft.board, nothing, draft.fault, draft.reading)


def _judge_grid(grid: Grid) -> Job[Report]:
    size, cols, numbers = grid.board.size, grid.board.cols, grid.numbers
    route = array("i", [_NOWHERE]) * size
    repeated, twin, top = size + 1, _NOWHERE, 0
    for batch in batches(len(numbers)):
        for cell, number in enumerate(numbers[batch], batch.start):
            if number > top:
                top = number
            if 0 < number <= size:
                if route[number - 1] == _NOWHERE:
                    route[number - 1] = cell
                elif number < repeated:
                    repeated, twin = number, cell
        yield Progress(batch.stop, 2 * len(numbers))

    legal = yield from _legal_length(route, repeated - 1, cols)
    cell = route[legal] if legal < size else _NOWHERE
    del route[legal:]
    layout, number = Numbered(cols, numbers, route), legal + 1
    if legal == size or (top == legal > 0 and repeated > size):
        return _verdict(grid, layout)
    before = (layout.square_at(legal),) if legal else ()
    if cell == _NOWHERE:
        return _verdict(grid, layout, Reason("check.missing", before, number=number))
    square = _square(cell, cols)
    if number < repeated:
        return _verdict(grid, layout, _no_jump(number, layout.square_at(legal), square))
    other = _square(twin, cols)
    if before and is_jump(before[0], square):
        square, other = other, square  # the likelier culprit first
    fault = Reason("check.repeated", (square, other), number=number, square=square, other=other)
    return _verdict(grid, layout, fault)


def _legal_length(route: "array[int]", limit: int, cols: int) -> Job[int]:
    if not limit or route[0] == _NOWHERE:
        return 0
    row, col = divmod(route[0], cols)
    for batch in batches(limit - 1):
        for legal, cell in enumerate(route[batch.start + 1 : batch.stop + 1], batch.start + 1):
            next_row, next_col = cell // cols, cell % cols
            if (next_row - row) * (next_col - col) not in (2, -2) or cell == _NOWHERE:
                return legal
            row, col = next_row, next_col
        yield Progress(limit + batch.stop, 2 * limit)
    return limit


def _judge_route(draft: Route) -> Job[Report]:
    board = draft.board
    rows, cols, holes = board.rows, board.cols, board.holes
    is_sparse = rows * cols > 16 * (draft.length + len(holes)) + 256
    numbers = Sparse() if is_sparse else array("i", [0]) * (rows * cols)
    layout = Numbered(cols, numbers, array("q" if is_sparse else "i"))
    route, fault, last = layout.route, None, None
    squares = enumerate(draft.squares, 1)
    for done in range(0, draft.length, BATCH):
        for number, square in islice(squares, BATCH):
            row, col = square
            cell = (row - 1) * cols + col - 1
            is_inside = 0 < row <= rows and 0 < col <= cols and square not in holes
            is_free = is_inside and not numbers[cell]
            if is_free:
                numbers[cell] = number
            if fault:
                continue  # the rest is only numbered, to be shown
            if is_free and (last is None or is_jump(last, square)):
                route.append(cell)
                last = square
            elif number == draft.length == board.size + 1 and square == layout.square_at(1):
                draft.comes_home = True
            else:
                fault = _wrong_step(draft, number, last, square, numbers[cell] if is_inside else 0)
        yield Progress(done, draft.length)
    return _verdict(draft, layout, fault)


def _wrong_step(
    draft: Route, number: int, last: Square | None, square: Square, found: int
) -> Reason:
    """`found` is the number on that square, or 0 if the board has no such square."""
    before = (last,) if last else ()
    if not found:
        return Reason("check.off_board", before, number=number, square=draft.as_printed(square))
    if last and found == number:
        return _no_jump(number, last, square)
    return Reason("check.revisit", (square, *before), number=number, square=square, other=found)


def _no_jump(number: int, origin: Square, square: Square) -> Reason:
    marks = (square, origin)
    return Reason(
        "check.no_jump", marks, number=number, square=square, before=number - 1, origin=origin
    )


def _verdict(draft: Draft, layout: Numbered, fault: Reason | None = None) -> Report:
    board, legal = draft.board, len(layout.route)
    unfinished = is_closed = False
    if fault is None:
        start, last = layout.square_at(1), layout.square_at(legal)
        is_closed = legal == board.size > 2 and is_jump(last, start)
        if legal < board.size:
            unfinished = True
            fault = Reason("check.unfinished", (last,), number=legal, square=last, size=board.size)
        elif draft.comes_home and not is_closed:
            fault = Reason("check.not_home", (start, last), square=last, start=start)
    return Report(
        board,
        layout,
        fault or sentence("closed" if is_closed else "open", board=str(board)),
        draft.reading,
        draft.doubts,
        valid=fault is None,
        is_closed=is_closed,
        bad_number=legal + 1 if fault else None,
        unfinished=unfinished,
    )


def _square(cell: int, cols: int) -> Square:
    return cell // cols + 1, cell % cols + 1
