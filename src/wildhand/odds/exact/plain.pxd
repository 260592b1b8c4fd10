# The plain counter, for any game: every card is listed, and every hand is ranked. Each other is tested against it.

from libc.stdint cimport int64_t

from wildhand.cards.cardset cimport CardSet, IdMask, cards_of
from wildhand.lookup.slots cimport CHOOSE
from wildhand.odds.exact.planning.plan cimport SEATS_AND_BOARD, Job, Plan, Task
from wildhand.odds.model.counts cimport record_deal_with_types
from wildhand.odds.model.spot cimport Spot, plain_side_strength
from wildhand.rules.game cimport MOST_PLAYERS, Rules


cdef inline double cost_of_plain_hand(const Task* task) noexcept nogil:
    cdef const Rules* rules = task.spot.rules
    cdef double hand = task.costs.plain_hand
    if rules.hole_plays:
        hand += CHOOSE[rules.hole][rules.hole_plays] * CHOOSE[rules.board][5 - rules.hole_plays] * task.costs.plain_five
    return hand


cdef inline bint estimate_plain(Task* task, Plan* plan) noexcept nogil:
    plan.listing, plan.counts_types = SEATS_AND_BOARD, True
    plan.way_cost = task.spot.players * task.spot.rules.side_count * cost_of_plain_hand(task)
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
