# The scalar kernels of evaluate_batch, for rows of 4 to 7 bytes.

from libc.stdint cimport int16_t, uint8_t, uint64_t

from wildhand.cards.cardset cimport IDS, JOKER, JOKER_SHIFT, SINGLE, CardBits, CardSet, naturals_in, ranked_id
from wildhand.lookup.badugi cimport badugi_of_four
from wildhand.lookup.store cimport RankTable
from wildhand.lookup.strength cimport strength_of_few
from wildhand.ranking.kernels.vector_kernels cimport ByteRows
from wildhand.rules.game cimport Rules


cdef enum:
    NO_CARD = 1 << 15  # a bit that no card has

# SINGLE by any byte, so that no id needs a test. The jokers have no bits, and are counted from the ranks.
cdef CardBits BYTE_BITS[256]
cdef uint64_t BYTE_TALLIES[256]


cdef void fill_byte_tables() noexcept:
    cdef int byte
    for byte in range(256):
        BYTE_BITS[byte] = naturals_in(SINGLE[byte].bits) if byte < IDS else <CardBits>NO_CARD
        BYTE_TALLIES[byte] = SINGLE[byte].tally if byte < IDS else 0


fill_byte_tables()


cdef inline Py_ssize_t rank_rows_of(
    const RankTable* table, const Rules* rules, const ByteRows* rows, int size, int16_t* out
) noexcept nogil:
    cdef const uint8_t* ids = rows.ids
    cdef CardBits either, refused = rules.missing | NO_CARD
    cdef uint64_t jokers, most_jokers = rules.jokers
    cdef Py_ssize_t row, count = rows.count, stride = rows.stride
    cdef CardSet cards
    cdef size_t card
    cdef int at
    for row in range(count):
        cards.bits = cards.tally = either = 0
        for at in range(size):
            card = ids[at]
            cards.bits += BYTE_BITS[card]
            either |= BYTE_BITS[card]
            cards.tally += BYTE_TALLIES[card]
        jokers = size - (cards.tally >> 36 & 7)
        if cards.bits != either & ~refused or jokers > most_jokers:  # a repeat makes the sum greater than the union
            return row
        cards.bits += jokers << JOKER_SHIFT
        out[row] = strength_of_few(table, cards)
        ids += stride
    return count


cdef Py_ssize_t rank_rows_singly(
    const RankTable* table, const Rules* rules, const ByteRows* rows, int size, int16_t* out
) noexcept nogil:
    """Returns how many rows it ranked before a bad one. There is a copy for each size, so that its loop unrolls."""
    if size == 5:
        return rank_rows_of(table, rules, rows, 5, out)
    if size == 6:
        return rank_rows_of(table, rules, rows, 6, out)
    return rank_rows_of(table, rules, rows, 7, out)


cdef Py_ssize_t rank_badugis_singly(
    const RankTable* table, const Rules* rules, const ByteRows* rows, int16_t* out
) noexcept nogil:
    """Each id is read once, so those that are ranked are those that were checked."""
    cdef CardBits total, either, refused = rules.missing | NO_CARD
    cdef Py_ssize_t row
    cdef int ids[4]
    cdef int at, card, jokers
    for row in range(rows.count):
        total = either = jokers = 0
        for at in range(4):
            card = rows.ids[row * rows.stride + at]
            total += BYTE_BITS[card]
            either |= BYTE_BITS[card]
            jokers += card >= JOKER
            ids[at] = ranked_id(card & 63, rules.wild_ids)
        if total != either & ~refused or jokers > rules.jokers:
            return row
        out[row] = badugi_of_four(table, ids)
    return rows.count
