# The plain counter, for any game: every card is listed, and every hand is ranked. Each other is tested against it.

from libc.stdint cimport int64_t

from wildhand.cards.cardset cimport CardSet, IdMask, cards_of
from wildhand.lookup.selection cimport choice_count, rule_of
from wildhand.odds.exact.planning.plan cimport SEATS_AND_BOARD, Job, Plan, Task
from wildhand.odds.model.counts cimport record_deal_with_types
from wildhand.odds.model.spot cimport Spot, plain_side_strength
from wildhand.ranking.kernels.vector_kernels cimport suits_lanes
from wildhand.rules.game cimport HIGH, MOST_PLAYERS, Rules


cdef enum:
    LOOKUPS_AMONG_MANY = 30  # A high of over seven cards tries only the fives that can be the best.


cdef inline double cost_of_plain_hand(const Task* task, int side) noexcept nogil:
    cdef const Rules* rules = task.spot.rules
    cdef int choices = 0
    if not suits_lanes(rules, side, rules.hole + rules.board):
        choices = choice_count(rule_of(rules, side), rules.hole, rules.board)
    if rules.sides[side].kind == HIGH and not rules.has_plays:
        choices = min(choices, <int>LOOKUPS_AMONG_MANY)
    return task.costs.plain_hand + choices * task.costs.plain_five


cdef inline bint estimate_plain(Task* task, Plan* plan) noexcept nogil:
    cdef int side
    plan.listing, plan.counts_types = SEATS_AND_BOARD, True
    for side in range(task.spot.rules.side_count):
        plan.way_cost += task.spot.players * cost_of_plain_hand(task, side)
    return True


cdef inline int64_t count_plainly(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    cdef const Spot* spot = job.spot
    cdef int strengths[MOST_PLAYERS]
    cdef CardSet hole, board = cards_of(hands[spot.players])
    cdef int side, seat
    for seat in range(spot.players):
        hole = cards_of(hands[seat])
        for side in range(spot.rules.side_count):
            strengths[side * spot.players + seat] = plain_side_strength(spot, side, hole, board)
    record_deal_with_types(job.counts, strengths, weight)
    return 1
