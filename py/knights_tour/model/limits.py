"""How large a board may be, for each kind of question."""

from .reasons import InputError, Reason

MAX_SIDE = 1_000_000
MAX_PUZZLE_SQUARES = 10_000  # with holes, an end or opening moves; and for the forced-edge search
MAX_SEARCH_SQUARES = 40_000  # for the stack search


def refuse_large_puzzle(squares: int) -> None:
    if squares > MAX_PUZZLE_SQUARES:
        raise InputError(Reason("input.puzzle_too_large", size=squares, limit=MAX_PUZZLE_SQUARES))


def refuse_large_search(squares: int, limit: int) -> None:
    if squares > limit:
        raise InputError(Reason("input.search_too_large", size=squares, limit=limit))
