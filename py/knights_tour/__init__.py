"""Knight's tours on any board: a tour, or the reason why none exists.

The names below are the public interface. The modules behind them are private.
"""

from .library import check, count, estimate, solve, steps, tours
from .model.board import Board
from .model.reasons import GaveUp, InputError
from .model.tour import Tour

__all__ = [
    "Board",
    "GaveUp",
    "InputError",
    "Tour",
    "check",
    "count",
    "estimate",
    "solve",
    "steps",
    "tours",
]
