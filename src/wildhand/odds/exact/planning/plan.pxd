# What every counter is given, and what it gives back.
#
# A count lists the ways to deal some of the cards, and hands each to a counter, which deals the rest. A `Plan` says
# which cards are listed, and what the count will cost.

from libc.stdint cimport int64_t

from wildhand.cards.cardset cimport IdMask
from wildhand.lookup.store cimport Matchup
from wildhand.odds.model.counts cimport Counts, TypeCounts
from wildhand.odds.model.spot cimport Spot
from wildhand.odds.model.symmetry cimport Symmetries, find_symmetries


# Nanoseconds for each unit of work. costs.py has the figures.
cdef struct Costs:
    double start, detail_start
    double range_step, way_listed, way_renamed
    double plain_hand, plain_five
    double last_card_lookup, last_card_flush, pot_place
    double matchup, next_matchup
    double walk, rank_class, rank_class_pair, rest_listed, suited_set, suited_pair, flush_class
    double split_flush_class, flush_list, whole_boards, whole_boards_pair, bulk_award, split_award
    double typed_rank_class, typed_flush_class
    double versus_rank_class, versus_flush_class, versus_hand
    double run_out_listed, series_made, strength_made, flush_made, series_merged, strength_merged
    double type_runs, series_compared, duel_strength, pot_series, pot_strength, tie
    double typed_series, typed_strength
    double class_pairs_start, hand_classed, row_made, class_pair, row_compared, row_typed, row_binned
    double sweep_start, sweep_hand_listed, sweep_board_listed, sweep_group, sweep_stray, sweep_typed_hand
    double three_start, three_board, three_hand, three_lane
    double completion, completion_scanned, scan, two_hands_start, subset_swept
    double run_out_ranked, group_ranked, run_outs_paired, run_out_lowered

# An estimate of the ways to deal the ranges, and of the steps of listing them.
cdef struct RangeSurvey:
    double ways
    double steps
    bint exact

cdef struct Task:
    const Spot* spot
    const Costs* costs
    const Matchup* matchups  # NULL until a plan needs them
    bint detail
    bint by_hand
    int range_count
    int unknown  # the seats' cards that are neither known nor a range's
    RangeSurvey ranges
    double ways  # to deal all seats
    int boards   # for each of those
    Symmetries symmetries  # none until `symmetries_of` is asked

cdef enum Listing:
    NOTHING
    SEATS
    SEATS_AND_BOARD

cdef enum:
    NO_SEAT = -1

cdef struct Counter

cdef struct Plan:
    const Counter* counter
    # A counter's estimate sets these:
    Listing listing
    int unlisted_seat   # whose cards the counter deals itself
    bint is_unbeatable  # no other counter needs to be asked
    bint is_divisible   # one way can be counted in parts
    bint counts_types   # it has every strength at hand, and so counts hand types as it goes
    bint needs_matchups
    double setup_cost, way_cost
    double types_setup_cost, types_cost  # what `counts_types` adds to each of those
    size_t prepared_size, scratch_size
    # These follow from them:
    bint is_symmetric   # of the ways that a symmetry makes alike, one is counted for all
    bint types_once     # hand types are counted once for the spot, not for each way
    double listed, cost

# The counts of all parts add up to the whole.
cdef struct Part:
    int number
    int count

# One thread's share of a count.
cdef struct Job:
    const Spot* spot
    const Task* task
    const Plan* plan
    const void* prepared  # which all threads read
    void* scratch
    bint scratch_is_new   # no earlier way has written to it
    Part part
    Counts* counts
    TypeCounts* types     # NULL unless they are asked for, and the counter does not count them

cdef struct Counter:
    const char* name
    bint ranks_whole_hands  # It takes no shortcut in ranking, and so serves rules without `fast_paths` too.
    # Returns False if the counter cannot do this task.
    bint (*estimate)(Task* task, Plan* plan) noexcept nogil
    # It is called only if the plan has a `prepared_size`.
    void (*prepare)(const Task* task, const Plan* plan, void* prepared) noexcept nogil
    # Records the deals in which the seats, and after them the board, hold `hands`. Returns their number.
    int64_t (*count)(const Job* job, const IdMask* hands, double weight) noexcept nogil


cdef inline const Symmetries* symmetries_of(Task* task) noexcept nogil:
    if not task.symmetries.count:
        find_symmetries(task.spot, &task.symmetries)
    return &task.symmetries


cdef inline bint is_holdem_duel(const Spot* spot) noexcept nogil:
    """Two seats, and one order in which any five of two hole cards and the board play."""
    return spot.players == 2 and spot.rules.has_flop and not spot.rules.has_plays and spot.rules.side_count == 1


cdef inline int random_seat(const Task* task) noexcept nogil:
    """Heads-up in hold'em: a seat with no known card that a counter may deal. A count by hand lists the first."""
    if task.spot.seats[1].unknown == 2:
        return 1
    return 0 if task.spot.seats[0].unknown == 2 and not task.by_hand else NO_SEAT
