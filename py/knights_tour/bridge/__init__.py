"""The page's front door: named tasks with JSON arguments, advanced in slices.

A request carries all that it needs, so a fresh worker can answer it too. A task is a
generator. It yields Progress or a partial result, and returns its value.
"""

import json
from importlib import import_module
from time import perf_counter

from ..model.jobs import Progress
from ..model.reasons import GaveUp, InputError
from .wire import Json, Task, reason_json

# Each module is imported when one of its tasks is first asked for.
_TASKS = {
    "questions": ("read", "locate", "ruled_out"),
    "solving": ("solve", "gallery", "save_gallery"),
    "showing": ("view", "squares", "export", "qr"),
    "searching": ("step", "survey"),
    "playing": ("position", "judge", "rescue"),
    "counts": ("count", "count_each"),
    "checks": ("check", "summary", "report"),
}
_MODULE_OF = {task: module for module, tasks in _TASKS.items() for task in tasks}
_running: dict[int, Task] = {}


def begin(job_id: int, task: str, args_json: str, data: bytes | None = None) -> None:
    args = json.loads(args_json)
    _running[job_id] = _call(task, args if data is None else {**args, "data": data})


def advance(job_id: int, seconds: float) -> str:
    """Work for about so long. Answers with progress or a part, or ends with a value or error."""
    job = _running.pop(job_id)
    deadline = perf_counter() + seconds
    try:
        item = next(job)
        while isinstance(item, Progress) and perf_counter() < deadline:
            item = next(job)
    except StopIteration as stop:
        return json.dumps({"value": stop.value})
    except (InputError, GaveUp) as error:
        return json.dumps({"error": reason_json(error.reason)})
    _running[job_id] = job
    return json.dumps({"progress" if isinstance(item, Progress) else "part": item})


def cancel(job_id: int) -> None:
    if job := _running.pop(job_id, None):
        job.close()


def _call(task: str, args: Json) -> Task:
    module = import_module(f"{__name__}.{_MODULE_OF[task]}")
    outcome: Json | Task = getattr(module, task)(args)
    if isinstance(outcome, dict):  # a quick task is a plain function
        return outcome
    return (yield from outcome)
