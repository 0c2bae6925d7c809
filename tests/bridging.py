"""Asking the bridge as the page does: through JSON, in slices."""

import json
from itertools import count

from knights_tour import bridge

IDS = count(1)


def run(task, data=None, **args):
    """A task's value with its `parts`; or, if it refuses, the code as `refused` and the values."""
    job, parts = next(IDS), []
    bridge.begin(job, task, json.dumps(args), data)
    while True:
        ((kind, content),) = json.loads(bridge.advance(job, 0.01)).items()
        if kind == "part":
            parts.append(content)
        elif kind == "value":
            return {**content, "parts": parts}
        elif kind == "error":
            return {"refused": content["code"], **content["values"]}
