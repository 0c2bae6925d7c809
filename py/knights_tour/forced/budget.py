"""Work is counted, never timed, so that a request gets the same answer on every machine."""

from ..model.jobs import Progress

DEFAULT_STEPS = 100_000

# A step is about the work of one decision on a chessboard. Decisions on larger boards look at
# more vertices and cost more steps, so a budget lasts about as long on any board.
_LOOKS_PER_STEP = 100
_LOOKS_PER_REPORT = 1500


class Budget:
    """Counts looks at vertices, and says when to report progress and when to give up."""

    def __init__(self, steps: int) -> None:
        self.steps = steps
        self._looks = 0
        self._next_report = _LOOKS_PER_REPORT
        self._limit = steps * _LOOKS_PER_STEP

    def spend(self, looks: int) -> bool:
        """Count some work. True if it is time to yield `progress()`."""
        self._looks += looks
        return self._looks >= self._next_report

    def progress(self) -> Progress:
        self._next_report = self._looks + _LOOKS_PER_REPORT
        return Progress(min(self._looks // _LOOKS_PER_STEP, self.steps), self.steps)

    @property
    def is_spent(self) -> bool:
        return self._looks >= self._limit

    def share(self, searches: int) -> None:
        """Let the next search have only its part of what is left for so many."""
        left = self.steps * _LOOKS_PER_STEP - self._looks
        self._limit = self._looks + left // searches

    def renew(self) -> None:
        self._next_report -= self._looks
        self._looks = 0
