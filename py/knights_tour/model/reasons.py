"""Why: a sentence that also keeps its code and values, so that it can be said in any language."""

import operator
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, Self

from ..messages import templates

Square = tuple[int, int]
# A string may itself be a Reason. A tuple is a square, and a list is said item by item.
Value = int | str | Square | list[Any]
Naming = Callable[[Square], str]

_LONGEST_QUOTE = 40
_BETWEEN_ITEMS = {"en": ", ", "zh": "、"}


class Picture(NamedTuple):
    """What to bring out on the board while a proof is shown."""

    colours: bool = False  # light against dark
    band: tuple[Square, Square] | None = None  # two opposite corners of a rectangle to shade


class Reason(str):
    """An English sentence. `marks` are the squares worth pointing at while it is shown."""

    code: str
    values: dict[str, Value]
    marks: tuple[Square, ...]
    picture: Picture | None
    naming: Naming | None  # how it writes squares, if not as pairs from 1

    def __new__(
        cls,
        code: str,
        marks: tuple[Square, ...] = (),
        picture: Picture | None = None,
        naming: Naming | None = None,
        /,
        **values: Value,
    ) -> Self:
        reason = super().__new__(cls, _fill(code, values, "en", naming))
        reason.code, reason.marks, reason.picture, reason.values = code, marks, picture, values
        reason.naming = naming
        return reason

    def __getnewargs_ex__(self) -> tuple[tuple[object, ...], dict[str, Value]]:
        return (
            self.code,
            self.marks,
            self.picture,
            self.naming,
        ), self.values  # for pickle and copy

    def say(self, language: str, first: int | None = None) -> str:
        """In "en" or "zh", with rows and columns counted from `first` if that is given."""
        naming = self.naming if first is None else partial(pair_name, first)
        return _fill(self.code, self.values, language, naming)

    def named_by(self, naming: Naming) -> "Reason":
        """The same sentence, with its squares written another way."""
        if all(isinstance(value, int) or type(value) is str for value in self.values.values()):
            return self  # it has none
        return Reason(self.code, self.marks, self.picture, naming, **self.values)


class InputError(ValueError):
    """Bad input. The message says what to type instead."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class GaveUp(RuntimeError):
    """A budget ran out where no result can say so. Nothing is known about what was left."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def quote(value: object) -> str:
    """What the user typed, short enough to stand in a sentence."""
    try:
        text = str(value)
    except ValueError:  # an integer with too many digits for Python to print
        return "…"
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def whole_number(name: str, value: object, limit: int, least: int = 1) -> int:
    """`value`, if it is a whole number from `least` to `limit`."""
    number = as_integer(value)
    if number is None or not least <= number <= limit:
        text = quote(value)
        raise InputError(Reason("input.number", name=name, least=least, limit=limit, text=text))
    return number


def as_integer(value: Any) -> int | None:
    """Python's integers and NumPy's, but not True or 8.0."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def one_of(name: str, value: object, choices: Sequence[str]) -> str:
    """`value`, if it is one of the choices."""
    if isinstance(value, str) and value in choices:
        return value
    text, listed = quote(value), ", ".join(choices)
    raise InputError(Reason("input.choice", name=name, text=text, choices=listed))


def pair_name(first: int, square: Square) -> str:
    return f"({square[0] - 1 + first}, {square[1] - 1 + first})"


def _fill(code: str, values: dict[str, Value], language: str, naming: Naming | None) -> str:
    shown = {name: _show(value, language, naming) for name, value in values.items()}
    if language == "zh":
        for name in shown.keys() & {"board", "asked"}:
            shown[name] = re.sub(r"(?<=\d)x", "×", shown[name])
    return templates(code)[language].format_map(shown)


def _show(value: Value, language: str, naming: Naming | None) -> str:
    items = value if isinstance(value, list) else [value]
    return _BETWEEN_ITEMS[language].join([_show_item(item, language, naming) for item in items])


def _show_item(item: Value, language: str, naming: Naming | None) -> str:
    if isinstance(item, tuple):
        return naming(item) if naming else pair_name(1, item)
    if isinstance(item, Reason):
        return (item.named_by(naming) if naming else item).say(language)
    return f"{item:,}" if isinstance(item, int) else str(item)
