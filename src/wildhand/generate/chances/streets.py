"""The boards of 0 to 5 cards, one for all that differ only in the names of their suits, and how each leads on."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wildhand.cards.names import JOKER
from wildhand.generate.chances.exact_rows import add_later_rows

_SUIT_SHIFTS = np.arange(0, 64, 16, dtype=np.uint64)
_SUIT_MASK, _JOKER_SHIFT = np.uint64(0x1FFF), np.uint64(61)
_CARD_BITS = np.array([1 << 16 * (card % 4) + card // 4 for card in range(JOKER)] + [1 << 61], np.uint64)
_HIGH_IDS, _LOW_IDS = np.tril_indices(JOKER + 1)  # of each place in a row
_BY_BASE_FOUR = 4 ** np.arange(4)
HANDS = len(_HIGH_IDS)


class Street(NamedTuple):
    """Its links have a row for each way to reach it with one more card, in the order of its boards.

    Such a row has the board before; the board here; the suits' new names, as the digits of a number in base four; and
    if the card is a joker, how many there were to come.
    """

    boards: NDArray[np.uint64]  # as `CardBits`
    weights: NDArray[np.float64]  # how many orders of cards each board stands for
    links: NDArray[np.int32]


def every_street(deck_jokers: int) -> list[Street]:
    streets = [Street(np.zeros(1, np.uint64), np.ones(1), np.zeros((0, 4), np.int32))]
    for _ in range(5):
        boards, weights, _ = streets[-1]
        copies = (boards[:, None] & _CARD_BITS == 0).astype(int)
        copies[:, JOKER] = deck_jokers - (boards >> _JOKER_SHIFT).astype(int)
        before, cards = np.nonzero(copies)
        dealt, ways = boards[before] + _CARD_BITS[cards], copies[before, cards]
        suits = dealt[:, None] >> _SUIT_SHIFTS & _SUIT_MASK
        normal = (np.sort(suits) << _SUIT_SHIFTS).sum(axis=1) | dealt >> _JOKER_SHIFT << _JOKER_SHIFT
        following, later = np.unique(normal, return_inverse=True)
        renamings = np.argsort(np.argsort(suits, kind="stable")) @ _BY_BASE_FOUR
        links = np.stack([before, later, renamings, ways * (cards == JOKER)], axis=1)[np.argsort(later, kind="stable")]
        streets.append(
            Street(following, np.bincount(later, weights[before] * ways).astype(float), links.astype(np.int32))
        )
    return streets


@cache
def _renamed_hands() -> NDArray[np.int16]:
    """For each renaming of the suits, where each hand of a row goes."""
    places = np.zeros((4**4, HANDS), np.int16)
    for suits in permutations(range(4)):
        ids = np.array([card - card % 4 + suits[card % 4] for card in range(JOKER)] + [JOKER])
        high, low = np.maximum(ids[_HIGH_IDS], ids[_LOW_IDS]), np.minimum(ids[_HIGH_IDS], ids[_LOW_IDS])
        places[suits @ _BY_BASE_FOUR] = high * (high + 1) // 2 + low
    return places


def add_to_street_before(
    rows: NDArray[np.float32], street: Street, first: int, later_rows: NDArray[np.float32], unseen: int
) -> None:
    """A hand's chance is the mean of its chances after each of the `unseen` cards.

    `later_rows` are those of the street's boards from `first` on. Each hand that holds the next card is zero in them.
    """
    held_jokers = (_HIGH_IDS == JOKER).astype(int) + (_LOW_IDS == JOKER)
    copies = [np.ones(HANDS), np.maximum(1 - held_jokers, 0), 2 - held_jokers]  # by a link's jokers to come
    start, stop = np.searchsorted(street.links[:, 1], np.array([first, first + len(later_rows)], np.int32))
    links = street.links[start:stop] - np.array([0, first, 0, 0], np.int32)
    add_later_rows(rows, later_rows, links, _renamed_hands(), np.array(copies, np.float32) / np.float32(unseen))
