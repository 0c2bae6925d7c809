"""The command line. Results go to standard output, remarks and progress to standard error."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Generator, Iterator, Sequence
from time import monotonic
from typing import Any, TypeVar

from ..checking import check_job
from ..checking.reading.text import MAX_MB
from ..checking.summary import summarize
from ..counting import count_tours, describe
from ..export.text import render
from ..forced.listing import list_tours
from ..model.board import Board, read_square
from ..model.jobs import Progress
from ..model.puzzle import Puzzle, Status
from ..model.reasons import GaveUp, InputError, Reason, quote, whole_number
from ..model.tour import Tour
from ..parsing.boards import read_board, read_holes
from ..parsing.questions import read_budget, read_puzzle, read_strategy
from ..proofs.puzzles import why_no_tour
from ..proofs.starts import random_start
from ..solver import answer
from .arguments import parser

T = TypeVar("T")

YES, NO, BAD_INPUT, GAVE_UP = 0, 1, 2, 3
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # what a shell reports for those signals
_MAX_TOURS = 10**15


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # for consoles that lack a character
    args = parser().parse_args(argv)
    try:
        code = {"solve": _solve, "count": _count, "check": _check}[args.command](args)
        sys.stdout.flush()
        return code
    except (InputError, GaveUp) as error:
        _remark(error.reason, args)
        return BAD_INPUT if isinstance(error, InputError) else GAVE_UP
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes again on its way out, and would complain of the pipe then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED


def _solve(args: Namespace) -> int:
    board = _board(args)
    strategy = read_strategy(args.method, args.order, args.ties)
    budget = read_budget(args.max_steps)
    end = None if args.end is None else read_square(board, args.end, args.first)
    if args.start is None:
        start = random_start(board, args.closed)
        _remark(Reason("cli.random_start", square=start), args)
    else:
        start = read_square(board, args.start, args.first)
    puzzle = read_puzzle(board, start, end, args.closed, args.moves)
    if args.tours is not None:
        return _print_tours(puzzle, list_tours(puzzle, strategy.order, budget), args)

    result = _run(answer(puzzle, strategy, budget))
    if result.tour:
        sys.stdout.writelines(render(result.tour, args.format, args.first))
    if result.reason:
        _remark(result.reason, args)
    elif strategy.method != "auto":
        _remark(Reason("cli.effort", pushes=result.pushes, pops=result.pops), args)
    return {Status.FOUND: YES, Status.IMPOSSIBLE: NO, Status.GAVE_UP: GAVE_UP}[result.status]


def _print_tours(puzzle: Puzzle, listing: Iterator[Progress | Tour], args: Namespace) -> int:
    wanted = whole_number("--tours", args.tours, _MAX_TOURS)
    if args.format == "svg" and wanted > 1:
        raise InputError(Reason("cli.one_picture"))
    if reason := why_no_tour(puzzle):
        _remark(reason, args)
        return NO
    for listed in range(wanted):
        tour = _run(_next_tour(listing))
        if tour is None:
            _remark(Reason("cli.no_more", count=listed) if listed else Reason("cli.none"), args)
            return YES if listed else NO
        if listed and args.format != "json":
            print()
        sys.stdout.writelines(render(tour, args.format, args.first))
    return YES


def _next_tour(listing: Iterator[Progress | Tour]) -> Generator[Progress, None, Tour | None]:
    for item in listing:
        if isinstance(item, Tour):
            return item
        yield item
    return None


def _count(args: Namespace) -> int:
    board = _board(args)
    start = None if args.start is None else read_square(board, args.start, args.first)
    total = _run(count_tours(board, start, args.closed))
    print(total)
    _remark(describe(board, start, args.closed, total), args)
    return YES if total else NO


def _check(args: Namespace) -> int:
    try:
        with sys.stdin.buffer if args.file == "-" else open(args.file, "rb") as file:
            data = file.read(MAX_MB * 2**20 + 1)  # one byte more is enough to be refused
    except OSError as error:
        reason = Reason("cli.unreadable", name=quote(args.file), cause=error.strerror or "")
        raise InputError(reason) from None
    reports = _run(check_job(data))
    reading = None
    for place, report in enumerate(reports, 1):
        if report.reading != reading:
            _remark(reading := report.reading, args)
        for sentence in report.message, *report.doubts:
            print(f"{place}: " * (len(reports) > 1) + sentence.say(_language()))
    if len(reports) > 1:
        for sentence in _run(summarize(reports)):
            print(sentence.say(_language()))
    return YES if all(report.valid for report in reports) else NO


def _board(args: Namespace) -> Board:
    return read_holes(read_board(args.board), " ".join(args.holes), args.first)


def _run(job: Generator[Progress, Any, T]) -> T:
    """Finish a job. If it is long and someone is watching, show how far it is."""
    due, shown = monotonic() + 1, False
    try:
        while True:
            done, total = next(job)
            if monotonic() > due and sys.stderr.isatty():
                print(f"\r{done / max(total, 1):4.0%}", end="", file=sys.stderr, flush=True)
                due, shown = monotonic() + 0.2, True
    except StopIteration as stop:
        outcome: T = stop.value
        return outcome
    finally:
        if shown:
            print("\r    \r", end="", file=sys.stderr)


def _remark(reason: Reason, args: Namespace) -> None:
    print(reason.say(_language(), args.first), file=sys.stderr)


def _language() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "zh" if next(filter(None, settings), "").startswith("zh") else "en"
