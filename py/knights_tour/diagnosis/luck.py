"""Warnsdorff's rule seldom meets a dead end. So any other tie-break may avoid a fault that only
shows there, and mend nothing.
"""

from typing import NamedTuple

from ..judging.runs.boards import Search
from ..judging.runs.run import Run
from ..model.board import Square

_TELLING = 20  # moves by the rule, which no other search makes by chance


class _Opening(NamedTuple):
    length: int  # of the first pushes, which go where the exits are fewest
    is_stuck: bool  # they end in a dead end


def may_be_luck(old: Run, new: Run) -> bool:
    """Whether the change takes another way, though the program's own way was right."""
    if not (old.search and new.search and old.board == new.board):
        return False
    pushes, others = old.search.report.tree.pushes, new.search.report.tree.pushes
    before, after = _opening(old.search), _opening(new.search)
    if before.is_stuck:
        return any(a != b for a, b in zip(pushes[: before.length], others, strict=False))
    obeys = after.length >= min(new.search.report.followed, new.search.board.size // 2)
    is_a_walk = old.search.only_walks and new.search.never_goes_back
    return not obeys and (before.length >= _TELLING or is_a_walk)


def _opening(search: Search) -> _Opening:
    tree, route = search.report.tree, list[Square]()

    def exits(square: Square) -> list[Square]:
        return [near for near in tree.moves(square) if near not in route]

    for push in tree.entered:
        square, parent = tree.pushes[push], tree.parents[push]
        if parent < 0:
            route.clear()
        elif tree.pushes[parent] != route[-1] or len(exits(square)) > min(
            filter(None, map(len, map(exits, exits(route[-1])))), default=0
        ):
            return _Opening(push, False)
        route.append(square)
        if len(route) < tree.board.size - 1 and not exits(square):
            return _Opening(push + 1, len(route) >= _TELLING)
    return _Opening(tree.length, False)
