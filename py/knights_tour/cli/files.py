"""The files and folders that a command names."""

import os
import sys
from collections.abc import Iterator, Sequence
from glob import iglob

from ..checking.marking.outputs import MAX_FILES
from ..checking.reading.text import MAX_MB
from ..model.reasons import InputError, Reason

STANDARD_INPUT = "-"


def read_file(name: str) -> bytes:
    if name == STANDARD_INPUT and sys.stdin is None:
        raise InputError(Reason("cli.no_input"))
    try:
        with sys.stdin.buffer if name == STANDARD_INPUT else open(name, "rb") as file:
            return file.read(MAX_MB * 2**20 + 1)  # one byte more is enough to be refused
    except FileNotFoundError:
        raise InputError(Reason("cli.no_file", name=name)) from None
    except OSError as error:
        raise InputError(Reason("cli.unreadable", name=name, cause=error.strerror or "")) from None


def list_files(names: Sequence[str]) -> list[str]:
    """Each file once, with folders and patterns replaced by the files in them."""
    files: dict[str, None] = {}  # a set that keeps its order
    for name in names:
        found = []
        for file in _files_in(name):
            found.append(file)
            _refuse_too_many(len(found))
        files.update(dict.fromkeys(sorted(found)))
        _refuse_too_many(len(files))
    if not files:
        raise InputError(Reason("cli.empty_folder", name=names[0]))
    return list(files)


def _refuse_too_many(count: int) -> None:
    if count > MAX_FILES:
        raise InputError(Reason("marking.too_many_files", limit=MAX_FILES))


def _files_in(name: str) -> Iterator[str]:
    # The shells of Windows leave a pattern such as class/*.txt for the program to expand.
    is_pattern = not os.path.exists(name) and next(iglob(name), None)
    for path in iglob(name) if is_pattern else [name]:
        if path != STANDARD_INPUT and os.path.isdir(path):
            yield from _walk(path)
        else:
            yield path


def _walk(top: str) -> Iterator[str]:
    """Hidden files are the system's, not a student's. A folder that is shut gets a row too."""
    shut: list[OSError] = []
    for folder, folders, files in os.walk(top, onerror=shut.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (os.path.join(folder, name) for name in files if not name.startswith("."))
        yield from (path for path in paths if os.path.isfile(path) and not _is_our_output(path))
    yield from (error.filename for error in shut)


def _is_our_output(path: str) -> bool:
    """As marks.csv is, in `check . > marks.csv`."""
    try:
        return os.path.samestat(os.stat(path), os.fstat(sys.stdout.fileno()))
    except OSError:
        return False
