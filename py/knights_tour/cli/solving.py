"""The commands `solve`, `steps` and `count`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice

from ..counting import count_tours, describe
from ..export.text import render, text_size
from ..forced.listing import list_tours
from ..model.jobs import Job, Progress
from ..model.puzzle import Puzzle, Status
from ..model.reasons import InputError, Reason
from ..model.tour import Tour
from ..parsing.questions import read_budget, read_strategy
from ..parsing.styles import read_style
from ..proofs.puzzles import why_no_tour
from ..search.log import log_lines
from ..solver import answer, default_budget
from ..styles.remarks import remarks
from .questions import board_of, is_chess_name, order_of, puzzle_of, square_of, tours_of
from .terminal import GAVE_UP, NO, YES, remark, run, run_writing, writing

_LINES_A_PIECE = 500
_STATUSES = {Status.FOUND: YES, Status.IMPOSSIBLE: NO, Status.GAVE_UP: GAVE_UP}


def solve(args: Namespace) -> int:
    strategy = read_strategy(args.method, order_of(args), args.ties)
    budget = read_budget(args.max_steps)
    style, seed = read_style(args.style, args.seed or 0)
    if args.seed is not None and not style:
        remark(Reason("cli.seed_unused"))
    puzzle = puzzle_of(args)
    if args.tours is not None:
        return _solve_many(puzzle, strategy.order, budget, args)

    result = run(answer(puzzle, strategy, budget, style, seed))
    if result.tour:
        run_writing(writing(_text(result.tour, args), text_size(result.tour, args.format)))
    if result.reason:
        remark(result.reason, args.first)
    elif result.tour and style:
        _remark_on(result.tour)
    elif strategy.method != "auto":
        remark(Reason("cli.effort", pushes=result.pushes, pops=result.pops))
    return _STATUSES[result.status]


def _text(tour: Tour, args: Namespace) -> Iterator[str]:
    """A picture's axes write squares as the start was written."""
    return render(tour, args.format, args.first, view=args.view, names=is_chess_name(args.start))


def _remark_on(tour: Tour) -> None:
    for sentence in Reason("cli.shape", crossings=tour.crossings, turns=tour.turns), *remarks(tour):
        remark(sentence)


def _solve_many(puzzle: Puzzle, order: str, budget: int | None, args: Namespace) -> int:
    listing, wanted = list_tours(puzzle, order, budget), tours_of(args)
    if args.style:
        raise InputError(Reason("cli.one_style"))
    if args.format == "svg" and wanted > 1:
        raise InputError(Reason("cli.one_picture"))
    if reason := why_no_tour(puzzle):
        remark(reason, args.first)
        return NO
    listed = run_writing(_print_tours(listing, wanted, args))
    if listed < wanted:
        remark(Reason("cli.no_more", count=listed) if listed else Reason("cli.none"))
    return YES if listed else NO


def _print_tours(listing: Iterator[Progress | Tour], wanted: int, args: Namespace) -> Job[int]:
    listed = 0
    for item in listing:
        if isinstance(item, Tour):
            if listed and args.format != "json":
                print()
            sys.stdout.writelines(_text(item, args))
            listed += 1
            if listed == wanted:
                break
        yield Progress(listed, wanted)
    return listed


def steps(args: Namespace) -> int:
    strategy = read_strategy(args.method, order_of(args), args.ties)
    budget = read_budget(args.max_steps) or default_budget(strategy)
    puzzle = puzzle_of(args)
    lines = log_lines(puzzle, strategy, budget, args.first)
    size = budget // 2 * len("push 1 1\n")  # about half of all steps are pushes
    run_writing(writing(_in_pieces(lines), size))
    # The lines do not say why they ended. Without them, the same search is many times quicker.
    result = run(answer(puzzle, strategy, budget))
    if result.status is Status.GAVE_UP:
        remark(Reason("cli.log_cut", steps=budget))
    elif result.reason:
        remark(result.reason, args.first)
    return YES


def _in_pieces(lines: Iterator[str]) -> Iterator[str]:
    while piece := list(islice(lines, _LINES_A_PIECE)):
        yield "\n".join(piece) + "\n"


def count(args: Namespace) -> int:
    board = board_of(args)
    start = square_of(board, args.start, args)
    total = run(count_tours(board, start, args.closed))
    print(total)
    remark(describe(board, start, args.closed, total), args.first)
    return YES if total else NO
