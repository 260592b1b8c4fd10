"""`hand_probability` with `formula="texas_algorithm"`."""

import functools
import itertools

import numpy as np
import pytest

import oracle
from helpers import golden, random_rows
from wildhand import evaluate_batch, get_win_probability, hand_probability, parse_cards

score = functools.partial(hand_probability, formula="texas_algorithm")


def test_the_example_of_texas_algorithm():
    assert round(score("方3,鬼", "黑2,黑4,黑5,黑K"), 4) == 0.8912


def test_golden_interpolations():
    for row in golden("probability"):
        found = score(row["hole"], row["board"], jokers=int(row["jokers"]))
        assert found == pytest.approx(float(row["interpolated"]), abs=1e-6)


@functools.cache
def completions(deck_size, missing):
    return np.array(list(itertools.combinations(range(deck_size), missing)), np.intp).reshape(-1, missing or 1)


def win_probabilities(known, jokers):
    """Over every completion to seven cards, by the definition."""
    if len(known) == 7:
        return np.array([get_win_probability(known, jokers=jokers)])
    held = sum(card >= 52 for card in known)
    rest = np.array([card for card in range(52) if card not in known] + [52] * (jokers - held), np.uint8)
    added = rest[completions(len(rest), 7 - len(known))]
    _, first, inverse = np.unique(evaluate_batch(added, known), return_index=True, return_inverse=True)
    return np.array([get_win_probability(added[row], known, jokers=jokers) for row in first])[inverse]


def by_definition(hole, board, jokers):
    own, shared = win_probabilities(hole + board, jokers).mean(), win_probabilities(board, jokers)
    if shared.min() == shared.max():
        return 0.5
    reach = shared.max() - shared.mean() if own > shared.mean() else shared.mean() - shared.min()
    return min(1, max(0, 0.5 + 0.5 * (own - shared.mean()) / reach))


@pytest.mark.parametrize("jokers", [0, 1, 2])
@pytest.mark.parametrize(("size", "count"), [(3, 25), (4, 80), (5, 200)])
def test_random_spots_against_the_definition(jokers, size, count):
    for crowded in (False, True):
        for row in random_rows(size, count, 2 + size, jokers=jokers, crowded=crowded).tolist():
            expected = by_definition(row[:2], row[2:], jokers)
            assert score(row[:2], row[2:], jokers=jokers) == pytest.approx(expected, abs=1e-5)


def test_boards_that_barely_vary_keep_their_precision():
    """The formula divides by how much the board can vary, so the strongest boards are the hardest."""
    boards = np.concatenate(list(oracle.every_hand(5)))
    boards = boards[oracle.rank_sorted(boards) > 7296]  # four of a kind, or better
    for board in np.random.default_rng(5).choice(boards, 400).tolist():
        hole = [card for card in range(52) if card not in board][:2]
        for jokers in range(sum(card >= 52 for card in board), 3):
            expected = by_definition(hole, board, jokers)
            assert score(hole, board, jokers=jokers) == pytest.approx(expected, abs=1e-4)
    assert score("2c 3d", "As Ah Ad Ac Ks", jokers=0) == 0.5
    assert score("W W", "As Ks Qs Js Ts") == 0.5


def test_with_under_two_board_cards_it_is_the_mean():
    expected = win_probabilities(list(parse_cards("As 7s W")), 2).mean()
    assert score("As 7s", "W") == pytest.approx(expected, abs=1e-9)
