"""Between JSON and the package's own types."""

from collections.abc import Generator
from typing import Any

from ..messages import templates
from ..model.board import DEFAULT_ORDER, Board, Square, read_square
from ..model.features import MAX_FEATURE_SQUARES
from ..model.limits import MAX_PUZZLE_SQUARES
from ..model.puzzle import Puzzle
from ..model.reasons import Reason, Value
from ..model.tour import Tour
from ..parsing.boards import read_board, read_holes
from ..parsing.questions import read_puzzle, read_strategy
from ..search.ranking import Strategy
from ..styles.remarks import remarks

Json = dict[str, Any]
Task = Generator[Any, None, Json]

_LARGEST_EXACT = 2**53  # in JavaScript


def board_of(args: Json) -> Board:
    """Arguments have the names and the forms of a link's keys."""
    return read_holes(read_board(args.get("board") or "8x8"), args.get("holes", ""))


def puzzle_of(args: Json) -> Puzzle:
    end, closed = args.get("end") or None, bool(args.get("closed"))
    return read_puzzle(board_of(args), args["start"], end, closed, args.get("moves", ""))


def end_of(args: Json, board: Board) -> Square | None:
    return read_square(board, args["end"]) if args.get("end") else None


def strategy_of(args: Json) -> Strategy:
    return read_strategy(
        args.get("method") or "auto",
        args.get("order") or DEFAULT_ORDER,
        args.get("ties") or "first",
    )


def reason_json(reason: Reason | None) -> Json | None:
    """The page fills in the values itself, in its own language and notation."""
    if reason is None:
        return None
    return {
        "code": reason.code,
        "values": {name: _value_json(value) for name, value in reason.values.items()},
        "marks": reason.marks,
        "picture": reason.picture and reason.picture._asdict(),
        "text": templates(reason.code),
    }


def reason_of(sent: Json) -> Reason:
    """A sentence that the page was given, and has sent back."""
    return Reason(sent["code"], **{name: _value_of(each) for name, each in sent["values"].items()})


def _value_json(value: Value) -> Any:
    if isinstance(value, list):  # in JSON, a bare list is a square
        return {"items": list(map(_value_json, value))}
    if isinstance(value, int) and value > _LARGEST_EXACT:
        return f"{value:,}"
    return reason_json(value) if isinstance(value, Reason) else value


def _value_of(sent: Any) -> Value:
    if isinstance(sent, dict):
        return list(map(_value_of, sent["items"])) if "items" in sent else reason_of(sent)
    value: Value = (sent[0], sent[1]) if isinstance(sent, list) else sent
    return value


def tour_json(tour: Tour | None) -> Json | None:
    """A small tour goes whole. Of a large one, the page later asks for what is in view."""
    if tour is None:
        return None
    small = tour.board.rows * tour.board.cols <= MAX_PUZZLE_SQUARES
    return {
        "length": tour.length,
        "closed": tour.is_closed,
        "start": tour.square_at(1),
        "end": tour.square_at(tour.length),
        "moves": tour.moves() if small else None,
        "squares": list(tour) if small else None,
        "features": _features(tour) if tour.length <= MAX_FEATURE_SQUARES else None,
    }


def _features(tour: Tour) -> Json:
    said = list(map(reason_json, remarks(tour)))
    return {"crossings": tour.crossings, "turns": tour.turns, "remarks": said}
