# The sweep for `HeadsUp`, in which every hand of the deck has the place of its hand number.
#
# In that order, the 16 hands of two different ranks are four runs of four. So weights go into groups, and the groups'
# results back into hands, a block at a time.

from libc.float cimport DBL_MAX
from libc.stdint cimport int64_t
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport JOKER, RANKS, IdMask
from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport HAND_NUMBERS, RANK_PAIRS, next_hand, pair_number
from wildhand.odds.exact.planning.plan cimport Part
from wildhand.odds.exact.wide.sweep cimport (
    BELOW, UP_TO, BoardCursor, BoardOrder, BoardResults, CardWeights, GroupWeights, HandGroup, HandPlaces, Sweep,
    SweptHand, SweptWeights, add_group, add_swept_hand, add_to_group, append_place, copy_for_group, next_board,
    order_board, start_boards, start_sweep, unblocked, unblocked_in_group, weigh_board,
)
from wildhand.odds.model.spot cimport Spot
from wildhand.odds.model.symmetry cimport Symmetries
from wildhand.study.river_lanes cimport LANES, LaneSums, RiverHands, find_lane_values, list_river_hands


# What all calls share.
cdef struct EveryHand:
    Sweep sweep
    int boards                  # beside two hands
    double live[HAND_NUMBERS]   # 1 for a hand of free cards, and otherwise 0
    HandPlaces outside_blocks   # the pairs, and the hands with a joker
    BoardOrder river            # if the board is complete
    RiverHands river_hands      # the same, hand by hand

# One call's scratch.
cdef struct HandValues:
    LaneSums lanes  # first, so that it is aligned
    SweptWeights weights
    GroupWeights by_group[RANK_PAIRS]  # a hand's value is that of its group, plus its own
    double by_hand[HAND_NUMBERS]
    BoardResults results
    BoardOrder order

# Vectors of weights, and room for as many of results.
cdef struct Vectors:
    const char* weights
    char* out
    int item_size  # of a float or a double
    Py_ssize_t count


cdef inline void start_every_hand(EveryHand* every, const Spot* spot, int hands, int boards) noexcept nogil:
    cdef Symmetries none
    cdef IdMask ids = 3
    cdef const SweptHand* hand
    cdef int number
    memset(&none, 0, sizeof(none))
    none.count = 1
    start_sweep(&every.sweep, spot, &none)
    every.boards, every.outside_blocks.count = boards, 0
    for number in range(hands):
        every.live[number] = not ids & ~spot.free
        add_swept_hand(&every.sweep, ids, not ids & ~spot.free)
        hand = &every.sweep.hands[number]
        if hand.high >= JOKER or hand.high >> 2 == hand.low >> 2:
            append_place(&every.outside_blocks, number)
        ids = next_hand(ids)
    if not spot.board.unknown:
        order_board(&every.sweep, 0, &every.river)
        list_river_hands(&every.sweep, &every.river, &every.river_hands)


cdef inline bint load_weights(const EveryHand* every, const void* given, int item_size, double* weights) noexcept nogil:
    """Those of the live hands. Returns False if any is negative or not finite."""
    cdef int number, count = every.sweep.hand_count
    cdef int64_t bad = 0
    cdef double weight
    for number in range(count):
        weight = (<const float*>given)[number] if item_size == 4 else (<const double*>given)[number]
        bad |= <int64_t>(not weight >= 0) | <int64_t>(weight > DBL_MAX)
        weights[number] = weight * every.live[number]
    return not bad


cdef inline int run_start(int high_rank, int suit, int low_rank) noexcept nogil:
    """The number of the first of four hands with one higher card."""
    cdef int high = 4 * high_rank + suit
    return (high * (high - 1) >> 1) + 4 * low_rank


cdef inline void sum_block(const double* by_hand, int high, int low, GroupWeights* group) noexcept nogil:
    cdef double runs[4][4]
    cdef int suit
    for suit in range(4):
        memcpy(runs[suit], by_hand + run_start(high, suit, low), sizeof(runs[0]))
    for suit in range(4):
        group.low[suit] = (runs[0][suit] + runs[1][suit]) + (runs[2][suit] + runs[3][suit])
    for suit in range(4):
        group.high[suit] = (runs[suit][0] + runs[suit][1]) + (runs[suit][2] + runs[suit][3])
    group.all = (group.low[0] + group.low[1]) + (group.low[2] + group.low[3])


cdef inline void sum_groups(const EveryHand* every, SweptWeights* weights) noexcept nogil:
    cdef const Sweep* sweep = &every.sweep
    cdef int at, high, low, number
    memset(weights.by_group, 0, sweep.group_count * sizeof(GroupWeights))
    for high in range(RANKS):
        for low in range(high):
            sum_block(weights.by_hand, high, low, &weights.by_group[sweep.group_of[pair_number(low, high)]])
    for at in range(every.outside_blocks.count):
        number = every.outside_blocks.places[at]
        add_to_group(&weights.by_group[sweep.hands[number].group], &sweep.hands[number], weights.by_hand[number])


cdef inline void spread_groups(const EveryHand* every, HandValues* values) noexcept nogil:
    """Add each group's value to those of its hands."""
    cdef const Sweep* sweep = &every.sweep
    cdef GroupWeights group
    cdef double* run
    cdef int at, high, low, suit, number
    for high in range(RANKS):
        for low in range(high):
            group = values.by_group[sweep.group_of[pair_number(low, high)]]
            for suit in range(4):
                run = &values.by_hand[run_start(high, suit, low)]
                for at in range(4):
                    run[at] += (group.all - group.high[suit]) - group.low[at]
    for at in range(every.outside_blocks.count):
        number = every.outside_blocks.places[at]
        values.by_hand[number] += unblocked_in_group(&values.by_group[sweep.hands[number].group], &sweep.hands[number])


