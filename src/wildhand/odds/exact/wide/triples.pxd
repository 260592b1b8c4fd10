# The weight of the pairs of hold'em hands, one from each of two sets, that share no card with each other or with a
# third hand. No pair is listed.
#
# It is the product of the sets' totals, less the pairs that share a card. Those are the dot product of the totals by
# card, in which a hand that both sets have counts twice. Taking the third hand's cards out of a set changes its totals
# by two rows of its weights by pair of cards.

from wildhand.odds.exact.wide.sweep cimport CardWeights, SweptHand, add_hand, unblocked


cdef enum:
    CARD_PLACES = 56  # as in `CardWeights`
    LANES = 8         # They are summed apart, so that compilers vectorize and every processor rounds alike.

# Some hands of one seat. It must start as zeros.
cdef struct HandSet:
    CardWeights totals
    double by_pair[CARD_PLACES][CARD_PLACES]

# What two seats have in common, before any board.
cdef struct Overlap:
    int start, stop  # Only the ids between these can be in hands of both. Each is a multiple of LANES.
    double trace     # Half the least weight of a pair. Less than that is only what rounding left of a subtraction.


cdef inline void add_to_set(HandSet* hands, const SweptHand* hand, double weight) noexcept nogil:
    add_hand(&hands.totals, hand, weight)
    hands.by_pair[hand.low][hand.high] = hands.by_pair[hand.high][hand.low] = weight


cdef inline void wipe_totals(CardWeights* totals, const SweptHand* hand) noexcept nogil:
    totals.all = totals.by_card[hand.low] = totals.by_card[hand.high] = 0


cdef inline void wipe_from_set(HandSet* hands, const SweptHand* hand) noexcept nogil:
    """The set is empty once that is done for each of its hands."""
    wipe_totals(&hands.totals, hand)
    hands.by_pair[hand.low][hand.high] = hands.by_pair[hand.high][hand.low] = 0


cdef inline double sharing_a_card(
    const HandSet* first, const HandSet* second, const Overlap* overlap, int low, int high
) noexcept nogil:
    """The dot product, among the hands that have neither of two cards."""
    cdef const double* a = first.totals.by_card
    cdef const double* a_low = first.by_pair[low]
    cdef const double* a_high = first.by_pair[high]
    cdef const double* b = second.totals.by_card
    cdef const double* b_low = second.by_pair[low]
    cdef const double* b_high = second.by_pair[high]
    cdef double sums[LANES]
    cdef Py_ssize_t lane, card, start = overlap.start
    for lane in range(LANES):
        sums[lane] = 0
    while start < overlap.stop:
        for lane in range(LANES):
            card = start + lane
            sums[lane] += (a[card] - a_low[card] - a_high[card]) * (b[card] - b_low[card] - b_high[card])
        start += LANES
    for lane in range(4):
        sums[lane] += sums[lane + 4]
    # The terms of the two cards themselves should have been zero.
    return (sums[0] + sums[2]) + (sums[1] + sums[3]) - (
        (a[low] - a_low[high]) * (b[low] - b_low[high]) + (a[high] - a_low[high]) * (b[high] - b_low[high])
    )


cdef inline double pairs_beside(
    const SweptHand* hand, const HandSet* first, const HandSet* second, const CardWeights* both, const Overlap* overlap
) noexcept nogil:
    """`both` has the product of the weights of each hand that is in both sets. It is NULL if there can be none."""
    if not first.totals.all or not second.totals.all:
        return 0
    cdef double in_first = first.by_pair[hand.low][hand.high], in_second = second.by_pair[hand.low][hand.high]
    cdef double weight = (unblocked(&first.totals, hand) + in_first) * (unblocked(&second.totals, hand) + in_second)
    if overlap.start < overlap.stop:
        weight -= sharing_a_card(first, second, overlap, hand.low, hand.high)
        if both != NULL:
            weight += unblocked(both, hand) + in_first * in_second
    return weight if weight > overlap.trace else 0
