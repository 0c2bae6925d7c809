"""The command line's flags."""

from argparse import ArgumentParser

from ..export.text import FORMATS
from ..model.board import DEFAULT_ORDER
from ..search.ranking import METHODS, TIES


def parser() -> ArgumentParser:
    # No abbreviated flags: each one would stop working when a flag is added.
    top = ArgumentParser(
        prog="knights-tour",
        description="Find, count and check knight's tours.",
        epilog="Exit status: 0 found or valid, 1 impossible or invalid, 2 bad input, 3 gave up.",
        allow_abbrev=False,
    )
    commands = top.add_subparsers(dest="command", required=True)

    solve = commands.add_parser("solve", help="find a tour", allow_abbrev=False)
    _add_board(solve, "such as b4 or 5,2 (default: a random square)")
    solve.add_argument("--end", help="the square to end on")
    solve.add_argument("--moves", default="", help="opening moves to keep, as directions 1 to 8")
    solve.add_argument("--method", choices=METHODS, default="auto")
    solve.add_argument("--order", default=DEFAULT_ORDER, help="eight directions, or offset arrays")
    solve.add_argument("--ties", choices=TIES, default="first", help="for --method warnsdorff")
    solve.add_argument("--max-steps", type=int, metavar="N", help="give up after N steps")
    solve.add_argument(
        "--tours", type=int, metavar="N", help="the first N tours of plain backtracking"
    )
    solve.add_argument("--format", choices=FORMATS, default="grid")

    count = commands.add_parser("count", help="count the tours exactly", allow_abbrev=False)
    _add_board(count, "count the tours that leave it (default: every route once)")

    check = commands.add_parser("check", help="check a program's output", allow_abbrev=False)
    check.add_argument("file", metavar="FILE", help="a file, or - for standard input")
    check.set_defaults(first=1)
    return top


def _add_board(command: ArgumentParser, start_help: str) -> None:
    command.add_argument("start", nargs="?", metavar="START", help=start_help)
    command.add_argument("--board", default="8x8", help="ROWSxCOLS (default: 8x8)")
    command.add_argument(
        "--holes", action="append", default=[], help='squares to remove, such as "a1 h8"'
    )
    command.add_argument("--closed", action="store_true", help="end a move away from the start")
    command.add_argument(
        "--zero-based",
        dest="first",
        action="store_const",
        const=0,
        default=1,
        help="read and list rows and columns from 0",
    )
