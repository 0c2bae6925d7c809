"""Where the board lies in its array, which may be larger, and the verdict on the moves there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ...model.asked import Asked
from ...model.board import Board, Square
from ...model.jobs import Job
from ...model.jumps import is_jump
from ...model.questions import Question, which_board
from ...programs.trace import Trace
from ..searches import Finding, SearchReport, judge_search
from .moves import Moves

_CHESSBOARD = Board(8)
_LARGEST = 100  # side


@dataclass
class Search:
    moves: Moves
    board: Board
    report: SearchReport
    question: Question | None = None  # if a slip in the bounds would look the same

    @property
    def start(self) -> Square:
        return self.report.tree.pushes[0]

    @property
    def is_clean(self) -> bool:
        return not (self.report.fault or self.report.suspicion)

    @property
    def only_walks(self) -> bool:
        """It never goes back, and ends in a dead end."""
        return self.moves.is_whole and self.report.is_stuck

    @property
    def never_goes_back(self) -> bool:
        """It may start again, though."""
        return all(depth in (1, before + 1) for before, depth in pairwise(self.moves.depths))

    @property
    def leaves_moves_untried(self) -> bool:
        """At its end, as far as that was seen."""
        report, tree = self.report, self.report.tree
        if report.fault or (report.suspicion and not report.is_pruning):
            return True
        if not self.moves.is_whole:
            return False
        chain = tree.chain(tree.tops[-1])
        route = [tree.pushes[push] for push in chain]
        tried = {(tree.parents[push], tree.pushes[push]) for push in tree.entered}
        return not report.is_pruning and any(
            (push, move) not in tried and move not in route[:depth]
            for depth, push in enumerate(chain)
            for move in tree.moves(route[depth])
        )

    @property
    def finding(self) -> Finding | None:
        """What is wrong, if the moves were seen well enough to say."""
        found = self.report.fault or self.report.suspicion
        is_sure = found and (found.cause or found.message.code == "log.loops")
        has_start = (
            self.report.fault or self.moves.marks[0].value != 2 or not self.moves.is_numbered
        )
        return found if is_sure and has_start and self.moves.is_reliable else None


def judge_moves(
    moves: Moves, trace: Trace, typed: Sequence[int], printed: Board | None, asked: Asked
) -> Job[Search]:
    moves = _with_unmarked_start(moves, typed)
    search = yield from _on_likeliest_board(moves, trace, typed, printed, asked)
    # A start that is never stored looks like a free square that the first push passes over.
    row, col = search.moves.pushes[0]
    pushed = set(search.report.tree.pushes)
    unused = [at for at in search.report.tree.moves(search.start) if at not in pushed]
    if search.report.suspicion and len(unused) == 1 and search.board.size == len(pushed) + 1:
        start = unused[0][0] + row - search.start[0], unused[0][1] + col - search.start[1]
        other = yield from _on_likeliest_board(_from(start, moves), trace, typed, printed, asked)
        return other if other.is_clean else search
    return search


def _on_likeliest_board(
    moves: Moves, trace: Trace, typed: Sequence[int], printed: Board | None, asked: Asked
) -> Job[Search]:
    """The board that is expected, unless the moves show that they are on another."""
    squares = set(moves.pushes[1:])
    rows, cols = (
        [part for part in parts if part >= 0] or [0]
        for parts in zip(*squares or [(0, 0)], strict=True)
    )
    corner = min(rows), min(cols)
    own = Board(min(_LARGEST, max(rows) + 1 - corner[0]), min(_LARGEST, max(cols) + 1 - corner[1]))
    _, *declared = trace.sites[moves.marks[-1].site]

    has_edges = 2 * len(squares) >= own.area >= 12
    # Where the moves do not show the board to be smaller, a small array is the board.
    fills_array = min(map(min, moves.pushes)) == 0 and (
        not has_edges or [own.rows, own.cols] == declared
    )
    is_small = fills_array and 3 <= min(declared) <= max(declared) < _CHESSBOARD.rows
    expected = (
        printed or asked.board or (Board(declared[0], declared[1]) if is_small else _CHESSBOARD)
    )
    # The first row is 0, or 1, or 2 inside a border: the least that leaves room for the last.
    first = min(*corner, max(0, max(rows) + 1 - expected.rows, max(cols) + 1 - expected.cols))
    usual = yield from _judge(moves, expected, (first, first), asked)
    if usual.report.fault and has_edges and own.rows <= expected.rows and own.cols <= expected.cols:
        # Rows may be counted from 1 and columns from 0, as in a dict of lists.
        apart = max(0, max(rows) + 1 - expected.rows), max(0, max(cols) + 1 - expected.cols)
        if not (shifted := (yield from _judge(moves, expected, apart, asked))).report.fault:
            usual = shifted
    is_full = len(squares) + 1 == own.area
    if printed or not has_edges or own == expected or (usual.is_clean and not is_full):
        return usual

    other = yield from _judge(moves, own, corner, asked)
    is_meant = [own.rows, own.cols] == declared or {own.rows, own.cols}.issubset(typed)
    side = max(own.rows, own.cols)
    if not is_meant and corner[0] != corner[1] and own.rows != own.cols:
        # Nobody counts rows from 1 and columns from 0 on purpose.
        return (yield from _judge(moves, Board(side), (min(corner),) * 2, asked))
    is_near = max(abs(own.rows - expected.rows), abs(own.cols - expected.cols)) == 1
    if is_near and not is_meant and asked.board:
        return usual
    if not is_meant and (is_near or own.rows != own.cols):
        other.question = which_board("log_board", own, expected if is_near else Board(side))
    return other


def _judge(moves: Moves, board: Board, corner: Square, asked: Asked) -> Job[Search]:
    squares = [(row + 1 - corner[0], col + 1 - corner[1]) for row, col in moves.pushes]
    report = yield from judge_search(squares, board, 1, moves.depths, asked.closed, names=False)
    return Search(moves, board, report)


def _with_unmarked_start(moves: Moves, typed: Sequence[int]) -> Moves:
    """If the first number written is 2, the start is the typed square that is a move away."""
    pushes, marks = moves.pushes, moves.marks
    if marks[0].value != 2 or moves.empty != 0 or not moves.is_numbered:
        return moves
    pairs = pairwise(typed)
    squares = {(row + shift, col + shift) for row, col in pairs for shift in (-1, 0, 1)}
    starts = [square for square in squares if is_jump(square, pushes[0]) and min(square) >= 0]
    return _from(starts[0], moves) if len(starts) == 1 else moves


def _from(start: Square, moves: Moves) -> Moves:
    """The same moves, after a start that was never stored."""
    first = moves.marks[0]
    return replace(
        moves,
        pushes=[start, *moves.pushes],
        depths=[1, *(depth + 1 for depth in moves.depths)],
        marks=[first._replace(value=first.value - moves.is_numbered, address=0), *moves.marks],
        clears={push + 1: site for push, site in moves.clears.items()},
    )
