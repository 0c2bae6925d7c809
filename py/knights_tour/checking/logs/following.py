"""Which search a right log follows.

Every push outranks the moves that were still untried beside it. The first pushes suggest a
search, which is then run against the whole log. Where it departs, that push joins the evidence.
"""

from ...forced.budget import DEFAULT_STEPS, Budget
from ...model.board import Square
from ...model.graph import graph_of
from ...model.jobs import Job, Progress, as_part
from ...model.puzzle import Puzzle
from ...search.evidence import Choice, Evidence
from ...search.fast import FastSearch
from ...search.log import pushed_squares
from ...search.ranking import Strategy
from ...search.recognition import MAX_RECOGNISED_SQUARES, Recognised, simplest_search
from .replay import Replay

_SHORTEST_LOG = 10  # a shorter one fits some search by chance
_FIRST_PUSHES = 100
_ATTEMPTS = 30  # an order is settled by 28 pairs of directions


def search_followed(replay: Replay, closed: bool) -> Job[Recognised | None]:
    """Of the log's first search, if it holds several."""
    board, from_1 = replay.setting.board, replay.setting.from_1
    length = [*replay.starts, replay.right][1]
    if board.size > MAX_RECOGNISED_SQUARES or length < _SHORTEST_LOG:
        return None
    puzzle = Puzzle(board, (from_1(replay.pushes[0]),))
    evidence = Evidence(puzzle, Budget(DEFAULT_STEPS))
    for push in range(1, min(length, _FIRST_PUSHES)):
        evidence.choices += _choices_at(replay, push)
        yield Progress(0, length)
    for _ in range(_ATTEMPTS):
        if not (found := (yield from as_part(Progress(0, length), simplest_search(evidence)))):
            break
        departure = yield from _departure(replay, length, FastSearch(puzzle, Strategy(*found)))
        if departure is None:
            return Recognised(*found, closed, stopped=False)
        evidence.choices += _choices_at(replay, departure)
    return None


def _choices_at(replay: Replay, push: int) -> list[Choice]:
    setting, parent = replay.setting, replay.parents[push]
    route = replay.route_to(parent)
    rivals = [square for square in setting.moves(route[-1]) if square not in route]
    sibling = parent
    while sibling < push:
        sibling = replay.parents.index(parent, sibling + 1)
        rivals.remove(replay.pushes[sibling])

    def cell(square: Square) -> int:
        return cells[setting.from_1(square)]

    cells = graph_of(setting.board).cells
    below = tuple(map(cell, route))
    return [Choice(below, cell(replay.pushes[push]), cell(rival)) for rival in rivals]


def _departure(replay: Replay, length: int, search: FastSearch) -> Job[int | None]:
    """The first push that the search makes differently."""
    pace = search.strategy.pace // 5
    squares = pushed_squares(search, 2 * length, past_tours=True)
    for push, square in zip(range(length), squares, strict=False):
        if square != replay.setting.from_1(replay.pushes[push]):
            return push
        if push % pace == 0:
            yield Progress(push, length)
    return None
