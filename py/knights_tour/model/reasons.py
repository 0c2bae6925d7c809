"""Why: a sentence that also keeps its code and values, so that it can be said in any language."""

from typing import Self

from ..messages import templates

Square = tuple[int, int]
Value = int | str | Square

_LONGEST_QUOTE = 40


class Reason(str):
    """An English sentence. `marks` are the squares worth pointing at while it is shown."""

    code: str
    values: dict[str, Value]
    marks: tuple[Square, ...]

    def __new__(cls, code: str, marks: tuple[Square, ...] = (), **values: Value) -> Self:
        reason = super().__new__(cls, _fill(templates(code)["en"], values))
        reason.code, reason.marks, reason.values = code, marks, values
        return reason

    def __getnewargs_ex__(self) -> tuple[tuple[str, tuple[Square, ...]], dict[str, Value]]:
        return (self.code, self.marks), self.values  # for pickle and copy

    def say(self, language: str, first: int = 1) -> str:
        """In "en" or "zh", with rows and columns counted from `first`."""
        return _fill(templates(self.code)[language], self.values, first)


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


def whole_number(name: str, value: object, limit: int) -> int:
    """`value`, if it is a whole number from 1 to `limit`."""
    if isinstance(value, int) and not isinstance(value, bool) and 1 <= value <= limit:
        return value
    raise InputError(Reason("input.number", name=name, limit=limit, text=quote(value)))


def one_of(name: str, value: object, choices: tuple[str, ...]) -> str:
    """`value`, if it is one of the choices."""
    if isinstance(value, str) and value in choices:
        return value
    text, listed = quote(value), ", ".join(choices)
    raise InputError(Reason("input.choice", name=name, text=text, choices=listed))


def _fill(template: str, values: dict[str, Value], first: int = 1) -> str:
    return template.format_map({name: _show(value, first) for name, value in values.items()})


def _show(value: Value, first: int) -> str:
    if isinstance(value, tuple):
        return f"({value[0] - 1 + first}, {value[1] - 1 + first})"
    return f"{value:,}" if isinstance(value, int) else value
