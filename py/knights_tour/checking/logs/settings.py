"""A log names neither its board nor its first row. Try the likely ones, and keep the best."""

from collections.abc import Iterator
from contextlib import suppress

from ...model.board import Board, Square, read_square
from ...model.jobs import Job, Progress
from ...model.limits import MAX_SIDE
from ...model.reasons import InputError, Reason
from ..asked import Asked
from ..reading.drafts import batches
from .replay import Replay, Setting

_CHESSBOARD = Board(8)
_BORDERED = 2  # the first row of a board that is kept inside a border two squares wide


def best_replay(pushes: list[Square], asked: Asked) -> Job[tuple[Replay, list[Reason]]]:
    """The likeliest setting in which the log is right, or else the one in which most of it is."""
    squares: dict[Square, None] = {}
    for batch in batches(len(pushes)):
        squares |= dict.fromkeys(pushes[batch])
        yield Progress(0, len(pushes))
    settings = yield from _likely_settings(list(squares), asked)
    replays = []
    for setting in settings:
        replays.append(Replay(pushes, setting, asked.closed))
        yield from replays[-1].run()
        if replays[-1].is_right:
            break
    best = max(replays, key=lambda replay: replay.right)
    if best.first_tour is not None and not best.is_right:
        # The start of a second search may by chance have passed for a push of the first.
        again = Replay(pushes, best.setting, asked.closed)
        yield from again.run(stops_at_tours=True)
        best = again if again.right > best.right else best

    doubts = []
    for rival in _rivals(best, settings, asked):
        other = Replay(pushes, rival)
        yield from other.run()
        if other.is_right:
            doubts.append(Reason("log.doubt_setting", board=str(rival.board), first=rival.first))
            break
    if not asked.board and _may_lack_an_edge(best):
        doubts.insert(0, Reason("log.doubt_edge", board=str(best.setting.board)))
    return best, doubts + (yield from _doubt_of_size(best, asked))


def _likely_settings(squares: list[Square], asked: Asked) -> Job[list[Setting]]:
    """The likeliest first."""
    lowest = min(map(min, squares))
    firsts = [0, 1] if lowest < 1 else [1, 0, _BORDERED] if lowest == _BORDERED else [1, 0]
    if asked.board:
        settings = [Setting(asked.board, first) for first in firsts]
    else:
        settings = []
        corners = yield from _corners(squares)
        for first in firsts:
            settings += [Setting(board, first) for board in _boards(corners, first)]
        # A board that the log mostly fills is likelier than one of which it uses a corner.
        settings.sort(key=lambda setting: not _fills(squares, setting, corners[-1]))
    settings.sort(key=lambda setting: not _starts_as_asked(squares[0], setting, asked))
    return list(dict.fromkeys(settings))


def _corners(squares: list[Square]) -> Job[list[Square]]:
    """The furthest row and column so far, each time that either grows."""
    corners = [squares[0]]
    for batch in batches(len(squares)):
        for row, col in squares[batch]:
            if row > corners[-1][0] or col > corners[-1][1]:
                corners.append((max(row, corners[-1][0]), max(col, corners[-1][1])))
        yield Progress(0, len(squares))
    return corners


def _boards(corners: list[Square], first: int) -> Iterator[Board]:
    yield _CHESSBOARD
    for row, col in reversed(corners[-3:]):  # the last to stretch the board may be wrong pushes
        rows, cols = row + 1 - first, col + 1 - first
        if min(rows, cols) > 0 and max(rows, cols) <= MAX_SIDE:
            yield Board(max(rows, cols))
            yield Board(rows, cols)


def _fills(squares: list[Square], setting: Setting, corner: Square) -> bool:
    board = setting.board
    reaches_edges = setting.from_1(corner) == (board.rows, board.cols)
    return reaches_edges and 2 * len(squares) > board.area >= 12  # 3x4 is the smallest with a tour


def _starts_as_asked(start: Square, setting: Setting, asked: Asked) -> bool:
    with suppress(InputError):  # this board has no such square
        if asked.start is not None:
            return read_square(setting.board, asked.start) == setting.from_1(start)
    return False


def _rivals(best: Replay, settings: list[Setting], asked: Asked) -> list[Setting]:
    """Settings that a right log may fit as well. A pop beside an edge soon rules them out."""
    if not best.is_right or best.first_tour is not None:
        return []
    board, first = best.setting
    rivals = settings[settings.index(best.setting) + 1 :]
    if not asked.board and max(board.rows, board.cols) < MAX_SIDE:
        larger = Board(board.rows + 1, board.cols), Board(board.rows, board.cols + 1)
        rivals += [Setting(each, first) for each in larger]
    if _starts_as_asked(best.pushes[0], best.setting, asked):
        return [rival for rival in rivals if rival.first == first]
    return rivals


def _may_lack_an_edge(best: Replay) -> bool:
    """A program that never enters an edge of a chessboard looks right on a smaller board."""
    board = best.setting.board
    ends_on_tour = best.first_tour == len(best.pushes) - 1  # on a chessboard, it would go on
    return (board.rows, board.cols) in ((7, 7), (7, 8), (8, 7)) and not ends_on_tour


def _doubt_of_size(best: Replay, asked: Asked) -> Job[list[Reason]]:
    """A program that runs off a chessboard looks like a right one on a larger board."""
    board, first = best.setting
    if asked.board or best.first_tour is not None or max(board.rows, board.cols) <= 8:
        return []
    if min(board.rows, board.cols) > 9 and 2 * len(best.stack) > board.area:
        return []  # it fills that board, and is off by more than one
    on_chessboard = Replay(best.pushes, Setting(_CHESSBOARD, first))
    yield from on_chessboard.run()
    is_other = on_chessboard.right != best.right
    return [Reason("log.doubt_size", push=on_chessboard.right + 1)] if is_other else []
