"""A cache for whatever is slow to make."""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from .paths import CACHE

_UNUSED_SECONDS = 7 * 24 * 3600


def fingerprint(*inputs: str | Path) -> str:
    """A short hash of some strings and the contents of some files."""
    digest = hashlib.sha256()
    for item in inputs:
        content = item.read_bytes() if isinstance(item, Path) else item.encode()
        digest.update(hashlib.sha256(content).digest())
    return digest.hexdigest()[:10]


def cached(name: str, inputs: list[str | Path], make: Callable[[Path], object]) -> Path:
    """A folder that `make` fills once for these inputs. Builds may run side by side."""
    folder = CACHE / f"{name}-{fingerprint(*inputs)}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        for old in CACHE.glob(f"{name}-*"):
            if old.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                shutil.rmtree(old, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # otherwise another build was quicker
                    raise
    folder.touch()
    return folder
