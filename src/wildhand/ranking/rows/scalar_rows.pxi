# The scalar kernels of evaluate_batch, for rows of 4 to 7 bytes.

from libc.stdint cimport int16_t, uint8_t, uint64_t

from wildhand.cards.cardset cimport IDS, JOKER, JOKER_SHIFT, SINGLE, CardSet, ranked_id
from wildhand.lookup.badugi cimport badugi_of_four
from wildhand.lookup.store cimport RankTable
from wildhand.lookup.strength cimport strength_of_few
from wildhand.ranking.kernels.vector_kernels cimport ByteRows
from wildhand.rules.game cimport Rules


cdef enum:
    JOKER_MARK = 1
    NO_CARD = 1 << 16  # a mark that no card has

# SINGLE by any byte, so that no id needs a test. A card's mark is its bit, one place up, with the joker's below.
# The marks of a row add up to their union, unless a card repeats. Only a second joker makes the excess exactly one.
cdef uint64_t BYTE_MARKS[256]
cdef uint64_t BYTE_TALLIES[256]


cdef void fill_byte_tables() noexcept:
    cdef int byte
    for byte in range(256):
        BYTE_MARKS[byte] = NO_CARD if byte >= IDS else JOKER_MARK
        if byte < JOKER:
            BYTE_MARKS[byte] = SINGLE[byte].bits << 1
        BYTE_TALLIES[byte] = SINGLE[byte].tally if byte < IDS else 0


fill_byte_tables()


cdef inline uint64_t deck_marks(const Rules* rules) noexcept nogil:
    return ~(rules.missing << 1 | NO_CARD | (rules.jokers == 0))


cdef inline uint64_t spare_mark(const Rules* rules) noexcept nogil:
    """The most by which the marks of a hand may exceed their union."""
    return rules.jokers > 1


cdef inline Py_ssize_t rank_rows_of(
    const RankTable* table, const Rules* rules, const ByteRows* rows, int size, int16_t* out
) noexcept nogil:
    cdef const uint8_t* ids = rows.ids
    cdef int16_t* strength = out
    cdef int16_t* end = out + rows.count
    cdef uint64_t total, either, mark, allowed = deck_marks(rules), spare = spare_mark(rules)
    cdef Py_ssize_t stride = rows.stride
    cdef CardSet cards
    cdef size_t card
    cdef int at
    while strength < end:
        total = either = cards.tally = 0
        for at in range(size):
            card = ids[at]
            mark = BYTE_MARKS[card]
            total += mark
            either |= mark
            cards.tally += BYTE_TALLIES[card]
        if total - (either & allowed) > spare:
            break
        cards.bits = either >> 1 | (size - (cards.tally >> 36 & 7)) << JOKER_SHIFT  # that field counts the naturals
        strength[0] = strength_of_few(table, cards)
        strength += 1
        ids += stride
    return strength - out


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
    const RankTable* table, const Rules* rules, bint ace_is_high, const ByteRows* rows, int16_t* out
) noexcept nogil:
    """Each id is read once, so those that are ranked are those that were checked."""
    cdef uint64_t total, either, allowed = deck_marks(rules), spare = spare_mark(rules)
    cdef Py_ssize_t row
    cdef int ids[4]
    cdef int at, card
    for row in range(rows.count):
        total = either = 0
        for at in range(4):
            card = rows.ids[row * rows.stride + at]
            total += BYTE_MARKS[card]
            either |= BYTE_MARKS[card]
            ids[at] = ranked_id(card & 63, rules.wild_ids)
        if total - (either & allowed) > spare:
            return row
        out[row] = badugi_of_four(table, ids, ace_is_high)
    return rows.count
