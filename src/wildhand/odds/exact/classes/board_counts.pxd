# How many boards of five natural cards each rank class has, in all or with a given number outside one suit.
#
# In the order of the rank slots, the classes of n cards that have k of the highest rank r stand together, in the order
# of the classes of n - k cards below r. So each count is a multiple of an earlier one, and they come in long runs.

from libc.stdint cimport int16_t

from wildhand.cards.cardset cimport RANKS, CardBits, count_of_rank
from wildhand.lookup.slots cimport CHOOSE, NATURAL_FIVES


cdef enum:
    RUN = 16  # runs are written in whole pieces of this size, and the next run overwrites the surplus
    FIRST_OF_FIVE = 2380 + 5 * RUN  # after the classes of up to four cards, with room for the surplus of each size

ctypedef int16_t[FIRST_OF_FIVE + NATURAL_FIVES + RUN] BoardCounts


cdef inline int classes_below(int rank, int cards) noexcept nogil:
    return CHOOSE[rank + cards - 1][cards] if cards else 1


cdef inline int first_of(int cards) noexcept nogil:
    return (CHOOSE[RANKS + cards - 1][cards - 1] if cards else 0) + cards * RUN


cdef inline void write_run(
    int16_t* out, const int16_t* first, int16_t times, const int16_t* second, int16_t more, int length
) noexcept nogil:
    cdef int16_t piece[RUN]
    cdef int at
    while length > 0:
        for at in range(RUN):
            piece[at] = times * first[at] + more * second[at]
        for at in range(RUN):
            out[at] = piece[at]
        out, first, second, length = out + RUN, first + RUN, second + RUN, length - RUN


cdef inline void count_boards(CardBits free, int16_t* counts) noexcept nogil:
    cdef int by_rank[RANKS]
    cdef int cards, rank, copies, length
    cdef const int16_t* lower
    cdef int16_t* out
    for rank in range(RANKS):
        by_rank[rank] = count_of_rank(free, rank)
    counts[0] = 1
    for cards in range(1, 6):
        out = counts + first_of(cards)
        for rank in range(RANKS):
            for copies in range(1, cards + 1):
                lower, length = counts + first_of(cards - copies), classes_below(rank, cards - copies)
                write_run(out, lower, CHOOSE[by_rank[rank]][copies], lower, 0, length)
                out += length


cdef inline void count_suited_boards(CardBits free, int suit, int outside, BoardCounts* counts) noexcept nogil:
    """Fill counts[outside], for boards with so many cards outside the suit. Those for fewer must be filled already."""
    cdef int others[RANKS]
    cdef int cards, rank, copies, length, lower, suited
    cdef int16_t* out
    for rank in range(RANKS):
        others[rank] = count_of_rank(free, rank) - (free >> (16 * suit + rank) & 1)
    counts[outside][0] = outside == 0
    for cards in range(1, 6):
        if cards == 5 and not outside:  # five of the suit are dealt one by one
            break
        out = &counts[outside][first_of(cards)]
        for rank in range(RANKS):
            suited = free >> (16 * suit + rank) & 1
            for copies in range(1, cards + 1):
                lower, length = first_of(cards - copies), classes_below(rank, cards - copies)
                write_run(
                    out, &counts[max(0, outside - copies)][lower], CHOOSE[others[rank]][copies] * (copies <= outside),
                    &counts[max(0, outside - copies + 1)][lower],
                    suited * CHOOSE[others[rank]][copies - 1] * (copies - 1 <= outside), length,
                )
                out += length
