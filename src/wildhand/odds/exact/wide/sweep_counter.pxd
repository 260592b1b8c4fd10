# The sweep counter, for two wide hold'em ranges: it sums the sweep's results over the boards.

from libc.stdint cimport int16_t, int64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IdMask, count_bits
from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, RANK_PAIRS
from wildhand.odds.exact.classes.board_classes cimport NATURAL_PAIRS
from wildhand.odds.exact.planning.plan cimport NOTHING, Costs, Job, Plan, Task, is_holdem_duel, symmetries_of
from wildhand.odds.exact.wide.series_counter cimport long_suits_expected, pairs_held
from wildhand.odds.exact.wide.sweep cimport (
    BELOW, UP_TO, BoardCursor, BoardOrder, BoardResults, CardWeights, GroupWeights, Sweep, SweptHand, SweptWeights,
    add_group, add_hand, add_seats_hands, list_strengths, next_board, order_board, start_boards, start_sweep, unblocked,
    unblocked_in_group, weigh_board, weigh_seat,
)
from wildhand.odds.model.counts cimport Counts, TypeCounts, add_duel, record_duel, type_of
from wildhand.odds.model.spot cimport Spot


# What a hand's strays add to the sums of its group, and what the boards that block it have in the sums of all hands.
cdef struct HandCorrection:
    double results[2]
    double blocked_weight
    double blocked_hands
    int64_t blocked_boards

cdef struct SweptSeats:
    Sweep sweep
    SweptWeights weights[2]
    CardWeights totals[2]     # of each seat's hands, before any board
    CardWeights second_hands  # the same of the second seat, with 1 for each hand

# Over the boards so far, each times its copies.
cdef struct SweepSums:
    int64_t boards
    CardWeights weights, hands  # of the second seat
    GroupWeights by_group[RANK_PAIRS][2]
    HandCorrection by_hand[HAND_NUMBERS]
    # The latest board:
    BoardOrder order
    BoardResults results


cdef inline double least_weight(const Spot* spot) noexcept nogil:
    return min(spot.seats[0].least_weight or 1, spot.seats[1].least_weight or 1)


cdef inline double share_of_strays(const Spot* spot) noexcept nogil:
    """Roughly, of the hands that a board blocks or tries for a flush."""
    return 0.04 * spot.board.unknown + min(1.0, 0.15 * long_suits_expected(spot, 3) + long_suits_expected(spot, 4))


