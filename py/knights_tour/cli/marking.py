"""`check` with many files: a row for each."""

from collections.abc import Iterator, Sequence

from ..checking.asked import Asked
from ..checking.marking.outputs import Row, mark, same_tours, table_csv, unread
from ..model.jobs import Job, Progress, finish
from ..model.reasons import InputError, Reason
from .files import read_file
from .tables import aligned, print_csv
from .terminal import NO, YES, language, run, said


def mark_files(files: Sequence[str], asked: Asked, tours: int, format: str, first: int) -> int:
    rows = run(_rows(files, asked, tours))
    if format == "csv":
        print_csv(table_csv(rows, language(), first))
    else:
        print(*aligned([_cells(row, first) for row in rows]), "", sep="\n")
        print(*map(said, _totals(rows)), sep="\n")
    return YES if all(row.verdict == "right" for row in rows) else NO


def _rows(files: Sequence[str], asked: Asked, tours: int) -> Job[list[Row]]:
    rows: list[Row] = []
    for file in files:
        yield Progress(len(rows), len(files))
        try:
            data = read_file(file)
        except InputError as error:
            rows.append(unread(file, error.reason))
        else:
            rows.append(finish(mark(file, data, asked, tours, recognise=True)))
    return rows


def _cells(row: Row, first: int) -> list[str]:
    doubts = Reason("cli.doubts", count=row.doubts) if row.doubts else None
    search = Reason("cli.looks_like", search=row.search) if row.search else None
    notes = [said(note, first) for note in (row.fault, row.cause, search, doubts) if note]
    counts = said(Reason("cli.valid_of", valid=row.valid, found=row.found)) if row.found else ""
    return [row.file, said(Reason(f"cli.{row.verdict}")), counts, " ".join(notes)]


def _totals(rows: Sequence[Row]) -> Iterator[Reason]:
    right = sum(row.verdict == "right" for row in rows)
    yield Reason("marking.total", right=right, total=len(rows))
    groups = same_tours(rows)
    for group in groups:
        yield Reason("marking.same", files=group)
    if groups:
        yield Reason("marking.same_is_natural")
