"""`RowJudge`: ranks rows, finds a hand's settings, and says how they fare against an opponent."""

cimport cython
from libc.stdlib cimport free, malloc

from wildhand.arranging.rows cimport RankedRow, RowRules, rank_row
from wildhand.cards.cardset cimport SINGLE, CardSet, joined, list_bits, no_cards
from wildhand.lookup.store cimport RankTable, rank_table
from wildhand.rules.game cimport Game
from wildhand.rules.shape cimport HAND_TYPE_LIMIT, shape_rank, shape_type

from wildhand.rules.decks import LOWEST_RANKS
from wildhand.rules.hand_type import HandType
from wildhand.rules.high_hands import place_of
from wildhand.rules.orders import HIGH, RANK_TABLES

cdef dict PLACES = {deck: [0, *[int(place_of(kind, deck)) for kind in HandType]] for deck in LOWEST_RANKS}

include "search.pxi"
include "opponents.pxi"


cdef tuple cards_at(tuple cards, int row):
    cdef int places[5]
    return tuple([cards[places[at]] for at in range(list_bits(row, places))])


@cython.final
cdef class RowJudge:
    """Ranks rows as highs, with a game's deck and wild cards. The cards must be checked against that game.

    The generator gives it the payload of the `ranks`, which are not loaded then.
    """

    cdef Game game
    cdef bytes ranks
    cdef RowRules rules

    def __cinit__(self, Game game not None, bint wheel_is_second, bytes ranks=None):
        cdef int kind
        self.game, self.rules.rules, self.rules.wheel_is_second = game, &game.rules, wheel_is_second
        self.ranks = ranks
        if ranks is None:
            self.rules.table = rank_table(RANK_TABLES.index(HIGH.table_name(game.deck, game.wild)))
        else:
            self.rules.table = <const RankTable*><const char*>ranks
        for kind in range(HAND_TYPE_LIMIT):
            self.rules.places[kind] = PLACES[game.deck][kind]

    def rank(self, tuple row not None):
        """A number that is greater for the better row; its `HandType`; and its ranks, the most significant first."""
        cdef CardSet cards = no_cards()
        cdef int card, place
        if len(row) not in (2, 3, 5):
            raise ValueError("a row has two, three or five cards")
        for card in row:
            cards = joined(cards, SINGLE[card])
        cdef RankedRow ranked = rank_row(&self.rules, cards, <int>len(row))
        ranks = [shape_rank(ranked.shape, place) for place in range(len(row))]
        return ranked.key, HandType(shape_type(ranked.shape)), tuple(ranks)

    def best_settings(self, tuple cards not None):
        """The rows of each, front first and in the order of `cards`; and their keys.

        The best back row comes first, then by middles.
        """
        cdef int ids[MOST_CARDS]
        cdef int at, count = <int>len(cards)
        cdef Setting setting
        cdef list found = []
        if count not in (7, MOST_CARDS):
            raise ValueError("seven or thirteen cards are set")
        for at in range(count):
            ids[at] = cards[at]
        cdef Search* search = <Search*>malloc(sizeof(Search))
        if search == NULL:
            raise MemoryError
        try:
            find_settings(search, &self.rules, ids, count)
            for at in range(search.count):
                setting = search.settings[at]
                rows = cards_at(cards, setting.front), cards_at(cards, setting.middle), cards_at(cards, setting.back)
                merit = search.standing[setting.back] << 16 | search.standing[setting.middle]
                keys = key_of(search, setting.front), key_of(search, setting.middle), key_of(search, setting.back)
                found.append((-merit, rows, keys) if count == MOST_CARDS else (-merit, rows[:2], keys[:2]))
        finally:
            free(search)
        found.sort()
        return [(rows, keys) for _, rows, keys in found]

    def opponent(self, int size, int hands):
        """For `chances_of`: how an opponent sets so many cards, by a tournament of so many hands."""
        if size not in (7, MOST_CARDS) or hands < 1:
            raise ValueError("seven or thirteen cards are set, in one hand or more")
        return (<Tournament>Tournament()).play(&self.rules, size, hands)


def chances_of(tuple keys not None, bytes opponent not None):
    """That each row beats the opponent's."""
    cdef int row
    if len(opponent) != len(keys) * OPPONENT_BYTES_A_ROW:
        raise ValueError("the opponent sets another number of rows")
    return tuple([chance_against(opponent, row, keys[row]) for row in range(len(keys))])
