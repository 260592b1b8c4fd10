# The two-hands counter: heads-up without a board, in one order, with up to four unknown cards each.
#
# Both seats' completions pass from the weakest. Those of the second that share no card with one of the first are
# counted by inclusion and exclusion, from how many of those that have passed hold each subset of its cards.

from libc.stdint cimport int64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IdMask, count_bits, lowest_bit
from wildhand.lookup.slots cimport CHOOSE
from wildhand.odds.exact.no_board.completions cimport (
    Completions, completion_count, completion_mask, completions_size, list_completions,
)
from wildhand.odds.exact.planning.plan cimport NOTHING, Job, Plan, Task
from wildhand.odds.model.counts cimport record_duel
from wildhand.odds.model.spot cimport Spot
from wildhand.rules.shape cimport TOP_STRENGTH


cdef enum:
    MOST_DRAWN = 4

# Numbers the sets of free cards that two completions can share, the smallest first.
cdef struct Subsets:
    int most_cards
    int starts[MOST_DRAWN + 2]  # by size, and then their number
    # Those of one completion:
    int numbers[1 << MOST_DRAWN]
    int sizes[1 << MOST_DRAWN]


cdef inline int start_subsets(Subsets* subsets, const Spot* spot) noexcept nogil:
    """Returns how many there are."""
    cdef int size
    subsets.most_cards, subsets.starts[0] = min(spot.seats[0].unknown, spot.seats[1].unknown), 0
    for size in range(subsets.most_cards + 1):
        subsets.starts[size + 1] = subsets.starts[size] + CHOOSE[count_bits(spot.free)][size]
    return subsets.starts[subsets.most_cards + 1]


cdef inline bint estimate_two_hands(Task* task, Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef Subsets subsets
    if spot.rules.board or spot.players * spot.rules.side_count > 2:
        return False
    if max(spot.seats[0].unknown, spot.seats[1].unknown) > MOST_DRAWN:
        return False
    cdef int both = completion_count(spot, 0) + completion_count(spot, 1), subset_count = start_subsets(&subsets, spot)
    plan.listing = NOTHING
    plan.scratch_size = completions_size(spot, 0) + completions_size(spot, 1)
    plan.scratch_size += (both + 2 * subset_count + TOP_STRENGTH + 2) * sizeof(int)
    plan.way_cost = task.costs.two_hands_start
    plan.way_cost += both * (task.costs.completion + (1 << subsets.most_cards) * task.costs.subset_swept)
    return True


cdef inline int list_shared(Subsets* subsets, IdMask mask) noexcept nogil:
    """Those of one completion. Each card in turn extends the subsets of the cards before it."""
    cdef int at, card, size, known, count = 1
    subsets.numbers[0] = subsets.sizes[0] = 0
    while mask:
        card, known = lowest_bit(mask), count
        mask &= mask - 1
        for at in range(known):
            size = subsets.sizes[at] + 1
            if size <= subsets.most_cards:
                subsets.numbers[count] = (
                    subsets.numbers[at] + CHOOSE[card][size] + subsets.starts[size] - subsets.starts[size - 1]
                )
                subsets.sizes[count] = size
                count += 1
    return count


cdef inline void sort_completions(const Completions* hands, int* order, int* places) noexcept nogil:
    """Their numbers from the weakest, by a counting sort. `places` is scratch."""
    cdef int at
    memset(places, 0, (TOP_STRENGTH + 2) * sizeof(int))
    for at in range(hands.count):
        places[hands.strengths[0][at] + 1] += 1
    for at in range(TOP_STRENGTH):
        places[at + 1] += places[at]
    for at in range(hands.count):
        order[places[hands.strengths[0][at]]] = at
        places[hands.strengths[0][at]] += 1


cdef inline int64_t count_two_hands(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    """Nothing is listed, so the weight is 1."""
    cdef const Spot* spot = job.spot
    cdef Completions* first = <Completions*>job.scratch
    cdef Completions* second = <Completions*>(<char*>first + completions_size(spot, 0))
    list_completions(first, spot, 0)
    list_completions(second, spot, 1)
    cdef int* owns = <int*>(<char*>second + completions_size(spot, 1))
    cdef int* others = owns + first.count
    cdef int* passed = others + second.count  # [subset][weaker, no stronger], signed by the subset's size
    cdef Subsets subsets
    cdef int reached[2]
    cdef int64_t sums[2]
    cdef int at, own, other, ties
    sort_completions(first, owns, passed)
    sort_completions(second, others, passed)
    memset(passed, 0, 2 * start_subsets(&subsets, spot) * sizeof(int))
    reached[0] = reached[1] = sums[0] = sums[1] = 0
    for own in range(first.count):
        for ties in range(2):
            while reached[ties] < second.count:
                other = others[reached[ties]]
                if second.strengths[0][other] >= first.strengths[0][owns[own]] + ties:
                    break
                for at in range(list_shared(&subsets, completion_mask(second, other))):
                    passed[2 * subsets.numbers[at] + ties] += 1 - 2 * (subsets.sizes[at] & 1)
                reached[ties] += 1
        for at in range(list_shared(&subsets, completion_mask(first, owns[own]))):
            sums[0] += passed[2 * subsets.numbers[at]]
            sums[1] += passed[2 * subsets.numbers[at] + 1]
    cdef int64_t deals = <int64_t>first.count * CHOOSE[count_bits(spot.free) - first.size][second.size]
    record_duel(job.counts, 0, sums[0], sums[1] - sums[0], deals - sums[1])
    return deals
