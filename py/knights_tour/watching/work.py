"""Counts the work of a rewritten program, and stops it when that is used up."""

import pickle
import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, compress, repeat
from operator import length_hint
from types import FrameType, ModuleType
from typing import NoReturn

from ..programs.trace import Plan, Trace
from .metering import Meter

_AT_A_TIME = 100  # ticks of a meter
_LONGEST_CIRCLE = 300  # rounds of loops
_CALLS_LOOKED_AT = 20_000


class Stop(BaseException):
    """Ends a run. After it no loop goes round, so a program cannot catch it for long."""


class Work:
    def __init__(self, trace: Trace, plan: Plan, meters: Sequence[Meter]) -> None:
        self._trace, self._plan = trace, plan
        self._tally = repeat(True, sys.maxsize)
        self.hooks: dict[str, object] = {"__round__": self._round, "__enter__": self._enter}
        self.hooks |= {"__compress__": compress, "__next__": next}
        self.hooks |= {"__tally__": self._tally, "__full__": self._full}
        self._meters, self._ticks = meters, [0] * len(meters)
        self._in_use: dict[int, Iterator[bool]] = {}
        for meter in range(len(meters)):
            # A tick takes one item of this. That is done in C, and costs little.
            self.hooks[f"__fuel{meter}__"] = chain.from_iterable(map(self._refill, repeat(meter)))
        self._rounds = self._calls = 0
        self._circle: tuple[FrameType, int, object] | None = None

    def stop(self, ending: str, place: int = 0) -> NoReturn:
        if self._trace.ending == "exit":
            self._trace.ending, self._trace.place = ending, place
        raise Stop

    def _note_pushes(self) -> None:
        trace, pushes = self._trace, sys.maxsize - length_hint(self._tally)
        if pushes > trace.pushes:
            trace.pushes, trace.pushed_at = pushes, trace.seconds

    def _full(self, number: object) -> object:
        self._note_pushes()
        self._trace.fulls += 1
        self._trace.full_at = self._trace.full_at or self._trace.pushes
        return number

    def finish(self) -> None:
        """Notes what one call of each function cost, and one round of each loop."""
        self._note_pushes()
        costs, rounds = defaultdict[int, float](float), dict[int, int]()
        for meter, (payer, seconds, is_round) in enumerate(self._meters):
            self._charge(meter)
            costs[payer] += self._ticks[meter] * seconds
            rounds |= {payer: self._ticks[meter]} if is_round else {}
        payers = range(max(costs, default=0) + 1)
        self._trace.costs = [costs[at] / rounds[at] if rounds.get(at) else 0 for at in payers]

    def _charge(self, meter: int) -> None:
        ticks = _AT_A_TIME - length_hint(self._in_use.pop(meter)) if meter in self._in_use else 0
        self._ticks[meter] += ticks
        self._trace.seconds += ticks * self._meters[meter].seconds

    def _refill(self, meter: int) -> Iterator[bool]:
        trace, plan = self._trace, self._plan
        self._charge(meter)
        if plan.count:
            self._note_pushes()
        # Once its work is used up, a first run goes on a little, in case it comes full circle.
        more = 1 if plan.is_long or plan.switches is not None else 1.2
        if trace.ending != "exit" or trace.seconds > plan.seconds * more:
            self.stop("work")
        self._in_use[meter] = repeat(True, _AT_A_TIME)
        return self._in_use[meter]

    def _enter(self, place: int) -> None:
        if self._calls < _CALLS_LOOKED_AT and not self._trace.recursive_place:
            self._calls += 1
            frame = sys._getframe(1)
            caller = frame.f_back
            while caller and caller.f_code is not frame.f_code:
                caller = caller.f_back
            self._trace.recursive_place = place if caller else 0

    def _round(self, place: int) -> bool:
        if self._trace.seconds > self._plan.seconds and self._rounds < _LONGEST_CIRCLE:
            self._rounds += 1
            frame = sys._getframe(1)
            if not self._circle:
                self._circle = frame, place, self._state(frame)
            elif self._circle[:2] == (frame, place) and self._circle[2] == self._state(frame):
                self.stop("circle", place)
        return True

    def _state(self, frame: FrameType) -> object:
        names = {**frame.f_globals, **frame.f_locals}
        values = [
            value
            for name, value in names.items()
            if not (name.startswith("__") or callable(value) or isinstance(value, ModuleType))
        ]
        chance: object = (
            getattr(sys.modules.get("numpy.random"), "get_state", tuple)(),
            random.getstate(),
        )
        try:
            return pickle.dumps([values, chance]), self._trace.clock_read_at, self._trace.lines_read
        except Exception:  # such as a generator, whose state is hidden
            return object()
