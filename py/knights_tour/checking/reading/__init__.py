"""Find the tours in a text, however a program printed them.

text      bytes become small pieces of tidy text
lines     each line is a row of numbers, some squares, or words (fixed_width parts fused numbers)
blocks    neighbouring lines make a Table of rows or a Listing of squares
columns   boards side by side are parted, and bands of columns joined
tables    a Table is cut into boards (grids) and columns of steps (steps)
routes    a Listing is cut into routes
drafts    each tour comes out as one or more Drafts; judging them is not done here
"""

import re
from collections.abc import Iterator

from ...model.jobs import Progress
from .blocks import Listing, Table, gather
from .columns import rearranged
from .drafts import Found
from .fixed_width import separated
from .lines import Kind, Line, parse
from .routes import read_listing
from .tables import read_table
from .text import pieces
from .titles import HEADER, Header, read_header

# Our own exports say what they are, and need no guessing.
_OWN = re.compile(r'"format"\s{0,9}:\s{0,9}"knights-tour"|# board \d')
_SEARCHED = 200_000  # characters between two yields


def read(text: str) -> Iterator[Progress | Found]:
    """Every tour in the text. Progress is in characters."""
    begin = searched = 0
    line, header = 1, None
    is_picture = "<svg" in text[:1000]
    while searched < len(text):
        own = _OWN.search(text, searched, searched + _SEARCHED + 50)
        if own is None:
            searched += _SEARCHED
            yield Progress(begin, len(text))
            continue
        is_json = own[0].startswith('"')
        stated = HEADER.match(text, own.start())
        if not is_json and not stated:
            searched = own.end()
            continue
        start = max(begin, text.rfind("{", begin, own.start())) if is_json else own.start()
        if not is_picture:
            yield from _read_plain(text, begin, start, line, header)
        line += text.count("\n", begin, start)
        if stated:
            header, end = read_header(stated), stated.end()
        else:
            from .records import read_record  # json is slow to import, and seldom needed

            header, end = None, _record_end(text, own.end())
            yield Found(line, iter([read_record(text[start:end])]))
        line += text.count("\n", start, end)
        begin = searched = end
        yield Progress(begin, len(text))
    if not is_picture:
        yield from _read_plain(text, begin, len(text), line, header)


def _record_end(text: str, inside: int) -> int:
    """After the closing brace, or, in a record that was cut short, before the next one."""
    following = text.find("{", inside)
    limit = len(text) if following < 0 else following
    return text.find("}", inside, limit) + 1 or limit


def _read_plain(
    text: str, begin: int, end: int, number: int, header: Header | None
) -> Iterator[Progress | Found]:
    for item in rearranged(gather(separated(_lines(text, begin, end, number)))):
        if isinstance(item, Table):
            yield from read_table(item)
        elif isinstance(item, Listing):
            yield from read_listing(item, header if item.kind is Kind.PAIRS else None)
            header = None
        else:
            yield item


def _lines(text: str, begin: int, end: int, number: int) -> Iterator[Progress | Line]:
    is_cut = False
    for piece, position in pieces(text, begin, end):
        *whole, rest = piece.split("\n")
        for part in [*whole, rest] if rest else whole:
            lines = parse(part, number)
            if is_cut and not part.lstrip().startswith(("[", "(", "{")):
                lines[0] = lines[0]._replace(continues=True)
            yield from lines
            number, is_cut = number + 1, False
        if rest:
            number, is_cut = number - 1, True
        yield Progress(position, len(text))
