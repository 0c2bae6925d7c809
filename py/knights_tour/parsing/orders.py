"""Reading an order of directions: eight digits, or the offsets in a student's program."""

import re
import unicodedata

from ..model.board import DEFAULT_ORDER, DIRECTIONS
from ..model.reasons import InputError, Reason, quote

_LONGEST_PASTE = 2000


def read_order(text: str) -> str:
    """From "34567812", two offset arrays (row steps first) or a list of (row, col) pairs."""
    if isinstance(text, str) and len(text) <= _LONGEST_PASTE:
        plain = unicodedata.normalize("NFKC", text).replace("−", "-")
        digits = re.sub(r"[\s,]", "", plain)
        if sorted(digits) == list(DEFAULT_ORDER):
            return digits
        if "-" in plain:  # half of all offsets are negative
            return _directions(_offsets(plain))
    raise InputError(Reason("input.order", text=quote(text)))


def _offsets(source: str) -> list[tuple[int, int]]:
    source = re.sub(r"(?s:/\*.*?\*/)|//.*|#.*", " ", source)  # comments
    source = re.sub(r"\[\s*\w*\s*\]|[^\W\d]\w*", " ", source)  # array sizes, and names like HTry1
    groups = re.findall(r"[{\[(]([^{}\[\]()]*)[}\])]", source) or re.split(r"[;\n]", source)
    lists = [numbers for group in groups if (numbers := _numbers(group))]
    # Programs that count directions from 1 leave a zero in the unused first place.
    flat = [number for numbers in lists for number in numbers if number]
    if len(flat) != 16:
        raise InputError(Reason("input.offsets_count", count=len(flat)))
    arrays = list(zip(flat[:8], flat[8:], strict=True))
    pairs = list(zip(flat[::2], flat[1::2], strict=True))
    if len(lists) == 1:  # no brackets to tell them apart
        return pairs if set(pairs) == DIRECTIONS.keys() else arrays
    return arrays if len(lists) == 2 else pairs


def _numbers(text: str) -> list[int]:
    return [int(sign + digits) for sign, digits in re.findall(r"(-?)\s*(\d{1,9})", text)]


def _directions(offsets: list[tuple[int, int]]) -> str:
    order = ""
    for place, (down, right) in enumerate(offsets, 1):
        direction = DIRECTIONS.get((down, right))
        if direction is None or direction in order:
            code = "input.offset_twice" if direction else "input.offset"
            raise InputError(Reason(code, place=place, down=down, right=right))
        order += direction
    return order
