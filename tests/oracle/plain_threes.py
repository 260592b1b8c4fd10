"""The orders of three cards, by scoring every hand and trying every card for each wild one."""

import functools
import itertools

import numpy as np

WILD = 52
HIGH_CARD, PAIR, TRIPS, STRAIGHT, FLUSH, STRAIGHT_FLUSH = 1, 2, 4, 5, 6, 9
ABOVE_A_PAIR = {
    "three-card": [FLUSH, STRAIGHT, TRIPS, STRAIGHT_FLUSH],
    "teen-patti": [FLUSH, STRAIGHT, STRAIGHT_FLUSH, TRIPS],
    "zhajinhua": [STRAIGHT, FLUSH, STRAIGHT_FLUSH, TRIPS],
    "muflis": [FLUSH, STRAIGHT, STRAIGHT_FLUSH, TRIPS],  # It is read backwards.
}


def score(cards, order):
    """The place of the type, what breaks ties, and the type. Values run from 2 to 14."""
    low, middle, high = sorted(card // 4 + 2 for card in cards)
    suited, ties = len({card % 4 for card in cards}) == 1, (high, middle, low)
    if low == high:
        kind = TRIPS
    elif middle in (low, high):
        kind, ties = PAIR, (middle, low + high - middle)
    elif high - low == 2:
        kind, ties = STRAIGHT_FLUSH if suited else STRAIGHT, (high,)
    elif ties == (14, 3, 2):
        kind, ties = STRAIGHT_FLUSH if suited else STRAIGHT, (13.5 if order in ("teen-patti", "muflis") else 3,)
    else:
        kind = FLUSH if suited else HIGH_CARD
    return [HIGH_CARD, PAIR, *ABOVE_A_PAIR[order]].index(kind), ties, kind


@functools.cache
def strengths(order, wild):
    """By three sorted ids, with each wild card as WILD."""
    scores = {cards: score(cards, order) for cards in itertools.combinations_with_replacement(range(52), 3)}
    numbers = {
        found: strength for strength, found in enumerate(sorted(set(scores.values()), reverse=order == "muflis"), 1)
    }
    table = np.zeros((53, 53, 53), np.int16)
    for cards, found in scores.items():
        for kept in range(8):
            tame = [card for place, card in enumerate(cards) if kept >> place & 1]
            only_aces = all(card >= 48 for place, card in enumerate(cards) if not kept >> place & 1)
            if wild == "unique" and len(set(cards)) < 3:
                continue
            if wild != "bug" or order == "muflis" or only_aces or found[2] in (STRAIGHT, FLUSH, STRAIGHT_FLUSH):
                place = (*tame, WILD, WILD, WILD)[:3]
                table[place] = max(table[place], numbers[found])
    return table


def rank(rows, order, wild):
    """The best three of each sorted row."""
    threes = rows[..., list(itertools.combinations(range(rows.shape[-1]), 3))]
    return strengths(order, wild)[threes[..., 0], threes[..., 1], threes[..., 2]].max(axis=-1)
