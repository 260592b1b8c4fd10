# Weighs a river that the sweep has ordered, for several vectors at once: each is one lane of every sum.
#
# Lanes fill the processor's vectors, so hands pass one by one, and not in groups.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport IDS, IdMask
from wildhand.lookup.slots cimport HAND_NUMBERS, RANK_PAIRS, hand_number
from wildhand.odds.exact.wide.sweep cimport BoardOrder, HandGroup, Sweep, list_strengths


cdef extern from "wildhand/study/lanes.h" nogil:
    enum: LANES
    ctypedef double Lanes
    Lanes float_lanes "LANES_AT" (const float* items, Py_ssize_t step)
    Lanes double_lanes "LANES_AT" (const double* items, Py_ssize_t step)
    double lane_of "LANE_OF" (Lanes lanes, Py_ssize_t lane)

ctypedef fused Weight:
    float
    double

cdef struct LaneHand:
    uint16_t number
    uint8_t low, high

# The live hands from the weakest. The levels are those of the `BoardOrder`.
cdef struct RiverHands:
    int level_count
    int16_t level_ends[RANK_PAIRS + HAND_NUMBERS]
    LaneHand hands[HAND_NUMBERS]

cdef struct LaneSums:
    Lanes all
    Lanes by_card[IDS]
    Lanes by_hand[HAND_NUMBERS]  # in the order of `RiverHands`: what it beats, plus what it does not lose to


cdef inline void list_river_hands(const Sweep* sweep, const BoardOrder* order, RiverHands* river) noexcept nogil:
    """Hands in a row seldom share a card, so that their sums do not wait for one another."""
    cdef int16_t strengths[HAND_NUMBERS]
    cdef const HandGroup* group
    cdef IdMask ids
    cdef int level, item, suits, low, high, number, at = 0, count = 0
    list_strengths(sweep, order, strengths)
    river.level_count = order.level_count
    for level in range(order.level_count):
        while at < order.level_ends[level]:
            item = order.items[at]
            at += 1
            if item >= RANK_PAIRS:
                number = order.loners.places[item - RANK_PAIRS]
                river.hands[count] = LaneHand(number, sweep.hands[number].low, sweep.hands[number].high)
                count += 1
                continue
            group = &sweep.groups[item]
            for suits in range(16):
                low, high = group.low_id + (suits & 3), group.high_id + (suits + (suits >> 2) & 3)
                ids = <IdMask>1 << low | <IdMask>1 << high
                if low < high and not ids & ~sweep.spot.free and strengths[hand_number(ids)] == order.row[group.pair]:
                    river.hands[count] = LaneHand(hand_number(ids), low, high)
                    count += 1
        river.level_ends[level] = count


cdef inline bint are_good(const Weight* weights, Py_ssize_t count) noexcept nogil:
    """Whether all are finite, and none has a minus sign. One more in the greatest exponent carries into the sign."""
    cdef Py_ssize_t at
    cdef uint32_t single, singles = 0
    cdef uint64_t wide, wides = 0
    for at in range(count):
        if Weight is float:
            memcpy(&single, weights + at, 4)
            singles |= single | single + (<uint32_t>1 << 23)
        else:
            memcpy(&wide, weights + at, 8)
            wides |= wide | wide + (<uint64_t>1 << 52)
    return not singles >> 31 and not wides >> 63


cdef inline void pass_lanes(
    const RiverHands* river, const Weight* weights, Py_ssize_t hands, LaneSums* sums
) noexcept nogil:
    cdef Lanes passed, own
    cdef LaneHand hand
    cdef Py_ssize_t level, at, end, start = 0
    memset(sums, 0, <char*>sums.by_hand - <char*>sums)
    passed = sums.all
    for level in range(river.level_count):
        end = river.level_ends[level]
        for at in range(start, end):
            hand = river.hands[at]
            sums.by_hand[at] = passed - sums.by_card[hand.low] - sums.by_card[hand.high]
        for at in range(start, end):
            hand = river.hands[at]
            if Weight is float:
                own = float_lanes(weights + hand.number, hands)
            else:
                own = double_lanes(weights + hand.number, hands)
            passed += own
            sums.by_card[hand.low] += own
            sums.by_card[hand.high] += own
        for at in range(start, end):
            hand = river.hands[at]
            sums.by_hand[at] += passed - sums.by_card[hand.low] - sums.by_card[hand.high]
        start = end
    sums.all = passed


cdef inline bint find_lane_values(
    const RiverHands* river, Py_ssize_t hands, const Weight* weights, Weight* out, LaneSums* sums
) noexcept nogil:
    """Of LANES vectors. Returns False at a weight that may be bad."""
    cdef LaneHand hand
    cdef Lanes all, value
    cdef Py_ssize_t at, lane, count = river.level_ends[river.level_count - 1]
    if not are_good(weights, LANES * hands):
        return False
    pass_lanes(river, weights, hands, sums)
    all = sums.all
    memset(out, 0, LANES * hands * sizeof(Weight))
    for at in range(count):
        hand = river.hands[at]
        value = sums.by_hand[at] - (all - sums.by_card[hand.low] - sums.by_card[hand.high])
        for lane in range(LANES):
            out[lane * hands + hand.number] = <Weight>lane_of(value, lane)
    return True
