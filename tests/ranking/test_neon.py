"""The NEON kernels, cross-compiled and run under qemu-user, against the tests' own evaluator."""

import functools
import itertools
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
    rows = random_rows(1, 4096, 7, "short", jokers=0)
    rows[2048 + sum(ids)] = [*ids, *range(30, 37 - len(ids))]
    assert len(rank(run, "rows", rows, "short", jokers=1)) == 2048


def rank_badugis(run, rows, jokers=2, wild_deuces=0):
    table = table_files.read_payload(table_files.package_folder(), "ranks-badugi")
    return run(["badugi", jokers, wild_deuces], table + rows.tobytes(), np.int16)


@pytest.mark.parametrize(("wild_cards", "wild_deuces"), [(None, 0), ("2c 2h 2s", 0b1101)])
def test_every_badugi(run, wild_cards, wild_deuces):
    (rows,) = oracle.every_hand(4)
    rows = np.random.default_rng(4).permuted(np.resize(rows, (len(rows) + -len(rows) % 16, 4)), axis=1)
    expected = oracle.rank_in_any_game(rows, rows[:, :0], Game("badugi", jokers=2, wild_cards=wild_cards))
    assert np.array_equal(rank_badugis(run, rows, wild_deuces=wild_deuces), expected)


@pytest.mark.parametrize(("wild_cards", "wild_deuces"), [(None, 0), ("2c 2h 2s", 0b1101)])
def test_every_hand_of_three(run, wild_cards, wild_deuces):
    (rows,) = oracle.every_hand(3)
    rows = np.random.default_rng(3).permuted(np.resize(rows, (len(rows) + -len(rows) % 16, 3)), axis=1)
    expected = oracle.rank_in_any_game(rows, rows[:, :0], Game("teen-patti", jokers=2, wild_cards=wild_cards))
    table = table_files.read_payload(table_files.package_folder(), "ranks-teen-patti")
    assert np.array_equal(run(["three", 2, wild_deuces], table + rows.tobytes(), np.int16), expected)


@functools.cache
def omaha_tables(name, board_size):
    """A rank table, and then the best of three board ranks with each pair of hole ranks, for each board."""
    table = table_files.read_payload(table_files.package_folder(), name)
    boards, pairs = (
        np.array(sorted(itertools.combinations_with_replacement(range(14), size), key=lambda ranks: ranks[::-1]))
        for size in (board_size, 2)
    )
    terms = np.array([[math.comb(rank + at, at + 1) for at in range(5)] for rank in range(14)])
    choices = boards[:, list(itertools.combinations(range(board_size), 3))]
    threes, places = np.unique(choices.reshape(-1, 3), axis=0, return_inverse=True)
    fives = np.sort(np.hstack([threes.repeat(len(pairs), axis=0), np.tile(pairs, (len(threes), 1))]))
    strengths = np.frombuffer(table, np.uint16)[math.comb(18, 14) + terms[fives, range(5)].sum(axis=1)]
    return table + strengths.reshape(len(threes), -1)[places.reshape(len(boards), -1)].max(axis=1).tobytes()


def rank_omaha(run, rows, game, low=False):
    hole, board = game.hole_size, rows.shape[1] - game.hole_size
    tables = omaha_tables("ranks-ace-to-five" if low else f"ranks-{game.deck}-{game.wild}", board)
    groups = [group[:, :hole].tobytes() + group[:, hole:].tobytes() for group in rows.reshape(-1, 512, hole + board)]
    numbers = hole, board, oracle.first_card(game.deck), game.jokers, int(not low)
    return run(["omaha", *numbers], tables + b"".join(groups), np.int16)


@pytest.mark.parametrize(("deck", "wild"), RANKINGS)
def test_omaha(run, deck, wild):
    for variant, board in itertools.product(("omaha", "omaha5", "omaha6"), (3, 4, 5)):
        game = Game(variant, deck, 2, wild)
        rows = random_rows(board, 2048, game.hole_size + board, deck, crowded=True)
        assert np.array_equal(rank_omaha(run, rows, game), oracle.rank_in_game(*np.hsplit(rows, [-board]), game))


def test_omaha_lows(run):
    """The kernel knows of no qualifier."""
    game, rows = Game("omaha-hi-lo", jokers=2), random_rows(1, 4096, 9)
    found = oracle.eight_or_better(rank_omaha(run, rows, game, low=True))
    assert np.array_equal(found, oracle.rank_in_any_game(rows[:, :4], rows[:, 4:], game, low=True))


@pytest.mark.parametrize("ids", [[54], [255], [20, 20], [51, 51], [52, 53]])
def test_omaha_and_badugi_stop_before_the_group_with_a_bad_row(run, ids):
    rows = random_rows(1, 2048, 9, jokers=0)
    rows[1024 + sum(ids)] = [*range(30, 33), *ids, *range(40, 46 - len(ids))]
    assert len(rank_omaha(run, rows, Game("omaha", jokers=1))) == 1024
    assert len(rank_badugis(run, rows[:, 2:6], jokers=1)) == 1024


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
