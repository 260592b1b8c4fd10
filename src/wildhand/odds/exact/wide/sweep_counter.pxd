# The sweep counter, for two wide hold'em ranges: it sums the sweep's results over the boards.

from libc.stdint cimport int16_t, int64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IdMask, count_bits
from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS
from wildhand.odds.exact.classes.board_classes cimport NATURAL_PAIRS
from wildhand.odds.exact.planning.plan cimport NOTHING, Costs, Job, Plan, Task, is_holdem_duel, symmetries_of
from wildhand.odds.exact.wide.series_counter cimport long_suits_expected, pairs_held
from wildhand.odds.exact.wide.sweep cimport (
    BELOW, MOST_GROUPS, UP_TO, CardWeights, GroupWeights, Sweep, SweptBoard, SweptHand, add_hand, list_strengths,
    next_board, start_boards, start_sweep, unblocked, unblocked_in_group,
)
from wildhand.odds.model.counts cimport Counts, TypeCounts, add_duel, record_duel, type_of
from wildhand.odds.model.spot cimport Spot


# What a hand's strays add to the sums of its group, and what the boards that block it have in the sums of all hands.
cdef struct HandCorrection:
    double results[2]
    double blocked_weight
    double blocked_hands
    int64_t blocked_boards

# Over the boards so far, each times its copies.
cdef struct SweepSums:
    CardWeights seat_weights[2]  # of each seat's hands, before any board
    CardWeights second_hands     # the same of the second seat, with 1 for each hand
    int64_t boards
    CardWeights weights, hands   # of the second seat
    GroupWeights by_group[MOST_GROUPS][2]
    HandCorrection by_hand[HAND_NUMBERS]
    SweptBoard board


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
    plan.prepared_size, plan.scratch_size = sizeof(Sweep), sizeof(SweepSums)
    plan.setup_cost = costs.sweep_start + hands * costs.sweep_hand_listed
    plan.way_cost = boards * costs.sweep_board_listed + swept * hands * share_of_strays(spot) * costs.sweep_stray
    plan.way_cost += swept * min(1 + hands / 7.0, <double>NATURAL_PAIRS) * costs.sweep_group
    plan.types_cost = swept * hands * costs.sweep_typed_hand
    return True


cdef inline void prepare_sweep(const Task* task, const Plan* plan, void* prepared) noexcept nogil:
    start_sweep(<Sweep*>prepared, task.spot, &task.symmetries)


