# The last-seat counter, for a game without a board: all seats but one are listed. That one's completions are compared
# with the best of the others, in one scan for each pot.

from libc.stdint cimport int16_t, int64_t, uint16_t, uint32_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IdMask, cards_of, count_bits, no_cards
from wildhand.lookup.processor cimport avx2_copy
from wildhand.odds.exact.no_board.completions cimport (
    MOST_COMPLETIONS, WORDS, Completions, completion_count, completions_size, list_completions,
)
from wildhand.odds.exact.planning.plan cimport Costs, Job, Plan, Task
from wildhand.odds.model.counts cimport Counts, record_winners
from wildhand.odds.model.spot cimport Spot, side_strength
from wildhand.pots.settle cimport Lead, SeatSet, challenged, challenged_by_each, no_lead
from wildhand.rules.game cimport MOST_PLAYERS, MOST_SIDES


cdef enum:
    LONGEST_SCAN = 16384  # so that 16 bits can count it

cdef struct Scan:
    const Completions* hands
    int16_t taken[WORDS]    # the free cards that the other seats have
    Lead leads[MOST_SIDES]  # of the other seats
    int64_t at_least[4][4]  # the live completions that lose, tie or win the high and the low, or better; then zeros


cdef inline bint estimate_last_seat(Task* task, Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef const Costs* costs = task.costs
    cdef int seat, pot, last = 0, sides = spot.rules.side_count
    for seat in range(spot.players):
        if spot.seats[seat].unknown > spot.seats[last].unknown:
            last = seat
    if spot.rules.board or completion_count(spot, last) > MOST_COMPLETIONS:
        return False
    plan.unlisted_seat, plan.prepared_size = last, completions_size(spot, last)
    plan.setup_cost = completion_count(spot, last) * sides * costs.completion
    plan.way_cost = (spot.players - 1) * sides * costs.plain_hand
    for pot in range(spot.pot_count):
        if spot.pots[pot].seats >> last & 1:
            plan.way_cost += costs.scan + completion_count(spot, last) * costs.completion_scanned
    return True


cdef inline void prepare_last_seat(const Task* task, const Plan* plan, void* prepared) noexcept nogil:
    list_completions(<Completions*>prepared, task.spot, plan.unlisted_seat)


cdef inline void add_three(int64_t* sums, int first, int second, int third) noexcept nogil:
    sums[0], sums[1], sums[2] = sums[0] + first, sums[1] + second, sums[2] + third


cdef inline void scan_stretch(Scan* scan, int start, int stop) noexcept nogil:
    """It keeps to 16 bits and has no branches, so that compilers vectorize it."""
    cdef int16_t a = scan.taken[0], b = scan.taken[1], c = scan.taken[2], d = scan.taken[3]
    cdef int16_t high = scan.leads[0].strength, low = scan.leads[1].strength
    cdef const int16_t* highs = scan.hands.strengths[0]
    cdef const int16_t* lows = scan.hands.strengths[1]
    cdef const int16_t* first = scan.hands.words[0]
    cdef const int16_t* second = scan.hands.words[1]
    cdef const int16_t* third = scan.hands.words[2]
    cdef const int16_t* fourth = scan.hands.words[3]
    cdef int16_t live, ties, wins, low_ties, low_wins
    cdef uint16_t n00 = 0, n01 = 0, n02 = 0, n10 = 0, n11 = 0, n12 = 0, n20 = 0, n21 = 0, n22 = 0
    cdef int at
    for at in range(start, stop):
        live = <int16_t>(first[at] & a | second[at] & b | third[at] & c | fourth[at] & d)
        live = <int16_t>(live == 0)
        ties = <int16_t>(highs[at] >= high) & live
        wins = <int16_t>(highs[at] > high) & live
        low_ties = <int16_t>(lows[at] >= low)
        low_wins = <int16_t>(lows[at] > low)
        n00 += live
        n01 += live & low_ties
        n02 += live & low_wins
        n10 += ties
        n11 += ties & low_ties
        n12 += ties & low_wins
        n20 += wins
        n21 += wins & low_ties
        n22 += wins & low_wins
    add_three(scan.at_least[0], n00, n01, n02)
    add_three(scan.at_least[1], n10, n11, n12)
    add_three(scan.at_least[2], n20, n21, n22)


cdef inline avx2_copy scan_stretch_avx2(Scan* scan, int start, int stop) noexcept nogil:
    scan_stretch(scan, start, stop)


cdef inline void scan_completions(Scan* scan, bint avx2) noexcept nogil:
    cdef int start = 0
    memset(scan.at_least, 0, sizeof(scan.at_least))
    while start < scan.hands.count:
        if avx2:
            scan_stretch_avx2(scan, start, min(start + LONGEST_SCAN, scan.hands.count))
        else:
            scan_stretch(scan, start, min(start + LONGEST_SCAN, scan.hands.count))
        start += LONGEST_SCAN


cdef inline void record_scan(const Scan* scan, Counts* counts, int pot, SeatSet last, double weight) noexcept nogil:
    cdef SeatSet high_seats, low_seats
    cdef int64_t deals
    cdef int high, low
    for high in range(3):
        for low in range(3):
            deals = scan.at_least[high][low] - scan.at_least[high + 1][low]
            deals -= scan.at_least[high][low + 1] - scan.at_least[high + 1][low + 1]
            if deals:
                high_seats = challenged(scan.leads[0], scan.leads[0].strength + high - 1, last).seats
                low_seats = challenged(scan.leads[1], scan.leads[1].strength + low - 1, last).seats
                record_winners(counts, pot, <uint32_t>(high_seats | low_seats << counts.spot.players), weight * deals)


cdef inline int64_t count_last_seat(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    """A side pot that the last seat is not in needs no scan. The main pot's scan gives the number of deals."""
    cdef const Spot* spot = job.spot
    cdef int strengths[MOST_SIDES][MOST_PLAYERS]
    cdef SeatSet last = <SeatSet>1 << job.plan.unlisted_seat
    cdef IdMask drawn = 0, taken = 0
    cdef int side, seat, pot
    cdef Scan scan
    for seat in range(spot.players):
        if seat != job.plan.unlisted_seat:
            drawn |= hands[seat] & spot.free
            for side in range(spot.rules.side_count):
                strengths[side][seat] = side_strength(spot, side, cards_of(hands[seat]), no_cards())
    while drawn:
        taken |= <IdMask>1 << count_bits(spot.free & ((drawn & (~drawn + 1)) - 1))
        drawn &= drawn - 1
    scan.hands, scan.leads[1] = <const Completions*>job.prepared, no_lead()
    for seat in range(WORDS):
        scan.taken[seat] = <int16_t>(taken >> 16 * seat)
    for pot in range(spot.pot_count):
        for side in range(spot.rules.side_count):
            scan.leads[side] = challenged_by_each(no_lead(), strengths[side], spot.pots[pot].seats & ~last)
        if pot == 0 or spot.pots[pot].seats & last:
            scan_completions(&scan, spot.avx2)
            record_scan(&scan, job.counts, pot, last, weight)
        else:
            record_winners(
                job.counts, pot, <uint32_t>(scan.leads[0].seats | scan.leads[1].seats << spot.players),
                weight * scan.at_least[0][0],
            )
    return scan.at_least[0][0]
