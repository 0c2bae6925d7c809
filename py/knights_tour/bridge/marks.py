"""My program's tasks about files and a class. The page keeps the hand-ins and the rows."""

from itertools import accumulate

from ..judging.judge import Starts
from ..judging.verdict import unread
from ..marking.entries import File, tree_of
from ..marking.hand_ins import HandIn, hand_ins
from ..marking.marks import find_line, mark
from ..marking.rows import Row, likenesses, table_csv
from ..model.reasons import Reason
from ..programs.program import Program
from .memory import Memory
from .runs import with_runs
from .verdicts import EVERY_START, asked_of, verdict_json
from .wire import Json, Task, reason_json, revived


def unpack(args: Json, _: Memory) -> Task:
    """A part for each student. The bytes are those of all the files, one after another."""
    data, sizes = memoryview(args["data"]), args["sizes"]
    ends = accumulate(sizes)
    files = [
        File(name, size, data[end - size : end].tobytes)
        for name, size, end in zip(args["names"], sizes, ends, strict=True)
    ]
    for hand_in in hand_ins(tree_of(files), grouping=args["grouping"]):
        programs = [program._asdict() for program in hand_in.programs]
        why = reason_json(hand_in.why_unread)
        yield hand_in._asdict() | {"programs": programs, "why_unread": why}
    return {}


def row(args: Json, _: Memory) -> Task:
    """The bytes are the student's output. A hand-in that has `failed` is not tried again."""
    programs = [Program(each["language"], each["files"]) for each in args["programs"]]
    why = Reason("marking.failed") if args.get("failed") else revived(args["why_unread"])
    hand_in = HandIn(args["name"], args["language"], programs, args["data"].decode(), why)
    starts: Starts = "every" if args["asked"].get("start") == EVERY_START else "one"
    marked = yield from with_runs(mark(hand_in, asked_of(args["asked"]), starts, args["input"]))
    return _fields_json(marked._asdict())


def line(args: Json, _: Memory) -> Task:
    program, asked = Program(**args["program"]), asked_of(args["asked"])
    found = yield from with_runs(find_line(program, args["input"], asked, args["is_of_map"]))
    return _fields_json(found)


def _fields_json(fields: Json) -> Json:
    return {name: reason_json(it) if isinstance(it, Reason) else it for name, it in fields.items()}


def unmarked(args: Json, _: Memory) -> Json:
    """The verdict on a hand-in that has nothing to mark."""
    return verdict_json(unread(revived(args["why"])))


def alike(args: Json, _: Memory) -> Json:
    return {"sentences": list(map(reason_json, likenesses(_rows(args))))}


def table(args: Json, _: Memory) -> Json:
    return {"csv": table_csv(_rows(args), args["language"], args["first"])}


def _rows(args: Json) -> list[Row]:
    """A stored row's headline may be a sentence that is no longer known, and is not needed."""
    rows = revived([row | {"headline": None} for row in args["rows"]])
    return [Row._make(map(row.get, Row._fields)) for row in rows]
