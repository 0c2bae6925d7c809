"""The command line. This file runs a command, and turns each way of failing into an exit status.

arguments   the flags and their help
questions   from flags to a puzzle
files       the files and folders that flags name
tables      for a terminal or a spreadsheet
terminal    language, progress and remarks
solving, estimating, checking, marking   the commands
"""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from ..model.reasons import GaveUp, InputError, Reason
from . import checking, estimating, solving
from .arguments import parser
from .terminal import BAD_INPUT, GAVE_UP, remark, said

_COMMANDS = {
    "solve": solving.solve,
    "count": solving.count,
    "steps": solving.steps,
    "estimate": estimating.estimate,
    "check": checking.check,
}
_SYSTEM_FAILED = BAD_INPUT  # never 1, which says that there is no tour
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # what a shell reports for those signals


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stderr is None:  # closed; print would send the remarks to standard output instead
        sys.stderr = io.StringIO()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # for consoles that lack a character
    no_memory = Reason("cli.no_memory")  # made while there is still room for it
    try:
        return _run_command(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except OSError as error:
        failure = Reason("cli.system_failed", cause=error.strerror or str(error))
    except MemoryError:
        failure = no_memory
    finally:
        _drop_unwritten()
    with suppress(OSError):  # standard error may be what failed
        print(said(failure), file=sys.stderr)
    _drop_unwritten()
    return _SYSTEM_FAILED


def _run_command(argv: Sequence[str] | None) -> int:
    if sys.stdout is None:
        print(said(Reason("cli.no_output")), file=sys.stderr)
        return _SYSTEM_FAILED
    try:
        args = parser().parse_args(argv)
        return _COMMANDS[args.command](args)
    except (InputError, GaveUp) as error:
        remark(error.reason, args.first)
        return BAD_INPUT if isinstance(error, InputError) else GAVE_UP
    finally:
        sys.stdout.flush()


def _drop_unwritten() -> None:
    """Python flushes again on its way out, and would complain of a broken stream then."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
