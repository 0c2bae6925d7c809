"""What a paused search is about to do, and why."""

from typing import NamedTuple

from ..model.board import Square, direction_between
from ..model.reasons import Reason, Value
from .fast import FastSearch
from .ranking import Strategy, weigher


class Candidate(NamedTuple):
    """A free square one jump from the top of the stack."""

    square: Square
    direction: str
    weight: int  # its exits; for `static`, its neighbours on the empty board
    tried: bool


def candidates(search: FastSearch) -> list[Candidate]:
    """The top square's candidates: those already tried, then the rest in their turn."""
    if search.exhausted:
        return []
    graph, top = search.graph, search.stack[-1]
    tried, untried = search.options()
    if fixed := search.puzzle.route[len(search.stack) :]:  # it has backed into the opening
        tried = [graph.cells[fixed[0]]]
    weight = weigher(search.strategy.method, search.puzzle.board, search.free)
    return [
        Candidate(
            graph.squares[cell],
            direction_between(graph.squares[top], graph.squares[cell]),
            weight(cell),
            cell in tried,
        )
        for cell in tried + untried
    ]


def next_action(search: FastSearch) -> tuple[str, Reason]:
    """One of found, exhausted, push, dead_end and retreat, with its sentence."""
    if search.found:
        return "found", Reason("search.found", size=len(search.stack))
    if search.exhausted:
        return "exhausted", Reason("search.empty")
    top = search.route[-1]
    options = candidates(search)
    untried = [option for option in options if not option.tried]
    if untried:
        return "push", _why_first(untried, top, search.strategy)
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
        return Reason("search.own_rule", square=top, count=count, landing=best.square)
    tied = sum(option.weight == best.weight for option in untried)
    measure = Reason(f"search.measure_{strategy.method}")
    if tied == 1:
        values: dict[str, Value] = {"square": top, "count": count, "landing": best.square}
        return Reason("search.fewest", measure=measure, weight=best.weight, **values)
    return Reason(f"search.tie_{strategy.ties}", tied=tied, measure=measure, weight=best.weight)
