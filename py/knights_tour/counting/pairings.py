"""The count itself: dynamic programming along a sweep.

The moves taken so far form paths whose loose ends lie on the frontier. All that matters to the
rest of the board is the pattern (see patterns.py) and the pairing: which loose ends belong to
the same path. So it is enough to keep, for each pattern and pairing, the number of ways to it.

A pairing is a number with five bits for each slot. They hold the slot XOR its mate, the slot at
the other end of its path. A vertex that is no loose end is its own mate, which gives 0.
"""

from functools import cache
from itertools import islice

from ..model.board import Square
from ..model.jobs import Job
from ..model.reasons import GaveUp, Reason
from . import reach
from .patterns import arrivals, members, move
from .schedule import Stage

Ways = dict[int, int]  # how many ways lead to each pairing
Layer = dict[int, Ways]  # by pattern

_SLOT_BITS = 5
_SLOT_MASK = (1 << _SLOT_BITS) - 1
_EFFORT_PER_YIELD = 4000  # in states
_EFFORT_OF_A_PATTERN = 5


def count_cycles(
    stages: list[Stage], tallied: list[Square], bits: int
) -> Job[tuple[int, list[int]]]:
    """The cycles through every vertex, and how many pass from each tallied square to the hub.

    The tallies ride above the count in the same integer, `bits` apart, so one addition does all.
    """
    count_mask = (1 << bits) - 1
    shifts: dict[Square | None, int] = {end: bits * place for place, end in enumerate(tallied, 1)}
    last_arrival = next(at for at in reversed(range(len(stages))) if arrivals(stages[at].step))
    layer: Layer = {0: {0: 1}}
    for at, stage in enumerate(stages):
        shift = shifts.get(stage.step.end, 0)
        layer = yield from _advance(layer, stage, count_mask, shift, all_in=at >= last_arrival)
    number = layer[0][0] if layer else 0
    tallies = []
    for end in tallied:
        tallies.append((number >> shifts[end]) & count_mask)
        yield stages[-1].progress
    return number & count_mask, tallies


def _advance(layer: Layer, stage: Stage, count_mask: int, shift: int, all_in: bool) -> Job[Layer]:
    """Leave or take one move. This uses `layer` up. `all_in`: no vertex is still to arrive."""
    step = stage.step
    gain, loss, forced = arrivals(step), move(step), step.forced
    one, other = 3**step.first.slot, 3**step.second.slot  # what their digits are worth
    joins = _joins(step.first.slot, step.second.slot)
    bits = _typical_bits(layer)
    max_effort = _EFFORT_PER_YIELD**2 // reach.weigh(_EFFORT_PER_YIELD, bits)
    following = {}
    effort = states = 0
    # In rising order, so that a pattern's ways are read before they are added to.
    for pattern in members(stage.patterns):
        ways = None if forced else layer.pop(pattern - gain, None)
        source = layer.get(pattern + loss - gain)
        # A vertex that still needs two moves cannot just have been given one.
        if source and (pattern // one) % 3 < 2 and (pattern // other) % 3 < 2:
            ways = ways or {}
            if shift:
                source = {
                    key: count + ((count & count_mask) << shift) for key, count in source.items()
                }
            if pattern == 0 and all_in:  # this move completes the cycle
                ways[0] = ways.get(0, 0) + sum(source.values())
            else:
                joins.extend(source, ways)
            effort += len(source)
        if ways:
            following[pattern] = ways
            states += len(ways)
        effort += _EFFORT_OF_A_PATTERN
        if effort > max_effort:
            effort = 0
            if reach.weigh(states, bits) > reach.MAX_STATES:
                raise GaveUp(Reason("count.gave_up"))
            yield stage.progress
    while layer:  # freeing what is left all at once would be a long pause
        effort += len(layer.popitem()[1])
        if effort > max_effort:
            effort = 0
            yield stage.progress
    yield stage.progress
    return following


def _typical_bits(layer: Layer) -> int:
    """How long the layer's numbers are, going by a few of them."""
    samples = (next(iter(ways.values())) for ways in islice(layer.values(), 8))
    return max(samples, default=0).bit_length()


class _Joins(dict[int, int]):
    """What a move between two slots adds to a pairing, by those two slots' bits."""

    def __init__(self, one: int, other: int) -> None:
        self.one, self.other = one, other
        self.mask = _in_slot(one, _SLOT_MASK) | _in_slot(other, _SLOT_MASK)
        self.loop = _path(one, other)

    def __missing__(self, bits: int) -> int:
        one, other = self.one, self.other
        mate, other_mate = _mate(bits, one), _mate(bits, other)
        change = self[bits] = _path(mate, other_mate) - _path(one, mate) - _path(other, other_mate)
        return change

    def extend(self, source: Ways, target: Ways) -> None:
        mask, loop = self.mask, self.loop
        for pairing, number in source.items():
            bits = pairing & mask
            if bits != loop:
                pairing += self[bits]
                target[pairing] = target[pairing] + number if pairing in target else number


_joins = cache(_Joins)


def _path(one: int, other: int) -> int:
    """The pairing of a single path between two slots."""
    return _in_slot(one, one ^ other) | _in_slot(other, one ^ other)


def _mate(pairing: int, slot: int) -> int:
    stored = (pairing >> (_SLOT_BITS * slot)) & _SLOT_MASK
    return stored ^ slot


def _in_slot(slot: int, value: int) -> int:
    return value << (_SLOT_BITS * slot)
