"""Random, symmetric and annealed tours."""

from hashlib import sha256
from itertools import combinations, pairwise, product

import pytest

from knights_tour import InputError, Tour, solve
from knights_tour.parsing.styles import read_style
from knights_tour.search.ranking import Strategy
from knights_tour.solver import improving
from knights_tour.styles import STYLES
from tests import styles
from tests.puzzles import assert_solves, listed, puzzle, reference_puzzles, ring
from tests.styles import moves_of, styled
from tests.verify import all_squares, reference

AUTO = Strategy("auto")
EXIST = reference("symmetric.json")["exist"]
HEIGHTS = [None, "mirror", "half_turn", "quarter_turn"]


def highest(rows, cols, closed):
    kinds = " ".join(EXIST[f"{rows}x{cols}"] + EXIST[f"{cols}x{rows}"])
    if closed:
        kinds = kinds.replace("open_half_turn", "")
    return next((name for name in HEIGHTS[:0:-1] if name in kinds), None)


@pytest.mark.parametrize(
    ("style", "asked", "checksum"),
    [
        ("random", puzzle(8, "b4"), "42481f5a"),
        ("random", puzzle(20, "1,1", ring(20, 5), closed=True), "85c55f0f"),
        ("symmetric", puzzle(10, "6,6"), "ed7b760f"),
        ("symmetric", puzzle("3x40", "1,1"), "046e8f42"),
        ("few_crossings", puzzle(18, "1,1", closed=True), "9a169ebc"),
        ("few_turns", puzzle("5x9", "1,1"), "522d1db3"),
    ],
)
def test_a_seed_gives_the_same_tour_everywhere(style, asked, checksum):
    tour = styled(asked, style, seed=2**40 + 7, max_steps=50_000).tour
    assert sha256(tour.moves().encode()).hexdigest()[:8] == checksum


@pytest.mark.parametrize("style", STYLES)
def test_other_seeds_give_other_tours(style):
    assert len({styled(puzzle(10, "b4"), style, seed, 2000).tour for seed in range(8)}) == 8


def test_random_tours_share_few_moves_and_end_in_many_places():
    tours = [styled(puzzle(20, "b4"), "random", seed).tour for seed in range(10)]
    assert max(len(moves_of(a) & moves_of(b)) for a, b in combinations(tours, 2)) < 0.45 * 400
    assert len({tour.square_at(400) for tour in tours}) > 5


def test_every_tour_of_a_small_board_comes_up():
    asked = puzzle("5x6", "1,1", closed=True)
    assert {styled(asked, "random", seed).tour for seed in range(100)} == set(listed(asked))


def test_random_decides_the_reference_puzzles():
    for seed, (asked, exists) in enumerate(reference_puzzles()):
        assert styled(asked, "random", seed).status == ("found" if exists else "impossible")


@pytest.mark.parametrize("closed", [False, True])
def test_the_highest_symmetry_up_to_14x14(closed):
    for rows, cols in product(range(3, 15), repeat=2):
        # No symmetric tour of 3x7 leaves a corner.
        start = (2, 2) if {rows, cols} == {3, 7} else (1, 1)
        result = styled(puzzle(f"{rows}x{cols}", start, closed=closed), "symmetric")
        found = result.tour and styles.symmetry(result.tour, rows, cols)
        assert found == highest(rows, cols, closed), (rows, cols)
        assert result.status == ("found" if found else "impossible")


@pytest.mark.parametrize(
    "board",
    [
        *["3x4", "3x7", "8x3", "4x5"],
        *[pytest.param(board, marks=pytest.mark.slow) for board in ["5x5", "3x9", "6x4"]],
    ],
)
def test_symmetry_from_each_start_against_every_tour(board):
    rows, cols = map(int, board.split("x"))
    for start in all_squares(rows, cols):
        asked = puzzle(board, start)
        all_kinds = [styles.symmetry(tour, rows, cols) for tour in listed(asked)]
        best = max(all_kinds, key=HEIGHTS.index, default=None)
        result = styled(asked, "symmetric")
        assert (result.tour and result.tour.symmetry) == best, start
        assert result.status == ("found" if best else "impossible")


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        (puzzle("4x100", "1,1"), "style.even_sides"),
        (puzzle(99, "50,50"), "style.centre_start"),
        (puzzle("3x12", "1,1", closed=True), "style.searched_closed"),
        (puzzle(5, "1,3"), "style.searched_start"),
        (puzzle(5, "1,2"), "colours.start"),
    ],
)
def test_why_no_tour_is_symmetric(asked, code):
    result = styled(asked, "symmetric")
    assert (result.status, result.reason.code) == ("impossible", code)


