"""A program that prints no tour can still print its pushes, and those can be checked.

lines       finds the pushes in a text
settings    chooses the board, and whether rows count from 0
replay      judges each push
beginning   notices that the first pushes are lost
bugs        explains the first wrong one
following   names the search that a right log follows
forecast    says how long that search still needs
"""

from .beginning import lacks_beginning
from .forecast import outlook
from .lines import LOG_LINES, read_log
from .report import LogReport, judge_log

__all__ = ["LOG_LINES", "LogReport", "judge_log", "lacks_beginning", "outlook", "read_log"]
