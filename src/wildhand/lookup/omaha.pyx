"""Omaha's choice of cards: two of the hole with three of the board."""

from wildhand.cards.cardset cimport SINGLE, joined, list_ids
from wildhand.lookup.strength cimport strength_of_few


cdef int hole_pairs(uint64_t hole, CardSet* pairs) noexcept nogil:
    cdef int ids[6]
    cdef int first, second, count = 0
    for second in range(list_ids(hole, ids)):
        for first in range(second):
            pairs[count] = joined(SINGLE[ids[first]], SINGLE[ids[second]])
            count += 1
    return count


cdef int board_triples(uint64_t board, CardSet* triples) noexcept nogil:
    cdef int ids[5]
    cdef int first, second, third, count = 0
    for third in range(list_ids(board, ids)):
        for second in range(third):
            for first in range(second):
                triples[count] = joined(joined(SINGLE[ids[first]], SINGLE[ids[second]]), SINGLE[ids[third]])
                count += 1
    return count


cdef int omaha_strength(const RankTable* table, uint64_t hole, uint64_t board) noexcept nogil:
    cdef CardSet pairs[MOST_HOLE_PAIRS]
    cdef CardSet triples[MOST_BOARD_TRIPLES]
    cdef int pair, triple, best = 0
    cdef int pair_count = hole_pairs(hole, pairs)
    for triple in range(board_triples(board, triples)):
        for pair in range(pair_count):
            best = max(best, strength_of_few(table, joined(pairs[pair], triples[triple])))
    return best
