"""Helpers that several test files share."""

import csv
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest

import oracle
from wildhand import Game

ROOT = Path(__file__).parents[2]
RANKINGS = [(deck, wild) for deck in oracle.DECKS for wild in oracle.WILDS]
HOLE_SIZES = {"holdem": 2, "omaha": 4, "omaha5": 5, "omaha6": 6}
EVERY_GAME = [Game(variant, deck, 2, wild) for variant in HOLE_SIZES for deck, wild in RANKINGS]


def game_name(game):
    return f"{game.variant}-{game.deck}-{game.jokers}-{game.wild}"


def golden(name):
    with open(ROOT / "tests" / "data" / f"{name}.tsv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def random_rows(seed, count, size, deck="full", jokers=2, crowded=False):
    """Rows of different ids in random order. Crowded rows favour jokers, and a few ranks or one suit."""
    generator = np.random.default_rng(seed)
    ids = np.arange(oracle.first_card(deck), 52 + jokers)
    keys = generator.random((count, len(ids)))
    if crowded:
        keys[:, ids >= 52] *= 0.2
        keys[ids % 4 == generator.integers(0, 8, (count, 1))] *= 0.3
        keys[abs(ids // 4 - generator.integers(0, 20, (count, 1))) < 2] *= 0.2
    return generator.permuted(ids[np.argsort(keys, axis=1)[:, :size]], axis=1).astype(np.uint8)


def run_python(*arguments, stdin=None, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        timeout=1800,  # the generator is slow under sanitizers
    )


def running_threads():
    """Once those that are ending have gone. `threading` does not know of the package's helpers."""
    time.sleep(0.1)
    return len(sys._current_frames())


def assert_interruptible(long_call, started=lambda: True):
    """Only Ctrl-C can end an endless call; of any other, check that it ended early. It must leave no thread behind."""

    def interrupt():
        while not started():
            time.sleep(0.001)
        signal.raise_signal(signal.SIGINT)

    before = running_threads()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell starts background jobs with it ignored
    timer = threading.Timer(0.2, interrupt)
    timer.daemon = True
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        long_call()
    timer.join()
    assert running_threads() <= before
