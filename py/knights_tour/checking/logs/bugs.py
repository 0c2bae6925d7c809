"""What is wrong with the first wrong push, and which bug is likely to have made it.

A bug in the moves is named only if the log goes on to be right by those faulty moves.
"""

from collections.abc import Iterator
from functools import partial
from itertools import product

from ...model.board import Square
from ...model.jobs import Job
from ...model.reasons import Reason
from ..causes import JUMPS, WRAPS, Wrap, is_slip, offset_between
from ..reading.drafts import is_jump
from .replay import Moves, Replay, Setting

_EARLY = 2000  # a bug that shows later than this push is not in the moves
_FOLLOWED = 200  # pushes after the wrong one, on which a suspicion is tested
_CONVINCING = 20  # a program that reads outside its array is soon past explaining


def fault_of(replay: Replay) -> Reason:
    setting, push = replay.setting, replay.right + 1
    square = setting.from_1(replay.pushes[replay.right])
    if square not in setting.board:
        code = "log.on_hole" if square in setting.board.holes else "log.off_board"
        return Reason(code, push=push, square=square, board=str(setting.board))
    if not replay.stack:
        return Reason("log.after_end", (square,), push=push, square=square)

    route = [setting.from_1(each) for each in replay.route_to(replay.stack[-1])]
    top, marks = route[-1], (square, route[-1])
    if square in route:
        return Reason("log.on_stack", marks, push=push, square=square)
    if is_jump(top, square):
        return Reason("log.tried", marks, push=push, square=square, top=top)
    left = setting.from_1(replay.untried[-1][0])
    return Reason("log.no_jump", marks, push=push, square=square, top=top, left=left)


def cause_of_push(replay: Replay) -> Job[Reason | None]:
    pushes, bad = replay.pushes, replay.right
    if bad == 0:
        return None
    square, route = pushes[bad], replay.route_to(bad - 1)
    is_early_pop = any(is_jump(pushes[push], square) for push in replay.stack[:-1])
    if is_early_pop and _never_returns(replay):
        return Reason("cause.not_cleared")
    if bad <= _EARLY and (cause := (yield from _cause_in_moves(replay, route))):
        return cause

    is_jumped_to = any(is_jump(origin, square) for origin in _origins(replay, route))
    if not replay.setting.has(square):
        is_hole = replay.setting.from_1(square) in replay.setting.board.holes
        return Reason("cause.no_bounds") if is_jumped_to and not is_hole else None
    if set(pushes[bad - 1 : bad + 2]) == {square}:
        return Reason("cause.not_advanced")
    following = pushes[bad + 1 : bad + _CONVINCING]
    goes_on = not following or is_jump(square, following[0])
    if square in route and is_jumped_to:
        # With no marks at all, the knight soon goes round and round a few squares.
        is_circling = 2 * len(set(following)) < len(following)
        if square == route[0] and not is_circling:
            return Reason("cause.start_not_marked")
        return Reason("cause.not_marked") if goes_on else None
    if is_early_pop and _only_unwinds(replay, route):
        return Reason("cause.not_reset")
    return Reason("cause.skips") if is_early_pop and goes_on else None


def _never_returns(replay: Replay) -> bool:
    """No square is pushed twice, and the moves passed over lead to squares once pushed."""
    pushes = replay.pushes
    if len(pushes) > replay.setting.board.size or len(set(pushes)) < len(pushes):
        return False
    return set(replay.untried[-1]) <= set(pushes[: replay.right])


def _only_unwinds(replay: Replay, route: list[Square]) -> bool:
    """After the first pop, every new square is popped at once, so the stack only goes down."""
    rest = replay.pushes[replay.right : replay.right + _FOLLOWED]
    stack, tried = route[:-1], set[Square]()
    for square in rest:
        while stack and (square in tried or square in stack or not is_jump(stack[-1], square)):
            stack.pop()
            tried.clear()
        tried.add(square)
    return bool(stack) and len(rest) >= _CONVINCING and len(route) < replay.right


def _origins(replay: Replay, route: list[Square]) -> list[Square]:
    """Where the wrong push may have come from: a square just popped, or the top."""
    return route[max(0, len(replay.stack) - 1) :][::-1]


def _cause_in_moves(replay: Replay, route: list[Square]) -> Job[Reason | None]:
    """The suspect that explains most of the log; of equals, the first."""
    log = replay.pushes[: replay.right + _FOLLOWED]
    best, least_unexplained = None, max(0, len(log) - replay.right - _CONVINCING) + 1
    for cause, pushes, moves in _suspects(replay, route, log):
        trial = Replay(pushes, replay.setting)
        yield from trial.run(moves)
        if (unexplained := len(pushes) - trial.right) < least_unexplained:
            best, least_unexplained = cause, unexplained
    return best


def _suspects(
    replay: Replay, route: list[Square], log: list[Square]
) -> Iterator[tuple[Reason, list[Square], Moves]]:
    """Each with the pushes and the moves by which to test it."""
    setting = replay.setting
    for wrap in WRAPS:
        yield Reason("cause.wraps"), log, partial(_wrapped_moves, setting, wrap)

    used = {offset_between(log[replay.parents[at]], log[at]) for at in range(1, replay.right)}
    unused = [jump for jump in JUMPS if jump not in used]
    # These excuse almost any one wrong push, so they need more evidence than that.
    if len(log) >= replay.right + _CONVINCING:
        for start in setting.moves(log[0]):
            if start not in log:
                cause = Reason("cause.start_not_logged", square=setting.from_1(start))
                yield cause, [start, *log], setting.moves
        board = setting.board
        for edges in product((None, 1, board.rows), (None, 1, board.cols)):
            if any(edges):
                yield Reason("cause.tight_bounds"), log, partial(_moves_short_of, setting, *edges)
        for lost in unused:
            cause = Reason("cause.lost_offset", down=lost[0], right=lost[1])
            for twin in [], *([jump] for jump in JUMPS if jump != lost):
                yield cause, log, _moves_with(setting, lost, twin)

    offsets = [offset_between(origin, log[replay.right]) for origin in _origins(replay, route)]
    for offset, lost in product(filter(is_slip, offsets), unused):
        cause = Reason("cause.wrong_offset", down=offset[0], right=offset[1])
        yield cause, log, _moves_with(setting, lost, [offset])


def _moves_with(setting: Setting, lost: Square, instead: list[Square]) -> Moves:
    return partial(setting.moves, offsets=[jump for jump in JUMPS if jump != lost] + instead)


def _moves_short_of(
    setting: Setting, row: int | None, col: int | None, square: Square
) -> list[Square]:
    """Without those into one row and one column, which are counted from 1."""
    landings = ((at, setting.from_1(at)) for at in setting.moves(square))
    return [at for at, (its_row, its_col) in landings if its_row != row and its_col != col]


def _wrapped_moves(setting: Setting, wrap: Wrap, square: Square) -> list[Square]:
    row, col = setting.from_1(square)
    shift = setting.first - 1
    landings = dict.fromkeys(
        wrap(setting.board, (row + down, col + right)) for down, right in JUMPS
    )
    return [(at[0] + shift, at[1] + shift) for at in landings if at in setting.board]
