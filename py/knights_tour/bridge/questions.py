"""Tasks that read what was typed, or what came in a link."""

import re
from collections.abc import Callable
from typing import TypeVar

from ..model.board import DEFAULT_ORDER, Board, Square, direction_between, moves_along, read_square
from ..model.jobs import Progress
from ..model.limits import refuse_large_puzzle
from ..model.notation import NAME, plain
from ..model.puzzle import Puzzle
from ..model.reasons import InputError, Reason, one_of, quote, whole_number
from ..parsing.boards import read_board, read_holes
from ..parsing.orders import find_order, read_order
from ..parsing.questions import random_start, read_puzzle
from ..parsing.styles import MAX_SEED
from ..proofs.starts import cannot_start
from ..search.ranking import METHODS, TIES
from ..styles import STYLES
from .memory import Memory
from .solving import MAX_LISTED
from .wire import Json, Task, board_of, reason_json

T = TypeVar("T")

# The least and the most that each number may be.
_NUMBERS = {"seed": (0, MAX_SEED), "n": (1, MAX_LISTED), "tours": (1, 100_000), "rate": (1, 10**15)}
_NUMBER = re.compile(r"(\d{1,16})(?:e(\d{1,2}))?")  # as in 100000000 or 1e8
_CHESSBOARD = Board(8, 8)
_EVERY = "every", "all", "全部", "所有", "每个"  # in place of an assignment's start
_OWN = "own"  # the method that is the rule kept in this browser


class _Fields:
    """Reads the question's keys one by one. A bad value falls back to its default."""

    def __init__(self, args: Json) -> None:
        self._args = args
        self.error: Json | None = None  # about the first bad value
        self.note: Reason | None = None

    def first(self, key: str) -> int:
        """What is typed counts as the user does. A link counts from 1."""
        return int(self._args.get("first", 1)) if self.is_typed(key) else 1

    def is_typed(self, key: str) -> bool:
        return key in self._args.get("typed", ())

    def text(self, key: str) -> str:
        return str(self._args.get(key, "")).strip()

    def read(self, key: str, reader: Callable[[str], T], default: T) -> T:
        try:
            return reader(self.text(key)) if self.text(key) else default
        except InputError as error:
            # What was right until the board changed gives way. What was just typed does not.
            depends_on_board = key in ("holes", "start", "end", "moves")
            if depends_on_board and self._args.get("gives_way") and not self.is_typed(key):
                self.note = self.note or Reason(f"page.dropped_{key}")
            else:
                self.error = self.error or {"key": key, "reason": reason_json(error.reason)}
            return default

    def square(self, key: str, board: Board) -> Square | None:
        return self.read(key, lambda text: read_square(board, text, self.first(key)), None)

    def choice(self, key: str, choices: tuple[str, ...], default: str) -> str:
        return self.read(key, lambda text: one_of(key, text, choices), default)

    def number(self, key: str) -> str:
        return self.read(key, lambda text: str(_read_number(key, text)), "")


def read(args: Json, _: Memory) -> Json:
    """The question in a link's form, and the first bad value."""
    fields = _Fields(args)

    def read_puzzle_holes(text: str) -> Board:
        refuse_large_puzzle(whole.area)
        return read_holes(whole, text, fields.first("holes"))

    def read_end(text: str) -> Square:
        refuse_large_puzzle(board.area)
        return read_square(board, text, fields.first("end"))

    def read_moves(text: str) -> str:
        moves = "".join(plain(text).split())
        read_puzzle(board, start or random_start(board, moves=moves), moves=moves)
        return moves

    whole = fields.read("board", read_board, _CHESSBOARD)
    board = fields.read("holes", read_puzzle_holes, whole)
    is_every = not args.get("needs_start", True) and plain(fields.text("start")) in _EVERY
    start = None if is_every else fields.square("start", board)
    written = start and ("name" if NAME.fullmatch(plain(fields.text("start"))) else "pair")
    end = fields.read("end", read_end, None)
    start_gave_way = fields.text("start") and not start
    moves = "" if start_gave_way else fields.read("moves", read_moves, "")
    if not start and args.get("needs_start", True):
        start = random_start(board, bool(args.get("closed")), end, moves)

    if start and args.get("click"):
        start, moves = _after_click(fields, read_puzzle(board, start, moves=moves), args["click"])

    question = {
        # A square means nothing without its board, so one that is stated states the board too.
        "board": str(board) if fields.text("board") or start or board.holes else "",
        "holes": ";".join(map(_link_form, sorted(board.holes))),
        "start": _EVERY[0] if is_every else _link_form(start),
        "end": _link_form(end),
        "moves": moves,
        "method": _OWN
        if fields.text("method") == _OWN
        else fields.choice("method", METHODS, "auto"),
        "order": fields.read("order", read_order, DEFAULT_ORDER),
        "ties": fields.choice("ties", TIES, "first"),
        "style": fields.choice("style", STYLES, ""),
        **{key: fields.number(key) for key in _NUMBERS},
    }
    if fields.is_typed("order") and fields.text("order") and not fields.error:
        fields.note = fields.note or find_order(fields.text("order")).reading
    note = reason_json(fields.note)
    return {"question": question, "written": written, "error": fields.error, "note": note}


def _after_click(fields: _Fields, game: Puzzle, click: list[int]) -> tuple[Square, str]:
    """In Play, a click is a move. Before the first move, any other square becomes the start."""
    square, route = (click[0], click[1]), game.route
    if square in game.board and square not in route and direction_between(route[-1], square):
        route += (square,)
    elif len(route) == 1 and square in game.board:
        route = (square,)
    elif square != route[-1]:  # which is the second of a double click
        fields.note = Reason("page.visited" if square in route else "page.no_move", square=square)
    return route[0], moves_along(route)


def locate(args: Json, _: Memory) -> Json:
    return {"square": read_square(read_board(args["board"]), args["text"], args["first"])}


def ruled_out(args: Json, _: Memory) -> Task:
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


def _read_number(key: str, text: str) -> int:
    least, most = _NUMBERS[key]
    found = _NUMBER.fullmatch(re.sub(r"[,\s]", "", plain(text)))
    number = int(found[1]) * 10 ** int(found[2] or 0) if found else quote(text)
    return whole_number(key, number, most, least)


def _link_form(square: Square | None) -> str:
    return f"{square[0]},{square[1]}" if square else ""
