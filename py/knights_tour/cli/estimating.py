"""The command `estimate`: how long plain backtracking takes, from one start or from each."""

from argparse import Namespace

from ..model.board import Square
from ..model.jobs import Job, Progress
from ..model.reasons import InputError, Reason, pair_name, whole_number
from ..search.durations import describe, pushes_in_words, time_in_words
from ..search.estimate import MAX_N, Estimate, EveryStart, estimate_every_start, estimate_pushes
from .questions import board_of, order_of, puzzle_of, rate_of, square_of
from .tables import aligned, print_csv
from .terminal import GAVE_UP, NO, YES, remark, run, said

Estimates = dict[Square, Estimate | None]  # None where none could be given


def estimate(args: Namespace) -> int:
    order, rate, n = order_of(args), rate_of(args), whole_number("--tours", args.tours, MAX_N)
    estimates: Estimates
    if args.every_start:
        if args.start is not None or args.moves:
            raise InputError(Reason("cli.every_start_alone"))
        board = board_of(args)
        end = square_of(board, args.end, args)
        estimates = run(_collect(estimate_every_start(board, order, n, end, args.closed)))
        if args.format == "text":
            _print_table(estimates, rate, args.first)
    else:
        puzzle = puzzle_of(args)
        found = run(estimate_pushes(puzzle, order, n))
        estimates = {puzzle.start: found}
        if args.format == "text":
            print(said(describe(found, rate, n), args.first))
    if args.format == "csv":
        _print_sheet(estimates, rate, args.first)
    if any(each and each.tour for each in estimates.values()):
        return YES
    return NO if all(estimates.values()) else GAVE_UP


def _collect(starts: EveryStart) -> Job[Estimates]:
    """In the order of the board, whichever was ready first."""
    estimates: Estimates = {}
    for item in starts:
        if isinstance(item, Progress):
            yield item
        else:
            estimates[item[0]] = item[1]
    return dict(sorted(estimates.items()))


def _print_table(estimates: Estimates, rate: int, first: int) -> None:
    rows = [[said(Reason(f"cli.column_{name}")) for name in ("start", "pushes", "time")]]
    for start, found in estimates.items():
        if found is None:
            cells = ["?", said(Reason("cli.no_estimate"))]
        else:
            time = time_in_words(found.pushes, rate)
            time = time if found.tour else Reason("cli.in_vain", time=time)
            cells = [said(pushes_in_words(found)), said(time)]
        rows.append([pair_name(first, start), *cells])
    print(*aligned(rows), sep="\n")
    remark(Reason("cli.at_rate", rate=rate))


def _print_sheet(estimates: Estimates, rate: int, first: int) -> None:
    lines = ["row,col,pushes,exact,seconds,has_tour"]
    for (row, col), found in estimates.items():
        cells = ",,,"
        if found:
            exact, has_tour = (str(fact).lower() for fact in (found.exact, bool(found.tour)))
            cells = f"{found.pushes},{exact},{found.pushes / rate:.1g},{has_tour}"
        lines.append(f"{row - 1 + first},{col - 1 + first},{cells}")
    print_csv("".join(f"{line}\r\n" for line in lines))
