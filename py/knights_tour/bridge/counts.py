"""The tasks behind "How many?". Counts travel as text, since they outgrow JavaScript's numbers."""

from ..counting import count_each_start, count_tours, describe
from ..model.board import read_square
from .memory import Memory
from .wire import Json, Task, board_of, reason_json


def count(args: Json, _: Memory) -> Task:
    board, closed = board_of(args), bool(args.get("closed"))
    start = read_square(board, args["start"]) if args.get("start") else None
    total = yield from count_tours(board, start, closed)
    return {"reason": reason_json(describe(board, start, closed, total))}


def count_each(args: Json, _: Memory) -> Task:
    counts = yield from count_each_start(board_of(args), bool(args.get("closed")))
    return {"counts": [{"square": square, "count": str(counts[square])} for square in counts]}
