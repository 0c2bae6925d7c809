"""Tasks about a route that is under way: the Play tab's, and "where did it go wrong?"."""

from ..model.tour import Listed, Tour
from ..search.fast import FastSearch
from ..search.narration import candidates
from ..search.ranking import Strategy
from .wire import Json, Task, puzzle_of, tour_json


def position(args: Json) -> Json:
    """The route, whether it is a tour, and the legal moves with their exits."""
    puzzle = puzzle_of(args)
    search = FastSearch(puzzle, Strategy("backtrack"))
    legal = [
        {"square": move.square, "direction": move.direction, "exits": move.weight}
        for move in candidates(search)
    ]
    closed = search.found and Tour(puzzle.board, Listed(puzzle.route)).is_closed
    return {"route": puzzle.route, "won": search.found, "closed": closed, "legal": legal}


def judge(args: Json) -> Task:
    """For each legal move, whether a tour can still be finished after it."""
    from ..forced.completion import judge_moves

    verdicts = yield from judge_moves(puzzle_of(args))
    return {"moves": [{"square": square, "status": verdicts[square]} for square in verdicts]}


def rescue(args: Json) -> Task:
    """The longest beginning of the route that can be finished, and a tour that finishes it."""
    from ..forced.completion import last_good

    good = yield from last_good(puzzle_of(args))
    return {"length": good.length, "certain": good.certain, "tour": tour_json(good.tour)}
