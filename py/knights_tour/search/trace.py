"""A search that can be wound backwards and forwards.

Millions of steps are too many to store. The trace keeps a checkpoint every so often, and
reaches any step by replaying the search from the checkpoint before it.
"""

from collections.abc import Callable

from ..model.jobs import Job, Progress
from ..model.limits import refuse_large_search
from ..model.puzzle import Puzzle
from .fast import Checkpoint, FastSearch
from .ranking import Strategy

# Together these keep a trace under 20 MB: a checkpoint takes 6 bytes a square.
MAX_TRACE_SQUARES = 2500
MAX_TRACE_STEPS = 2_000_000_000
_MAX_CHECKPOINTS = 1024


class Trace:
    """`search` stands at one step; `furthest` is the last step that it has ever reached."""

    def __init__(self, puzzle: Puzzle, strategy: Strategy) -> None:
        refuse_large_search(puzzle.board.size, MAX_TRACE_SQUARES)
        self.search = FastSearch(puzzle, strategy, count_visits=True)
        self.first = self.furthest = self.search.steps
        self.goes_on = not self.search.found  # at `furthest`, neither a tour nor the end
        self.interval = 1  # steps between checkpoints
        self._checkpoints: list[Checkpoint] = []
        self._record()

    def depths(self) -> list[int]:
        """The depth of the stack at step `first`, and every `interval` steps from there."""
        return [len(checkpoint.stack) for checkpoint in self._checkpoints]

    def seek(self, step: int) -> Job[None]:
        """Go to a step, past any tours on the way, or to the end if the search ends sooner."""
        step = max(step, self.first)
        index = min((step - self.first) // self.interval, len(self._checkpoints) - 1)
        search, checkpoint = self.search, self._checkpoints[index]
        if not checkpoint.steps <= search.steps <= step:
            self.search = FastSearch.resumed(search.puzzle, search.strategy, checkpoint)
        yield from self._run(step, lambda: False)

    def to_tour(self, limit: int = MAX_TRACE_STEPS) -> Job[None]:
        """Go on to the next tour, but not past step `limit`."""
        yield from self._run(limit, lambda: self.search.found)

    def to_dead_end(self) -> Job[None]:
        """Go on until the knight has no free neighbour at all."""
        search = self.search

        def stuck() -> bool:
            return not any(search.free[cell] for cell in search.graph.neighbours[search.stack[-1]])

        yield from self._run(MAX_TRACE_STEPS, stuck, pace=1)

    def out_of_branch(self) -> Job[None]:
        """Go on until the square now on top is popped, or a tour turns up first."""
        search, floor = self.search, len(self.search.stack) - 1
        yield from self._run(
            MAX_TRACE_STEPS, lambda: search.found or len(search.stack) == floor, floor=floor
        )

    def _run(
        self, limit: int, arrived: Callable[[], bool], floor: int = 0, pace: int | None = None
    ) -> Job[None]:
        search, limit = self.search, min(limit, MAX_TRACE_STEPS)
        while search.steps < limit and not search.exhausted:
            due = self._checkpoints[-1].steps + self.interval
            steps = min(pace or search.strategy.pace, limit - search.steps, due - search.steps)
            search.run(steps, floor)
            if search.steps > self.furthest:
                self.furthest, self.goes_on = search.steps, not (search.found or search.exhausted)
            if search.steps == due:
                self._record()
            if search.exhausted or arrived():
                return
            yield Progress(search.steps, limit)

    def _record(self) -> None:
        self._checkpoints.append(self.search.checkpoint())
        if len(self._checkpoints) > _MAX_CHECKPOINTS:
            del self._checkpoints[1::2]
            self.interval *= 2
