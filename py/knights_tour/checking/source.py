"""A program's source is no answer, though its table of offsets looks like a small board."""

import re
from array import array

from ..model.reasons import InputError
from ..parsing.orders import MAX_PROGRAM_BYTES, find_order
from .logs import LogReport
from .report import Report

_CODE = re.compile(r"#include ?[<\"]|\b(?:int|void) main ?\(|\bdef \w+\(.*:$", re.MULTILINE)
_SHORTEST_ROUTE = 4
_NUMBERS_IN_OFFSETS = 16


def is_source(text: str) -> bool:
    if len(text) > MAX_PROGRAM_BYTES:
        return False
    if _CODE.search(text):
        return True
    try:
        return find_order(text).reading is not None
    except InputError:
        return False


def is_output(report: Report) -> bool:
    """Whether it is more than the constants of a program could pass for."""
    if report.legal_length >= _SHORTEST_ROUTE:
        return True
    if isinstance(report, LogReport):
        return report.pushes >= _SHORTEST_ROUTE
    if report.printed:
        return len(report.printed) > _NUMBERS_IN_OFFSETS
    numbers = report.layout.numbers
    return isinstance(numbers, array) and len(set(numbers)) > _NUMBERS_IN_OFFSETS
