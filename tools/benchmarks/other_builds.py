"""The headline work under Wine and in Pyodide, beside Linux. `tools/test_build.sh` must have built each kind."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Row, as_long, require

BUILD = Path(__file__).resolve().parents[2] / "build"
SCRIPT = Path(__file__).with_name("headline_work.py")
ROUNDS = 4  # Each is a new process on each side, and the least time counts.
# For each kind of build: its name in a row, and how many times as long it may take.
KINDS = {"windows": ("Windows under Wine", 1.2), "wasm": ("WebAssembly under Node", 4)}


def rows() -> Iterator[Row]:
    for kind, (name, most) in KINDS.items():
        other = BUILD / kind / "python"
        if not other.exists():
            yield Row(f"{name}: not run, for want of `tools/test_build.sh {kind}`", "", "", "", "", "", None)
            continue
        turns = [json.loads(subprocess.check_output([python, SCRIPT])) for python in [other, sys.executable] * ROUNDS]
        for work in turns[0]:
            require(len({round(turn[work][0], 9) for turn in turns}) == 1, f"{name}: {work}")
            theirs, linux = (min(turn[work][1] for turn in turns[side::2]) for side in (0, 1))
            yield as_long(f"{name}: {work}", theirs, "ours on Linux", linux, most)
