# Ranks a board's run-outs in order, a block at a time, with the kernels of sampling.
#
# That is also the run-outs counter, for the games whose boards have no classes: those without `has_flop`.

from libc.stdint cimport int16_t, int64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IDS, IdMask, list_bits
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.odds.exact.plain cimport cost_of_plain_hand
from wildhand.odds.exact.planning.plan cimport Job, Plan, Task
from wildhand.odds.model.spot cimport Seat, Spot
from wildhand.odds.sampling.deals cimport Deals, place_cards
from wildhand.odds.sampling.deck cimport DEALS
from wildhand.odds.sampling.ranking cimport rank_deals, record_deals, turn_wild_cards_into_jokers
from wildhand.ranking.card_groups cimport group_count
from wildhand.rules.game cimport MOST_BOARD, MOST_PLAYERS, Rules


cdef struct RunOutWalk:
    const Spot* spot
    int unknown
    int ids[IDS]                 # the cards that the seats leave
    int members[MOST_BOARD + 1]  # the next run-out, as places in `ids`
    Deals deals
    int16_t series[MOST_PLAYERS][DEALS]  # of the latest block


cdef inline double cost_of_run_outs(const Task* task, int run_outs) noexcept nogil:
    """The kernels rank whole blocks."""
    cdef const Rules* rules = task.spot.rules
    cdef int side, groups, ranked = max(run_outs, <int>DEALS)
    cdef double cost = 0
    for side in range(rules.side_count):
        groups = group_count(rules, side, rules.hole, rules.board)
        if rules.has_flop:
            cost += ranked * task.costs.run_out_ranked * rules.hole
        elif groups:
            cost += ranked * (task.costs.run_out_ranked + groups * task.costs.group_ranked)
        else:
            cost += run_outs * cost_of_plain_hand(task, side)
    return cost * task.spot.players


cdef inline void start_run_outs(
    RunOutWalk* walk, const Spot* spot, const Seat* board, const IdMask* hands, int first
) noexcept nogil:
    """From the run-out with that number."""
    cdef IdMask free = spot.free
    cdef int seat
    walk.spot, walk.unknown = spot, board.unknown
    walk.deals.next_unknown, walk.deals.next_known = 0, board.unknown
    place_cards(&walk.deals, walk.deals.board, board.known, spot.rules.board)
    for seat in range(spot.players):
        place_cards(&walk.deals, walk.deals.holes[seat], hands[seat], spot.rules.hole)
        free &= ~hands[seat]
    list_bits(free, walk.ids)
    walk.members[0] = 0
    combination_at(first, board.unknown, walk.members)


cdef inline void rank_next_run_outs(RunOutWalk* walk, int count) noexcept nogil:
    """At most DEALS. Spare deals are ranked too, so they repeat the first."""
    cdef int at, deal
    for deal in range(count):
        for at in range(walk.unknown):
            walk.deals.columns[at][deal] = walk.ids[walk.members[at]]
        next_combination(walk.unknown, walk.members)
    for at in range(walk.unknown):
        memset(walk.deals.columns[at] + count, walk.deals.columns[at][0], DEALS - count)
    turn_wild_cards_into_jokers(&walk.deals, walk.spot.rules.wild_ids)
    rank_deals(walk.spot, &walk.deals, count, False, walk.series[0])


cdef inline bint estimate_run_outs(Task* task, Plan* plan) noexcept nogil:
    if task.spot.rules.has_flop or not task.spot.board.unknown:
        return False
    plan.counts_types = plan.is_divisible = True
    plan.way_cost = cost_of_run_outs(task, task.boards)
    return True


cdef inline int64_t count_by_run_outs(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    cdef int first = <int>(<int64_t>job.task.boards * job.part.number // job.part.count)
    cdef int stop = <int>(<int64_t>job.task.boards * (job.part.number + 1) // job.part.count)
    cdef int count, done = first
    cdef RunOutWalk walk
    start_run_outs(&walk, job.spot, &job.spot.board, hands, first)
    while done < stop:
        count = min(stop - done, <int>DEALS)
        rank_next_run_outs(&walk, count)
        record_deals(job.counts, walk.series[0], count, False, weight)
        done += count
    return stop - first
