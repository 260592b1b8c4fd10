"""The kernels for rows of Omaha and badugi, on each back end, against the tests' own evaluator."""

import itertools

import numpy as np
import pytest

import oracle
from helpers import RANKINGS, game_name, random_rows
from wildhand import CardError, Game, evaluate_batch

WILD_GAMES = [
    Game(variant, deck, 2, wild, wild_cards)
    for variant, deck, wild_cards in [
        ("omaha", "full", "2"),
        ("omaha5", "short", "7 Ks"),
        ("omaha6", "full", "3 9 J A"),
    ]
    for wild in ("unique", "any")
]
FLUSH_GAMES = [Game(variant, deck, 2, wild) for variant in ("omaha", "omaha6") for deck, wild in RANKINGS] + WILD_GAMES


def suited_rows(game, size, count=2500):
    """Mostly of one suit or two, and with many wild cards, so that there are several flushes to choose from."""
    generator = np.random.default_rng(size)
    ids = np.arange(oracle.first_card(game.deck), 54)
    keys = generator.random((count, len(ids)))
    keys[:, np.isin(ids, [*game.wild_cards, 52, 53])] *= 0.15
    for _ in range(2):
        keys[(ids % 4 == generator.integers(0, 5, (count, 1))) & (ids < 52)] *= 0.15
    return generator.permuted(ids[np.argsort(keys, axis=1)[:, :size]], axis=1).astype(np.uint8)


@pytest.mark.parametrize("game", FLUSH_GAMES, ids=game_name)
def test_omaha_flushes(game, each_backend):
    for shared in (3, 4, 5):
        holes, boards = np.hsplit(suited_rows(game, game.hole_size + shared), [-shared])
        expected = oracle.rank_in_any_game(holes, boards, game)
        for _ in each_backend():
            assert np.array_equal(evaluate_batch(holes, boards, game=game), expected)


@pytest.mark.parametrize("variant", ["omaha-hi-lo", "omaha5-hi-lo", "omaha6-hi-lo"])
@pytest.mark.parametrize("low", [False, True])
def test_seats_that_share_a_board(variant, low, each_backend):
    game = Game(variant, jokers=2)
    for shared in (3, 4, 5):
        deals = random_rows(shared, 400, shared + 3 * game.hole_size)
        holes, boards = deals[:, shared:].reshape(400, 3, -1), deals[:, None, :shared]
        expected = oracle.rank_in_any_game(holes, boards.repeat(3, axis=1), game, low)
        for _ in each_backend():
            assert np.array_equal(evaluate_batch(holes, boards, game=game, low=low), expected)


@pytest.mark.parametrize("wild_cards", [None, "2 Ah"])
def test_every_badugi(wild_cards, each_backend):
    game = Game("badugi", jokers=2, wild_cards=wild_cards)
    (rows,) = oracle.every_hand(4)
    rows = np.random.default_rng(4).permuted(rows, axis=1)
    expected = oracle.rank_in_any_game(rows, rows[:, :0], game)
    for _ in each_backend():
        for arguments in (rows,), (rows.astype(np.int64),), (rows[:, :1], rows[:, 1:]):
            assert np.array_equal(evaluate_batch(*arguments, game=game), expected)
        for length in range(70):
            assert np.array_equal(evaluate_batch(rows[:length], game=game), expected[:length])


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize(("variant", "shared"), [("badugi", 0), ("omaha", 5), ("omaha5", 3), ("omaha6", 5)])
def test_a_fault_in_any_place_names_its_row(variant, shared):
    game = Game(variant, "short" if shared else "full", jokers=1)
    size = game.hole_size + shared
    good = random_rows(4, 1100, size, game.deck, jokers=0)
    faults = [([54], "54 is no card id"), ([128], "128 is no card id"), ([255], "255 is no card id")]
    faults += [([51, 51], "As is given twice"), ([52, 53], "deck has 1"), ([52, 52], "deck has 1")]
    if game.deck == "short":
        faults.append(([15], "5s is not in the short deck"))
    bad_rows = itertools.cycle([0, 31, 32, 300, 511, 512, 1087, 1099, 77])
    for ids, message in faults:
        for places, bad_row in zip(itertools.combinations(range(size), len(ids)), bad_rows, strict=False):
            rows = good.copy()
            rows[-1, 0] = 99
            rows[bad_row] = range(20, 20 + size)
            rows[bad_row, list(places)] = ids
            with pytest.raises(CardError, match=f"row {bad_row}, .*{message}"):
                evaluate_batch(*np.hsplit(rows, [game.hole_size] if shared else 1), game=game)
