"""What a paused search is about to do, and why."""

from copy import copy
from typing import NamedTuple

from ..model.board import Square, direction_between
from ..model.reasons import Reason
from .fast import Search
from .ranking import Strategy


class Candidate(NamedTuple):
    """A free square one jump from the top of the stack."""

    square: Square
    direction: str
    exits: int
    tried: bool


def candidates(search: Search) -> list[Candidate]:
    """The top square's candidates: those already tried, then the rest in their turn."""
    if search.exhausted:
        return []
    graph, top = search.graph, search.stack[-1]
    untried = [cell for cell in copy(search.untried[-1]) if search.free[cell]]
    tried = [cell for cell in search.candidates[top] if search.free[cell] and cell not in untried]
    return [
        Candidate(
            graph.squares[cell],
            direction_between(graph.squares[top], graph.squares[cell]),
            sum(search.free[neighbour] for neighbour in graph.neighbours[cell]),
            cell in tried,
        )
        for cell in tried + untried
    ]


def next_action(search: Search, strategy: Strategy) -> tuple[str, Reason]:
    """One of found, exhausted, push, dead_end and retreat, with its sentence."""
    if search.found:
        return "found", Reason("search.found", size=len(search.stack))
    if search.exhausted:
        return "exhausted", Reason("search.empty")
    top = search.route[-1]
    options = candidates(search)
    untried = [option for option in options if not option.tried]
    if untried:
        return "push", _why_first(untried, top, strategy)
    if len(search.stack) < len(search.puzzle.route):
        return "retreat", Reason("search.opening", square=top)
    if options:
        return "retreat", Reason("search.all_tried", square=top)
    if left := len(search.free) - len(search.stack):
        return "dead_end", Reason("search.dead_end", square=top, left=left)
    return "dead_end", Reason("search.wrong_end", square=top)


def _why_first(untried: list[Candidate], top: Square, strategy: Strategy) -> Reason:
    best, count = untried[0], len(untried)
    if count == 1:
        return Reason("search.only", square=top)
    if strategy.method == "backtrack":
        return Reason("search.in_order", square=top, direction=best.direction)
    if callable(strategy.method):
        return Reason("search.own_rule", square=top, count=count)
    tied = sum(option.exits == best.exits for option in untried)
    if tied == 1:
        return Reason("search.fewest", square=top, count=count, exits=best.exits)
    return Reason(f"search.tie_{strategy.ties}", tied=tied, exits=best.exits)
