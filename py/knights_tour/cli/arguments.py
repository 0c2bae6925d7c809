"""The command line's flags. Their help is in the messages, under "cli.help_" and the flag."""

import sys
from argparse import Action, ArgumentParser, HelpFormatter
from collections.abc import Iterable
from typing import Any, NoReturn

from ..export.text import FORMATS, VIEWS
from ..model.board import DEFAULT_ORDER
from ..model.reasons import Reason
from ..search.ranking import METHODS, STACK_METHODS, TIES
from ..styles import STYLES
from .terminal import BAD_INPUT, remark, said

_TABLE_FORMATS = ("text", "csv")


def parser() -> ArgumentParser:
    top = _Parser(prog="knights-tour", description=_help("program"), epilog=_help("status"))
    commands = top.add_subparsers(
        title=_help("commands"), dest="command", required=True, prog=top.prog
    )
    for name, add_flags in [
        ("solve", _solve),
        ("estimate", _estimate),
        ("steps", _steps),
        ("count", _count),
        ("check", _check),
    ]:
        add_flags(commands.add_parser(name, help=_help(name), description=_help(name)))
    return top


def _solve(command: "_Parser") -> None:
    command.add("start", "random_start", nargs="?", metavar="START")
    _add_puzzle(command)
    command.add("--method", choices=METHODS, default="auto")
    command.add("--ties", choices=TIES, default="first")
    command.add("--max-steps", type=int, metavar="N")
    command.add("--tours", "first_tours", type=int, metavar="N")
    command.add("--style", choices=STYLES)
    command.add("--seed", type=int, metavar="N")
    command.add("--format", choices=FORMATS, default="grid")
    command.add("--view", choices=VIEWS, default="both")


def _estimate(command: "_Parser") -> None:
    command.add("start", "random_start", nargs="?", metavar="START")
    _add_puzzle(command)
    command.add("--tours", "nth_tour", type=int, metavar="N", default=1)
    command.add("--rate", default="c")
    command.add("--every-start", action="store_true")
    command.add("--format", "table_format", choices=_TABLE_FORMATS, default="text")


def _steps(command: "_Parser") -> None:
    command.add("start", metavar="START")
    _add_puzzle(command)
    command.add("--method", "log_method", choices=STACK_METHODS, default="backtrack")
    command.add("--ties", choices=TIES, default="first")
    command.add("--max-steps", "log_steps", type=int, metavar="N")


def _count(command: "_Parser") -> None:
    command.add("start", "count_start", nargs="?", metavar="START")
    command.add("--board", default="8x8")
    _add_board_details(command)


def _check(command: "_Parser") -> None:
    command.add("files", nargs="+", metavar="FILE")
    command.add("--board", "asked_board")
    _add_board_details(command)
    command.add("--start", "asked_start")
    command.add("--tours", "asked_tours", type=int, metavar="N", default=1)
    command.add("--marks-are-holes", action="store_true")
    command.add("--assume", default="", metavar="ANSWER")
    command.add("--rate", default="c")
    command.add("--format", "table_format", choices=_TABLE_FORMATS, default="text")
    command.add("--output", metavar="FILE")


def _add_puzzle(command: "_Parser") -> None:
    command.add("--board", default="8x8")
    _add_board_details(command)
    command.add("--end")
    command.add("--moves", default="")
    command.add("--order", default=DEFAULT_ORDER, metavar="FILE-OR-TEXT")


def _add_board_details(command: "_Parser") -> None:
    command.add("--holes", action="append", default=[])
    command.add("--closed", action="store_true")
    command.add("--zero-based", dest="first", action="store_const", const=0, default=1)


def _help(name: str) -> str:
    return said(Reason(f"cli.help_{name}"))


class _Parser(ArgumentParser):
    """argparse's own headings are English, so these stand in for them."""

    def __init__(self, **settings: Any) -> None:
        # No abbreviated flags: each one would stop working when a flag is added.
        super().__init__(**settings, add_help=False, allow_abbrev=False, formatter_class=_Formatter)
        self._listed = self.add_argument_group(_help("arguments"))
        self._listed.add_argument("-h", "--help", action="help", help=_help("help"))

    def add(self, flag: str, help_name: str = "", **settings: Any) -> None:
        help_name = help_name or flag.lstrip("-").replace("-", "_")
        self._listed.add_argument(flag, help=_help(help_name), **settings)

    def print_help(self, file: Any = None) -> None:
        print(self.format_help(), end="", file=file)  # argparse would hide a failure to write

    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        remark(Reason("cli.bad_arguments", cause=message, command=self.prog))
        self.exit(BAD_INPUT)


class _Formatter(HelpFormatter):
    def add_usage(
        self, usage: str | None, actions: Iterable[Action], groups: Any, prefix: str | None = None
    ) -> None:
        super().add_usage(usage, actions, groups, _help("usage"))
