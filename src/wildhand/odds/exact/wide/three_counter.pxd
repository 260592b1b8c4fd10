# The counter for three hold'em seats. On each board it sweeps the hands from the weakest, and triples.pxd gives the
# weight of the other two seats' hands that each one beats or ties.
#
# A pair of seats goes by the number of the third.

from libc.stdint cimport int16_t, int64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IdMask, count_bits, highest_bit, lowest_bit
from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, RANK_PAIRS
from wildhand.odds.exact.planning.plan cimport NOTHING, Costs, Job, Plan, Task, symmetries_of
from wildhand.odds.exact.wide.series_counter cimport pairs_held
from wildhand.odds.exact.wide.sweep cimport (
    ITEMS, BoardCursor, BoardOrder, CardWeights, Sweep, SweptHand, add_hand, add_seats_hands, list_strengths,
    next_board, order_board, start_boards, start_sweep,
)
from wildhand.odds.exact.wide.triples cimport (
    LANES, HandSet, Overlap, add_to_set, pairs_beside, wipe_from_set, wipe_totals,
)
from wildhand.odds.model.counts cimport TypeCounts, record_winners, type_of
from wildhand.odds.model.spot cimport Seat, Spot, weight_of
from wildhand.pots.settle cimport SeatSet


cdef enum:
    NO_PAIR = -1
    ALL_THREE = 7

# All threads read it.
cdef struct ThreeSeats:
    Sweep sweep
    double weights[HAND_NUMBERS][3]  # by place in the sweep
    Overlap overlaps[3]
    int side_pair  # the pair of seats that has a side pot, or NO_PAIR
    # The hands of a group are a list that ends with -1.
    int16_t first_member[RANK_PAIRS]
    int16_t next_member[HAND_NUMBERS]

# Some of the hands that a board leaves.
cdef struct Holdings:
    HandSet seats[3]
    CardWeights both[3]  # by pair, as `pairs_beside` takes it

# Weights of deals, by the seats that win.
cdef struct Winners:
    double main_pot[ALL_THREE + 1]
    double side_pot[ALL_THREE + 1]

cdef struct ThreeScratch:
    BoardOrder order
    int16_t strengths[HAND_NUMBERS]
    int16_t places[HAND_NUMBERS + 1]  # from the weakest
    int16_t level_ends[ITEMS]         # in `places`
    Holdings weaker, equal
    Holdings live  # Only side pots and hand types need these.


cdef inline double hands_of(const Spot* spot, int seat) noexcept nogil:
    return spot.seats[seat].option_count or CHOOSE[count_bits(spot.free)][spot.seats[seat].unknown]


cdef inline double least_of(const Seat* seat) noexcept nogil:
    return seat.least_weight or 1


cdef inline Overlap overlap_of(const Spot* spot, int pair) noexcept nogil:
    cdef IdMask named, common = spot.free
    cdef const Seat* seat
    cdef double trace = 0.5
    cdef int other, at
    for other in range(1, 3):
        seat = &spot.seats[(pair + other) % 3]
        named, trace = spot.free if seat.unknown else 0, trace * least_of(seat)
        for at in range(seat.option_count):
            named |= seat.options[at]
        common &= named
    if not common:
        return Overlap(0, 0, trace)
    return Overlap(lowest_bit(common) & -LANES, (highest_bit(common) & -LANES) + LANES, trace)


cdef inline int side_pair_of(const Spot* spot) noexcept nogil:
    cdef int pot
    for pot in range(spot.pot_count):
        if count_bits(spot.pots[pot].seats) == 2:
            return lowest_bit(ALL_THREE ^ spot.pots[pot].seats)
    return NO_PAIR


