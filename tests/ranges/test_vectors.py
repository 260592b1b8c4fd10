"""`Range.vector` and `Range.from_vector`."""

import numpy as np
import pytest

from wildhand import Game, GameError, HeadsUp, Range, RangeError


@pytest.mark.parametrize("game", [Game(), Game(jokers=1), Game(jokers=2), Game(deck="short", jokers=2)], ids=repr)
def test_each_hand_has_its_weight_and_the_range_comes_back(game):
    hands = Range("TT+,AKs:0.5,8h7d:0.125" + ",AsW:0.25" * (game.jokers > 0) + ",WW:0.75" * (game.jokers > 1), game)
    weights = {tuple(cards): weight for cards, weight in hands}
    numbered = [(min(high, 52), min(low, 52)) for high in range(52 + game.jokers) for low in range(high)]
    assert hands.vector().tolist() == [weights.get(hand, 0) for hand in numbered]
    assert Range.from_vector(hands.vector(), game) == hands


def test_the_two_jokers_share_a_weight():
    game, weights = Game(jokers=2), np.zeros(1431)
    weights[[1326 + 51, 1378 + 51]] = 0.25, 0.75
    assert HeadsUp(game=game).hands[weights > 0].tolist() == [[52, 51], [53, 51]]
    assert Range.from_vector(weights, game) == Range("AsW:0.5", game)


def test_only_weights_above_one_are_scaled():
    hands = Range("AA:0.5,KK:0.25")
    assert Range.from_vector(hands.vector().astype(np.float32)) == hands
    assert Range.from_vector(hands.vector() * 8) == Range("AA,KK:0.5")
    assert not Range.from_vector([0] * 1326)


def test_a_short_deck_leaves_out_the_hands_that_it_lacks():
    game = Game(deck="short")
    assert Range.from_vector(np.ones(1326), game) == Range("random", game)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Range.from_vector(np.ones(1431)), RangeError, r"\(1431,\)"),
        (lambda: Range.from_vector(np.ones((2, 1326))), RangeError, r"\(2, 1326\)"),
        (lambda: Range.from_vector([1, -2] * 663), RangeError, r"weights\[1\] must be"),
        (lambda: Range.from_vector([1, np.nan] * 663), RangeError, r"weights\[1\] must be"),
        (lambda: Range.from_vector(["AA"] * 1326), TypeError, "real numbers"),
        (lambda: Range.from_vector(np.ones(1326), Game("omaha")), GameError, "hold'em"),
        (lambda: Range("AA", Game("omaha")).vector(), GameError, "hold'em"),
    ],
)
def test_bad_input(call, error, words):
    with pytest.raises(error, match=words):
        call()
