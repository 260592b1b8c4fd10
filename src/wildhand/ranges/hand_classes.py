"""Classes of hands, such as AKs, and their order by equity."""

from functools import cache

from wildhand.cards.card import CARDS, Card
from wildhand.cards.names import ACE, JOKER, RANK_LETTERS
from wildhand.lookup.store import hand_order
from wildhand.rules.decks import LOWEST_RANKS
from wildhand.rules.game import Game

JOKER_RANK = 13
_RANKS = range(12, -1, -1)

# The higher rank, the lower rank, and "s" (suited), "o" (offsuit) or "" (a pair, or a hand with a joker).
HandClass = tuple[int, int, str]


def hand_mask(*cards: int) -> int:
    """Of different cards, with any joker given as 52. A second one takes bit 53."""
    return sum([1 << card for card in cards]) + (cards.count(JOKER) == 2) * (1 << JOKER)


def cards_in_mask(hand: int) -> tuple[Card, ...]:
    """The highest first."""
    cards = []
    while hand:
        top = hand.bit_length() - 1
        cards.append(CARDS[top])
        hand ^= 1 << top
    return tuple(cards)


def class_name(hand_class: HandClass) -> str:
    high, low, kind = hand_class
    if high == JOKER_RANK:
        return (RANK_LETTERS + "W")[low] + "W"
    return RANK_LETTERS[high] + RANK_LETTERS[low] + kind


def class_of(high: int, low: int) -> HandClass:
    """Of two ids, the higher first."""
    if high >= JOKER or high // 4 == low // 4:
        return high // 4, low // 4, ""
    return high // 4, low // 4, "s" if high % 4 == low % 4 else "o"


def _group_hands() -> dict[HandClass, list[int]]:
    suits = [(high, low) for high in range(3, -1, -1) for low in range(3, -1, -1)]
    hands = {(JOKER_RANK, low, ""): [1 << JOKER | 1 << 4 * low + suit for suit in (3, 2, 1, 0)] for low in _RANKS}
    for high in _RANKS:
        hands[high, high, ""] = [(1 << first | 1 << second) << 4 * high for first, second in suits if first > second]
        for low in range(high - 1, -1, -1):
            masks = [1 << 4 * high + first | 1 << 4 * low + second for first, second in suits]
            hands[high, low, "s"] = masks[::5]
            del masks[::5]
            hands[high, low, "o"] = masks
    hands[JOKER_RANK, JOKER_RANK, ""] = [hand_mask(JOKER, JOKER)]
    return hands


HANDS_OF = _group_hands()


@cache
def classes_in(game: Game) -> tuple[HandClass, ...]:
    lowest = LOWEST_RANKS[game.deck]
    return tuple(each for each in HANDS_OF if each[1] >= lowest and each[:2].count(JOKER_RANK) <= game.jokers)


def class_number(hand_class: HandClass) -> int:
    """Of a class without a joker: its place in a grid of 13 by 13 ranks."""
    high, low, kind = hand_class
    return 13 * high + low if kind == "s" else 13 * low + high


@cache
def classes_best_first(game: Game) -> tuple[HandClass, ...]:
    """The classes without a joker, by exact equity against a random hand in this game."""
    places = hand_order(game.deck, game.wild, game.jokers)
    naturals = [each for each in classes_in(game) if each[0] != JOKER_RANK]
    return tuple(sorted(naturals, key=lambda each: places[class_number(each)]))


def grid_rows(game: Game) -> list[list[HandClass]]:
    """Pairs on the diagonal, suited hands above it, and jokers in rows below."""
    ranks = range(ACE, LOWEST_RANKS[game.deck] - 1, -1)
    rows = [
        [(max(row, column), min(row, column), "" if row == column else "so"[column > row]) for column in ranks]
        for row in ranks
    ]
    jokers = [[(JOKER_RANK, rank, "") for rank in ranks], [(JOKER_RANK, JOKER_RANK, "")]]
    return rows + [row for row in jokers if row[0] in classes_in(game)]


def grid_names(game: Game) -> list[list[str]]:
    return [[*map(class_name, row)] for row in grid_rows(game)]
