# `Payouts`: what each seat took, summed over deals. This is where `Counts` are paid.

from libc.stdint cimport int64_t, uint32_t
from libc.string cimport memset

from wildhand.cards.cardset cimport lowest_bit
from wildhand.odds.model.counts cimport Counts
from wildhand.odds.model.histogram cimport Bar, Histogram, add_weight, bar_at, bar_count, free_histogram
from wildhand.odds.model.spot cimport Spot
from wildhand.pots.settle cimport Portions, SeatSet, settle, share_of
from wildhand.rules.game cimport MOST_PLAYERS


cdef enum:
    # 9 * 5 * 7 * 11 * 13: a double holds any share of it among up to 16 exactly, so sums do not depend on their order.
    POT = 45045

# Each is a sum over deals, times the weights of their hands. All but `chips` are of the main pot.
cdef struct SeatPayouts:
    double scoops         # deals in which it takes the whole pot
    double splits         # deals in which it takes a smaller part
    double split_parts    # those parts, of POT
    double split_squares  # their squares
    double sides[4]       # in a split game: it wins the high alone; ties for it; and the same of the low
    double chips          # from all pots, times POT

cdef struct Payouts:
    int players
    int64_t deals
    bint out_of_memory
    Histogram* outcomes  # by the seats that get a part of the main pot; NULL unless they are asked for
    SeatPayouts seats[MOST_PLAYERS]


cdef inline void start_payouts(Payouts* payouts, int players) noexcept nogil:
    payouts.players, payouts.deals, payouts.out_of_memory, payouts.outcomes = players, 0, False, NULL
    memset(payouts.seats, 0, players * sizeof(SeatPayouts))


cdef inline void record_side(Payouts* payouts, int side, SeatSet winners, double weight) noexcept nogil:
    cdef bint tied = winners & (winners - 1) != 0
    while winners:
        payouts.seats[lowest_bit(winners)].sides[2 * side + tied] += weight
        winners &= winners - 1


cdef inline void pay_bar(Payouts* payouts, const Counts* counts, Bar bar) noexcept nogil:
    cdef const Spot* spot = counts.spot
    cdef int pot = bar.key >> counts.places
    cdef SeatSet places = bar.key - (pot << counts.places), low = places >> spot.players
    cdef SeatSet high = places - (low << spot.players), paid = high | low
    cdef Portions portions = settle(high, low)
    cdef bint is_scooped = not paid & (paid - 1)
    cdef SeatPayouts* seat
    cdef double part = POT
    if pot == 0 and payouts.outcomes != NULL:
        add_weight(payouts.outcomes, <uint32_t>paid, bar.weight)
    if pot == 0 and counts.places > spot.players:
        record_side(payouts, 0, high, bar.weight)
        record_side(payouts, 1, low, bar.weight)
    while paid:
        seat = &payouts.seats[lowest_bit(paid)]
        if not is_scooped:
            part = share_of(&portions, lowest_bit(paid), POT)
        seat.chips += bar.weight * spot.pots[pot].chips * part
        if pot == 0 and is_scooped:
            seat.scoops += bar.weight
        elif pot == 0:
            seat.splits += bar.weight
            seat.split_parts += bar.weight * part
            seat.split_squares += bar.weight * part * part
        paid &= paid - 1


cdef inline void pay_counts(Payouts* payouts, Counts* counts) noexcept nogil:
    """This ends the counts, and frees their memory."""
    cdef uint32_t place
    cdef Bar bar
    for place in range(bar_count(&counts.winners)):
        bar = bar_at(&counts.winners, place)
        if bar.weight:
            pay_bar(payouts, counts, bar)
    payouts.deals += counts.deals
    payouts.out_of_memory |= counts.winners.out_of_memory
    free_histogram(&counts.winners)


cdef inline double pots_taken(const SeatPayouts* seat) noexcept nogil:
    return seat.scoops + seat.split_parts / POT


cdef inline double total_weight(const Payouts* payouts) noexcept nogil:
    """The weight of all deals, each of which pays out one main pot."""
    cdef double scoops = 0, parts = 0
    cdef int seat
    for seat in range(payouts.players):
        scoops += payouts.seats[seat].scoops
        parts += payouts.seats[seat].split_parts
    return scoops + parts / POT
