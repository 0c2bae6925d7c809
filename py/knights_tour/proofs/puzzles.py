"""Quick proofs that a puzzle has no tour, each one short enough to check on the board."""

from ..model.board import Square, direction_between, is_light, neighbours
from ..model.graph import graph_of
from ..model.puzzle import Puzzle
from ..model.reasons import Reason
from . import colours, rectangles


def why_no_tour(puzzle: Puzzle) -> Reason | None:
    """Why there is no tour. None means only that no quick proof applies."""
    board = puzzle.board
    if not board.holes:
        # An end square or opening moves cannot help where the whole rectangle has no tour.
        reason = rectangles.why_no_tour(board, puzzle.start, puzzle.closed)
        if reason or puzzle.is_plain:
            return reason
    return (
        _misplaced_end(puzzle)
        or colours.why_no_tour(board, puzzle.start, puzzle.closed, puzzle.end)
        or _end_no_start(puzzle)
        or _blocked(puzzle)
    )


def last_squares(puzzle: Puzzle) -> list[Square]:
    """Where a tour might end, for a puzzle that no quick proof rules out."""
    if puzzle.end:
        return [puzzle.end]
    board, start = puzzle.board, puzzle.start
    if puzzle.closed:
        return neighbours(board, start)
    light = colours.ends_light(board, start)
    return [each for each in graph_of(board).squares if is_light(each) == light and each != start]


def _misplaced_end(puzzle: Puzzle) -> Reason | None:
    start, end, size = puzzle.start, puzzle.end, puzzle.board.size
    if puzzle.closed and size <= 2:
        return Reason("puzzle.too_few")
    if end is None and len(puzzle.route) == size:
        end = puzzle.route[-1]
    if end is None:
        return None
    if end == start and size > 1:
        return Reason("puzzle.end_is_home" if puzzle.closed else "puzzle.end_is_start", (end,))
    if end in puzzle.route[: size - 1]:
        return Reason("puzzle.end_used", (end,), end=end, number=puzzle.route.index(end) + 1)
    if puzzle.closed and not direction_between(end, start):
        return Reason("puzzle.end_far", (start, end), start=start, end=end)
    return None


def _end_no_start(puzzle: Puzzle) -> Reason | None:
    """A tour can be walked backwards, so the theorems about starts hold for ends too."""
    board, end = puzzle.board, puzzle.end
    if end and not board.holes and rectangles.why_no_tour(board, end, closed=False):
        return Reason("puzzle.end_no_start", (end,), end=end)
    return None


def _blocked(puzzle: Puzzle) -> Reason | None:
    """Proofs that look at the moves left between the knight's square and the free ones."""
    squares, cells, around = graph_of(puzzle.board)
    start, knight = puzzle.start, cells[puzzle.route[-1]]
    behind = {cells[square] for square in puzzle.route[:-1]}
    free = [cell for cell in range(len(squares)) if cell != knight and cell not in behind]
    if not free:
        return None
    links = list(around)
    for cell in {other for gone in behind for other in around[gone]}:
        links[cell] = tuple([other for other in around[cell] if other not in behind])

    if not links[knight]:
        return Reason("puzzle.stuck", (squares[knight],), square=squares[knight])
    reached = _reach(links, knight)
    if lost := tuple(squares[cell] for cell in free if cell not in reached):
        return Reason("puzzle.cut_off", lost, square=lost[0], count=len(lost))
    if puzzle.closed and behind.issuperset(around[cells[start]]):
        return Reason("puzzle.no_way_home", (start,), start=start)
    if puzzle.closed and len(around[cells[start]]) == 1:
        return Reason("puzzle.one_way_start", (start,), start=start)
    dead_ends = tuple(squares[cell] for cell in free if len(links[cell]) == 1)
    if len(dead_ends) > 1:
        return Reason("puzzle.dead_ends", dead_ends, count=len(dead_ends))
    if dead_ends:
        return _wrong_dead_end(puzzle, dead_ends[0])
    return None


def _reach(links: list[tuple[int, ...]], first: int) -> set[int]:
    reached, queue = {first}, [first]
    for cell in queue:
        for other in links[cell]:
            if other not in reached:
                reached.add(other)
                queue.append(other)
    return reached


def _wrong_dead_end(puzzle: Puzzle, square: Square) -> Reason | None:
    """A square with one way in must come last."""
    if puzzle.end and square != puzzle.end:
        return Reason("puzzle.dead_end_not_end", (square,), square=square, end=puzzle.end)
    if puzzle.closed and not direction_between(square, puzzle.start):
        return Reason("puzzle.dead_end_not_home", (square,), square=square)
    return colours.why_not_last(puzzle.board, puzzle.start, square)
