"""Ranks rows, and finds the settings of seven or thirteen cards that no other beats.

A row is a mask of places among the cards. Each is ranked once, and from then on the search reads only masks.
"""

cimport cython
from libc.stdint cimport int16_t, uint16_t, uint64_t
from libc.stdlib cimport free, malloc, qsort

from wildhand.arranging.rows cimport RankedRow, RowRules, rank_row
from wildhand.cards.cardset cimport SINGLE, CardSet, count_bits, joined, list_bits, lowest_bit, no_cards
from wildhand.lookup.store cimport rank_table
from wildhand.lookup.subsets cimport next_subset
from wildhand.rules.game cimport Game
from wildhand.rules.shape cimport HAND_TYPE_LIMIT, shape_rank, shape_type

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.rules.decks import LOWEST_RANKS
from wildhand.rules.hand_type import HandType
from wildhand.rules.high_hands import place_of
from wildhand.rules.orders import HIGH, RANK_TABLES

cdef dict PLACES = {deck: [0, *[int(place_of(kind, deck)) for kind in HandType]] for deck in LOWEST_RANKS}


cdef enum:
    MOST_CARDS = 13
    MOST_ROWS = 1573       # C(13, 5) + C(13, 3)
    MOST_SETTINGS = 36036  # with the stronger five at the back

# Of seven cards, the one five is both the middle and the back.
cdef struct Setting:
    uint16_t front, middle, back

cdef struct Search:
    int16_t standing[1 << MOST_CARDS]  # by row: its place among the distinct keys, from 1
    int16_t best_back[MOST_ROWS + 1]   # by standing: of the settings so far whose middle is at least that
    uint64_t rows[MOST_ROWS]           # each row below its key, sorted
    int row_count, count
    int first_of_front                 # the first setting whose front stands as the latest does
    Setting settings[MOST_SETTINGS]


cdef int compare_words(const void* one, const void* other) noexcept nogil:
    return ((<uint64_t*>one)[0] > (<uint64_t*>other)[0]) - ((<uint64_t*>one)[0] < (<uint64_t*>other)[0])


cdef void add_rows(Search* search, const RowRules* game, const int* ids, int count, int size) noexcept nogil:
    cdef uint64_t rest, row = (1 << size) - 1
    cdef CardSet cards
    while not row >> count:
        cards, rest = no_cards(), row
        while rest:
            cards = joined(cards, SINGLE[ids[lowest_bit(rest)]])
            rest &= rest - 1
        search.rows[search.row_count] = <uint64_t>rank_row(game, cards, size).key << 16 | row
        search.row_count += 1
        row = next_subset(row)


cdef void order_rows(Search* search) noexcept nogil:
    cdef int at, standing = 1
    qsort(search.rows, search.row_count, sizeof(uint64_t), compare_words)
    for at in range(search.row_count):
        standing += at > 0 and search.rows[at] >> 16 != search.rows[at - 1] >> 16
        search.standing[<uint16_t>search.rows[at]] = standing
    for at in range(standing + 1):
        search.best_back[at] = 0


cdef void keep(Search* search, Setting setting) noexcept nogil:
    """Fronts come from the strongest, so it can only beat settings whose front is as good as its own."""
    cdef int16_t middle = search.standing[setting.middle], back = search.standing[setting.back]
    cdef int at, kept = search.first_of_front
    cdef Setting other
    for at in range(search.first_of_front, search.count):
        other = search.settings[at]
        if search.standing[other.middle] > middle or search.standing[other.back] > back:
            search.settings[kept] = other
            kept += 1
    search.settings[kept], search.count = setting, kept + 1
    for at in range(middle + 1):
        search.best_back[at] = max(search.best_back[at], back)


cdef inline void consider(Search* search, int front, int one, int other) noexcept nogil:
    cdef int first = search.standing[one], second = search.standing[other], middle = min(first, second)
    if (middle >= search.standing[front]) & (max(first, second) > search.best_back[middle]):
        keep(search, Setting(front, one, other) if first < second else Setting(front, other, one))


cdef void split_ten(Search* search, int front, int rest) noexcept nogil:
    """Into two fives, of which the first has the lowest place."""
    cdef int cards[10]
    cdef int a, b, c, d, four
    for a in range(list_bits(rest, cards)):
        cards[a] = 1 << cards[a]
    for a in range(1, 7):
        for b in range(a + 1, 8):
            for c in range(b + 1, 9):
                four = cards[0] | cards[a] | cards[b] | cards[c]
                for d in range(c + 1, 10):
                    consider(search, front, four | cards[d], rest ^ four ^ cards[d])


cdef void find_settings(Search* search, const RowRules* game, const int* ids, int count) noexcept nogil:
    cdef int at, front, rest, latest = 0
    search.row_count = search.count = 0
    add_rows(search, game, ids, count, 5)
    add_rows(search, game, ids, count, count % 5)
    order_rows(search)
    for at in range(search.row_count - 1, -1, -1):
        front = <uint16_t>search.rows[at]
        if count_bits(front) == 5:
            continue
        if search.standing[front] != latest:
            latest, search.first_of_front = search.standing[front], search.count
        rest = (1 << count) - 1 ^ front
        if count == MOST_CARDS:
            split_ten(search, front, rest)
        else:
            consider(search, front, rest, rest)


cdef tuple cards_at(tuple cards, int row):
    cdef int places[5]
    return tuple([cards[places[at]] for at in range(list_bits(row, places))])


@cython.final
cdef class RowJudge:
    """Ranks rows as highs, with a game's deck and wild cards. The cards must be checked against that game."""

    cdef Game game
    cdef RowRules rules

    def __cinit__(self, Game game not None, bint wheel_is_second):
        cdef int kind
        if game.own_wild:
            raise GameError(Message("own_wild_in_rows", "game"))
        self.game, self.rules.rules, self.rules.wheel_is_second = game, &game.rules, wheel_is_second
        self.rules.table = rank_table(RANK_TABLES.index(HIGH.table_name(game.deck, game.wild)))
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
        """The rows of each, front first and in the order of `cards`. The best back row comes first, then by middles."""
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
                found.append((-merit, rows if count == MOST_CARDS else rows[:2]))
        finally:
            free(search)
        found.sort()
        return [rows for _, rows in found]
