"""What Check says about a log of pushes."""

from array import array
from dataclasses import dataclass
from functools import partial

from ...model.board import Square
from ...model.jobs import Job, Progress, as_part, as_share
from ...model.reasons import Reason, pair_name, whole_number
from ...model.tour import Tour
from ..asked import Asked
from ..reading.drafts import batches, is_jump
from ..report import Numbered, Report, Sparse
from .bugs import cause_of_push, fault_of
from .following import search_followed
from .lines import Log
from .replay import Replay
from .settings import best_replay

_REPLAYED, _DESCRIBED = 50, 100  # per cent of the work


@dataclass(slots=True, repr=False, eq=False, kw_only=True)
class LogReport(Report):
    """`valid` means a correct search as far as it goes, and `bad_number` counts pushes.

    The layout is the first tour, or else the stack after the last right push.
    """

    replay: Replay

    @property
    def pushes(self) -> int:
        return len(self.replay.pushes)

    @property
    def tour(self) -> Tour | None:
        has_tour = self.valid and self.replay.first_tour is not None
        return Tour(self.board, self.layout) if has_tour else None

    def route_at(self, push: int) -> list[Square]:
        """The stack after a push, the start being 1. From a wrong push on, it stays as it was."""
        push = min(whole_number("push", push, self.pushes), self.replay.right)
        return list(map(self.replay.setting.from_1, self.replay.route_to(push - 1)))


def judge_log(log: Log, asked: Asked) -> Job[LogReport]:
    replay, doubts = yield from as_share(
        range(_REPLAYED), _DESCRIBED, best_replay(log.pushes, asked)
    )
    if log.may_be_cut and _may_have_lost_a_digit(replay):
        replay, doubts = yield from best_replay(log.pushes[:-1], asked)
        doubts.append(Reason("log.doubt_cut"))
    if len(replay.starts) > 1 and replay.starts[1] + 1 < len(replay.pushes):
        doubts.append(Reason("log.doubt_restart", push=replay.starts[1] + 1))

    board, first = replay.setting
    how = "log.read" if asked.board else "log.read_inferred"
    headline, message = _verdict(replay)
    report = LogReport(
        board,
        (yield from as_part(Progress(_REPLAYED, _DESCRIBED), _layout(replay))),
        message,
        Reason(how, count=len(replay.pushes), board=str(board), first=first),
        headline,
        tuple(doubts),
        valid=replay.is_right,
        line=log.first_line,
        notation="zero" if first == 0 else "one",
        replay=replay,
    )
    describe = _describe_right if replay.is_right else _describe_wrong
    yield from as_share(range(_REPLAYED, _DESCRIBED), _DESCRIBED, describe(report, asked))
    _name_squares(report)
    return report


def _may_have_lost_a_digit(replay: Replay) -> bool:
    """Only the last push is wrong, and one more digit would make it right."""
    if replay.right != len(replay.pushes) - 1 or not replay.stack:
        return False
    row, col = replay.pushes[-1]
    return any(at[0] == row and str(at[1]).startswith(str(col)) for at in replay.untried[-1])


def _verdict(replay: Replay) -> tuple[Reason, Reason]:
    """The headline and the message."""
    count = len(replay.pushes)
    if not replay.is_right:
        return Reason("log.head_wrong", push=replay.right + 1), fault_of(replay)
    if replay.first_tour is not None:
        return Reason("log.head_tour"), Reason("log.tour", push=replay.first_tour + 1)
    if not any(replay.untried):
        return Reason("log.head_exhausted"), Reason("log.exhausted", count=count)
    return Reason("log.head_right"), Reason("log.right", count=count)


def _layout(replay: Replay) -> Job[Numbered]:
    shows_tour = replay.is_right and replay.first_tour
    route = replay.route_to(shows_tour or replay.right - 1)
    layout = Numbered(replay.setting.board.cols, Sparse(), array("q"))
    for batch in batches(len(route)):
        for row, col in map(replay.setting.from_1, route[batch]):
            layout.route.append((row - 1) * layout.cols + col - 1)
            layout.numbers[layout.route[-1]] = len(layout.route)
        yield Progress(batch.stop, len(route))
    return layout


def _describe_right(report: LogReport, asked: Asked) -> Job[None]:
    start, last = report.layout.square_at(1), report.layout.square_at(report.legal_length)
    is_full = report.legal_length == report.board.size
    report.is_closed = is_full and is_jump(last, start)
    if asked.closed and is_full and not report.is_closed:
        report.doubts += (Reason("check.not_closed", (last, start), square=last, start=start),)
    if shortfall := asked.other_start(report.board, report.route_at(1)[0]):
        report.headline, report.message, report.wrong_squares = shortfall
        report.valid = False
    report.search = yield from search_followed(report.replay, asked.closed)


def _describe_wrong(report: LogReport, asked: Asked) -> Job[None]:
    report.bad_number = report.replay.right + 1
    report.wrong_squares = report.message.marks[:1]
    if report.legal_length:
        report.last_good = report.layout.square_at(report.legal_length)
    report.cause = yield from cause_of_push(report.replay)
    is_too_large = any(doubt.code == "log.doubt_size" for doubt in report.doubts)
    if is_too_large and report.cause and report.cause.code == "cause.tight_bounds":
        report.cause = None  # the edge that it avoids may only be one of the guessed board
    if report.cause is None or report.cause.code == "cause.skips":
        report.doubts += (Reason("log.doubt_whole" if asked.board else "log.doubt_whole_board"),)


def _name_squares(report: LogReport) -> None:
    """Have the report's sentences count as the log does."""
    naming = partial(pair_name, report.replay.setting.first)
    report.message = report.message.named_by(naming)
    report.headline = report.headline.named_by(naming)
    report.doubts = tuple(doubt.named_by(naming) for doubt in report.doubts)
    report.cause = report.cause and report.cause.named_by(naming)
