"""A program with its comments gone and each thing spelt one way. Every line keeps its number.

Each pattern is bounded or never steps back, so the time is linear in the text.
Groups are atomic, not possessive, since Python before 3.11.5 gets possessive groups wrong.
"""

import re
from collections import Counter

WORD = r"[^\W\d]\w*+"
SIGNS = r"(?:[-+] ?){0,3}"
_SUBSCRIPT = r"\[(?:[^\[\]\n]|\[[^\[\]\n]{0,40}+\]){0,40}\]"
# A variable with its subscripts and fields, such as stack[top].x
VARIABLE = rf"\b(?>{WORD}(?: ?{_SUBSCRIPT}|\.{WORD}|\(\)){{0,5}})"

_STRING = r""""(?:\\.|[^"\\\n])*"?|'[^'\n]*+'"""
_COMMENT = (
    r"/\*.*?(?:\*/|\Z)|//[^\n]*|\"{3}.*?(?:\"{3}|\Z)|'{3}.*?(?:'{3}|\Z)"
    r"|# ?if 0\b.*?(?:# ?endif|# ?else|\Z)|#(?!define\b)[^\n]*"
)
_PASCAL_COMMENT = r"\{[^}]*+\}?|\(\*.*?(?:\*\)|\Z)|//[^\n]*"
_PASCAL = re.compile(r"(?i)\barray ?\[[^\]\n]{1,40}\] ?of\b|\bend\. ?$(?!\s*+\S)", re.MULTILINE)
_CONSTANT = re.compile(
    rf"(?:#define ({WORD}) |\b([A-Z][A-Z\d_]++) ?= ?)\(?({SIGNS}[012])\)?"
    r"(?= ?(?:[,;}] ?[^-+\d ]|;?$))",
    re.MULTILINE,
)
_ONE_VALUE = r"\[[^\[\]]{0,200}+\]|\([^()]{0,200}+\)|[^,;(){}\n]{1,80}+"
_RESPELLINGS = [
    (r"->", "."),
    (rf"\(\* ?({WORD})\)", r" \1"),
    (r"\.first\b", "[0]"),
    (r"\.second\b", "[1]"),
    (rf"\bnew {WORD}(?: ?\[\w*+\]){{0,2}}", ""),
    (rf"({VARIABLE}) ?([-+])\2", r"\1\g<2>1"),  # x++
    (rf"([-+])\1({VARIABLE})", r"\2\g<1>1"),  # ++x
    (rf"(?i)\b(inc|dec) ?\(({VARIABLE})\)", r"\1(\2,1)"),
    (rf"(?i)\binc ?\(({VARIABLE}) ?,", r"(\1+"),
    (rf"(?i)\bdec ?\(({VARIABLE}) ?,", r"(\1-"),
    (rf"\b({WORD}) ?: ?[A-Za-z][^=;:\n]{{0,80}}+=(?=\s*+[(\[])", r"\1="),  # a type after a name
    (rf"(?m)((?:^|[:;]) ?)({VARIABLE}), ?({VARIABLE}) ?= ?({_ONE_VALUE}),", r"\1\2=\4;\3="),
]


def plain_code(text: str) -> str:
    text = re.sub(r"[^\S\n]+", " ", text)
    comment = _PASCAL_COMMENT if _PASCAL.search(text) else _COMMENT
    code = re.sub(f"(?s)({comment})|{_STRING}", _without_comment, text)
    code = _with_constants(re.sub(" +", " ", code))
    for spelling, plain in _RESPELLINGS:
        code = re.sub(spelling, plain, code)
    return code


def name_of(variable: str) -> str:
    """What tells the parts of an offset apart: x in p[i].x, d[0] in d[i][0], dx in dx[i]."""
    last = re.sub(r"\[[^\[\]]*+\](?=\.)|\(\)| ", "", variable)
    while (shorter := re.sub(r"\[(?![01]\])[^\[\]]*+\]", "", last)) != last:
        last = shorter
    return last.rpartition(".")[2]


def value_of(number: str) -> int:
    return int(number.lstrip("+- ")) * (-1 if number.count("-") % 2 else 1)


def _without_comment(match: re.Match[str]) -> str:
    """A string only loses its quotes, since it may be a key, as in {"row": 2}."""
    return " " + "\n" * match[0].count("\n") if match[1] else match[0].strip("\"'")


def _with_constants(code: str) -> str:
    """Put -2 for UP, where a macro or a name in capitals is given that value and no other."""
    assigned = Counter(re.findall(rf"\b({WORD}) ?[-+:]?=(?!=)", code))
    values = {}

    def note(definition: re.Match[str]) -> str:
        name = definition[1] or definition[2]
        if assigned[name] > 1:
            return definition[0]
        values[name] = definition[3]
        return ";"

    code = _CONSTANT.sub(note, code)
    return re.sub(rf"\b{WORD}", lambda word: values.get(word[0], word[0]), code)
