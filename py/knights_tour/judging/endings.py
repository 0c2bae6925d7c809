"""A run that did not end by itself: what stopped it, and whose fault that is."""

from collections.abc import Sequence
from itertools import pairwise

from ..model.reasons import Reason
from ..programs.trace import Stray, Trace, line_of
from .runs.run import Run
from .verdict import Verdict, shown_at, worded

MEMORY_MB = 256
_LONG_SLEEP = 120  # seconds
_INPUT_ERRORS = "ValueError", "SyntaxError", "IndexError", "TypeError: cannot unpack"


def failure(run: Run) -> Verdict | None:
    trace, search, at = run.trace, run.search, run.trace.place
    if not search and trace.lines_read and _may_be_the_input(trace, run.typed):
        return shown_at("unsure", "bad_input", at)
    if run.wants_arguments:
        return worded("unsure", "arguments")
    match trace.ending:
        case "stray":
            return _stray(trace) if trace.bound else worded("wrong", "past_allocation", at)
        case "hung":
            return worded("unsure", "hung")
        case "crash" if not at:
            return worded("unsure", "unsupported", what=trace.detail)
        case "crash" | "circle":
            return shown_at("wrong", trace.ending, at)
        case "null" | "no_address" | "large_frame":
            return worded("wrong", trace.ending, at)
        case "error":
            return worded("wrong", "raises", at, text=trace.detail)
        case "deep" if search and trace.depth <= 2 * search.board.size:
            return worded("unsure", "unsupported", at, what=Reason("run.deep_calls"))
        case "deep":
            return shown_at("wrong", "deep", trace.recursive_place or at)
        case "memory":
            return shown_at("unsure", "memory", at, limit=MEMORY_MB)
        case "exception" | "thread":
            return worded("unsure", "unsupported", at, what=Reason(f"run.{trace.ending}s"))
        case "unsupported":
            return worded("unsure", "unsupported", at, what=trace.detail)
    return None


def harmless_faults(run: Run, verdict: Verdict) -> dict[int, Reason]:
    """What is worth mending, though the verdict is good. Each is under its place."""
    trace, notes = run.trace, {}
    place, index, bound = trace.first_stray
    if place:
        notes[place] = Reason("run.reads_outside", line=line_of(place), index=index, last=bound - 1)
    places = {
        "no_return": trace.no_return_place,
        "unset": trace.unset_place,
        "freed_twice": trace.freed_twice_place,
    }
    notes |= {at: Reason(f"run.note_{name}", line=line_of(at)) for name, at in places.items() if at}
    if trace.slept >= _LONG_SLEEP:
        notes[0] = Reason("run.note_sleeps", minutes=round(trace.slept / 60))
    if verdict.kind == "right" and trace.ending != "hung" and (late := failure(run)):
        notes[0] = Reason("run.afterwards", what=late.message)
    return notes


def _may_be_the_input(trace: Trace, typed: Sequence[int]) -> bool:
    """Before the knight has moved, a right program fails too if its input is not as it expects."""
    starts = {(row - less, col - less) for row, col in pairwise(typed) for less in (0, 1)}
    marks = [each for each in trace.each_store() if min(each.row, each.col) >= 0][-1:]
    alone = (each for each in marks if trace.tallies[each.site] == 1)  # not the end of a table
    if any(each.value > 0 and (each.row, each.col) in starts for each in alone):
        return False  # it has taken its start
    if trace.ending == "error":
        return trace.detail.startswith(_INPUT_ERRORS)
    if trace.ending == "stray" and trace.bound:
        return trace.index == -1 or any(0 <= number - trace.index <= 1 for number in typed)
    return trace.ending in ("stray", "null", "crash", "circle")  # it may ask again and again


def _stray(trace: Trace) -> Verdict:
    """If the same index was read just before, that test let it through."""
    test = Stray(*trace.last_stray)
    is_tested = test.place and (test.subscript, test.bound) == (trace.index, trace.bound)
    name, at = ("lets_through", test.place) if is_tested else ("past_array", trace.place)
    return worded("wrong", name, at, index=trace.index, last=trace.bound - 1)