cdef inline void add_times(void* sums, const void* values, size_t size, double times) noexcept nogil:
    """For structs of doubles."""
    cdef size_t at
    for at in range(size // sizeof(double)):
        (<double*>sums)[at] += times * (<const double*>values)[at]


cdef inline void add_board(const Sweep* sweep, SweepSums* sums) noexcept nogil:
    cdef const SweptBoard* board = &sums.board
    cdef CardWeights hands = sums.second_hands
    cdef const SweptHand* hand
    cdef HandCorrection* own
    cdef double copies = board.copies
    cdef int at, kind
    for at in range(board.blocked.count):
        hand = &sweep.hands[board.blocked.numbers[at]]
        add_hand(&hands, hand, -(hand.weights[1] != 0))
    sums.boards += board.copies
    add_times(&sums.hands, &hands, sizeof(CardWeights), copies)
    add_times(&sums.weights, &board.passed, sizeof(CardWeights), copies)
    add_times(sums.by_group, board.group_results, 2 * sweep.group_count * sizeof(GroupWeights), copies)
    for at in range(board.blocked.count):
        hand = &sweep.hands[board.blocked.numbers[at]]
        own = &sums.by_hand[board.blocked.numbers[at]]
        for kind in range(2):
            own.results[kind] -= copies * unblocked_in_group(&board.group_results[hand.group][kind], hand)
        own.blocked_weight += copies * unblocked(&board.passed, hand)
        own.blocked_hands += copies * unblocked(&hands, hand)
        own.blocked_boards += board.copies
    for at in range(board.flushes.count):
        hand = &sweep.hands[board.flushes.numbers[at]]
        own = &sums.by_hand[board.flushes.numbers[at]]
        for kind in range(2):
            own.results[kind] += copies * (
                board.flush_results[at][kind] - unblocked_in_group(&board.group_results[hand.group][kind], hand)
            )


cdef inline double without_trace(const Spot* spot, double weight) noexcept nogil:
    """Less than any one hand weighs is only what rounding left of a subtraction."""
    return weight if 2 * weight > least_weight(spot) else 0


cdef inline void add_board_types(const Sweep* sweep, const SweepSums* sums, TypeCounts* types) noexcept nogil:
    """A hand's type counts as often as the other seat has a hand beside it."""
    cdef int16_t strengths[HAND_NUMBERS]
    cdef const SweptHand* hand
    cdef CardWeights others
    cdef double met
    cdef int seat, at
    list_strengths(sweep, &sums.board, strengths)
    for seat in range(2):
        others = sums.seat_weights[1 - seat]
        for at in range(sums.board.blocked.count):
            hand = &sweep.hands[sums.board.blocked.numbers[at]]
            add_hand(&others, hand, -hand.weights[1 - seat])
        for at in range(sweep.hand_count):
            hand = &sweep.hands[at]
            if strengths[at] and hand.weights[seat]:
                met = without_trace(sweep.spot, unblocked(&others, hand) + hand.weights[1 - seat])
                types.weights[seat][type_of(sweep.spot, strengths[at])] += sums.board.copies * hand.weights[seat] * met


cdef inline void sum_boards(const Job* job) noexcept nogil:
    cdef const Sweep* sweep = <const Sweep*>job.prepared
    cdef SweepSums* sums = <SweepSums*>job.scratch
    start_boards(sweep, &sums.board, job.part)
    while next_board(sweep, &sums.board):
        add_board(sweep, sums)
        if job.counts.types != NULL:
            add_board_types(sweep, sums, job.counts.types)


cdef inline avx2_copy sum_boards_avx2(const Job* job) noexcept nogil:
    sum_boards(job)


cdef inline int64_t record_hand(const Sweep* sweep, const SweepSums* sums, int number, Counts* counts) noexcept nogil:
    """The deals in which the first seat holds this hand. Returns their number."""
    cdef const SweptHand* hand = &sweep.hands[number]
    cdef const HandCorrection* own = &sums.by_hand[number]
    cdef int64_t boards = sums.boards - own.blocked_boards
    cdef int64_t deals = <int64_t>(unblocked(&sums.hands, hand) - own.blocked_hands) + boards * (hand.weights[1] != 0)
    if not hand.weights[0] or not deals:
        return 0
    cdef double itself = boards * hand.weights[1], met = unblocked(&sums.weights, hand) - own.blocked_weight + itself
    cdef const GroupWeights* group = sums.by_group[hand.group]
    cdef double below = unblocked_in_group(group + BELOW, hand) + own.results[<int>BELOW]
    cdef double up_to = unblocked_in_group(group + UP_TO, hand) + own.results[<int>UP_TO] + itself
    cdef double wins = hand.weights[0] * without_trace(sweep.spot, below)
    cdef double ties = hand.weights[0] * without_trace(sweep.spot, up_to - below)
    cdef double losses = hand.weights[0] * without_trace(sweep.spot, met - up_to)
    if counts.by_hand == NULL:
        record_duel(counts, 0, wins, ties, losses)
    else:
        add_duel(counts.by_hand[hand.number], 0, wins, ties, losses)
    return deals


cdef inline int64_t count_by_sweep(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    """Nothing is listed, so the weight is 1."""
    cdef const Sweep* sweep = <const Sweep*>job.prepared
    cdef SweepSums* sums = <SweepSums*>job.scratch
    cdef const SweptHand* hand
    cdef int64_t deals = 0
    cdef int at
    memset(sums, 0, <char*>&sums.by_group[sweep.group_count] - <char*>sums)
    memset(sums.by_hand, 0, sweep.hand_count * sizeof(HandCorrection))
    for at in range(sweep.hand_count):
        hand = &sweep.hands[at]
        add_hand(&sums.seat_weights[0], hand, hand.weights[0])
        add_hand(&sums.seat_weights[1], hand, hand.weights[1])
        add_hand(&sums.second_hands, hand, hand.weights[1] != 0)
    if job.spot.avx2:
        sum_boards_avx2(job)
    else:
        sum_boards(job)
    for at in range(sweep.hand_count):
        deals += record_hand(sweep, sums, at, job.counts)
    return deals
