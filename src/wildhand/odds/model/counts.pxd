# `Counts`: who took how much of the pot, over some deals.

from libc.stdint cimport int64_t, uint32_t
from libc.string cimport memset

from wildhand.cards.cardset cimport count_bits, lowest_bit
from wildhand.rules.game cimport MOST_PLAYERS
from wildhand.rules.shape cimport HAND_TYPE_LIMIT


cdef enum:
    # 9 * 5 * 7 * 11 * 13: a double holds any share of it among up to 16 exactly, so sums do not depend on their order.
    POT = 45045

    # A series is one seat's strengths on some deals.
    BLOCKED = 0x7FFF  # this deal does not exist
    LONGEST_SERIES = 1440

# Sums over the deals, each times the weights of its hands. All but `chips` are of the main pot.
cdef struct Takings:
    double scoops         # the whole pot
    double splits         # a smaller part
    double split_parts    # those parts, of POT
    double split_squares
    double sides[4]       # in a split game: it wins the high alone; ties for it; and the same of the low
    double chips          # from all pots, times POT

cdef struct Outcome:
    uint32_t winners
    double weight

cdef struct Details:
    const uint32_t* shapes
    double types[MOST_PLAYERS][HAND_TYPE_LIMIT]
    Outcome* outcomes  # open addressing by winners
    uint32_t capacity
    uint32_t used
    bint out_of_memory

cdef struct Counts:
    int players
    bint avx2
    int64_t deals
    Details* details  # NULL unless they are asked for
    Takings seats[MOST_PLAYERS]


cdef inline void start_counts(Counts* counts, int players, bint avx2) noexcept nogil:
    counts.players, counts.avx2, counts.deals, counts.details = players, avx2, 0, NULL
    memset(counts.seats, 0, players * sizeof(Takings))


cdef inline void record_split(Takings* seat, double part, double weight) noexcept nogil:
    seat.splits += weight
    seat.split_parts += weight * part
    seat.split_squares += weight * part * part


cdef inline void record_winners(Counts* counts, uint32_t winners, double weight) noexcept nogil:
    """`winners` has a bit for each seat. This cannot record detail."""
    if not winners & (winners - 1):
        counts.seats[lowest_bit(winners)].scoops += weight
        return
    cdef double part = <double>POT / count_bits(winners)
    while winners:
        record_split(&counts.seats[lowest_bit(winners)], part, weight)
        winners &= winners - 1


cdef inline void record_duel(Counts* counts, int seat, double wins, double ties, double losses) noexcept nogil:
    """Heads-up, from the side of `seat`."""
    counts.seats[seat].scoops += wins
    counts.seats[1 - seat].scoops += losses
    record_split(&counts.seats[0], POT / 2.0, ties)
    record_split(&counts.seats[1], POT / 2.0, ties)


cdef inline uint32_t find_winners(const int* strengths, int players, int* best) noexcept nogil:
    cdef int seat, top = 0
    cdef uint32_t winners = 0
    for seat in range(players):
        top = max(top, strengths[seat])
    for seat in range(players):
        winners |= <uint32_t>(strengths[seat] == top) << seat
    best[0] = top
    return winners


cdef inline double total_weight(const Counts* counts) noexcept nogil:
    """Of all deals. Each pays out one pot."""
    cdef double scoops = 0, parts = 0
    cdef int seat
    for seat in range(counts.players):
        scoops += counts.seats[seat].scoops
        parts += counts.seats[seat].split_parts
    return scoops + parts / POT


cdef inline double pots_taken(const Takings* seat) noexcept nogil:
    return seat.scoops + seat.split_parts / POT
