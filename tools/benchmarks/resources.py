"""Time and memory of whole processes: start-up and the generator. Memory is read from /proc, so this needs Linux."""

import compileall
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from benchmarks.timing import Row, as_long, duration, race, speedup
from wildhand.lookup.table_files import package_folder

# Not getrusage: its peak includes the process that started this one.
_PRINT_PEAK = "\nprint(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"

_GENERATE = """
from wildhand.generate import build
from wildhand.lookup import table_files
for name, payload in build.{}(2).items():
    assert payload == table_files.read_payload(table_files.package_folder(), name)
"""

_GENERATE_CHANCES = """
from wildhand.generate.chances.table import Deck, chance_payload
from wildhand.lookup.table_files import package_folder, read_payload
for jokers in range(3):
    deck = Deck(read_payload(package_folder(), "ranks-full-unique"), jokers, 2)
    assert chance_payload(deck) == read_payload(package_folder(), f"chances-{jokers}")
"""


def peak_megabytes(script: str, python: str = sys.executable) -> float:
    """Run a script in a new interpreter."""
    return int(subprocess.check_output([python, "-c", script + _PRINT_PEAK])) * 1024 / 1e6


def limit(work: str, value: float, most: float, unit: str, against: str = "", theirs: str = "") -> Row:
    return Row(work, f"{value:.3g} {unit}", against, theirs, "", f"{most} {unit}", value <= most)


@contextmanager
def fresh_environment(*peers: str) -> Iterator[str]:
    """Gives the Python of an environment that has compiled copies of us and of those packages, as pip leaves them.

    The hook of an editable install would import much of what we need for the peer too.
    """
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, symlinks=True)
        (packages,) = Path(folder).glob("lib/*/site-packages")
        for name in "wildhand", *peers:
            shutil.copytree(Path(find_spec(name).origin).parent, packages / name)
        shutil.copytree(package_folder(), packages / "wildhand" / "tables", dirs_exist_ok=True)
        compileall.compile_dir(packages, quiet=1, force=True)
        yield str(Path(folder, "bin", "python"))


def start_up() -> Iterator[Row]:
    with fresh_environment() as python:
        scripts = "assert wildhand.evaluate('AsKsQsJsW') == 7462", "wildhand.equity(['AhKh', 'QsQc'])"
        first, odds = (partial(peak_megabytes, f"import wildhand; {script}", python) for script in scripts)
        bare = partial(peak_megabytes, "pass", python)
        ours, with_odds, theirs = race(first, odds, bare, rounds=41)
        more_time = 1e3 * (ours - theirs)
        yield limit("import and first `evaluate`: more time", more_time, 10, "ms", "bare Python", duration(theirs))
        yield limit(
            "import and first `evaluate`: more memory", first() - bare(), 8, "MB", "bare Python", f"{bare():.3g} MB"
        )
        yield Row("import and first `equity`: more time", duration(with_odds - theirs), "", "", "", "", None)


def first_answers() -> Iterator[Row]:
    """A script that asks one question and ends. A peer with less to load is ahead here."""
    hand, pair = "'AsKsQsJsTs2c3d'", "['AhKh', 'QsQc']"
    ranking = (
        f"import wildhand; assert wildhand.evaluate({hand}) == 7462",
        f"import holdem_hand_evaluator as peer; peer.evaluate_hand({hand})",
    )
    counting = (
        f"import wildhand; assert round(wildhand.equity({pair}, '2h7h9c').equities[0], 4) == 0.5414",
        f"import poker_equity as peer; assert peer.exact_from_text('holdem', {pair}, '2h7h9c')['samples'] == 990",
    )
    with fresh_environment("holdem_hand_evaluator", "poker_equity") as python:
        own, other = race(*(partial(peak_megabytes, script, python) for script in ranking), rounds=101)
        yield as_long("a new process that ranks one hand", own, "holdem-hand-evaluator", other, 1.5)
        own, other = race(*(partial(peak_megabytes, script, python) for script in counting), rounds=21)
        yield replace(speedup("a new process that counts one flop", own, "poker-equity", other, 1), target="", met=None)


def table_megabytes(*patterns: str) -> float:
    return sum(path.stat().st_size for pattern in patterns for path in Path(package_folder()).glob(pattern)) / 1e6


def timed_peak(script: str) -> tuple[float, float]:
    start = time.perf_counter()
    megabytes = peak_megabytes(script)
    return time.perf_counter() - start, megabytes


def generator() -> Iterator[Row]:
    java = "texas_algorithm (its own figure)"
    seconds, megabytes = timed_peak(_GENERATE.format("generate_core"))
    size = table_megabytes("ranks-full-unique.bin", "positions.bin", "probability-*.bin")
    yield limit("rank and probability tables, two threads", seconds, 60, "s", java, "10 h on 8 cores")
    yield limit("rank and probability tables: memory", megabytes, 500, "MB", java, "8 GB")
    yield limit("rank and probability tables: files", size, 5, "MB", java, "220 MB")
    seconds, _ = timed_peak(_GENERATE_CHANCES)
    yield limit("chance tables with their proof, two threads", seconds, 60, "s")
    yield limit("chance tables: files", table_megabytes("chances-*.bin"), 6, "MB")
    seconds, _ = timed_peak(_GENERATE.format("generate"))
    yield limit("all tables, two threads", seconds, 120, "s")
    yield limit("all tables: files", table_megabytes("*.bin"), 18, "MB")


def rows() -> Iterator[Row]:
    yield from start_up()
    yield from first_answers()
    yield from generator()
