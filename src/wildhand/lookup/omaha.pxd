# Omaha's choice of cards: two of the hole with three of the board.

from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport SINGLE, SUIT_MASK, CardSet, joined, list_ids
from wildhand.lookup.store cimport RankTable
from wildhand.lookup.strength cimport strength_of_few


cdef enum:
    MOST_HOLE_PAIRS = 15
    MOST_BOARD_TRIPLES = 10


cdef inline int hole_pairs(uint64_t hole, CardSet* pairs) noexcept nogil:
    cdef int ids[6]
    cdef int first, second, count = 0
    for second in range(list_ids(hole, ids)):
        for first in range(second):
            pairs[count] = joined(SINGLE[ids[first]], SINGLE[ids[second]])
            count += 1
    return count


cdef inline int board_triples(uint64_t board, CardSet* triples) noexcept nogil:
    cdef int ids[5]
    cdef int first, second, third, count = 0
    for third in range(list_ids(board, ids)):
        for second in range(third):
            for first in range(second):
                triples[count] = joined(joined(SINGLE[ids[first]], SINGLE[ids[second]]), SINGLE[ids[third]])
                count += 1
    return count


cdef inline int omaha_strength(const RankTable* table, uint64_t hole, uint64_t board) noexcept nogil:
    cdef CardSet pairs[MOST_HOLE_PAIRS]
    cdef CardSet triples[MOST_BOARD_TRIPLES]
    cdef int pair, triple, best = 0
    cdef int pair_count = hole_pairs(hole, pairs)
    for triple in range(board_triples(board, triples)):
        for pair in range(pair_count):
            best = max(best, strength_of_few(table, joined(pairs[pair], triples[triple])))
    return best


cdef inline int split_slot(int slot, int* cards) noexcept nogil:
    """What each card of a suit slot, jokers included, adds to it."""
    cdef int count = 0, ranks = slot & SUIT_MASK, _
    while ranks:
        cards[count] = ranks & -ranks
        ranks &= ranks - 1
        count += 1
    for _ in range(slot >> 13):
        cards[count] = 1 << 13
        count += 1
    return count


cdef inline int omaha_flush(const RankTable* table, int hole_slot, int board_slot) noexcept nogil:
    """The best flush from the suit slots of the hole and of the board, or zero."""
    cdef int hole[6]
    cdef int board[5]
    cdef int pairs[MOST_HOLE_PAIRS]
    cdef int first, second, third, pair, pair_count = 0, best = 0
    for second in range(split_slot(hole_slot, hole)):
        for first in range(second):
            pairs[pair_count] = hole[first] + hole[second]
            pair_count += 1
    for third in range(2, split_slot(board_slot, board)):
        for second in range(1, third):
            for first in range(second):
                for pair in range(pair_count):
                    best = max(best, <int>table.flush[pairs[pair] + board[first] + board[second] + board[third]])
    return best
