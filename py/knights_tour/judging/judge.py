"""The judge of programs. It asks for the runs that it needs, and starts none itself.

program     source files with one main function
assignment  what was `asked` for: the board, the start, how many tours
start       the square that the knight begins on
form        a program's input, with two blanks for the start
plan        how much a run may do, and what it records
request     a program, its input and a plan
trace       what a run gives back: its stores into arrays, its output, and how it ended
push        a mark on an empty square: one move of the knight
run         a trace, with the board, the pushes and the tours that were found in it
place       a line of one of the program's files
verdict     right, slow, wrong, not_compiled or unsure, with the evidence: see rules.py
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from ..model.asked import Asked
from ..model.board import Square
from ..model.reasons import Reason
from ..programs.languages import MAX_SOURCE_LENGTH, RUN_LANGUAGES
from ..programs.program import Program
from ..programs.trace import FIRST_OF_MANY, FIRST_RUN, MIDDLE_RUN, Request
from .experiments import Judging, Learned, judge_request, probe
from .forms import PROBE, Form, form_shown, has_blanks, templates_from, usual_templates
from .texts.report import worst_of
from .verdict import Verdict, unread, worded
from .warnings import warnings_of

# As the input says; from the assignment's start, or else a corner; from every start; or from every
# start, but with less patience once the verdict can be no better than slow.
Starts = Literal["typed", "one", "every", "briefly"]
Requests = dict[Square, Request]  # for each start


def judge(program: Program, typed: str, asked: Asked, starts: Starts) -> Judging[Verdict]:
    verdict = yield from _judge(program, typed, asked, starts)
    return replace(verdict, warnings=warnings_of(verdict.run)) if verdict.run else verdict


def _judge(program: Program, typed: str, asked: Asked, starts: Starts) -> Judging[Verdict]:
    if program.language not in RUN_LANGUAGES:
        return worded("unsure", "language", language=program.language)
    if sum(map(len, program.files.values())) > MAX_SOURCE_LENGTH:
        return unread(Reason("run.too_long", limit=MAX_SOURCE_LENGTH))
    request = Request(program, typed, FIRST_RUN)
    starts = "one" if starts == "typed" and has_blanks(typed) else starts
    if starts == "typed" and (typed.strip() or not asked.start):
        return (yield from judge_request(request, asked, Learned()))
    requests, probes = yield from find_form(request, asked)
    if not requests:
        return (yield from _judge_without_form(request, asked, starts, probes))
    if starts in ("every", "briefly"):
        return (yield from _judge_every_start(requests, asked, starts == "briefly"))
    start = next((each for each in requests if asked.start == "{},{}".format(*each)), min(requests))
    asked = replace(asked, start=asked.start or start)
    return (yield from judge_request(requests[start], asked, Learned()))


def find_form(request: Request, asked: Asked) -> Judging[tuple[Requests, list[Verdict]]]:
    """The first form that twice puts the knight where it says, and the probes that were run."""
    templates = templates_from(request.input) if request.input.strip() else usual_templates(asked)
    probes, asked = [], replace(asked, start=None, tours=1)
    for template in templates:
        trial = Request(request.program, Form(template).filled(PROBE), FIRST_OF_MANY)
        probes.append((yield from probe(trial, asked)))
        if not ((run := probes[-1].run) and run.reads_input):
            break
        if not (run.board and (form := form_shown(template, run.ends))):
            continue
        last = max(run.board)
        again = yield from probe(trial._replace(input=form.filled(last)), asked)
        # A program may fail from that corner before it moves, and then no board is seen.
        if again.run and (last in again.run.ends if again.run.board else again.kind == "wrong"):
            return {at: request._replace(input=form.filled(at)) for at in run.board}, probes
    return {}, probes


def _judge_without_form(
    request: Request, asked: Asked, starts: Starts, probes: Sequence[Verdict]
) -> Judging[Verdict]:
    # If it fails in the same way on all that it will take, the input is not to blame.
    decided = [each for each in probes if each.kind != "unsure"]
    faults = {(each.kind, each.place, each.current, each.message.code) for each in decided}
    if len(faults) == 1 and not decided[0].is_good and decided[0].run:
        request, starts = request._replace(input=decided[0].run.request.input), "typed"
    verdict = yield from judge_request(request, asked, Learned())
    reads_input = verdict.run and verdict.run.reads_input
    is_of_all = starts in ("every", "briefly")
    needs_form = is_of_all if verdict.is_good else starts != "typed" and reads_input
    if not needs_form:
        return verdict
    why = "unknown" if reads_input else "fixed"
    headline, message = Reason(f"marking.head_{why}"), Reason(f"marking.{why}")
    return Verdict("unsure", headline, message, tours=verdict.tours, run=verdict.run)


def _judge_every_start(requests: Requests, asked: Asked, is_brief: bool) -> Judging[Verdict]:
    verdicts, learned = dict[Square, Verdict](), Learned()
    for start, request in requests.items():
        request = request._replace(plan=FIRST_OF_MANY)
        verdicts[start] = yield from judge_request(request, replace(asked, start=start), learned)
        yield verdicts[start]
        if is_brief and {"right", "slow"} <= _kinds_shown(verdicts.values()):
            learned.longest = MIDDLE_RUN
    # A program that does not backtrack shows that it works from the starts that have a tour.
    if any(verdict.kind == "right" and verdict.tours for verdict in verdicts.values()):
        for verdict in verdicts.values():
            verdict.kind = "right" if verdict.message.code == "run.none_unproven" else verdict.kind

    worst = worst_of(each := list(verdicts.values()))
    alike = [start for start in verdicts if verdicts[start].kind == worst.kind]
    kind = worst.kind.replace("not_compiled", "wrong")
    kind = "long" if kind == "slow" and learned.longest == MIDDLE_RUN else kind
    headline = Reason(f"marking.starts_{kind}", count=len(alike), total=len(each))
    message = Reason("marking.from_start", start=alike[0], fault=worst.message)
    count = sum(bool(verdict.run and verdict.run.why_no_tour) for verdict in each)
    notes = [Reason("marking.starts_none", count=count)] if count else []
    return replace(
        worst, headline=headline, message=message, notes=notes, search=each[0].search, starts=each
    )


def _kinds_shown(verdicts: Iterable[Verdict]) -> set[str]:
    """Only a tour that was printed shows that the program's end is right too."""
    return {verdict.kind for verdict in verdicts if verdict.tours or verdict.kind != "right"}
