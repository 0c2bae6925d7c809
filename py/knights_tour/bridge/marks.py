"""The Check tab's tasks about a class. The page keeps the rows, and sends one file at a time."""

from ..checking import marking
from ..checking.marking import Row
from ..model.reasons import Reason
from .checks import asked_of, tours_of
from .memory import Memory
from .wire import Json, Task, reason_json, reason_of


def mark(args: Json, _: Memory) -> Task:
    asked = args["asked"]
    row = yield from marking.mark(
        args["name"], args["data"], asked_of(asked), tours_of(asked), args["recognise"]
    )
    return {
        name: reason_json(value) if isinstance(value, Reason) else value
        for name, value in row._asdict().items()
    }


def class_table(args: Json, _: Memory) -> Json:
    """The rows as CSV."""
    rows = list(map(_row_of, args["rows"]))
    return {"csv": marking.table_csv(rows, args["language"], args["first"])}


def _row_of(sent: Json) -> Row:
    values = (sent[name] for name in Row._fields)
    return Row._make(reason_of(value) if isinstance(value, dict) else value for value in values)
