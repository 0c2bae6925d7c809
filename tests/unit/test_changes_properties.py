"""Reading a source never fails."""

from hypothesis import given
from hypothesis import strategies as st

from knights_tour.diagnosis.probes import probe_for
from knights_tour.diagnosis.switches import Switches
from knights_tour.programs.program import Program
from tests.unit.test_changes import changes_of

TOKENS = "if for while else do def return int const struct x y N 1 ( ) [ ] { } ; : , . = < - ++ \n"


@given(
    st.sampled_from(["C++", "Python"]), st.lists(st.sampled_from(TOKENS.split(" ")), max_size=30)
)
def test_any_text_is_read(language, tokens):
    """Macros can make nearly any sequence of tokens compile."""
    program = Program(language, {"a": " ".join(tokens)})
    changes = changes_of(program)
    Switches(program, changes)
    for change in changes:
        assert change.applied_to(program).files.keys() == {"a"}
        probe_for(change)
