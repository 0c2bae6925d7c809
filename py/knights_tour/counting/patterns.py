"""Which patterns can occur after each step of a sweep.

A pattern says how many more moves each vertex of the frontier needs: 0, 1 or 2. It is a number
in base 3, with a digit for each slot. The survey forgets which paths are joined to which, and
asks only that every vertex gets its two moves. That is quick, and it rules out nearly every
dead end before the count itself begins.

A set of patterns is kept as bits, in blocks, so that one shift moves thousands of them.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from ..model.jobs import Job, Progress
from .problem import BEGINNING
from .sweep import Decision

Patterns = dict[int, int]  # pattern p is in the set if bit p % BLOCK of entry p // BLOCK is set

_LOW_SLOTS = 8
_BLOCK = 3**_LOW_SLOTS
_BLOCKS_PER_YIELD = 1000
_WEIGHT_OF_BITS = 10  # a block's bits take about ten times the room of its entry


def survey(steps: list[Decision], max_blocks: int, share: int) -> Job[list[Patterns] | None]:
    """For each step, the patterns after it that can be both reached and finished.

    None if that means holding more than `max_blocks` blocks. Progress rises to `share`.
    """
    sets = []
    patterns = {0: 1}  # in the end, nothing is needed
    shared: dict[int, int] = {}
    for step in reversed(steps):
        sets.append(patterns)
        progress = BEGINNING._replace(done=share * len(sets) // (2 * len(steps)))
        patterns = yield from _before(step, patterns, progress)
        yield from _share(patterns, shared, progress)
        max_blocks -= len(patterns)
        if max_blocks < _WEIGHT_OF_BITS * len(shared):
            return None
    sets.reverse()
    for index, step in enumerate(steps):
        progress = BEGINNING._replace(done=share * (len(steps) + index) // (2 * len(steps)))
        patterns = sets[index] = yield from _after(step, patterns, sets[index], progress)
        yield from _share(patterns, shared, progress)
    return sets


def members(patterns: Patterns) -> Iterator[int]:
    """In rising order."""
    for block in sorted(patterns):
        first = block * _BLOCK
        for place in _places(patterns[block]):
            yield first + place


def size(patterns: Patterns) -> int:
    return sum(map(int.bit_count, patterns.values()))


def arrivals(step: Decision) -> int:
    """What a pattern gains as vertices enter the frontier, each needing two moves."""
    return sum(2 * _place(side.slot) for side in (step.first, step.second) if not side.earlier)


def move(step: Decision) -> int:
    """What a pattern loses if the move is taken."""
    return _place(step.first.slot) + _place(step.second.slot)


def _before(step: Decision, after: Patterns, progress: Progress) -> Job[Patterns]:
    """The patterns from which the step can lead to one of `after`."""
    one, other = (_Digit(side.slot, 0, 1) for side in (step.first, step.second))
    blocks, shift = divmod(move(step), _BLOCK)
    either = {} if step.forced else dict(after)
    for index, (block, bits) in enumerate(after.items(), 1):
        if taken := one.select(block, other.select(block, bits)):
            either[block + blocks] = either.get(block + blocks, 0) | (taken << shift)
        if index % _BLOCKS_PER_YIELD == 0:
            yield progress

    # Each earlier move can have met only one of a vertex's two needs.
    one, other = (_Digit(side.slot, 2 - side.earlier, 2) for side in (step.first, step.second))
    blocks, shift = divmod(arrivals(step), _BLOCK)
    before = {}
    for index, (block, bits) in enumerate(either.items(), 1):
        if kept := one.select(block, other.select(block, bits)) >> shift:
            before[block - blocks] = kept
        if index % _BLOCKS_PER_YIELD == 0:
            yield progress
    return before


def _after(
    step: Decision, before: Patterns, allowed: Patterns, progress: Progress
) -> Job[Patterns]:
    """The patterns of `allowed` to which the step can lead from one of `before`."""
    one, other = (_Digit(side.slot, 1, 2) for side in (step.first, step.second))
    blocks_in, shift_in = divmod(arrivals(step), _BLOCK)
    blocks, shift = divmod(move(step), _BLOCK)
    after: Patterns = {}
    for index, (block, bits) in enumerate(before.items(), 1):
        block, bits = block + blocks_in, bits << shift_in
        if not step.forced and (left := bits & allowed.get(block, 0)):
            after[block] = after.get(block, 0) | left
        taken = one.select(block, other.select(block, bits)) >> shift
        if taken := taken & allowed.get(block - blocks, 0):
            after[block - blocks] = after.get(block - blocks, 0) | taken
        if index % _BLOCKS_PER_YIELD == 0:
            yield progress
    return after


def _share(patterns: Patterns, shared: dict[int, int], progress: Progress) -> Job[None]:
    """Blocks repeat a great deal, so keep one copy of each."""
    yield progress
    for index, (block, bits) in enumerate(patterns.items(), 1):
        patterns[block] = shared.setdefault(bits, bits)
        if index % _BLOCKS_PER_YIELD == 0:
            yield progress


class _Digit:
    """Picks out the patterns whose digit in one slot lies between `least` and `most`."""

    def __init__(self, slot: int, least: int, most: int) -> None:
        self.least, self.most = least, most
        self.place = _place(slot) // _BLOCK  # 0 if the digit varies within a block
        self.mask = 0 if self.place else _mask(slot, max(least, 0), most)

    def select(self, block: int, bits: int) -> int:
        if self.place:
            return bits if self.least <= (block // self.place) % 3 <= self.most else 0
        return bits & self.mask


@lru_cache(maxsize=512)  # along a thin board, the same blocks come round again
def _places(bits: int) -> list[int]:
    """Where the set bits are, in rising order."""
    places = []
    while bits:
        places.append(bits.bit_length() - 1)
        bits ^= 1 << places[-1]
    return places[::-1]


@cache
def _mask(slot: int, least: int, most: int) -> int:
    """The bits of a block whose patterns have such a digit. Each digit lasts for a run of bits."""
    wanted = ["1" if least <= digit <= most else "0" for digit in (2, 1, 0)]
    runs = "".join(bit * _place(slot) for bit in wanted)
    return int(runs * (_BLOCK // len(runs)), 2)


def _place(slot: int) -> int:
    place: int = 3**slot
    return place
