# The class-pairs counter, for two narrow hold'em ranges: each class of one seat meets each class of the other.
#
# The first pass counts as if there were no flushes. Then each suit that can make one has a pass, which corrects the
# pairs of classes that it changes. No board has three cards in each of two suits, so the corrections add up.

from libc.stdint cimport int16_t, int64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IdMask, count_bits, suit_length
from wildhand.lookup.processor cimport avx2_copy
from wildhand.lookup.slots cimport CHOOSE
from wildhand.odds.exact.classes.board_classes cimport NATURAL_PAIRS
from wildhand.odds.exact.planning.plan cimport NOTHING, Costs, Job, Plan, Task, is_holdem_duel
from wildhand.odds.exact.wide.hand_classes cimport (
    MOST_ENTRIES, NO_SUIT, ROW, ClassedDuel, ClassedSeat, HandClass, classed_duel_size, count_run_outs, meeting_weight,
    start_classed_duel, start_pass,
)
from wildhand.odds.model.counts cimport record_duel, type_of
from wildhand.odds.model.spot cimport Spot
from wildhand.rules.shape cimport HAND_TYPE_LIMIT


# Run-outs times weights.
cdef struct DuelSums:
    double all, wins, losses
    double types[2][HAND_TYPE_LIMIT]


cdef inline int hand_count(const Spot* spot, int seat) noexcept nogil:
    return spot.seats[seat].option_count or CHOOSE[count_bits(spot.free)][spot.seats[seat].unknown]


