"""Plants slips of one token in a right program. It shares nothing with the package."""

import random
import re
from typing import NamedTuple

TWINS = [
    *[("x", "y"), ("i", "j"), ("r", "c"), ("row", "col"), ("a", "b"), ("X", "Y"), ("1", "2")],
    *[("Row", "Col"), ("row", "column"), ("Row", "Column"), ("R", "C"), ("horizontal", "vertical")],
]
OPERAND = r"(?<=[\w\])])( ?)"
# For each kind: what to look for, and what may take its place.
KINDS = {
    "comparison": [
        (rf"{OPERAND}<(?= ?[\w(])(?! ?\w+(?:[>,]|::|<))", [r"\1<="]),
        (rf"{OPERAND}(?<!-)>(?= ?[\d(-]| \w)", [r"\1>="]),
        (r"<=", ["<"]),
        (r">=", [">"]),
        (r"==", ["!="]),
        (r"!=", ["=="]),
    ],
    "number": [
        (
            r"(?<![\w.%])\d+(?![\w.])",
            [lambda it: str(int(it[0]) + 1), lambda it: str(abs(int(it[0]) - 1))],
        )
    ],
    "lost_one": [(rf"{OPERAND}[-+] ?1(?![\w.])", [""])],
    "sign": [
        (rf"{OPERAND}\+(?![+=])", [r"\1-"]),
        (r"(?<![-\w])-(?=\d)", [""]),
        (r"\+\+|--", [lambda it: "++" if it[0] == "--" else "--"]),
    ],
    "logic": [(r"&&", ["||"]), (r"\|\|", ["&&"]), (r"\band\b", ["or"]), (r"\bor\b", ["and"])],
    "assignment": [(r"==", ["="])],
    "semicolon": [(r"(?m)^[ \t]*(?:if|for|while) ?\(.*\)(?=[ \t]*\{?[ \t]*$)", [r"\g<0>;"])],
}
STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
NOT_CODE = {
    "C": rf"//.*|/\*[\s\S]*?\*/|#[ \t]*include.*|{STRING}",
    "Python": rf"#.*|\"{{3}}[\s\S]*?\"{{3}}|'{{3}}[\s\S]*?'{{3}}|{STRING}",
}


class Slip(NamedTuple):
    kind: str
    line: int
    text: str  # the whole source, with the slip


def slips_in(text, is_python, seed):
    """All of them, in an order that takes the kinds in turn."""
    hidden = re.sub(
        NOT_CODE["Python" if is_python else "C"], lambda it: re.sub(r".", "~", it[0]), text
    )
    edits = {kind: list(_edits(hidden, rules)) for kind, rules in KINDS.items()}
    edits["name"] = list(_other_names(hidden))
    if is_python:
        del edits["assignment"], edits["semicolon"]
    chance, ranked = random.Random(seed), []
    for kind, own in edits.items():
        chance.shuffle(own)
        for turn, (start, end, new) in enumerate(own):
            slip = Slip(kind, text.count("\n", 0, start) + 1, text[:start] + new + text[end:])
            ranked.append((turn, chance.random(), slip))
    return [slip for *_, slip in sorted(ranked)]


def _edits(code, rules):
    for pattern, replacements in rules:
        for found in re.finditer(pattern, code):
            for each in replacements:
                new = each(found) if callable(each) else found.expand(each)
                if "~" not in new:
                    yield found.start(), found.end(), new


def _other_names(code):
    names = set(re.findall(r"\b[A-Za-z_]\w*", code))
    for found in re.finditer(r"\b[A-Za-z_]\w*", code):
        for one, other in TWINS + [pair[::-1] for pair in TWINS]:
            twins = {re.sub(pattern, other, found[0]) for pattern in (f"^{one}", f"{one}$")}
            for twin in sorted(twins & names - {found[0]}):
                yield found.start(), found.end(), twin
