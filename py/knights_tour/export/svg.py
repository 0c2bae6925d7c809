"""A route drawn as SVG, fit for a report."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ..model.board import Board, Square
from ..model.reasons import InputError, Reason

MAX_PICTURE_SIDE = 300
MAX_NUMBERED_SIDE = 32
MAX_CHEQUERED_SIDE = 100

LIGHT, DARK, HOLE, FRAME = "#f5efe0", "#e2d3b8", "#a09a90", "#4a4640"
ROUTE, START, INK, PAPER = "#2f6b43", "#1f4e8c", "#26231e", "#fff"

# One square is 100 units wide, and the centre of (row, col) lies at (100 * col, 100 * row).
_SQUARE = 100
_EDGE = _SQUARE // 2
_DISC = 31


def svg(board: Board, squares: Iterable[Square], closed: bool) -> str:
    """The board with the route on it. As boards grow, numbers go first, then squares."""
    side = max(board.rows, board.cols)
    if side > MAX_PICTURE_SIDE:
        raise InputError(Reason("export.picture", board=str(board), limit=MAX_PICTURE_SIDE))
    route = list(squares)
    pixels = min(64, 2100 // side)  # to a square
    lettering = max(24, 2 * side)  # grows with the board, to stay legible when shrunk to a page
    margin = lettering * 5 // 2
    width, height = (count * _SQUARE + 2 * margin for count in (board.cols, board.rows))
    corner = _EDGE - margin
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" '
        f'width="{width * pixels // _SQUARE}" height="{height * pixels // _SQUARE}" '
        f'viewBox="{corner} {corner} {width} {height}" '
        f'font-family="Helvetica,Arial,sans-serif" text-anchor="middle">',
        f"<title>{Reason('export.title', board=str(board))}</title>",
        f'<rect x="{corner}" y="{corner}" width="{width}" height="{height}" fill="{PAPER}"/>',
        *_squares(board, chequered=side <= MAX_CHEQUERED_SIDE),
        *_coordinates(board, lettering),
    ]
    if route and side <= MAX_NUMBERED_SIDE:
        parts += [*_line(route, closed, 5), *_numbers(route)]
    elif route:
        parts += [*_line(route, closed, 14), *_ends(route, radius=side * 4 // 5 + 10)]
    return "\n".join([*parts, "</svg>"])


def _squares(board: Board, chequered: bool) -> Iterator[str]:
    width, height = board.cols * _SQUARE, board.rows * _SQUARE
    area = f'x="{_EDGE}" y="{_EDGE}" width="{width}" height="{height}"'
    yield f'<rect {area} fill="{LIGHT}"/>'
    if chequered:
        # Under the even-odd rule, alternate rows and alternate columns cancel where they cross.
        rows = [f"{_corner(row, 1)}h{width}v100h-{width}z" for row in range(2, board.rows + 1, 2)]
        cols = [f"{_corner(1, col)}v{height}h100v-{height}z" for col in range(2, board.cols + 1, 2)]
        yield f'<path fill="{DARK}" fill-rule="evenodd" d="{"".join(rows + cols)}"/>'
    if board.holes:
        holes = "".join(f"{_corner(*hole)}h100v100h-100z" for hole in sorted(board.holes))
        yield f'<path fill="{HOLE}" d="{holes}"/>'
    yield f'<rect {area} fill="none" stroke="{FRAME}" stroke-width="2"/>'


def _corner(row: int, col: int) -> str:
    return f"M{col * _SQUARE - _EDGE} {row * _SQUARE - _EDGE}"


def _coordinates(board: Board, size: int) -> Iterator[str]:
    side = max(board.rows, board.cols)
    every = 1 if side <= MAX_NUMBERED_SIDE else 5 if side <= MAX_CHEQUERED_SIDE else 20
    yield f'<g font-size="{size}" fill="{FRAME}">'
    for col in sorted({1, *range(every, board.cols + 1, every)}):
        yield _text(col * _SQUARE, _EDGE - size, size, col)
    for row in sorted({1, *range(every, board.rows + 1, every)}):
        yield _text(_EDGE - size * 6 // 5, row * _SQUARE, size, row)
    yield "</g>"


def _line(route: Sequence[Square], closed: bool, width: int) -> Iterator[str]:
    # Drawn in whole squares and scaled up, which keeps a long route's text short.
    steps = "".join([f"l{b[1] - a[1]} {b[0] - a[0]}" for a, b in pairwise(route)])
    (row, col), (last_row, last_col) = route[0], route[-1]
    yield (
        f'<g transform="scale({_SQUARE})" fill="none" stroke="{ROUTE}" '
        f'stroke-width="{width / _SQUARE}" stroke-linejoin="round">'
    )
    yield f'<path d="M{col} {row}{steps}"/>'
    if closed:
        yield f'<path d="M{last_col} {last_row}L{col} {row}" stroke-dasharray=".14 .1"/>'
    yield "</g>"


def _numbers(route: Sequence[Square]) -> Iterator[str]:
    """Each number stands on a disc, so that no line crosses it out."""
    size = {1: 34, 2: 32, 3: 27, 4: 22}[len(str(len(route)))]
    yield f'<g fill="{PAPER}" stroke="{ROUTE}" stroke-width="2">'
    for row, col in route[1:-1]:
        yield f'<circle cx="{col * _SQUARE}" cy="{row * _SQUARE}" r="{_DISC}"/>'
    yield "</g>"
    yield from _ends(route, _DISC + 4)
    yield f'<g font-size="{size}" fill="{INK}">'
    for number, (row, col) in enumerate(route, 1):
        style = f' fill="{PAPER}" font-weight="bold"' if number in (1, len(route)) else ""
        yield _text(col * _SQUARE, row * _SQUARE, size, number, style)
    yield "</g>"


def _ends(route: Sequence[Square], radius: int) -> Iterator[str]:
    """The start is a disc and the end a square: they differ without their colours too."""
    rim = f'stroke="{PAPER}" stroke-width="{radius // 12}"'
    if len(route) > 1:
        y, x = (part * _SQUARE - radius for part in route[-1])
        size = 2 * radius
        yield f'<rect x="{x}" y="{y}" width="{size}" height="{size}" fill="{ROUTE}" {rim}/>'
    y, x = (part * _SQUARE for part in route[0])
    yield f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{START}" {rim}/>'


def _text(x: int, y: int, size: int, number: int, style: str = "") -> str:
    # Centred by hand, since word processors ignore dominant-baseline.
    return f'<text x="{x}" y="{y + size * 36 // 100}"{style}>{number}</text>'
