"""Badeucy and muflis."""

import numpy as np
import pytest

import oracle
from helpers import golden
from wildhand import Game, Variant, evaluate, evaluate_batch, get_max, showdown

ACE_HIGH_BADUGI = Variant("ace-high badugi", 4, orders=["ace-high-badugi"])


def test_golden_hands():
    rows = [row for row in golden("own-wild-and-lows") if not row["own_wild"]]
    assert len(rows) == 32
    for row in rows:
        game = Game(row["variant"], jokers=2)
        assert evaluate(row["cards"], game=game) == int(row["strength"])
        assert not row["low"] or evaluate(row["cards"], game=game, low=True) == int(row["low"])


@pytest.mark.parametrize(
    "variant", [ACE_HIGH_BADUGI, "muflis", pytest.param("badeucy", marks=pytest.mark.slow)], ids=str
)
def test_every_hand(variant, each_backend):
    game = Game(variant, jokers=2)
    for rows in oracle.every_hand(game.hole_size):
        shuffled = np.ascontiguousarray(rows[:, ::-1])
        for low in oracle.sides_of(game):
            expected = oracle.rank_in_any_game(rows, rows[:, :0], game, low)
            for _ in each_backend():
                assert np.array_equal(evaluate_batch(shuffled, game=game, low=low), expected)


def test_the_ace_is_high_in_both_halves_of_badeucy():
    hands = ["As 2d 3h 4c Kc", "7s 5d 4h 3c 2s"]
    assert showdown(hands, game=Game("badeucy")).shares == (0, 1)
    assert showdown(hands, game=Game("badacey")).shares == (0.5, 0.5)
    assert get_max("5s 4d 3h W", game=Game(ACE_HIGH_BADUGI, jokers=1)).description == "5-4-3-2 badugi"


@pytest.mark.parametrize("wild", ["unique", "any", "bug"])
def test_muflis_is_teen_patti_backwards(wild):
    game = Game("muflis", jokers=2, wild=wild)
    assert [evaluate(cards, game=game) for cards in ("5s 3d 2s", "2s W W", "As Ad Ac")] == [741, 741, 1]
    assert get_max("As 2d 3c", game=game).description == "Sequence, A-3-2"