cdef inline double net_of_group(const BoardResults* results, const SweptHand* hand) noexcept nogil:
    cdef const GroupWeights* group = results.by_group[hand.group]
    return unblocked_in_group(group + BELOW, hand) + unblocked_in_group(group + UP_TO, hand)


cdef inline void add_board_values(const Sweep* sweep, const BoardOrder* order, HandValues* values) noexcept nogil:
    """What a hand beats less what beats it is what it beats, plus what it does not lose to, less all that it meets."""
    cdef const BoardResults* results = &values.results
    cdef const GroupWeights* own
    cdef const HandGroup* group
    cdef const SweptHand* hand
    cdef GroupWeights net
    cdef int at, suit
    weigh_board(sweep, order, &values.weights, &values.results)
    for at in range(sweep.group_count):
        own = results.by_group[at]
        group = &sweep.groups[at]
        net = values.by_group[at]
        net.all += own[0].all + own[1].all - results.passed.all
        for suit in range(4):
            net.low[suit] += own[0].low[suit] + own[1].low[suit] - results.passed.by_card[group.low_id + suit]
        for suit in range(4):
            net.high[suit] += own[0].high[suit] + own[1].high[suit] - results.passed.by_card[group.high_id + suit]
        values.by_group[at] = net
    for at in range(order.blocked.count):
        hand = &sweep.hands[order.blocked.places[at]]
        values.by_hand[hand.number] -= net_of_group(results, hand) - unblocked(&results.passed, hand)
    for at in range(order.loners.count):
        hand = &sweep.hands[order.loners.places[at]]
        values.by_hand[hand.number] += results.by_loner[at][0] + results.by_loner[at][1] - net_of_group(results, hand)


cdef inline void find_values(const EveryHand* every, HandValues* values) noexcept nogil:
    """Summed over the boards."""
    cdef const Sweep* sweep = &every.sweep
    cdef BoardCursor cursor
    memset(values.by_group, 0, sweep.group_count * sizeof(GroupWeights))
    memset(values.by_hand, 0, sweep.hand_count * sizeof(double))
    if not sweep.spot.board.unknown:
        add_board_values(sweep, &every.river, values)
    else:
        start_boards(&cursor, Part(0, 1))
        while next_board(sweep, &cursor):
            order_board(sweep, cursor.drawn, &values.order)
            add_board_values(sweep, &values.order, values)
    spread_groups(every, values)


cdef inline void find_totals(const EveryHand* every, HandValues* values) noexcept nogil:
    """A total that is within rounding of zero is zero, so that dividing by it shows a hand that meets none."""
    cdef const Sweep* sweep = &every.sweep
    cdef CardWeights all
    cdef int at
    memset(&all, 0, sizeof(all))
    for at in range(sweep.group_count):
        add_group(&all, &sweep.groups[at], &values.weights.by_group[at])
    for at in range(sweep.group_count):
        copy_for_group(&all, &sweep.groups[at], &values.by_group[at])
    memcpy(values.by_hand, values.weights.by_hand, sweep.hand_count * sizeof(double))
    spread_groups(every, values)
    for at in range(sweep.hand_count):
        values.by_hand[at] = values.by_hand[at] if values.by_hand[at] > 1e-14 * all.all else 0


cdef inline bint answer_lanes(const EveryHand* every, const Vectors* vectors, LaneSums* sums) noexcept nogil:
    cdef const RiverHands* river = &every.river_hands
    cdef int hands = every.sweep.hand_count
    if vectors.item_size == 4:
        return find_lane_values[float](river, hands, <float*>vectors.weights, <float*>vectors.out, sums)
    return find_lane_values[double](river, hands, <double*>vectors.weights, <double*>vectors.out, sums)


cdef inline void pass_vectors(Vectors* vectors, int count, int hands) noexcept nogil:
    vectors.weights += count * hands * vectors.item_size
    vectors.out += count * hands * vectors.item_size
    vectors.count -= count


cdef inline void answer_vectors(
    const EveryHand* every, Vectors* vectors, bint totals, HandValues* values
) noexcept nogil:
    """It counts `vectors` down, and stops at one with a bad weight."""
    cdef int number, hands = every.sweep.hand_count, item_size = vectors.item_size
    cdef double value, scale = 1 if totals else 1.0 / every.boards
    cdef char* out
    cdef bint has_lanes = not totals and not every.sweep.spot.board.unknown
    while has_lanes and vectors.count >= LANES and answer_lanes(every, vectors, &values.lanes):
        pass_vectors(vectors, LANES, hands)
    while vectors.count and load_weights(every, vectors.weights, item_size, values.weights.by_hand):
        sum_groups(every, &values.weights)
        if totals:
            find_totals(every, values)
        else:
            find_values(every, values)
        out = vectors.out
        for number in range(hands):
            value = values.by_hand[number] * (scale * every.live[number]) + 0.0  # which turns -0 into 0
            if item_size == 4:
                (<float*>out)[number] = <float>value
            else:
                (<double*>out)[number] = value
        pass_vectors(vectors, 1, hands)


cdef inline avx2_copy answer_vectors_avx2(
    const EveryHand* every, Vectors* vectors, bint totals, HandValues* values
) noexcept nogil:
    answer_vectors(every, vectors, totals, values)