cdef inline bint estimate_class_pairs(Task* task, Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef const Costs* costs = task.costs
    if not is_holdem_duel(spot) or spot.rules.jokers or spot.rules.wild_ids or spot.board.unknown > 2 or task.by_hand:
        return False
    if min(spot.seats[0].least_weight or 1, spot.seats[1].least_weight or 1) < 1e-100:  # or products would underflow
        return False
    if task.detail and (spot.seats[0].least_weight or 1) * (spot.seats[1].least_weight or 1) < 1e-9:
        return False  # since the corrections would drown a rare hand type
    cdef double groups[2]
    cdef double classes[2]
    cdef double flushes[2]
    cdef int seat, suit, block, lacking, hands = hand_count(spot, 0) + hand_count(spot, 1), passes = 1
    for seat in range(2):
        groups[seat] = min(0.85 + hand_count(spot, seat) / 6.5, <double>NATURAL_PAIRS)
        classes[seat] = min(2.6 * groups[seat], <double>hand_count(spot, seat))
    cdef double pairs = groups[0] * groups[1], arrays = groups[0] + groups[1], rows = 1 + 12 * (spot.board.unknown == 2)
    for suit in range(4):
        lacking = 5 - suit_length(spot.board.cards, suit)
        passes += lacking - spot.board.unknown <= 2
        for block in range(max(0, lacking - 2), spot.board.unknown + 1):
            for seat in range(2):
                flushes[seat] = classes[seat] * (1 if block >= lacking else 0.65 if block == lacking - 1 else 0.2)
            arrays += flushes[0] + flushes[1]
            pairs += flushes[0] * classes[1] + flushes[1] * (classes[0] - flushes[0])
    plan.listing, plan.counts_types, plan.scratch_size = NOTHING, True, classed_duel_size(hands)
    plan.way_cost = costs.class_pairs_start + passes * hands * costs.hand_classed + arrays * rows * costs.row_made
    plan.way_cost += pairs * (costs.class_pair + rows * costs.row_compared)
    plan.types_cost = rows * (pairs * costs.row_typed + arrays * costs.row_binned)
    return True


cdef inline void count_leads(
    const int16_t* own, const int16_t* other, const int16_t* run_outs, int entries, int* leads
) noexcept nogil:
    cdef int16_t ahead = 0, behind = 0
    cdef int entry
    for entry in range(entries):
        ahead += run_outs[entry] & -<int16_t>(own[entry] > other[entry])
        behind += run_outs[entry] & -<int16_t>(other[entry] > own[entry])
    leads[0], leads[1] = ahead, behind


cdef inline int first_block(const ClassedDuel* duel, const HandClass* own, const HandClass* other) noexcept nogil:
    """Of those that a pass counts for two classes. The pass for no suit has only the block 0."""
    return 0 if duel.suit == NO_SUIT else max(0, min(own.first_flush_block, other.first_flush_block))


cdef inline int last_block(const ClassedDuel* duel) noexcept nogil:
    return 0 if duel.suit == NO_SUIT else duel.spot.board.unknown


cdef inline void compare_classes(const ClassedDuel* duel, int entries, DuelSums* sums) noexcept nogil:
    cdef int16_t run_outs[MOST_ENTRIES]
    cdef int leads[2]
    cdef int unsuited[2]
    cdef const HandClass* own
    cdef const HandClass* other
    cdef int first, second, block
    cdef double weight, all = 0, wins = 0, losses = 0
    unsuited[0] = unsuited[1] = 0
    for first in range(duel.seats[0].class_count):
        own = &duel.seats[0].classes[first]
        for second in range(duel.seats[1].class_count):
            other = &duel.seats[1].classes[second]
            if first_block(duel, own, other) > last_block(duel):
                continue
            weight = meeting_weight(&duel.seats[0], own, &duel.seats[1], other)
            all += weight
            for block in range(first_block(duel, own, other), last_block(duel) + 1):
                count_run_outs(duel, own, other, block, run_outs)
                count_leads(own.strengths[block], other.strengths[block], run_outs, entries, leads)
                if duel.suit != NO_SUIT:
                    count_leads(own.unsuited, other.unsuited, run_outs, entries, unsuited)
                wins += weight * (leads[0] - unsuited[0])
                losses += weight * (leads[1] - unsuited[1])
    sums.all += all * (duel.suit == NO_SUIT)
    sums.wins += wins
    sums.losses += losses


cdef inline void type_class(const ClassedDuel* duel, int seat, const HandClass* own, double* types) noexcept nogil:
    """How often each entry comes beside this class, and so how often it has each type."""
    cdef const ClassedSeat* others = &duel.seats[1 - seat]
    cdef int16_t run_outs[MOST_ENTRIES]
    cdef double weights[MOST_ENTRIES]
    cdef int at, block, entry, entries = duel.rows * ROW
    cdef double weight
    for block in range(first_block(duel, own, own), last_block(duel) + 1):
        for entry in range(entries):
            weights[entry] = 0
        for at in range(others.class_count):
            weight = meeting_weight(&duel.seats[seat], own, others, &others.classes[at])
            count_run_outs(duel, own, &others.classes[at], block, run_outs)
            for entry in range(entries):
                weights[entry] += weight * run_outs[entry]
        for entry in range(entries):
            if weights[entry] and (duel.suit == NO_SUIT or own.strengths[block][entry] != own.unsuited[entry]):
                types[type_of(duel.spot, own.strengths[block][entry])] += weights[entry]
                types[type_of(duel.spot, own.unsuited[entry])] -= weights[entry] * (duel.suit != NO_SUIT)


cdef inline void sum_passes(ClassedDuel* duel, bint with_types, DuelSums* sums) noexcept nogil:
    cdef int suit, seat, at
    for suit in range(NO_SUIT, -1, -1):
        if suit != NO_SUIT and suit_length(duel.spot.board.cards, suit) + duel.spot.board.unknown < 3:
            continue
        start_pass(duel, suit)
        if duel.rows == 1:  # so that the compiler unrolls each
            compare_classes(duel, ROW, sums)
        else:
            compare_classes(duel, MOST_ENTRIES, sums)
        if with_types:
            for seat in range(2):
                for at in range(duel.seats[seat].class_count):
                    type_class(duel, seat, &duel.seats[seat].classes[at], sums.types[seat])


cdef inline avx2_copy sum_passes_avx2(ClassedDuel* duel, bint with_types, DuelSums* sums) noexcept nogil:
    sum_passes(duel, with_types, sums)


cdef inline double beyond_rounding(double weight, double total) noexcept nogil:
    """Less is only what rounding left of the corrections."""
    return weight if weight > 1e-14 * total else 0


cdef inline int64_t count_class_pairs(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    """Nothing is listed, so the weight is 1."""
    cdef ClassedDuel* duel = <ClassedDuel*>job.scratch
    cdef DuelSums sums
    cdef int seat, kind, orders = max(1, job.spot.board.unknown)
    memset(&sums, 0, sizeof(sums))
    start_classed_duel(duel, job.spot)
    if job.spot.avx2:
        sum_passes_avx2(duel, job.counts.types != NULL, &sums)
    else:
        sum_passes(duel, job.counts.types != NULL, &sums)
    cdef double total = sums.all * job.task.boards, wins = sums.wins / orders, losses = sums.losses / orders
    record_duel(
        job.counts, 0, beyond_rounding(wins, total), beyond_rounding(total - wins - losses, total),
        beyond_rounding(losses, total),
    )
    if job.counts.types != NULL:
        for seat in range(2):
            for kind in range(HAND_TYPE_LIMIT):
                job.counts.types.weights[seat][kind] += beyond_rounding(sums.types[seat][kind], total)
    return <int64_t>job.task.ways * job.task.boards
