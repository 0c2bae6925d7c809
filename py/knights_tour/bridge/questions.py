"""Tasks that read what was typed, or what came in a link."""

from collections.abc import Callable
from typing import TypeVar

from ..model.board import DEFAULT_ORDER, Board, Square, read_square
from ..model.jobs import Progress
from ..model.limits import refuse_large_puzzle
from ..model.reasons import InputError, one_of
from ..parsing.boards import read_board, read_holes
from ..parsing.orders import read_order
from ..parsing.questions import read_puzzle
from ..proofs.starts import cannot_start, random_start
from ..search.ranking import METHODS, TIES
from .wire import Json, Task, board_of, reason_json

T = TypeVar("T")
_CHESSBOARD = Board(8, 8)


def read(args: Json) -> Json:
    """The question in a link's form, and the first bad value. Bad values fall back to defaults.

    Pairs are counted from `first`. With no start, one is picked at random.
    """
    first, closed = args.get("first", 1), bool(args.get("closed"))
    errors: list[Json] = []

    def field(key: str, reader: Callable[[str], T], default: T) -> T:
        try:
            return reader(args[key]) if args.get(key, "").strip() else default
        except InputError as error:
            errors.append({"key": key, "reason": reason_json(error.reason)})
            return default

    def read_end(text: str) -> Square:
        refuse_large_puzzle(board.area)
        return read_square(board, text, first)

    def read_puzzle_holes(text: str) -> Board:
        refuse_large_puzzle(whole.area)
        return read_holes(whole, text, first)

    def read_moves(text: str) -> str:
        moves = "".join(text.split())
        read_puzzle(board, start, moves=moves)
        return moves

    whole = field("board", read_board, _CHESSBOARD)
    board = field("holes", read_puzzle_holes, whole)
    chosen = field("start", lambda text: read_square(board, text, first), None)
    start = chosen or random_start(board, closed)
    end = field("end", read_end, None)
    holes = sorted(board.holes)
    question = {
        "board": str(board),
        "holes": ";".join(map(_link_form, holes)),
        "start": _link_form(start),
        "end": _link_form(end) if end else "",
        "moves": field("moves", read_moves, ""),
        "method": field("method", lambda text: one_of("method", text, METHODS), "auto"),
        "order": field("order", read_order, DEFAULT_ORDER),
        "ties": field("ties", lambda text: one_of("ties", text, TIES), "first"),
    }
    setup = {"rows": board.rows, "cols": board.cols, "holes": holes, "start": start, "end": end}
    return {"question": question, "setup": setup, "error": errors[0] if errors else None}


def locate(args: Json) -> Json:
    return {"square": read_square(read_board(args["board"]), args["text"], args["first"])}


def ruled_out(args: Json) -> Task:
    """The squares in view that cannot start a tour."""
    board, closed = board_of(args), bool(args.get("closed"))
    rows, cols = range(*args["rows"]), range(*args["cols"])
    squares = []
    for row in rows:
        for col in cols:
            if (row, col) in board and cannot_start(board, (row, col), closed):
                squares.append((row, col))
            yield Progress(row - rows.start, len(rows))
    return {"squares": squares}


def _link_form(square: Square) -> str:
    return f"{square[0]},{square[1]}"
