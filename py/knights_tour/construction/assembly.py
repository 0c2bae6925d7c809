"""The blocks' routes, spliced into one tour.

    <--- ^ --->
    <--- | --->      An arm is a line of blocks that the knight runs out along and back.
    <--- H --->      Four arms leave the home block H. Every block of the two upright ones
    <--- | --->      has arms of its own, to the left and to the right.
    <--- v --->

Each digit is the move that leaves a square, so the digits of a block belong to its squares.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..model.board import Board, Square, direction_between
from ..model.jobs import Job, Progress
from .blocks import arm_route, home_route
from .cuts import Cuts, Margin
from .gates import CORNER, DOWN, LEFT, PARTNER, RIGHT, UP, Gate
from .loops import Loop
from .memory import remembered


class Detour(NamedTuple):
    """The place in a route where the knight leaves by a gate."""

    gate: Gate
    backwards: bool  # out from b and back to a


Strands = Sequence[str | Detour]
Parts = list[str | Loop]


class Run(NamedTuple):
    """The same strands in each of `times` blocks, which are `length` long."""

    strands: Strands
    length: int
    times: int


def assemble(rows: Cuts, cols: Cuts, start: Square) -> Job[Loop]:
    """The whole tour's moves, and one more, so that the last square has a digit too."""
    sides = {UP: rows.before, DOWN: rows.after, LEFT: cols.before, RIGHT: cols.after}
    margins = {gate: margin for gate, margin in sides.items() if margin.size}
    if 4 in (rows.home, cols.home):  # an arm for each half of the squares: see `arm_route`
        margins |= {gate.mirrored(): margin for gate, margin in margins.items()}
    block, gates = Board(rows.home, cols.home), tuple(margins)
    first = start[0] - rows.before.size, start[1] - cols.before.size
    route = yield from home_route(block, first, gates)
    strands = _split(route, block.rows, block.cols, gates)
    if len(route) == block.size:
        strands.append("1")  # an open tour's extra move: any will do, as it is never made
    parts: Parts = []
    for strand in strands:
        if isinstance(strand, Detour) and strand.gate.vertical:
            for run in (yield from _arm(strand, block.cols, margins)):
                moves = yield from _with_side_arms(run.strands, run.length, margins)
                parts.append(Loop(moves, run.times))
        else:
            parts += yield from _with_side_arms([strand], block.rows, margins)
    return Loop(parts)


def _with_side_arms(strands: Strands, rows: int, margins: dict[Gate, Margin]) -> Job[Parts]:
    """The moves of a block `rows` high, with an arm to the left or right for each detour."""
    parts: Parts = []
    for strand in strands:
        if isinstance(strand, str):
            parts.append(strand)
            continue
        for run in (yield from _arm(strand, rows, margins)):
            # These arms do not branch, so all their strands are digits.
            parts.append(Loop([s for s in run.strands if isinstance(s, str)], run.times))
    return parts


def _arm(detour: Detour, across: int, margins: dict[Gate, Margin]) -> Job[list[Run]]:
    """In through the gate, out along the repeated blocks, round the end block, and back."""
    gate = detour.gate
    period, times, end = margins[gate]
    branches = tuple(side for side in margins if gate.vertical and not side.vertical)
    way_in, turn = yield from _arm_block(detour, across, end, branches)
    if not times:
        return [Run([way_in, *turn], end, 1)]
    _, strands = yield from _arm_block(detour, across, period, (*branches, gate))
    onward = strands.index(detour)
    return [
        Run([way_in], period, 1),
        Run([*strands[:onward], way_in], period, times),
        Run(turn, end, 1),
        Run(strands[onward + 1 :], period, times),
    ]


@remembered
def _arm_block(
    detour: Detour, across: int, length: int, gates: tuple[Gate, ...]
) -> Job[tuple[str, Strands]]:
    """The move into a block, and the moves from there until the knight has left it again."""
    gate = detour.gate
    route = yield from arm_route(across, length, gate in gates)
    placed = [gate.place(square, across, length) for square in (CORNER, *route, PARTNER)]
    if detour.backwards:
        placed.reverse()
    rows, cols = (length, across) if gate.vertical else (across, length)
    yield Progress(0, 1)
    return direction_between(placed[0], placed[1]), _split(placed[1:], rows, cols, gates)


def _split(
    route: Sequence[Square], rows: int, cols: int, gates: tuple[Gate, ...]
) -> list[str | Detour]:
    """The route's digits, with a detour in place of each gate's move."""
    detours = {}
    for gate in gates:
        a, b = gate.move(rows, cols)
        detours[a, b], detours[b, a] = Detour(gate, False), Detour(gate, True)
    strands: list[str | Detour] = []
    digits = ""
    for move in pairwise(route):
        if move in detours:
            strands += digits, detours[move]
            digits = ""
        else:
            digits += direction_between(*move)
    return [*strands, digits]
