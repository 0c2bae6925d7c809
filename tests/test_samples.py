"""The students' programs that other tests rely on are what they are said to be."""

import pytest

from tests import native, planting
from tests.verify import assert_tour

SAMPLES = {sample.name: sample for sample in native.samples()}
TOURS = {"hundred-tours.cpp": 100, "board-copies.cpp": 3, "class-flat.py": 3}


@pytest.mark.parametrize("name", SAMPLES)
def test_each_style_prints_valid_tours_natively(name):
    sample = SAMPLES[name]
    run = native.run(sample.files, sample.input)
    assert (run.ending, run.strays) == ("ended", False)
    tours = native.tours_in(run.output, sample.rows, sample.cols)
    assert len(tours) == TOURS.get(name, 1)
    for tour in tours:
        assert_tour(tour, sample.rows, sample.cols, closed=name == "closed-tour.cpp")


def test_a_seed_gives_the_same_mutants_of_every_kind():
    names = [mutant.name for mutant in planting.mutants(1, 30)]
    assert names == [mutant.name for mutant in planting.mutants(1, 30)]
    assert len(set(names)) == 30
    assert {name.split(":")[2] for name in names} == set(planting.KINDS)


@pytest.mark.parametrize(
    ("name", "outcome"),
    [
        ("linked-stack.c:36:not_cleared", "fails"),
        ("every-step.c:39:scanf_without_address", "fails"),
        ("padded-menu.c:38:not_cleared", "harmless"),  # it never backtracks from this start
    ],
)
def test_a_native_run_tells_whether_a_mutant_fails(name, outcome):
    mutant = next(mutant for mutant in planting.mutants(1, 999) if mutant.name == name)
    assert planting.outcome(mutant) == outcome
