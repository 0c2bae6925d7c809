"""Running a program, in English."""

SENTENCES: dict[str, str] = {}
