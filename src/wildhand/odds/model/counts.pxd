# `Counts`: who won each pot, in some deals. Counters and the sampler fill it, and know nothing of shares or chips.
#
# A place is a seat in one order: first every seat's high, then in a split game every seat's low. A key of the
# histogram has a bit for each place that wins, and above those the number of the pot.

from libc.stdint cimport int16_t, int64_t, uint32_t

from wildhand.odds.model.histogram cimport Histogram, add_weight, start_histogram
from wildhand.odds.model.spot cimport Spot
from wildhand.pots.settle cimport Lead, SeatSet, challenged_by_each, no_lead
from wildhand.rules.game cimport MOST_PLAYERS
from wildhand.rules.shape cimport HAND_TYPE_LIMIT, shape_type


# The keys of two seats in one order, who have one pot.
cdef enum:
    FIRST_WINS = 1
    SECOND_WINS = 2
    BOTH_WIN = 3
    DUEL_KEYS = 4

ctypedef double[DUEL_KEYS] DuelWeights

# How often each seat has each `HandType`. A seat's weights are on a scale of their own, so they can be counted apart.
cdef struct TypeCounts:
    double weights[MOST_PLAYERS][HAND_TYPE_LIMIT]
    # The strengths of one type are a run. These are found when a series first needs them, the weakest first.
    int run_count
    int16_t run_starts[HAND_TYPE_LIMIT]

# What a seat takes of the main pot on several boards together. Like the boards' own weights, each is a sum over the
# deals and over the boards.
cdef struct SeatAcrossBoards:
    double scoops   # deals in which it takes all, on every board
    double splits   # deals in which it takes a smaller part
    double parts    # in a sample: what it takes, as a fraction. This and the squares give the standard error.
    double squares

cdef struct AcrossBoards:
    Histogram* outcomes  # by the seats that get a part on any board; NULL unless they are asked for
    SeatAcrossBoards seats[MOST_PLAYERS]

# Every board of a deal is recorded as a deal of its own, so what is paid from `winners` is a mean over the boards.
cdef struct Counts:
    const Spot* spot
    int places
    int64_t deals
    TypeCounts* types     # NULL unless they are asked for
    DuelWeights* by_hand  # by the first seat's hand number; NULL unless they are asked for
    AcrossBoards* across  # NULL unless there are several boards
    Histogram winners


cdef inline void start_counts(Counts* counts, const Spot* spot) noexcept nogil:
    counts.spot, counts.places = spot, spot.players * spot.rules.side_count
    counts.deals, counts.types, counts.by_hand, counts.across = 0, NULL, NULL, NULL
    start_histogram(&counts.winners, spot.pot_count << counts.places)


cdef inline void record_winners(Counts* counts, int pot, uint32_t places, double weight) noexcept nogil:
    add_weight(&counts.winners, pot << counts.places | places, weight)


cdef inline void add_duel(double* by_key, int seat, double wins, double ties, double losses) noexcept nogil:
    """From the side of `seat`."""
    by_key[FIRST_WINS + seat] += wins
    by_key[SECOND_WINS - seat] += losses
    by_key[<int>BOTH_WIN] += ties


cdef inline void record_duel(Counts* counts, int seat, double wins, double ties, double losses) noexcept nogil:
    add_duel(counts.winners.direct, seat, wins, ties, losses)


cdef inline void record_deal(Counts* counts, const int* strengths, double weight) noexcept nogil:
    """From a strength for each place. Each pot has the seats of the next one and more, so they are taken backwards."""
    cdef const Spot* spot = counts.spot
    cdef Lead high = no_lead(), low = no_lead()
    cdef SeatSet joining, seen = 0
    cdef int pot
    for pot in range(spot.pot_count - 1, -1, -1):
        joining, seen = spot.pots[pot].seats & ~seen, spot.pots[pot].seats
        high = challenged_by_each(high, strengths, joining)
        if counts.places > spot.players:
            low = challenged_by_each(low, strengths + spot.players, joining)
        record_winners(counts, pot, <uint32_t>(high.seats | low.seats << spot.players), weight)


cdef inline int type_of(const Spot* spot, int strength) noexcept nogil:
    """In a split game, of a high."""
    return shape_type(spot.tables[0].shapes[strength])


cdef inline void record_deal_with_types(Counts* counts, const int* strengths, double weight) noexcept nogil:
    cdef int seat
    record_deal(counts, strengths, weight)
    if counts.types != NULL:
        for seat in range(counts.spot.players):
            counts.types.weights[seat][type_of(counts.spot, strengths[seat])] += weight
