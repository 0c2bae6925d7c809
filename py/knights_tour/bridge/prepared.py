"""Answers that the build ships with the page, which plays them while Python loads."""

import json

from . import advance, begin
from .wire import Json


def prepared_answers() -> Json:
    starts = [f"{row},{col}" for row in range(1, 9) for col in range(1, 9)]
    return {"solve": {start: _solve(start) for start in starts}}


def _solve(start: str) -> Json:
    begin(0, "solve", json.dumps({"board": "8x8", "start": start}))
    outcome: Json = {}
    while "value" not in outcome:
        outcome = json.loads(advance(0, 1))
    answer: Json = outcome["value"]
    return answer
