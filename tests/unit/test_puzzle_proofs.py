import pytest

from knights_tour.proofs.puzzles import why_no_tour
from tests.puzzles import puzzle
from tests.verify import all_squares, follow

CASES = [
    ("colours.start", puzzle(5, "1,2", end="1,1"), [(1, 2)]),
    ("puzzle.too_few", puzzle("1x2", "1,1", ["1,2"], closed=True), []),
    ("puzzle.end_is_start", puzzle(8, "1,1", end="1,1"), [(1, 1)]),
    ("puzzle.end_used", puzzle(8, "1,1", end="2,3", moves="3"), [(2, 3)]),
    ("puzzle.end_far", puzzle(8, "1,1", end="1,2", closed=True), [(1, 1), (1, 2)]),
    ("puzzle.end_no_start", puzzle("4x100", "1,1", end="2,1"), [(2, 1)]),
    ("colours.closed", puzzle(8, "1,2", ["1,1"], closed=True), []),
    ("colours.count", puzzle(8, "b4", ["a1", "h8"]), []),
    ("colours.start", puzzle(8, "2,2", ["1,1"]), [(2, 2)]),
    ("colours.end_even", puzzle(8, "1,1", end="8,8"), [(1, 1), (8, 8)]),
    ("colours.end_odd", puzzle(7, "1,1", end="1,2"), [(1, 1), (1, 2)]),
    ("puzzle.stuck", puzzle(8, "1,1", ["2,3", "3,2", "5,5", "6,6"]), [(1, 1)]),
    ("puzzle.cut_off", puzzle(8, "4,4", ["2,3", "3,2", "5,5", "6,6"]), [(1, 1)]),
    ("puzzle.no_way_home", puzzle(8, "1,1", ["3,2", "5,5"], closed=True, moves="33"), [(1, 1)]),
    ("puzzle.one_way_start", puzzle(8, "1,1", ["2,3", "5,5"], closed=True), [(1, 1)]),
    ("puzzle.dead_ends", puzzle(8, "4,5", ["2,3", "2,6"]), [(1, 1), (1, 8)]),
    ("puzzle.dead_end_not_end", puzzle(8, "4,5", ["2,3", "5,5"], end="4,4"), [(1, 1)]),
    ("puzzle.dead_end_not_home", puzzle(8, "4,5", ["2,3", "5,5"], closed=True), [(1, 1)]),
    ("colours.dead_end", puzzle(8, "4,4", ["2,3", "5,5"]), [(1, 1)]),
]


@pytest.mark.parametrize(("code", "asked", "marks"), CASES, ids=[case[0] for case in CASES])
def test_each_proof_points_at_its_squares(code, asked, marks):
    reason = why_no_tour(asked)
    assert (reason.code, list(reason.marks)) == (code, marks)
    assert reason.say("zh").endswith("。")


def test_colours_are_counted_without_the_holes():
    assert why_no_tour(puzzle(8, "b4", ["a1", "h8"])).values == {"light": 32, "dark": 30}


def test_a_finished_route_must_still_come_home():
    assert why_no_tour(puzzle(3, "1,1", ["2,2"], closed=True, moves="3614725")) is None
    holes = all_squares(3, 7) - set(follow((1, 1), "332"))
    assert why_no_tour(puzzle("3x7", "1,1", holes, moves="332")) is None
    assert (
        why_no_tour(puzzle("3x7", "1,1", holes, moves="332", closed=True)).code == "puzzle.end_far"
    )


def test_one_dead_end_is_no_obstacle():
    assert why_no_tour(puzzle(8, "4,5", ["2,3", "5,5"])) is None
