"""What is wrong with the first wrong push, and which bug is likely to have made it.

A bug in the moves is named only if the log goes on to be right by those faulty moves.
"""

from collections.abc import Iterator
from functools import partial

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
    if bad <= _EARLY:
        for cause, log, moves in _suspects(replay, route):
            trial = Replay(log, replay.setting)
            yield from trial.run(moves)
            if trial.right >= min(len(log), bad + _CONVINCING):
                return cause

    is_jumped_to = any(is_jump(origin, square) for origin in _origins(replay, route))
    if not replay.setting.has(square):
        is_hole = replay.setting.from_1(square) in replay.setting.board.holes
        return Reason("cause.no_bounds") if is_jumped_to and not is_hole else None
    if pushes[bad - 1 : bad + 2].count(square) == len(pushes[bad - 1 : bad + 2]):
        return Reason("cause.not_advanced")
    if square in route and is_jumped_to and _goes_on_from(pushes, bad):
        only_start = square == route[0] and _all_differ(pushes[bad : bad + 4])
        return Reason("cause.start_not_marked" if only_start else "cause.not_marked")
    return _cause_of_early_pop(replay)


def _origins(replay: Replay, route: list[Square]) -> list[Square]:
    """Where the wrong push may have come from: the top, or a square just popped."""
    return route[max(0, len(replay.stack) - 1) :][::-1]


def _suspects(replay: Replay, route: list[Square]) -> Iterator[tuple[Reason, list[Square], Moves]]:
    """Each with the log and the moves by which to test it."""
    setting, square = replay.setting, replay.pushes[replay.right]
    log = replay.pushes[: replay.right + _FOLLOWED]
    for wrap in WRAPS:
        yield Reason("cause.wraps"), log, partial(_wrapped_moves, setting, wrap)

    used = {offset_between(log[replay.parents[push]], log[push]) for push in range(1, replay.right)}
    unused = [jump for jump in JUMPS if jump not in used]
    for origin in _origins(replay, route):
        offset = offset_between(origin, square)
        if is_slip(offset):
            for meant in unused:
                offsets = [offset if jump == meant else jump for jump in JUMPS]
                cause = Reason("cause.wrong_offset", down=offset[0], right=offset[1])
                yield cause, log, partial(setting.moves, offsets=offsets)

    if len(log) < replay.right + _CONVINCING:
        return  # these two excuse any one skipped move, so they need more than that
    for start in setting.moves(log[0]):
        if start not in log:
            cause = Reason("cause.start_not_logged", square=setting.from_1(start))
            yield cause, [start, *log], setting.moves
    for lost in unused:
        cause = Reason("cause.lost_offset", down=lost[0], right=lost[1])
        yield cause, log, partial(setting.moves, offsets=[jump for jump in JUMPS if jump != lost])


def _wrapped_moves(setting: Setting, wrap: Wrap, square: Square) -> list[Square]:
    row, col = setting.from_1(square)
    shift = setting.first - 1
    landings = dict.fromkeys(
        wrap(setting.board, (row + down, col + right)) for down, right in JUMPS
    )
    return [(at[0] + shift, at[1] + shift) for at in landings if at in setting.board]


def _cause_of_early_pop(replay: Replay) -> Reason | None:
    pushes, bad = replay.pushes, replay.right
    below = [pushes[push] for push in replay.stack[:-1]]
    if not any(is_jump(origin, pushes[bad]) for origin in below):
        return None
    if len(pushes) <= replay.setting.board.size and _all_differ(pushes):
        was_skipped_as_seen = set(replay.untried[-1]) <= set(pushes[:bad])
        if was_skipped_as_seen:
            return Reason("cause.not_cleared")
    return Reason("cause.skips") if _goes_on_from(pushes, bad) else None


def _goes_on_from(pushes: list[Square], push: int) -> bool:
    """Whether the next push is a move from this one, if there is a next."""
    return all(is_jump(pushes[push], square) for square in pushes[push + 1 : push + 2])


def _all_differ(squares: list[Square]) -> bool:
    return len(set(squares)) == len(squares)
