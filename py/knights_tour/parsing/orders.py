"""Reading an order of directions: eight digits, or a table of offsets."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model.board import DEFAULT_ORDER, DIRECTIONS, STEPS
from ..model.reasons import InputError, Reason, as_integer, quote

MAX_TABLE_LENGTH = 5000  # characters

_LOOKALIKES = str.maketrans("−–—、【】\r", "---,[]\n")  # those that NFKC leaves alone
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|(?://|#)[^\n]*", re.DOTALL)
# Text cannot show the order that a loop or a function takes.
_CODE = re.compile(
    r"\b(?:for|while|do|if|switch|case|def|function|procedure|return|lambda|sorted|reversed|set)\b"
    r"|\)\s*\{|\w\([^()]*\)|[^\W\d]\s*[-+]=?\s*\d|::-1|\[\d\][.\w]*\s*=\s*-?\d;",
    re.IGNORECASE,
)
_SET = re.compile(r"\{\s*\(")
_SIZE = re.compile(r"(?<=[\w\]])\s*\[[\w. ]*\]")  # as in dx[8]
_NUMBER = re.compile(r"(?:-\s?)?(?<!\w)\d{1,9}\b")
_NAME = re.compile(r"([^\W\d]\w*)[\"']?\s*(?::\s*(?:array|list)[^=]*=|[=:{])")
_COLUMN_NAME = re.compile(r"col|horiz|列|^d?c$", re.IGNORECASE)

Offset = tuple[int, int]


class FoundOrder(NamedTuple):
    order: str
    swapped: str  # the order if rows and columns are exchanged
    reading: Reason | None  # which part was taken as the row; None for plain digits


def read_order(text: str | int) -> str:
    return find_order(text).order


def find_order(text: str | int) -> FoundOrder:
    """From "34567812", from two lists of eight numbers, or from eight pairs."""
    if as_integer(text) is not None:
        text = quote(text)
    if not isinstance(text, str):
        raise InputError(Reason("order.digits", text=quote(text)))
    if len(text) > MAX_TABLE_LENGTH:
        raise InputError(Reason("order.program"))
    plain = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    digits = re.sub(r"[\s,\ufeff]", "", plain)
    if sorted(digits) == list(DEFAULT_ORDER):
        return _found(map(STEPS.__getitem__, digits), None)
    if re.fullmatch(r"-?\w*", digits) and len(digits) < 16:
        raise InputError(Reason("order.digits", text=quote(text)))
    if _CODE.search(code := _COMMENT.sub(" ", plain)):
        raise InputError(Reason("order.program"))
    return _from_table(_SIZE.sub("", code))


def _found(steps: Iterable[Offset], reading: Reason | None) -> FoundOrder:
    offsets = tuple(steps)
    order = "".join(DIRECTIONS[down, right] for down, right in offsets)
    swapped = "".join(DIRECTIONS[right, down] for down, right in offsets)
    return FoundOrder(order, swapped, reading)


def _from_table(table: str) -> FoundOrder:
    if _SET.search(table):
        raise InputError(Reason("order.set"))
    numbers = [int("".join(number.split())) for number in _NUMBER.findall(table)]
    if len(numbers) == 18:  # a program that counts directions from 1 has a dummy in front
        numbers = numbers[2:] if _is_in_pairs(table, numbers) else numbers[1:9] + numbers[10:]
    if len(numbers) != 16:
        raise InputError(Reason("order.count", count=len(numbers)))

    if _is_in_pairs(table, numbers):
        offsets = list(zip(numbers[::2], numbers[1::2], strict=True))
    else:
        offsets = list(zip(numbers[:8], numbers[8:], strict=True))
    for place, (a, b) in enumerate(offsets, 1):
        if (a, b) not in DIRECTIONS:
            raise InputError(Reason("order.no_move", place=place, a=a, b=b))
        if (a, b) in offsets[: place - 1]:
            raise InputError(Reason("order.twice", place=place, a=a, b=b))

    names = list(dict.fromkeys(_NAME.findall(table)))[-2:]
    if len(names) == 2 and _COLUMN_NAME.search(names[0]):
        return _found([(b, a) for a, b in offsets], Reason("order.named", rows=quote(names[1])))
    return _found(offsets, Reason("order.rows_first"))


def _is_in_pairs(table: str, numbers: Sequence[int]) -> bool:
    """Eight pairs, and not two lists. Brackets or lines say so, or else the knight does."""
    for between in r"[(){}\[\];]", "\n":
        groups = [part for part in re.split(between, table) if _NUMBER.search(part)]
        if len(groups) in (2, len(numbers) // 2):
            return len(groups) > 2
    pairs = zip(numbers[::2], numbers[1::2], strict=True)
    lists = zip(numbers, numbers[len(numbers) // 2 :], strict=False)
    return len(DIRECTIONS.keys() & pairs) >= len(DIRECTIONS.keys() & lists)
