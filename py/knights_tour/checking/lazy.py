"""Reports for the library, which name their search only if a program asks for it."""

from dataclasses import fields
from functools import cached_property

from ..model.jobs import finish
from ..search.recognition import Recognised
from .logs import LogReport
from .report import Report
from .review import recognise_report


class LazyReport(Report):
    """Recognising a route costs far more than judging it, and a text may hold thousands."""

    def __init__(self, report: Report) -> None:
        for field in fields(report):
            if field.name != "search":
                setattr(self, field.name, getattr(report, field.name))

    @cached_property
    def search(self) -> Recognised | None:
        return finish(recognise_report(self))


def with_search(report: Report) -> Report:
    """A log knows its search already."""
    return report if isinstance(report, LogReport) else LazyReport(report)
