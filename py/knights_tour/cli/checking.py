"""The command `check`: the whole story of one file, or a table of many."""

from argparse import Namespace
from collections.abc import Sequence

from ..checking.logs import LogReport, outlook
from ..checking.marking.outputs import shortfall
from ..checking.report import Report
from ..checking.review import recognise_report, review
from ..checking.summary import summarize
from ..model.reasons import Reason
from .files import list_files, read_file
from .marking import mark_files
from .questions import asked_of, rate_of, tours_of
from .terminal import NO, YES, remark, run, said


def check(args: Namespace) -> int:
    asked, tours, rate = asked_of(args), tours_of(args), rate_of(args)
    files = list_files(args.files)
    if args.format == "csv" or len(files) > 1 or files != args.files:
        return mark_files(files, asked, tours, args.format, args.first)

    reports = run(review(read_file(files[0]), asked))
    first = None if args.first else 0  # unless told, a sentence writes squares as the file does
    _print_verdicts(reports, first)
    if len(reports) > 1:
        for sentence in run(summarize(reports)):
            print(said(sentence, first))
    elif isinstance(reports[0], LogReport):
        if ahead := run(outlook(reports[0], rate)):
            print(said(ahead, first))
    elif found := run(recognise_report(reports[0])):
        remark(Reason("cli.looks_like", search=found.sentence))
    if too_few := shortfall(reports, tours):
        print(said(too_few))
    return YES if all(report.valid for report in reports) and not too_few else NO


def _print_verdicts(reports: Sequence[Report], first: int | None) -> None:
    """The reading and the likely cause are remarks, made only when they change."""
    reading = cause = None
    for place, report in enumerate(reports, 1):
        if report.reading != reading:
            remark(reading := report.reading)
        for sentence in report.message, *report.doubts:
            print(f"{place}: " * (len(reports) > 1) + said(sentence, first))
        if report.cause and report.cause != cause:
            remark(cause := report.cause, first)
