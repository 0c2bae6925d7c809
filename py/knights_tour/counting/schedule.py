"""From a problem to the stages of its count, each with its share of the work."""

from itertools import accumulate
from typing import NamedTuple

from ..model.jobs import Job, Progress
from . import reach
from .patterns import Patterns, size, survey
from .problem import BEGINNING, Problem
from .sweep import Decision, plan

_SURVEYED = BEGINNING.total // 20


class Stage(NamedTuple):
    step: Decision
    patterns: Patterns  # those worth keeping after the step
    progress: Progress  # of the whole count, as the step begins


def schedule(problem: Problem, tallies: int) -> Job[list[Stage]]:
    """Raises InputError if the count, with that many tallies, proves to be out of reach."""
    steps = yield from plan(problem, reach.MAX_BREADTH)
    if steps is None:
        raise reach.too_wide(problem.kind)
    sets = yield from survey(steps, reach.MAX_BLOCKS, _SURVEYED)
    if sets is None:
        raise reach.too_wide(problem.kind)

    states = []
    for patterns in sets:
        states.append(reach.likely_states(size(patterns)))
        yield BEGINNING._replace(done=_SURVEYED)
    if problem.board.holes:
        reach.check_states(states, problem.bits * (1 + tallies // 2), problem.kind)

    stages = []
    work = sum(states) + 1
    for step, patterns, done in zip(steps, sets, accumulate(states, initial=0), strict=False):
        share = (BEGINNING.total - _SURVEYED) * done // work
        stages.append(Stage(step, patterns, BEGINNING._replace(done=_SURVEYED + share)))
        yield stages[0].progress
    return stages
