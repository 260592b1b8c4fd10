# The series counter, for many hands on few boards: each pair of cards is ranked once on every run-out, and each way
# to deal the seats only compares series.
#
# An Omaha hand's series is the greatest of its pairs', in which BLOCKED wins as it should.

from libc.stdint cimport int16_t, int64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport CardSet, IdMask, as_ranked, count_bits, suit_length
from wildhand.lookup.boards cimport MOST_HOLE_PAIRS
from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport CHOOSE, RANK_PAIRS
from wildhand.odds.exact.planning.plan cimport Costs, Job, Plan, Task
from wildhand.odds.exact.wide.series_table cimport (
    SeriesTable, make_series, series_of_pair, series_table_size, start_series_table,
)
from wildhand.odds.model.series cimport FEW_PLACES, LONGEST_SERIES, SeriesSet, record_series
from wildhand.odds.model.spot cimport Seat, Spot, wild_ids
from wildhand.rules.game cimport MOST_SIDES


# A seat's latest Omaha hand, which is often the next one too.
cdef struct MergedSeries:
    IdMask hand
    int16_t sides[MOST_SIDES][LONGEST_SERIES]


cdef inline int pairs_held(const Spot* spot) noexcept nogil:
    """How many pairs of cards the seats may hold, at most."""
    cdef const Seat* seat
    cdef int number, known, with_free = 0, pairs = 0, free = count_bits(spot.free)
    for number in range(spot.players):
        seat = &spot.seats[number]
        known = count_bits(seat.known)
        pairs += CHOOSE[known][2] + known * free * (seat.unknown > 0)
        with_free += CHOOSE[free][2] if seat.unknown > 1 else seat.option_count * CHOOSE[spot.rules.hole][2]
        with_free = min(with_free, CHOOSE[free][2])
    return pairs + with_free


cdef inline double long_suits_expected(const Spot* spot, int length) noexcept nogil:
    """How many suits have so many cards on a complete board, wild ones included, on average."""
    cdef CardSet known = as_ranked(spot.board.cards, spot.rules.wild_bits)
    cdef int suit, drawn, helping, free = count_bits(spot.free), missing = spot.board.unknown
    cdef double boards = 0
    for suit in range(4):
        helping = count_bits(spot.free & (<IdMask>0x1111111111111 << suit | wild_ids(spot)))
        for drawn in range(max(0, length - suit_length(known, suit)), missing + 1):
            boards += <double>CHOOSE[helping][drawn] * CHOOSE[free - helping][missing - drawn]
    return boards / CHOOSE[free][missing]


cdef inline double cost_of_recording(const Task* task, int run_outs) noexcept nogil:
    """Of one way's series."""
    cdef const Costs* costs = task.costs
    cdef int players = task.spot.players, sides = task.spot.rules.side_count, pots = task.spot.pot_count
    cdef double cost = players * sides * costs.series_compared
    if run_outs == 1:
        return cost
    if players * sides == 2:
        cost += run_outs * costs.duel_strength
    else:
        cost += (players + pots - 1) * sides * sides * (costs.pot_series + run_outs * costs.pot_strength)
    if players * sides > FEW_PLACES:
        cost += pots * run_outs * costs.tie
    return cost


