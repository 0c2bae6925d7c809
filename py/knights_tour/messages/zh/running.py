"""Running a program, in Chinese."""

SENTENCES: dict[str, str] = {}
