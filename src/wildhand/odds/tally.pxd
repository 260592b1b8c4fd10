cimport cython
from libc.stdint cimport int16_t, int64_t, uint32_t

from wildhand.cards.cardset cimport count_bits, lowest_bit
from wildhand.odds.spot cimport MOST_PLAYERS
from wildhand.rules.shape cimport HAND_TYPE_LIMIT


cdef enum:
    BLOCKED = 0x7FFF    # in a column of strengths: this deal does not exist
    MOST_COLUMNS = 1440

cdef struct Outcome:
    uint32_t winners
    double weight

cdef struct HandCounts:
    double pots
    double weight

# Weights are sums of whole counts times the hands' weights. Doubles hold those exactly when the weights are all 1.
cdef struct Counts:
    int players
    bint avx2
    int64_t deals
    double shares[MOST_PLAYERS][MOST_PLAYERS + 1]  # [player][how many share the pot with them, themselves included]
    # With detail only:
    const uint32_t* shapes
    double types[MOST_PLAYERS][HAND_TYPE_LIMIT]
    Outcome* outcomes  # open addressing by winners
    uint32_t capacity
    uint32_t used
    bint out_of_memory


@cython.final
cdef class Tally:
    cdef Counts counts
    cdef HandCounts* by_hand  # by the first seat's hand number, if asked for; `counts` is then only scratch


cdef void record_strengths(Counts* counts, const int* strengths, double weight) noexcept nogil
cdef void compare_columns(const Counts* counts, const int16_t** columns, int length, int* leads) noexcept nogil
cdef void record_columns(Counts* counts, const int16_t** columns, int length, double weight) noexcept nogil


cdef inline void record_winners(Counts* counts, uint32_t winners, double weight) noexcept nogil:
    """`winners` has a bit for each seat. This cannot record detail."""
    cdef int sharers = count_bits(winners) if winners & (winners - 1) else 1
    while winners:
        counts.shares[lowest_bit(winners)][sharers] += weight
        winners &= winners - 1


cdef inline void record_duel(Counts* counts, int seat, double wins, double ties, double losses) noexcept nogil:
    """Heads-up, from the side of `seat`."""
    counts.shares[seat][1] += wins
    counts.shares[1 - seat][1] += losses
    counts.shares[0][2] += ties
    counts.shares[1][2] += ties


cdef inline uint32_t find_winners(const int* strengths, int players, int* best) noexcept nogil:
    cdef int seat, top = 0
    cdef uint32_t winners = 0
    for seat in range(players):
        top = max(top, strengths[seat])
    for seat in range(players):
        winners |= <uint32_t>(strengths[seat] == top) << seat
    best[0] = top
    return winners
