"""A route drawn as SVG: a dark line on a quiet board, fit for a report or a wall."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ..model.board import Board, Square
from ..model.notation import FILES
from ..model.reasons import InputError, Reason, one_of

VIEWS = ("numbers", "both", "line")

MAX_PICTURE_SIDE = 300
MAX_DOTTED_SIDE = 20
MAX_NUMBERED_SIDE = 32
MAX_CHEQUERED_SIDE = 100

PAPER, LIGHT, DARK, OUTLINE = "#fff", "#fbf8ef", "#f0e9d5", "#cfc4a6"
INK, START, AXES = "#1b2a41", "#1f6bd0", "#6b6353"

# One square is 100 units wide, and the centre of (row, col) lies at (100 * col, 100 * row).
_SQUARE = 100
_EDGE = _SQUARE // 2
# By how many digits the last number has. A move passes 44 units from the centres beside it,
# and each of these stays within 34.
_NUMBER_SIZES = {1: 40, 2: 37, 3: 31, 4: 25}
_NUMBER_RADIUS = 34
_SHORT_OF_NUMBER = 15  # for each square that a move goes down or across: 34 units along it


def svg(
    board: Board,
    squares: Iterable[Square],
    closed: bool,
    first: int = 1,
    *,
    view: str = "both",
    names: bool = False,
) -> str:
    """The board with the route on it, as its numbers, its line or both.

    The axes count from `first`, or with `names` are chess files and ranks. A board too large
    for numbers gets the line, and one too wide for files gets counted axes.
    """
    one_of("view", view, VIEWS)
    side = max(board.rows, board.cols)
    if side > MAX_PICTURE_SIDE:
        raise InputError(Reason("export.picture", board=str(board), limit=MAX_PICTURE_SIDE))
    route = list(squares)
    pixels = min(64, 2100 // side)  # to a square
    lettering = max(22, side * 3 // 2)  # grows with the board, to be legible when shrunk to a page
    margin = lettering * 3
    width, height = (count * _SQUARE + 2 * margin for count in (board.cols, board.rows))
    corner = _EDGE - margin
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" '
        f'width="{width * pixels // _SQUARE}" height="{height * pixels // _SQUARE}" '
        f'viewBox="{corner} {corner} {width} {height}" '
        f'font-family="Helvetica,Arial,sans-serif" text-anchor="middle" '
        f'stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{Reason('export.title', board=str(board))}</title>",
        f'<rect x="{corner}" y="{corner}" width="{width}" height="{height}" fill="{PAPER}"/>',
        *_board(board, side),
        *_axes(board, lettering, first, names and board.cols <= len(FILES)),
    ]
    if route and (view == "line" or side > MAX_NUMBERED_SIDE):
        parts += _line(route, closed, side)
    elif route:
        parts += _moves_between_numbers(route, closed) if view == "both" else []
        parts += _numbers(route)
    return "\n".join([*parts, "</svg>"])


def _board(board: Board, side: int) -> Iterator[str]:
    """Holes are cut out, so that a shaped board shows its shape. Drawn in whole squares."""
    rows, cols = board.rows, board.cols
    yield f'<g transform="translate(-{_EDGE} -{_EDGE}) scale({_SQUARE})">'
    yield f'<path fill="{LIGHT}" d="M1 1h{cols}v{rows}h-{cols}z"/>'
    if side <= MAX_CHEQUERED_SIDE:
        # Under the even-odd rule, alternate rows and alternate columns cancel where they cross.
        stripes = [f"M1 {row}h{cols}v1h-{cols}z" for row in range(2, rows + 1, 2)]
        stripes += [f"M{col} 1v{rows}h1v-{rows}z" for col in range(2, cols + 1, 2)]
        fading = ' opacity=".5"' if side > MAX_NUMBERED_SIDE else ""  # small squares would flicker
        yield f'<path fill="{DARK}"{fading} fill-rule="evenodd" d="{"".join(stripes)}"/>'
    if board.holes:
        holes = "".join(f"M{col} {row}h1v1h-1z" for row, col in sorted(board.holes))
        yield f'<path fill="{PAPER}" d="{holes}"/>'
    width = max(2, side // 8) / _SQUARE
    yield f'<path fill="none" stroke="{OUTLINE}" stroke-width="{width}" d="{_outline(board)}"/>'
    yield "</g>"


def _outline(board: Board) -> str:
    """The sides that have a square on one hand only: the frame, with each hole's sides toggled."""
    rows, cols = range(1, board.rows + 1), range(1, board.cols + 1)
    sides = {(row, col, "h") for row in (1, rows.stop) for col in cols}
    sides |= {(row, col, "v") for row in rows for col in (1, cols.stop)}
    for row, col in board.holes:
        sides ^= {(row, col, "h"), (row + 1, col, "h"), (row, col, "v"), (row, col + 1, "v")}
    return "".join(f"M{col} {row}{along}1" for row, col, along in sorted(sides))


