"""`hand_probability` from the tables, against the count. The generator proves the same bounds on every class."""

import itertools

import numpy as np
import pytest

from helpers import random_rows
from wildhand import CardError, Game, GameError, SuitClasses, hand_probability, strength_histograms

WORST, MEAN = 0.01, 0.002
SPOTS = {0: 200, 1: 8, 2: 40, 3: 1500, 4: 6000, 5: 20_000}  # by the board's cards


def errors(rows, jokers):
    return np.array(
        [
            hand_probability(row[:2], row[2:], jokers=jokers)
            - hand_probability(row[:2], row[2:], jokers=jokers, exact=True)
            for row in rows.tolist()
        ]
    )


def straight_flush_rows(seed, count, size, jokers):
    """Mostly from seven neighbours of one suit, the jokers, and a second suit that pairs them."""
    generator = np.random.default_rng(seed)
    ids = np.arange(52 + jokers)
    keys = generator.random((count, len(ids)))
    is_near = (ids // 4 - generator.integers(0, 13, (count, 1))) % 13 < 7
    keys[is_near & (ids % 4 == 0) | (ids >= 52)] *= 0.05
    keys[is_near & (ids % 4 == 1)] *= 0.3
    return generator.permuted(np.argsort(keys, axis=1)[:, :size], axis=1)


def test_a_pair_that_the_board_outranks_still_wins_often():
    assert hand_probability("7s7c", "3c Th Td 5d 5h") == pytest.approx(0.722, abs=0.003)


@pytest.mark.parametrize("jokers", [0, 1, 2])
@pytest.mark.parametrize("size", SPOTS)
def test_random_spots_keep_both_bounds(size, jokers):
    found = abs(errors(random_rows(size, SPOTS[size], 2 + size, jokers=jokers), jokers))
    assert found.max() <= WORST
    assert found.mean() <= MEAN


@pytest.mark.parametrize("jokers", [0, 1, 2])
@pytest.mark.parametrize("size", SPOTS)
def test_spots_full_of_flushes_pairs_and_jokers(size, jokers):
    crowded = random_rows(size, SPOTS[size], 2 + size, jokers=jokers, crowded=True)
    rows = np.concatenate([crowded, straight_flush_rows(size, SPOTS[size], 2 + size, jokers)])
    assert abs(errors(rows, jokers)).max() <= WORST


@pytest.mark.parametrize("jokers", [0, 1, 2])
def test_before_the_flop_it_has_four_digits(jokers):
    assert abs(errors(np.array(list(itertools.combinations(range(52 + jokers), 2))), jokers)).max() < 1e-4


def test_a_board_that_plays_is_a_half():
    assert hand_probability("2c 3d", "As Ks Qs Js Ts") == 0.5
    assert hand_probability("2c 3d", "As Ah Ad Ac Ks", jokers=0) == pytest.approx(0.5, abs=WORST)


@pytest.mark.exhaustive
@pytest.mark.parametrize("jokers", [0, 1, 2])
@pytest.mark.parametrize("size", [3, 4, 5])
def test_every_hand_on_every_class_of_board(size, jokers):
    """By the public call, and against a counter that the generator does not use."""
    game = Game(jokers=jokers)
    classes = SuitClasses(size, game=game)
    for board in classes.cards(np.arange(len(classes))).tolist():
        found = strength_histograms(board, bins=1, game=game, threads=1)
        chances = [hand_probability(hand, board, jokers=jokers) for hand in found.hands.tolist()]
        assert abs(chances - found.mean).max() <= WORST, board


def test_the_formula_is_one_of_two_and_no_count():
    assert hand_probability("As Ks", exact=True, formula="tables") == hand_probability("As Ks", exact=True)
    with pytest.raises(GameError, match="cannot go with exact"):
        hand_probability("As Ks", exact=True, formula="texas_algorithm")
    with pytest.raises(GameError, match="formula must be one of 'tables', 'texas_algorithm'"):
        hand_probability("As Ks", formula="java")


def test_bad_spots():
    for hole, board, message in [
        ("As", None, "hole: expected 2"),
        ("As Ks", range(6), "at most 5"),
        ("As Ks", "As", "As"),
    ]:
        with pytest.raises(CardError, match=message):
            hand_probability(hole, board)
    with pytest.raises(CardError, match="pass jokers=2"):
        hand_probability("W W", jokers=1)
    with pytest.raises(GameError):
        hand_probability("As Ks", jokers=3)
