"""`wildhand rank` as a whole process, beside one that only copies the same rows with Python's csv module."""

import csv
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.ranking import random_hands
from benchmarks.timing import Row, race, require
from wildhand import evaluate_batch, format_cards

ROWS = 1_000_000
TARGET = 200_000

_COPY = """
import csv, sys
with open(sys.argv[1], encoding="utf-8", newline="") as rows, open(sys.argv[2], "w", encoding="utf-8") as copy:
    csv.writer(copy).writerows(csv.reader(rows))
"""


def rows() -> Iterator[Row]:
    hands = random_hands(ROWS, 7, 54)
    listed, expected = hands.tolist(), evaluate_batch(hands).tolist()
    table = "id,hole,board\n" + "".join(
        f"{number},{format_cards(hand[:2])},{format_cards(hand[2:])}\n" for number, hand in enumerate(listed)
    )
    lines = "".join(format_cards(hand, "chinese") + "\n" for hand in listed)
    for work, text in ("a million rows of CSV", table), ("a million lines in Chinese notation", lines):
        with tempfile.TemporaryDirectory() as folder:
            source, ranked, copied = (Path(folder, name) for name in ("source", "ranked", "copied"))
            source.write_text(text, encoding="utf-8")
            ours, copying = race(
                partial(subprocess.check_call, [sys.executable, "-m", "wildhand", "rank", source, "-o", ranked]),
                partial(subprocess.check_call, [sys.executable, "-c", _COPY, source, copied]),
                rounds=3,
            )
            with ranked.open(encoding="utf-8", newline="") as file:
                require([int(row["strength"]) for row in csv.DictReader(file)] == expected, work)
        rates = f"{ROWS / ours:,.0f}/s", "copying with `csv`", f"{ROWS / copying:,.0f}/s"
        yield Row(f"`rank`, {work}", *rates, f"{copying / ours:.2f}", f"{TARGET:,}/s", ROWS / ours >= TARGET)
