"""An order of directions under which a method makes all the choices that were seen."""

from collections.abc import Callable, Iterable
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from ..model.board import DEFAULT_ORDER
from ..model.graph import graph_of
from ..model.jobs import Job
from .evidence import Choice, Evidence
from .ranking import Strategy, quicksort, ranking, weigher

_BACKWARDS = DEFAULT_ORDER[::-1]
# Most programs go round the clock, one way or the other.
NATURAL_ORDERS = [
    dial[turn:] + dial[:turn] for dial in (DEFAULT_ORDER, _BACKWARDS) for turn in range(8)
]

_LOOKS_PER_CHOICE = 50
_LOOKS_PER_ORDER = 5


def fitting_order(evidence: Evidence, method: str, ties: str) -> Job[str | None]:
    """A natural order if one fits, or else any that does."""
    if ties == "quicksort":
        return _quicksort_order(evidence, method)
    return _stable_order(evidence, method, ties)


def _stable_order(evidence: Evidence, method: str, ties: str) -> Job[str | None]:
    """Here equals keep their order, so each tie says that one direction comes before another."""
    pairs: list[tuple[str, str]] = []
    order: str | None = DEFAULT_ORDER
    for choice in evidence.choices:
        if evidence.budget.spend(_LOOKS_PER_CHOICE):
            yield evidence.budget.progress()
        pair = evidence.direction(choice, choice.taken), evidence.direction(choice, choice.rival)
        # A move that wins in an order and in its reverse wins in every order.
        wins = [
            _taken_wins(evidence, choice, Strategy(method, each, ties))
            for each in (DEFAULT_ORDER, _BACKWARDS)
        ]
        is_settled = all(wins) or (any(wins) and pair in pairs)
        if is_settled or not (yield from evidence.is_telling(choice)):
            continue
        pairs.append(pair)
        if not any(wins) or not (order := _order_with(pairs)):
            return None
    return order


def _taken_wins(evidence: Evidence, choice: Choice, strategy: Strategy) -> bool:
    ranked = ranking(strategy, evidence.board, evidence.free_at(choice))(choice.route[-1])
    return ranked.index(choice.taken) < ranked.index(choice.rival)


def _order_with(pairs: list[tuple[str, str]]) -> str | None:
    """An order with the first of each pair before the second."""
    for order in NATURAL_ORDERS:
        if all(order.index(early) < order.index(late) for early, late in pairs):
            return order
    earlier = {each: [early for early, late in pairs if late == each] for each in DEFAULT_ORDER}
    try:
        return "".join(TopologicalSorter(earlier).static_order())
    except CycleError:
        return None


class _Tie(NamedTuple):
    """How quicksort breaks a tie depends on the order of all the free moves, not just of two."""

    directions: frozenset[str]
    fits: Callable[[str], bool]  # takes an order that has those directions


def _quicksort_order(evidence: Evidence, method: str) -> Job[str | None]:
    ties = []
    for choice in evidence.choices:
        if evidence.budget.spend(_LOOKS_PER_CHOICE):
            yield evidence.budget.progress()
        weight = weigher(method, evidence.board, evidence.free_at(choice))
        lead = weight(choice.rival) - weight(choice.taken)
        if lead <= 0 and (yield from evidence.is_telling(choice)):
            if lead < 0:
                return None
            ties.append(_tie(evidence, choice, weight))
    for order in NATURAL_ORDERS:
        if all(tie.fits(order) for tie in ties):
            return order
    return (yield from _sift_orders(evidence, ties))


def _tie(evidence: Evidence, choice: Choice, weight: Callable[[int], int]) -> _Tie:
    around = graph_of(evidence.board).neighbours[choice.route[-1]]
    cells = {evidence.direction(choice, cell): cell for cell in around if cell not in choice.route}
    weights = {cell: weight(cell) for cell in cells.values()}
    only_these = {ord(direction): None for direction in DEFAULT_ORDER if direction not in cells}

    @cache
    def taken_wins(directions: str) -> bool:
        ranked = quicksort([cells[direction] for direction in directions], weights.__getitem__)
        return ranked.index(choice.taken) < ranked.index(choice.rival)

    return _Tie(frozenset(cells), lambda order: taken_wins(order.translate(only_these)))


def _sift_orders(evidence: Evidence, ties: list[_Tie]) -> Job[str | None]:
    """Build every order a direction at a time, and drop each as soon as a tie rules it out."""
    orders = [""]
    while ties:
        placed = set(orders[0])
        tie = min(ties, key=lambda tie: (len(tie.directions - placed), len(tie.directions)))
        ties.remove(tie)
        longer: Iterable[str] = orders
        for direction in sorted(tie.directions - placed):
            longer = _inserted(direction, longer)
        orders = []
        for order in longer:
            if evidence.budget.spend(_LOOKS_PER_ORDER):
                yield evidence.budget.progress()
            if tie.fits(order):
                orders.append(order)
        if not orders:
            return None
    return min(orders) + "".join(each for each in DEFAULT_ORDER if each not in orders[0])


def _inserted(direction: str, orders: Iterable[str]) -> Iterable[str]:
    for order in orders:
        for place in range(len(order) + 1):
            yield order[:place] + direction + order[place:]
