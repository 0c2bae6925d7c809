"""Puzzles for the forced-edge tests and benchmark, and checks on their answers."""

from itertools import islice

from knights_tour.forced.listing import list_tours
from knights_tour.model.board import Board
from knights_tour.model.puzzle import Puzzle
from knights_tour.model.tour import Tour
from knights_tour.parsing.boards import read_board
from knights_tour.parsing.questions import read_puzzle
from tests.verify import all_squares, assert_tour, brute_force, follow, is_jump, reference


def puzzle(size, start, holes=(), **rest):
    whole = read_board(size)
    return read_puzzle(Board(whole.rows, whole.cols, holes), start, **rest)


def reference_puzzles():
    """Each with whether it has a tour."""
    for case in reference("puzzles.jsonl"):
        rest = {key: case[key] for key in ("holes", "end", "closed", "moves") if key in case}
        yield puzzle(case["board"], case["start"], **rest), case["exists"]


def ring(side, width):
    """The holes that leave a square frame."""
    inside = range(width + 1, side - width + 1)
    return [(row, col) for row in inside for col in inside]


def random_puzzle(rng, rows, cols, holes, moves):
    """Any mix of the conditions. The colours balance, or most would be trivially impossible."""
    squares = sorted(all_squares(rows, cols))
    removed = []
    for colour in 0, 1:
        removed += rng.sample([each for each in squares if sum(each) % 2 == colour], holes // 2)
    free = [square for square in squares if square not in removed]
    route = [rng.choice(free)]
    for _ in range(moves):
        if options := [each for each in free if is_jump(route[-1], each) and each not in route]:
            route.append(rng.choice(options))
    end = rng.choice(free) if rng.random() < 0.3 else None
    return Puzzle(Board(rows, cols, removed), tuple(route), end, rng.random() < 0.2)


def assert_solves(tour, asked):
    board, squares = asked.board, list(tour)
    assert_tour(
        squares, board.rows, board.cols, holes=board.holes, end=asked.end, closed=asked.closed
    )
    assert tuple(squares[: len(asked.route)]) == asked.route


def textbook_tours(asked, order="12345678"):
    board = asked.board
    conditions = {"holes": board.holes, "end": asked.end, "closed": asked.closed}
    return brute_force(board.rows, board.cols, asked.route, order=order, **conditions)


def is_solvable(asked):
    return any(textbook_tours(asked))


def listed(asked, count=None, order="12345678", max_steps=None):
    items = list_tours(asked, order, max_steps)
    return list(islice((item for item in items if isinstance(item, Tour)), count))


def textbook_pushes(asked, order, n=1):
    """Pushes up to the n-th tour and that tour, or else of the whole search and None."""
    board, path = asked.board, list(asked.route)
    squares = all_squares(board.rows, board.cols, board.holes)
    jumps = {square: [follow(square, digit)[1] for digit in order] for square in squares}
    free, pushes, found = squares - set(path), len(path), 0

    def extend():
        nonlocal pushes, found
        if not free:
            comes_home = len(path) > 2 and is_jump(path[-1], path[0])
            found += asked.end in (None, path[-1]) and (comes_home or not asked.closed)
            return found == n
        for landing in jumps[path[-1]]:
            if landing in free:
                pushes += 1
                free.remove(landing)
                path.append(landing)
                if extend():
                    return True
                free.add(path.pop())
        return False

    tour = path if extend() else None
    return pushes, tour
