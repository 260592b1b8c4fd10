"""The product against the tests' own evaluator, on every hand."""

from math import comb

import numpy as np
import pytest

import oracle
from helpers import RANKINGS, golden
from wildhand import Game, evaluate_batch, get_win_position, get_win_probability, hand_types

EVERY_RANKING = [
    pytest.param(deck, wild, marks=[] if (deck, wild) == ("full", "unique") else [pytest.mark.exhaustive])
    for deck, wild in RANKINGS
]


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize(("deck", "wild"), EVERY_RANKING)
@pytest.mark.slow
def test_every_hand(deck, wild, size, each_backend):
    game = Game(deck=deck, jokers=2, wild=wild)
    generator = np.random.default_rng(size)
    counts = np.zeros((3, 8000), np.int64)  # by the jokers that a deck needs for the hand, and strength
    examples = np.zeros((8000, size), np.uint8)
    for rows in oracle.every_hand(size, deck):
        expected = oracle.rank_sorted(rows, deck, wild)
        shuffled = np.ascontiguousarray(rows[:, generator.permutation(size)])
        for name in each_backend():
            wrong = evaluate_batch(shuffled, game=game) != expected
            assert not wrong.any(), f"{name}: {shuffled[wrong][0]}"
        needed = np.maximum(rows[:, -1], 51).astype(np.int16) - 51
        found = np.bincount(8000 * needed + expected, minlength=24000).reshape(3, 8000)
        if (found.any(axis=0) & ~counts.any(axis=0)).any():
            examples[expected] = rows
        counts += found
    assert counts.sum() == comb(54 - oracle.first_card(deck), size)
    by_deck = counts.cumsum(axis=0)
    check_frequencies(game, size, by_deck)
    if game == Game(jokers=2):
        check_positions(by_deck, examples)


def check_frequencies(game, size, by_deck):
    key = game.deck, game.wild, str(size)
    rows = [row for row in golden("frequencies") if (row["deck"], row["wild"], row["cards"]) == key]
    assert len(rows) >= 2
    for row in rows:
        counts = by_deck[int(row["jokers"])]
        strengths = np.flatnonzero(counts)
        types = hand_types(strengths, game=game)
        assert (types == oracle.types(game.deck)[strengths]).all()
        found = [counts.sum(), len(strengths), counts @ np.arange(8000)]
        found += [counts[strengths[types == number]].sum() for number in range(1, 12)]
        assert found == [int(value) for value in list(row.values())[4:]]


def check_positions(by_deck, examples):
    for position, strength in enumerate(np.flatnonzero(by_deck[2])):
        hand = examples[strength]
        assert get_win_position(hand) == position
        for jokers in range((hand >= 52).sum(), 3):
            counts = by_deck[jokers]
            assert get_win_probability(hand, jokers=jokers) == counts[:strength].sum() / counts.sum()
