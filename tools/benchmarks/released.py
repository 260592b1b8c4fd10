"""Against release 1.0.0, whose wheels are in the history. Each side is a new process, which times its own call."""

import json
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from benchmarks.timing import Row, require, speedup

RELEASE_1_0 = "6699074"
_TEN_TIGHT_RANGES = """
import time, numpy, wildhand
players = [wildhand.Range("15%")] * 10
start = time.perf_counter()
result = wildhand.equity(players, threads=1)
found = time.perf_counter() - start, result.stderr, result.equities
"""
_REPORT = "import json, wildhand; print(json.dumps([found, wildhand.__file__]))"


def unpack_release(folder: str, commit: str) -> None:
    git = ["git", "-C", str(Path(__file__).parents[2])]
    names = subprocess.check_output([*git, "ls-tree", "--name-only", commit, "wheels/"], text=True).split()
    wheel = next(name for name in names if f"-cp3{sys.version_info.minor}-" in name)
    zipfile.ZipFile(BytesIO(subprocess.check_output([*git, "show", f"{commit}:{wheel}"]))).extractall(folder)


def run_script(script: str, folder: str, released: bool) -> Any:
    """What the script leaves in `found`. It finds the package in its working folder first."""
    found, package = json.loads(subprocess.check_output([sys.executable, "-c", script + _REPORT], cwd=folder))
    require(Path(package).resolve().is_relative_to(Path(folder).resolve()) == released, "the release in use")
    return found


def seconds_in(folder: str, released: bool) -> float:
    seconds, error, equities = run_script(_TEN_TIGHT_RANGES, folder, released)
    require(error <= 0.0002 and all(abs(share - 0.1) < 5 * error for share in equities), "ten tight ranges")
    return seconds


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        ours = seconds_in(folder, released=False)
        unpack_release(folder, RELEASE_1_0)
        theirs = seconds_in(folder, released=True)
    yield speedup("ten players on `15%`, to the default `stderr`", ours, "our 1.0.0", theirs, 15)