cdef inline bint estimate_series(Task* task, Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef const Costs* costs = task.costs
    if not spot.rules.has_flop or spot.board.unknown > 2:
        return False
    cdef int run_outs = CHOOSE[count_bits(spot.free)][spot.board.unknown], pairs = pairs_held(spot)
    cdef int sides = spot.rules.side_count, merged = sides * CHOOSE[spot.rules.hole][2]
    cdef double flushes = 0.2 * long_suits_expected(spot, 3) + long_suits_expected(spot, 4)
    plan.counts_types, plan.prepared_size = True, series_table_size(spot, pairs)
    plan.setup_cost = run_outs * (costs.run_out_listed + sides * min(pairs, <int>RANK_PAIRS) * costs.strength_made)
    plan.setup_cost += pairs * (costs.series_made + run_outs * flushes * costs.flush_made)
    plan.way_cost = cost_of_recording(task, run_outs)
    if run_outs > 1:
        plan.types_setup_cost = costs.type_runs
        plan.types_cost = spot.players * (costs.typed_series + run_outs * costs.typed_strength)
    if spot.rules.hole > 2:
        plan.scratch_size = spot.players * sizeof(MergedSeries)
        plan.way_cost += merged * (costs.series_merged + run_outs * costs.strength_merged)
    return True


cdef inline void make_series_between(SeriesTable* table, IdMask firsts, IdMask seconds) noexcept nogil:
    """Those of each pair with one card of each set."""
    cdef IdMask first, others
    while firsts:
        first = firsts & (~firsts + 1)
        firsts ^= first
        others = seconds = seconds & ~first
        while others:
            make_series(table, first | others & (~others + 1))
            others &= others - 1


cdef inline void prepare_series(const Task* task, const Plan* plan, void* prepared) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef SeriesTable* table = <SeriesTable*>prepared
    cdef const Seat* seat
    cdef int number, at
    start_series_table(table, spot)
    for number in range(2):
        at = count_bits(spot.free) - spot.rules.hole + count_bits(spot.seats[1 - number].known)
        table.blocked_alone[number] = CHOOSE[at][spot.board.unknown] - task.boards
    for number in range(spot.players):
        seat = &spot.seats[number]
        make_series_between(table, seat.known, seat.known | (spot.free if seat.unknown else 0))
        if seat.unknown > 1 or seat.option_count > CHOOSE[count_bits(spot.free)][2]:
            make_series_between(table, spot.free, spot.free)
        else:
            for at in range(seat.option_count):
                make_series_between(table, seat.options[at], seat.options[at])


cdef inline void take_greatest(const int16_t** series, int count, int length, int16_t* greatest) noexcept nogil:
    cdef const int16_t* first
    cdef const int16_t* second
    cdef const int16_t* third
    cdef int at, deal
    memset(greatest, 0, length * sizeof(int16_t))
    for at in range(0, count, 3):
        first, second, third = series[at], series[min(at + 1, count - 1)], series[min(at + 2, count - 1)]
        for deal in range(length):
            greatest[deal] = max(max(greatest[deal], first[deal]), max(second[deal], third[deal]))


cdef inline avx2_copy take_greatest_avx2(
    const int16_t** series, int count, int length, int16_t* greatest
) noexcept nogil:
    take_greatest(series, count, length, greatest)


cdef inline void merge_series(const SeriesTable* table, int side, IdMask hand, int16_t* merged) noexcept nogil:
    cdef const int16_t* pairs[MOST_HOLE_PAIRS]
    cdef IdMask first, others
    cdef int count = 0
    while hand:
        first = hand & (~hand + 1)
        others = hand = hand ^ first
        while others:
            pairs[count] = series_of_pair(table, side, first | others & (~others + 1))
            count += 1
            others &= others - 1
    if table.spot.avx2:
        take_greatest_avx2(pairs, count, table.length, merged)
    else:
        take_greatest(pairs, count, table.length, merged)


cdef inline int64_t count_by_series(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    cdef const Spot* spot = job.spot
    cdef const SeriesTable* table = <const SeriesTable*>job.prepared
    cdef MergedSeries* merged = <MergedSeries*>job.scratch
    cdef SeriesSet series
    cdef int seat, side
    series.length, series.live = table.length, job.task.boards
    series.blocked_alone[0], series.blocked_alone[1] = table.blocked_alone[0], table.blocked_alone[1]
    for seat in range(spot.players):
        for side in range(spot.rules.side_count):
            if spot.rules.hole == 2:
                series.places[side * spot.players + seat] = series_of_pair(table, side, hands[seat])
                continue
            if job.scratch_is_new or merged[seat].hand != hands[seat]:
                merge_series(table, side, hands[seat], merged[seat].sides[side])
            series.places[side * spot.players + seat] = merged[seat].sides[side]
        if spot.rules.hole > 2:
            merged[seat].hand = hands[seat]
    record_series(job.counts, &series, weight)
    return series.live
