"""The Check tab's tasks about a class. The page keeps the rows, and sends one file at a time."""

from ..checking.marking import outputs as marking
from ..checking.marking.outputs import Row
from ..model.reasons import Reason
from .checks import asked_of, tours_of
from .memory import Memory
from .wire import Json, Task, reason_json, with_reasons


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
    rows = [Row._make(row[name] for name in Row._fields) for row in with_reasons(args)["rows"]]
    return {"csv": marking.table_csv(rows, args["language"], args["first"])}