cdef inline bint estimate_three(Task* task, Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef const Costs* costs = task.costs
    if spot.players != 3 or not spot.rules.has_flop or spot.rules.has_plays or spot.rules.side_count != 1:
        return False
    if not task.range_count + task.unknown or task.by_hand:
        return False
    cdef double others, held = 0, lanes = 0
    cdef Overlap overlap
    cdef int seat
    for seat in range(3):
        overlap, others = overlap_of(spot, seat), hands_of(spot, (seat + 1) % 3) * hands_of(spot, (seat + 2) % 3)
        if least_of(&spot.seats[seat]) < 1e-5 or overlap.trace < 5e-15 * others:  # Subtraction would drown it.
            return False
        held += hands_of(spot, seat)
        lanes += hands_of(spot, seat) * (overlap.stop - overlap.start)
    cdef double boards = CHOOSE[count_bits(spot.free)][spot.board.unknown], swept = boards / symmetries_of(task).count
    cdef double sweeping = swept * (held * costs.three_hand + lanes * costs.three_lane)
    plan.listing, plan.is_divisible, plan.counts_types = NOTHING, True, True
    plan.prepared_size, plan.scratch_size = sizeof(ThreeSeats), sizeof(ThreeScratch)
    plan.setup_cost = costs.three_start + pairs_held(spot) * costs.sweep_hand_listed
    plan.way_cost = boards * costs.three_board + (1.5 if side_pair_of(spot) != NO_PAIR else 1) * sweeping
    plan.types_cost = 0.5 * sweeping
    return True


cdef inline void prepare_three(const Task* task, const Plan* plan, void* prepared) noexcept nogil:
    cdef ThreeSeats* seats = <ThreeSeats*>prepared
    cdef Sweep* sweep = &seats.sweep
    cdef int seat, place
    start_sweep(sweep, task.spot, &task.symmetries)
    add_seats_hands(sweep)
    memset(seats.first_member, -1, sizeof(seats.first_member))
    for place in range(sweep.hand_count):
        seats.next_member[place] = seats.first_member[sweep.hands[place].group]
        seats.first_member[sweep.hands[place].group] = place
        for seat in range(3):
            seats.weights[place][seat] = weight_of(task.spot, seat, sweep.hands[place].ids)
    for seat in range(3):
        seats.overlaps[seat] = overlap_of(task.spot, seat)
    seats.side_pair = side_pair_of(task.spot)


cdef inline int list_weakest_first(const ThreeSeats* seats, ThreeScratch* scratch) noexcept nogil:
    """Turn the order of groups into one of hands. Returns their number."""
    cdef const BoardOrder* order = &scratch.order
    cdef int level, item, place, strength, at = 0, count = 0
    list_strengths(&seats.sweep, order, scratch.strengths)
    for level in range(order.level_count):
        while at < order.level_ends[level]:
            item = order.items[at]
            at += 1
            if item >= RANK_PAIRS:
                scratch.places[count] = order.loners.places[item - RANK_PAIRS]
                count += 1
                continue
            place, strength = seats.first_member[item], order.row[seats.sweep.groups[item].pair]
            while place >= 0 and strength:  # A group has no strength if the board leaves too few of its cards.
                scratch.places[count] = place
                count += scratch.strengths[place] == strength
                place = seats.next_member[place]
        scratch.level_ends[level] = count
    return count


cdef inline void hold(Holdings* held, const ThreeSeats* seats, const int16_t* places, int count) noexcept nogil:
    cdef const SweptHand* hand
    cdef const double* weights
    cdef int at, seat
    for at in range(count):
        hand, weights = &seats.sweep.hands[places[at]], &seats.weights[places[at]][0]
        for seat in range(3):
            if weights[seat]:
                add_to_set(&held.seats[seat], hand, weights[seat])
                if weights[(seat + 1) % 3]:
                    add_hand(&held.both[(seat + 2) % 3], hand, weights[seat] * weights[(seat + 1) % 3])


cdef inline void let_go(Holdings* held, const ThreeSeats* seats, const int16_t* places, int count) noexcept nogil:
    """They must be all that it holds."""
    cdef const SweptHand* hand
    cdef int at, seat
    for at in range(count):
        hand = &seats.sweep.hands[places[at]]
        for seat in range(3):
            if seats.weights[places[at]][seat]:
                wipe_from_set(&held.seats[seat], hand)
                wipe_totals(&held.both[(seat + 2) % 3], hand)


cdef inline double met(
    const ThreeSeats* seats, const SweptHand* hand, int seat, const Holdings* first, const Holdings* second,
    const Holdings* common,
) noexcept nogil:
    """The pairs that a seat's hand meets, where the lower of the other seats holds `first`, and the higher `second`.

    `common` has the hands that are in both, or is NULL.
    """
    cdef const CardWeights* both = NULL if common == NULL else &common.both[seat]
    return pairs_beside(
        hand, &first.seats[seat == 0], &second.seats[1 + (seat != 2)], both, &seats.overlaps[seat]
    )


cdef inline void award_main_pot(
    const ThreeSeats* seats, const ThreeScratch* scratch, int place, double* winners
) noexcept nogil:
    """The deals in which this hand is the best. A tie is counted at the lowest of its seats."""
    cdef const SweptHand* hand = &seats.sweep.hands[place]
    cdef const double* weights = seats.weights[place]
    cdef const Holdings* weaker = &scratch.weaker
    cdef const Holdings* equal = &scratch.equal
    if weights[0]:
        winners[0b001] += weights[0] * met(seats, hand, 0, weaker, weaker, weaker)
        winners[0b011] += weights[0] * met(seats, hand, 0, equal, weaker, NULL)
        winners[0b101] += weights[0] * met(seats, hand, 0, weaker, equal, NULL)
        winners[0b111] += weights[0] * met(seats, hand, 0, equal, equal, equal)
    if weights[1]:
        winners[0b010] += weights[1] * met(seats, hand, 1, weaker, weaker, weaker)
        winners[0b110] += weights[1] * met(seats, hand, 1, weaker, equal, NULL)
    if weights[2]:
        winners[0b100] += weights[2] * met(seats, hand, 2, weaker, weaker, weaker)


cdef inline double met_in_side_pot(
    const ThreeSeats* seats, const ThreeScratch* scratch, int place, int seat, const Holdings* rival
) noexcept nogil:
    """The third seat only takes cards away, so it may hold any live hand."""
    cdef const Holdings* first = rival if seats.side_pair != (seat == 0) else &scratch.live
    cdef const Holdings* second = &scratch.live if first == rival else rival
    if not seats.weights[place][seat]:
        return 0
    return seats.weights[place][seat] * met(seats, &seats.sweep.hands[place], seat, first, second, rival)


cdef inline void award_side_pot(
    const ThreeSeats* seats, const ThreeScratch* scratch, int place, double* winners
) noexcept nogil:
    cdef int lower = seats.side_pair == 0, higher = 1 + (seats.side_pair != 2)
    winners[1 << lower] += met_in_side_pot(seats, scratch, place, lower, &scratch.weaker)
    winners[1 << higher] += met_in_side_pot(seats, scratch, place, higher, &scratch.weaker)
    winners[1 << lower | 1 << higher] += met_in_side_pot(seats, scratch, place, lower, &scratch.equal)


cdef inline void add_types(
    const ThreeSeats* seats, const ThreeScratch* scratch, int place, int copies, TypeCounts* types
) noexcept nogil:
    cdef const Holdings* live = &scratch.live
    cdef int seat, kind = type_of(seats.sweep.spot, scratch.strengths[place])
    for seat in range(3):
        if seats.weights[place][seat]:
            types.weights[seat][kind] += (
                copies * seats.weights[place][seat] * met(seats, &seats.sweep.hands[place], seat, live, live, live)
            )


cdef inline void sweep_board(const Job* job, const BoardCursor* cursor, Winners* winners) noexcept nogil:
    """The scratch's holdings are empty before and after."""
    cdef const ThreeSeats* seats = <const ThreeSeats*>job.prepared
    cdef ThreeScratch* scratch = <ThreeScratch*>job.scratch
    cdef const int16_t* places = scratch.places
    cdef int level, at, count, stop, start = 0
    order_board(&seats.sweep, cursor.drawn, &scratch.order)
    count = list_weakest_first(seats, scratch)
    if needs_live_hands(job):
        hold(&scratch.live, seats, places, count)
    for level in range(scratch.order.level_count):
        stop = scratch.level_ends[level]
        hold(&scratch.equal, seats, places + start, stop - start)
        for at in range(start, stop):
            award_main_pot(seats, scratch, places[at], winners.main_pot)
            if seats.side_pair != NO_PAIR:
                award_side_pot(seats, scratch, places[at], winners.side_pot)
            if job.counts.types != NULL:
                add_types(seats, scratch, places[at], cursor.copies, job.counts.types)
        let_go(&scratch.equal, seats, places + start, stop - start)
        hold(&scratch.weaker, seats, places + start, stop - start)
        start = stop
    let_go(&scratch.weaker, seats, places, count)
    if needs_live_hands(job):
        let_go(&scratch.live, seats, places, count)


cdef inline bint needs_live_hands(const Job* job) noexcept nogil:
    return (<const ThreeSeats*>job.prepared).side_pair != NO_PAIR or job.counts.types != NULL


cdef inline void sweep_boards(const Job* job) noexcept nogil:
    cdef const Spot* spot = job.spot
    cdef const double* weights
    cdef BoardCursor cursor
    cdef Winners winners
    cdef SeatSet seats
    cdef int pot
    start_boards(&cursor, job.part)
    while next_board(&(<const ThreeSeats*>job.prepared).sweep, &cursor):
        memset(&winners, 0, sizeof(winners))
        sweep_board(job, &cursor, &winners)
        for pot in range(spot.pot_count):
            weights = &winners.main_pot[0] if spot.pots[pot].seats == ALL_THREE else &winners.side_pot[0]
            for seats in range(1, ALL_THREE + 1):
                record_winners(job.counts, pot, <int>seats, cursor.copies * weights[seats])


cdef inline avx2_copy sweep_boards_avx2(const Job* job) noexcept nogil:
    sweep_boards(job)


cdef inline int64_t count_three_seats(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    """Nothing is listed, so the weight is 1. The task knows the number of deals, and each part reports its share."""
    cdef ThreeScratch* scratch = <ThreeScratch*>job.scratch
    cdef int64_t deals = <int64_t>job.task.ways * job.task.boards
    memset(&scratch.weaker, 0, (3 if needs_live_hands(job) else 2) * sizeof(Holdings))
    if job.spot.avx2:
        sweep_boards_avx2(job)
    else:
        sweep_boards(job)
    return deals // job.part.count + (job.part.number < deals % job.part.count)