@pytest.mark.slow
@pytest.mark.parametrize("board", ["100x100", "98x98", "99x100", "99x99", "3x100", "99x4", "5x98"])
def test_the_largest_symmetric_tours(board):
    tour = styled(puzzle(board, "1,1"), "symmetric").tour
    expected = "quarter_turn" if board == "98x98" else "half_turn"
    assert styles.symmetry(tour, tour.board.rows, tour.board.cols) == expected


@pytest.mark.parametrize("style", STYLES)
def test_a_spent_budget_is_no_proof(style):
    assert styled(puzzle(30, "1,1"), style, max_steps=1).status == "gave_up"


@pytest.mark.parametrize("measure", ["crossings", "turns"])
@pytest.mark.parametrize("name", ["5x5 open", "3x10 closed", "3x12 closed", "6x6 closed"])
def test_annealing_reaches_the_minimum_of_a_small_board(name, measure):
    board, kind = name.split()
    result = styled(puzzle(board, "1,1", closed=kind == "closed"), f"few_{measure}", 0, 100_000)
    truth = reference("records.json")["small"]["values"][name][measure]["min"]
    assert (getattr(result.tour, measure), result.method) == (truth, "annealing")


@pytest.mark.parametrize("measure", ["crossings", "turns"])
@pytest.mark.parametrize(
    "asked",
    [
        puzzle(10, "b4"),
        puzzle(10, "b4", closed=True, moves="1234"),
        puzzle(9, "1,1", end="9,9"),
        puzzle(10, "1,1", end="2,3", moves="44"),
        puzzle(10, "5,6", holes=[(2, 3), (9, 9)]),  # 1,1 is a dead end
    ],
)
def test_each_tour_on_the_way_is_better(asked, measure):
    items = list(improving(asked, AUTO, f"few_{measure}", 1, 30_000))
    tours = [item for item in items if isinstance(item, Tour)]
    scores = [getattr(tour, measure) for tour in tours]
    for tour in tours:
        assert_solves(tour, asked)
    assert all(later < earlier for earlier, later in pairwise(scores))
    assert scores[-1] < 0.9 * scores[0]
    assert items.index(tours[0]) < 5
    assert tours[-1] == styled(asked, f"few_{measure}", 1, 30_000).tour


@pytest.mark.parametrize("style", STYLES)
def test_one_square(style):
    assert list(styled(puzzle(1, "1,1"), style).tour) == [(1, 1)]


@pytest.mark.parametrize(
    ("asked", "strategy", "style", "words"),
    [
        (puzzle(8, "a1"), Strategy("warnsdorff"), "random", "method auto"),
        (puzzle(101, "1,1"), AUTO, "random", "10,000 squares"),
        (puzzle("3x101", "1,1"), AUTO, "symmetric", "100 squares a side"),
        (puzzle("31x8", "1,1"), AUTO, "few_turns", "30 squares a side"),
        (puzzle(1_000_000, "1,1"), AUTO, "few_crossings", "30 squares a side"),
        (puzzle(8, "a1", end="a8"), AUTO, "symmetric", "whole rectangle"),
        (puzzle(8, "a1", moves="1"), AUTO, "symmetric", "whole rectangle"),
        (puzzle(8, "a1", holes=["d4", "d5"]), AUTO, "symmetric", "whole rectangle"),
    ],
)
def test_refusals(asked, strategy, style, words):
    with pytest.raises(InputError, match=words):
        improving(asked, strategy, style, 0)


def test_reading_a_style():
    assert read_style(None, 0) == read_style("", 0) == ("", 0)
    assert read_style("few_turns", 7) == ("few_turns", 7)
    for style, seed in ("pretty", 0), (0, 0), ("random", -1), ("random", 1.5), ("random", "1"):
        with pytest.raises(InputError):
            read_style(style, seed)


def test_plain_backtracking_out_of_budget_points_to_the_estimate():
    result = solve(8, "d4", method="backtrack", max_steps=1000)
    assert (result.status, result.reason.code) == ("gave_up", "search.gave_up_plain")
