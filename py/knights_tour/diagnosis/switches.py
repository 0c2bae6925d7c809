"""One program that holds many changes, so that it is compiled once. A run's plan picks one.

Each part that a change touches becomes a switch. Its variant 0 is the part as it was written.
"""

from collections.abc import Sequence

from ..programs.program import Program
from ..programs.syntax.source import Part, Source
from ..programs.trace import LINES_A_FILE, line_of
from .changes import Change

_FIRST_LINE = 500_000  # a change's code is numbered from here on, so that an error names it

Variant = tuple[int, str]  # the index of its change, and its code


class Switches:
    def __init__(self, program: Program, changes: Sequence[Change]) -> None:
        self.changes = changes
        self.settings: list[list[tuple[int, int]]] = []  # for each change: switches and variants
        variants: dict[tuple[Source, Part], list[Variant]] = {}
        numbers: dict[tuple[Source, Part], int] = {}
        parts = {
            (it, at): part
            for it in {c.source for c in changes}
            for part in it.parts
            for at in part.span
        }
        for index, change in enumerate(changes):
            self.settings.append([])
            for part in dict.fromkeys(
                parts[change.source, edit.span.start] for edit in change.edits
            ):
                own = variants.setdefault(key := (change.source, part), [])
                own.append((index, change.text_of(part.span)))
                self.settings[-1].append((numbers.setdefault(key, len(numbers)), len(own)))
        self.parts = list(numbers)  # of each switch

        paths, files = list(program.files), dict(program.files)
        for source, part in sorted(numbers, key=lambda key: -key[1].span.start):
            write = _in_python if source.is_python else _in_c
            start, end, code = write(source, part, numbers[source, part], variants[source, part])
            text = files[paths[source.file]]
            files[paths[source.file]] = text[:start] + code + text[end:]
        self.program = program._replace(files=files)


def change_at(place: int) -> int | None:
    """The index of the change whose code has that place."""
    return line_of(place) - _FIRST_LINE if place % LINES_A_FILE >= _FIRST_LINE else None


def _in_c(source: Source, part: Part, switch: int, variants: list[Variant]) -> tuple[int, int, str]:
    """The characters to replace, and their code."""
    start, end = source.starts[part.span[0]], source.ends[part.span[-1]]
    tests = [f"__watch_is({switch}, {number})" for number in range(len(variants) + 1)]
    codes = [source.text_of(part.span)]
    codes += [f"\n#line {_FIRST_LINE + index}\n{_on_one_line(code)}" for index, code in variants]
    back = f"\n#line {source.line_at(end)}\n"
    if part.kind in ("test", "value"):
        codes = [f"{'!!' * (part.kind == 'test')}({code})" for code in codes]
        choices = (f"{test} ? {code} : " for test, code in zip(tests, codes[:-1], strict=False))
        return start, end, f"({''.join(choices)}{codes[-1]}){back}"
    choices = (f"if ({test}) {code};" for test, code in zip(tests, codes, strict=True))
    if part.kind == "statement":
        return start, source.ends[part.span.stop], f"{{ {' else '.join(choices)} }}{back}"
    # A global's first value must be a constant, so it is set again before `main`.
    end = source.ends[source.find({";"}, range(part.span.start, len(source.tokens)))]
    head = f"__attribute__((constructor)) static void __switch{switch}(void)"
    return end, end, f" {head} {{ {' '.join(list(choices)[1:])} }}\n#line {source.line_at(end)}\n"


def _on_one_line(code: str) -> str:
    return " ".join(Source(0, code, is_python=False).tokens) if "\n" in code else code


def _in_python(
    source: Source, part: Part, switch: int, variants: list[Variant]
) -> tuple[int, int, str]:
    start, end = source.starts[part.span[0]], source.ends[part.span[-1]]
    codes = [source.text_of(part.span), *(code for _, code in variants)]
    setting = f"__switches__[{switch}]"
    if part.kind != "statement":
        choices = (f"({code}) if {setting} == {at} else " for at, code in enumerate(codes[:-1]))
        return start, end, f"({''.join(choices)}({codes[-1]}))"
    before = source.text[source.text.rfind("\n", 0, start) + 1 : start]
    indent, opening = before[: len(before) - len(before.lstrip())], ""
    if before.strip():  # it follows its `if` on one line
        indent += " "
        opening = f"\n{indent}"
    cases = (f"\n{indent} case {at}: {code}" for at, code in enumerate(codes))
    return start, end, f"{opening}match {setting}:{''.join(cases)}"
