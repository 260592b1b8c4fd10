# Finds the settings of seven or thirteen cards that no other beats.
#
# A row is a mask of places among the cards. Each is ranked once, and from then on the search reads only masks.

from libc.stdint cimport int16_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from wildhand.arranging.rows cimport RowRules, rank_row
from wildhand.cards.cardset cimport SINGLE, CardSet, count_bits, joined, list_bits, lowest_bit, no_cards
from wildhand.lookup.subsets cimport next_subset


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
    uint32_t keys[MOST_ROWS + 1]       # by standing
    uint64_t rows[MOST_ROWS]           # each row below its key, sorted
    int row_count, count
    int first_of_front                 # the first setting whose front stands as the latest does
    Setting settings[MOST_SETTINGS]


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


cdef void sort_by_byte(const uint64_t* rows, int count, int shift, uint64_t* ordered) noexcept nogil:
    """Rows that have the same byte keep their order."""
    cdef int starts[257]
    cdef int at
    memset(starts, 0, sizeof(starts))
    for at in range(count):
        starts[(rows[at] >> shift & 255) + 1] += 1
    for at in range(256):
        starts[at + 1] += starts[at]
    for at in range(count):
        ordered[starts[rows[at] >> shift & 255]] = rows[at]
        starts[rows[at] >> shift & 255] += 1


cdef void order_rows(Search* search) noexcept nogil:
    """Rows of one key come by their masks, as they were listed."""
    cdef uint64_t spare[MOST_ROWS]
    cdef int at, standing = 1
    sort_by_byte(search.rows, search.row_count, 16, spare)
    sort_by_byte(spare, search.row_count, 24, search.rows)
    sort_by_byte(search.rows, search.row_count, 32, spare)
    memcpy(search.rows, spare, search.row_count * sizeof(uint64_t))
    for at in range(search.row_count):
        standing += at > 0 and search.rows[at] >> 16 != search.rows[at - 1] >> 16
        search.standing[<uint16_t>search.rows[at]] = standing
        search.keys[standing] = search.rows[at] >> 16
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


cdef inline uint32_t key_of(const Search* search, int row) noexcept nogil:
    return search.keys[search.standing[row]]
