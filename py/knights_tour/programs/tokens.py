"""A source as its words and signs, without comments and layout."""

import re

STRING = r""""(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'"""
_REST = rf"({STRING}|\w+|\S)"
# The group is a token. What matches outside it is a comment, or Python's docstring.
_C_TOKEN = re.compile(rf"//[^\n]*|/\*.*?(?:\*/|\Z)|{_REST}", re.DOTALL)
_PYTHON_TOKEN = re.compile(
    rf"""#[^\n]*|\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z)|{_REST}""", re.DOTALL
)


def tokens_of(text: str, language: str) -> list[str]:
    pattern = _PYTHON_TOKEN if language == "Python" else _C_TOKEN
    return [token for token in pattern.findall(text) if token]