cdef inline bint estimate_sweep(Task* task, Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef const Costs* costs = task.costs
    if not is_holdem_duel(spot) or not task.range_count + task.unknown:
        return False
    if least_weight(spot) < 1e-5:  # the sweep's subtractions would drown such a weight
        return False
    cdef double boards = CHOOSE[count_bits(spot.free)][spot.board.unknown], swept = boards / symmetries_of(task).count
    cdef int hands = pairs_held(spot)
    plan.listing, plan.is_divisible, plan.counts_types = NOTHING, True, True
    plan.prepared_size, plan.scratch_size = sizeof(SweptSeats), sizeof(SweepSums)
    plan.setup_cost = costs.sweep_start + hands * costs.sweep_hand_listed
    plan.way_cost = boards * costs.sweep_board_listed + swept * hands * share_of_strays(spot) * costs.sweep_stray
    plan.way_cost += swept * min(1 + hands / 7.0, <double>NATURAL_PAIRS) * costs.sweep_group
    plan.types_cost = swept * hands * costs.sweep_typed_hand
    return True


cdef inline void prepare_sweep(const Task* task, const Plan* plan, void* prepared) noexcept nogil:
    cdef SweptSeats* seats = <SweptSeats*>prepared
    cdef Sweep* sweep = &seats.sweep
    cdef int seat, at
    start_sweep(sweep, task.spot, &task.symmetries)
    add_seats_hands(sweep)
    memset(seats.totals, 0, sizeof(seats.totals))
    memset(&seats.second_hands, 0, sizeof(CardWeights))
    for seat in range(2):
        weigh_seat(sweep, seat, &seats.weights[seat])
        for at in range(sweep.group_count):
            add_group(&seats.totals[seat], &sweep.groups[at], &seats.weights[seat].by_group[at])
    for at in range(sweep.hand_count):
        add_hand(&seats.second_hands, &sweep.hands[at], seats.weights[1].by_hand[at] != 0)


cdef inline void add_times(void* sums, const void* values, size_t size, double times) noexcept nogil:
    """For structs of doubles."""
    cdef size_t at
    for at in range(size // sizeof(double)):
        (<double*>sums)[at] += times * (<const double*>values)[at]


cdef inline void add_board(const SweptSeats* seats, SweepSums* sums, int copies) noexcept nogil:
    cdef const BoardOrder* order = &sums.order
    cdef const BoardResults* results = &sums.results
    cdef CardWeights hands = seats.second_hands
    cdef const SweptHand* hand
    cdef HandCorrection* own
    cdef int at, place, kind
    for at in range(order.blocked.count):
        place = order.blocked.places[at]
        add_hand(&hands, &seats.sweep.hands[place], -(seats.weights[1].by_hand[place] != 0))
    sums.boards += copies
    add_times(&sums.hands, &hands, sizeof(CardWeights), copies)
    add_times(&sums.weights, &results.passed, sizeof(CardWeights), copies)
    add_times(sums.by_group, results.by_group, 2 * seats.sweep.group_count * sizeof(GroupWeights), copies)
    for at in range(order.blocked.count):
        hand = &seats.sweep.hands[order.blocked.places[at]]
        own = &sums.by_hand[order.blocked.places[at]]
        for kind in range(2):
            own.results[kind] -= copies * unblocked_in_group(&results.by_group[hand.group][kind], hand)
        own.blocked_weight += copies * unblocked(&results.passed, hand)
        own.blocked_hands += copies * unblocked(&hands, hand)
        own.blocked_boards += copies
    for at in range(order.loners.count):
        hand = &seats.sweep.hands[order.loners.places[at]]
        own = &sums.by_hand[order.loners.places[at]]
        for kind in range(2):
            own.results[kind] += copies * (
                results.by_loner[at][kind] - unblocked_in_group(&results.by_group[hand.group][kind], hand)
            )


cdef inline double without_trace(const Spot* spot, double weight) noexcept nogil:
    """Less than any one hand weighs is only what rounding left of a subtraction."""
    return weight if 2 * weight > least_weight(spot) else 0


cdef inline void add_board_types(
    const SweptSeats* seats, const BoardOrder* order, int copies, TypeCounts* types
) noexcept nogil:
    """A hand's type counts as often as the other seat has a hand beside it."""
    cdef const Sweep* sweep = &seats.sweep
    cdef int16_t strengths[HAND_NUMBERS]
    cdef const double* own_weights
    cdef const double* other_weights
    cdef CardWeights others
    cdef double met
    cdef int seat, at
    list_strengths(sweep, order, strengths)
    for seat in range(2):
        others = seats.totals[1 - seat]
        own_weights = &seats.weights[seat].by_hand[0]
        other_weights = &seats.weights[1 - seat].by_hand[0]
        for at in range(order.blocked.count):
            add_hand(&others, &sweep.hands[order.blocked.places[at]], -other_weights[order.blocked.places[at]])
        for at in range(sweep.hand_count):
            if strengths[at] and own_weights[at]:
                met = without_trace(sweep.spot, unblocked(&others, &sweep.hands[at]) + other_weights[at])
                types.weights[seat][type_of(sweep.spot, strengths[at])] += copies * own_weights[at] * met


cdef inline void sum_boards(const Job* job) noexcept nogil:
    cdef const SweptSeats* seats = <const SweptSeats*>job.prepared
    cdef SweepSums* sums = <SweepSums*>job.scratch
    cdef BoardCursor cursor
    start_boards(&cursor, job.part)
    while next_board(&seats.sweep, &cursor):
        order_board(&seats.sweep, cursor.drawn, &sums.order)
        weigh_board(&seats.sweep, &sums.order, &seats.weights[1], &sums.results)
        add_board(seats, sums, cursor.copies)
        if job.counts.types != NULL:
            add_board_types(seats, &sums.order, cursor.copies, job.counts.types)


cdef inline avx2_copy sum_boards_avx2(const Job* job) noexcept nogil:
    sum_boards(job)


cdef inline int64_t record_hand(
    const SweptSeats* seats, const SweepSums* sums, int place, Counts* counts
) noexcept nogil:
    """The deals in which the first seat holds this hand. Returns their number."""
    cdef const SweptHand* hand = &seats.sweep.hands[place]
    cdef const HandCorrection* own = &sums.by_hand[place]
    cdef double weight = seats.weights[0].by_hand[place], others_weight = seats.weights[1].by_hand[place]
    cdef int64_t boards = sums.boards - own.blocked_boards
    cdef int64_t deals = <int64_t>(unblocked(&sums.hands, hand) - own.blocked_hands) + boards * (others_weight != 0)
    if not weight or not deals:
        return 0
    cdef double itself = boards * others_weight, met = unblocked(&sums.weights, hand) - own.blocked_weight + itself
    cdef const GroupWeights* group = sums.by_group[hand.group]
    cdef double below = unblocked_in_group(group + BELOW, hand) + own.results[<int>BELOW]
    cdef double up_to = unblocked_in_group(group + UP_TO, hand) + own.results[<int>UP_TO] + itself
    cdef double wins = weight * without_trace(counts.spot, below)
    cdef double ties = weight * without_trace(counts.spot, up_to - below)
    cdef double losses = weight * without_trace(counts.spot, met - up_to)
    if counts.by_hand == NULL:
        record_duel(counts, 0, wins, ties, losses)
    else:
        add_duel(counts.by_hand[hand.number], 0, wins, ties, losses)
    return deals


cdef inline int64_t count_by_sweep(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    """Nothing is listed, so the weight is 1."""
    cdef const SweptSeats* seats = <const SweptSeats*>job.prepared
    cdef SweepSums* sums = <SweepSums*>job.scratch
    cdef int64_t deals = 0
    cdef int place
    memset(sums, 0, <char*>&sums.by_group[seats.sweep.group_count] - <char*>sums)
    memset(sums.by_hand, 0, seats.sweep.hand_count * sizeof(HandCorrection))
    if job.spot.avx2:
        sum_boards_avx2(job)
    else:
        sum_boards(job)
    for place in range(seats.sweep.hand_count):
        deals += record_hand(seats, sums, place, job.counts)
    return deals
