"""As much of a program's syntax as it takes to change one token: statements, names and operands."""

from ..program import Program
from .c import read_c
from .python import read_python
from .source import Source


def sources_of(program: Program) -> list[Source]:
    """Of a program that compiles."""
    is_python = program.language == "Python"
    sources = [Source(file, text, is_python) for file, text in enumerate(program.files.values())]
    for source in sources:
        (read_python if is_python else read_c)(source)
    return sources
