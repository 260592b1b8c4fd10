"""Each kernel checks a row in its own way, and each must refuse exactly the rows that are no hand."""

import itertools

import numpy as np
import pytest

from helpers import random_rows
from wildhand import CardError, Game, evaluate_batch

EDGE_IDS = [0, 50, 51, 52, 53, 54, 127, 128, 255]


@pytest.mark.usefixtures("backend")
@pytest.mark.parametrize("jokers", [0, 1, 2])
@pytest.mark.parametrize(("variant", "size"), [("badugi", 4), ("holdem", 5), ("holdem", 7), ("omaha", 9)])
def test_every_mix_of_the_ids_at_the_edges(variant, size, jokers):
    game, rows = Game(variant, jokers=jokers), random_rows(1, 64, size, jokers=0)
    arguments = np.hsplit(rows, [4] if variant == "omaha" else 1)
    mixes = [*itertools.combinations_with_replacement([20, *EDGE_IDS], 4), *[(card,) * size for card in EDGE_IDS]]
    for shift, ids in enumerate(mixes):
        rows[40] = np.roll([*ids, *range(30, 30 + size - len(ids))], shift)
        naturals = [card for card in ids if card < 52]
        if max(ids) < 54 and len(set(naturals)) == len(naturals) >= len(ids) - jokers:
            assert evaluate_batch(*arguments, game=game).all()
        else:
            with pytest.raises(CardError, match="row 40, "):
                evaluate_batch(*arguments, game=game)