def _axes(board: Board, size: int, first: int, names: bool) -> Iterator[str]:
    side = max(board.rows, board.cols)
    every = 1 if side <= MAX_NUMBERED_SIDE else 5 if side <= MAX_CHEQUERED_SIDE else 20
    yield f'<g font-size="{size}" fill="{AXES}">'
    for row in range(1, board.rows + 1):
        label = board.rows + 1 - row if names else row - 1 + first
        if row == (board.rows if names else 1) or label % every == 0:
            yield _text(_EDGE - size * 13 // 10, row * _SQUARE, size, label)
    below = board.rows * _SQUARE + _EDGE + size * 11 // 10
    for col in range(1, board.cols + 1):
        label = col if names else col - 1 + first
        if col == 1 or label % every == 0:
            yield _text(col * _SQUARE, below, size, FILES[col - 1] if names else label)
    yield "</g>"


def _line(route: Sequence[Square], closed: bool, side: int) -> Iterator[str]:
    """The start is a disc and an open end a square: they differ without their colours too."""
    width = min(4 + side // 7, 14)
    (row, col), (last_row, last_col) = route[0], route[-1]
    # Drawn in whole squares and scaled up, which keeps a long route's text short.
    steps = "".join([f"l{b[1] - a[1]} {b[0] - a[0]}" for a, b in pairwise(route)])
    yield f'<g transform="scale({_SQUARE})" fill="none" stroke="{INK}">'
    yield f'<path stroke-width="{width / _SQUARE}" d="M{col} {row}{steps}{"z" * closed}"/>'
    if side <= MAX_DOTTED_SIDE:
        dots = "".join([f"M{col} {row}h0" for row, col in route])  # round caps, with no length
        yield f'<path stroke-width="{(width + 8) / _SQUARE}" d="{dots}"/>'
    yield "</g>"
    radius = 10 + side * 3 // 5
    if len(route) > 1 and not closed:
        style = f'fill="{PAPER}" stroke="{INK}" stroke-width="{max(width, radius // 4)}"'
        yield _box((last_row, last_col), radius * 3 // 4, style)
    yield _start(route[0], radius)


def _moves_between_numbers(route: Sequence[Square], closed: bool) -> Iterator[str]:
    style = f'fill="none" stroke="{INK}" stroke-width="3" stroke-opacity=".75"'
    yield f'<path {style} d="{"".join([_shortened(a, b) for a, b in pairwise(route)])}"/>'
    if closed:
        yield f'<path {style} stroke-dasharray="7 9" d="{_shortened(route[-1], route[0])}"/>'


def _shortened(origin: Square, landing: Square) -> str:
    """A move that stops short of the numbers at its ends."""
    down, right = landing[0] - origin[0], landing[1] - origin[1]
    x = origin[1] * _SQUARE + right * _SHORT_OF_NUMBER
    y = origin[0] * _SQUARE + down * _SHORT_OF_NUMBER
    reach = _SQUARE - 2 * _SHORT_OF_NUMBER
    return f"M{x} {y}l{right * reach} {down * reach}"


def _numbers(route: Sequence[Square]) -> Iterator[str]:
    size = _NUMBER_SIZES[len(str(len(route)))]
    if len(route) > 1:
        yield _box(route[-1], _NUMBER_RADIUS - 2, f'fill="{PAPER}" stroke="{INK}" stroke-width="3"')
    yield _start(route[0], _NUMBER_RADIUS)
    yield f'<g font-size="{size}" fill="{INK}">'
    for number, (row, col) in enumerate(route, 1):
        style = f' fill="{PAPER}" font-weight="bold"' if number == 1 else ""
        yield _text(col * _SQUARE, row * _SQUARE, size, number, style)
    yield "</g>"


def _start(square: Square, radius: int) -> str:
    y, x = (part * _SQUARE for part in square)
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{START}"/>'


def _box(square: Square, radius: int, style: str) -> str:
    y, x = (part * _SQUARE - radius for part in square)
    size = 2 * radius
    return f'<rect x="{x}" y="{y}" width="{size}" height="{size}" rx="{radius // 3}" {style}/>'


def _text(x: int, y: int, size: int, label: int | str, style: str = "") -> str:
    # Centred by hand, since word processors ignore dominant-baseline.
    return f'<text x="{x}" y="{y + size * 36 // 100}"{style}>{label}</text>'
