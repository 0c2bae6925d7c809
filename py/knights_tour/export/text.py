"""A tour as text, in pieces. `check` reads every one of these formats back."""

from collections.abc import Iterator
from itertools import islice

from ..model.board import Board
from ..model.reasons import one_of
from ..model.tour import HOLE, Tour, grid_text, layout_of, row_pieces
from .svg import MAX_NUMBERED_SIDE, svg
from .svg import VIEWS as VIEWS

FORMATS = ("grid", "list", "csv", "json", "svg")
JSON_VERSION = 1

_LINES_A_PIECE = 2000


def render(
    tour: Tour, format: str, first: int = 1, *, view: str = "both", names: bool = False
) -> Iterator[str]:
    """The text, ending in a newline. A list and a picture count rows and columns from `first`.

    `view` and `names` are for the picture: see `svg`.
    """
    one_of("view", view, VIEWS)
    match one_of("format", format, FORMATS):
        case "grid":
            return grid_text(tour)
        case "list":
            return _list(tour, first)
        case "csv":
            return _csv(tour)
        case "json":
            return _json(tour)
        case _:
            picture = svg(tour.board, tour, tour.is_closed, first, view=view, names=names)
            return _with_json(picture, tour)


def text_size(tour: Tour, format: str) -> int:
    """About how many bytes `render` would write, without writing them."""
    board = tour.board
    pair = len(f"{board.rows},{board.cols}\n")
    match one_of("format", format, FORMATS):
        case "grid" | "csv":
            return board.rows * board.cols * (len(str(tour.length)) + 1)
        case "list":
            return board.rows * board.cols * pair
        case "json":
            return 110 + tour.length + len(board.holes) * (pair + 2)
        case _:
            numbered = max(board.rows, board.cols) <= MAX_NUMBERED_SIDE
            outline = 22 * (board.rows + board.cols) + 30 * len(board.holes)
            return 2000 + tour.length * (56 if numbered else 6) + outline


def _list(tour: Tour, first: int) -> Iterator[str]:
    shift = first - 1
    if tour.board.holes:  # the squares alone would not tell a hole from a square left out
        holes = " ".join(f"{row + shift},{col + shift}" for row, col in sorted(tour.board.holes))
        yield f"# board {tour.board}, counted from {first}, holes {holes}\n"
    squares = iter(tour)
    while piece := list(islice(squares, _LINES_A_PIECE)):
        yield "".join([f"{row + shift},{col + shift}\n" for row, col in piece])


def _csv(tour: Tour) -> Iterator[str]:
    for row in range(1, tour.board.rows + 1):
        gap = ""
        for numbers in row_pieces(tour, row):
            yield gap + ",".join([str(number or HOLE) for number in numbers])
            gap = ","
        yield "\n"


def _json(tour: Tour) -> Iterator[str]:
    """One line, so that many tours make JSON Lines. Written by hand, so that it streams."""
    row, col = tour.square_at(1)
    yield (
        f'{{"format":"knights-tour","version":{JSON_VERSION},"board":"{tour.board}",'
        f'"holes":[{_json_holes(tour.board)}],"start":[{row},{col}],'
        f'"closed":{str(tour.is_closed).lower()},"moves":"'
    )
    yield from layout_of(tour).move_chunks()
    yield '"}\n'


def _json_holes(board: Board) -> str:
    return ",".join(f"[{row},{col}]" for row, col in sorted(board.holes))


def _with_json(picture: str, tour: Tour) -> Iterator[str]:
    """The picture carries the tour's JSON, which is what `check` reads."""
    picture = picture.removesuffix("</svg>")
    return iter([picture, "<metadata>", *_json(tour), "</metadata>\n</svg>\n"])
