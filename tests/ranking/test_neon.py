"""The NEON kernels, cross-compiled and run under qemu-user, against the tests' own evaluator."""

import math
import shutil
import subprocess

import numpy as np
import pytest

import oracle
from helpers import RANKINGS, ROOT, random_rows
from wildhand import Game
from wildhand.lookup import table_files

COMPILER, EMULATOR = "aarch64-linux-gnu-gcc", "qemu-aarch64"
pytestmark = pytest.mark.skipif(
    not (shutil.which(COMPILER) and shutil.which(EMULATOR)), reason=f"needs {COMPILER} and {EMULATOR}"
)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    program = tmp_path_factory.mktemp("neon") / "run_kernels"
    subprocess.run(
        [COMPILER, "-O3", "-static", "-I", "src", "-o", program, "tests/ranking/run_kernels.c"], cwd=ROOT, check=True
    )

    def run(arguments, data, dtype):
        done = subprocess.run([EMULATOR, program, *map(str, arguments)], input=data, capture_output=True, check=True)
        assert done.stderr == b"neon"
        return np.frombuffer(done.stdout, dtype)

    return run


def rank(run, job, rows, deck="full", wild="unique", jokers=2, padded=False, wild_deuces=0):
    size = rows.shape[1]
    table = table_files.read_payload(table_files.package_folder(), f"ranks-{deck}-{wild}")
    ids = np.pad(rows, [(0, 0), (0, 8 - size)], constant_values=99) if padded else rows
    numbers = size, ids.shape[1], oracle.first_card(deck), jokers, math.comb(13 + size, 14), wild_deuces
    return run([job, *numbers], table + ids.tobytes("F" if job == "columns" else "C"), np.int16)


def test_every_five_card_hand(run):
    for rows in oracle.every_hand(5, chunk=1 << 20):
        rows = np.resize(rows, (len(rows) + -len(rows) % 16, 5))
        assert np.array_equal(rank(run, "rows", np.random.default_rng(5).permuted(rows, axis=1)), oracle.rank(rows))


@pytest.mark.parametrize(("deck", "wild"), RANKINGS)
def test_every_hand_of_a_sample(run, deck, wild):
    for size in (5, 6, 7):
        rows = np.concatenate([random_rows(size, 1 << 14, size, deck, crowded=crowded) for crowded in (False, True)])
        expected = oracle.rank(rows, deck, wild)
        for padded in (False, True):
            assert np.array_equal(rank(run, "rows", rows, deck, wild, padded=padded), expected)
    assert np.array_equal(rank(run, "columns", rows, deck, wild), expected)


@pytest.mark.parametrize("job", ["rows", "columns"])
@pytest.mark.parametrize("size", [5, 7])
def test_wild_cards(run, job, size):
    """More than two are left to the scalar code."""
    rows, game = random_rows(size, 1 << 14, size, crowded=True), Game("stud", jokers=2, wild_cards="2c 2h 2s")
    few = np.isin(rows, [*game.wild_cards, 52, 53]).sum(axis=1) <= 2
    assert np.array_equal(
        rank(run, job, rows, wild_deuces=0b1101), few * oracle.rank_in_any_game(rows, rows[:, :0], game)
    )


@pytest.mark.parametrize("ids", [[54], [255], [15], [20, 20], [51, 51], [52, 53]])
def test_it_stops_before_the_group_with_a_bad_row(run, ids):
    rows = random_rows(1, 2048, 7, "short", jokers=0)
    rows[1024 + sum(ids)] = [*ids, *range(30, 37 - len(ids))]
    assert len(rank(run, "rows", rows, "short", jokers=1)) == 1024


@pytest.mark.parametrize("size", [2, 4, 8])
def test_narrowing(run, size):
    bits = np.uint64(1) << np.arange(7, 8 * size, dtype=np.uint64)
    wide = np.concatenate([bits + np.uint64(5), ~bits]).astype(f"u{size}").view(f"i{size}")
    values = np.resize(np.concatenate([np.arange(-1, 54, dtype=f"i{size}"), wide]), 512)
    found, fits = run(["narrow", size], values.tobytes(), np.int8), (values >= -1) & (values < 54)
    assert np.array_equal(found[fits], values[fits])
    assert ((found[~fits] < -1) | (found[~fits] >= 54)).all()


def test_keeping(run):
    generator = np.random.default_rng(1)
    values = generator.integers(0, 1 << 16, (100, 256), np.uint16)
    failed = generator.random((100, 256)) < np.linspace(0, 1, 100)[:, None]
    data = np.concatenate([values.view(np.uint8), failed.view(np.uint8)], axis=1).tobytes()
    assert np.array_equal(run(["keep"], data, np.uint16), values[~failed])
