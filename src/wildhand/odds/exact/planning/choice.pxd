# Chooses the counter: each that can do a task estimates its cost, and the cheapest runs.
#
# No choice reads a clock, so a spot is counted alike, and its sums round alike, on every machine.

from libc.math cimport INFINITY

from wildhand.lookup.slots cimport CHOOSE
from wildhand.odds.exact.hand_types cimport cost_of_seat_types, types_scratch_size
from wildhand.odds.exact.planning.deal_search cimport survey_ranges
from wildhand.odds.exact.planning.plan cimport (
    NOTHING, NO_SEAT, SEATS, SEATS_AND_BOARD, Costs, Counter, Plan, Task, symmetries_of,
)
from wildhand.odds.model.spot cimport Spot, boards_per_deal, cards_left_for_board, unknown_ways


cdef enum:
    SURVEY_PROBES = 400  # enough to tell a count of seconds from one of minutes
    LEAST_SYMMETRIC_COST = 500  # of one way; below it, testing for symmetry takes longer than counting


cdef inline void start_task(Task* task, const Spot* spot, const Costs* costs, bint detail, bint by_hand) noexcept nogil:
    cdef int seat
    task.spot, task.costs, task.detail, task.by_hand = spot, costs, detail, by_hand
    task.matchups, task.range_count, task.unknown, task.symmetries.count = NULL, 0, 0, 0
    for seat in range(spot.players):
        task.range_count += spot.seats[seat].option_count > 0
        task.unknown += spot.seats[seat].unknown
    task.ranges = survey_ranges(spot, SURVEY_PROBES)
    task.ways = task.ranges.ways * unknown_ways(spot) if task.unknown else task.ranges.ways
    task.boards = boards_per_deal(spot)


cdef inline double ways_listed(const Task* task, const Plan* plan) noexcept nogil:
    if plan.listing == NOTHING:
        return 1
    if plan.listing == SEATS_AND_BOARD:
        return task.ways * task.boards
    if plan.unlisted_seat == NO_SEAT:
        return task.ways
    cdef int unknown = task.spot.seats[plan.unlisted_seat].unknown
    return task.ways / CHOOSE[cards_left_for_board(task.spot) + unknown][unknown]


cdef inline double share_counted(const Task* task, const Plan* plan, int symmetries) noexcept nogil:
    """Of the ways listed. One that a symmetry leaves as it is stands for fewer; more cards make that rarer."""
    cdef int _, cards = task.unknown + task.range_count * task.spot.rules.hole
    cdef double unchanged = 0.5
    if plan.unlisted_seat != NO_SEAT:
        cards -= task.spot.seats[plan.unlisted_seat].unknown
    for _ in range(cards):
        unchanged *= 0.45
    return (1 + (symmetries - 1) * unchanged) / symmetries


cdef inline void plan_hand_types(const Task* task, Plan* plan) noexcept nogil:
    """Only a range makes one seat's types depend on the others' cards. An Omaha hand must be dealt to have classes."""
    cdef const Spot* spot = task.spot
    cdef double cost = 0
    cdef int seat
    plan.setup_cost += task.costs.detail_start
    if not task.range_count and spot.board_count == 1 and plan.listing != SEATS_AND_BOARD:
        plan.types_once = not spot.rules.board or (spot.rules.has_flop and not spot.rules.has_plays)
    if plan.counts_types and not plan.types_once:
        plan.setup_cost += plan.types_setup_cost
        plan.way_cost += plan.types_cost
        return
    for seat in range(spot.players):
        cost += cost_of_seat_types(task, seat, not plan.types_once and seat != plan.unlisted_seat)
    plan.counts_types, plan.scratch_size = False, max(plan.scratch_size, types_scratch_size(spot))
    if plan.types_once:
        plan.setup_cost += cost
    else:
        plan.way_cost += cost


cdef inline bint make_plan(Task* task, const Counter* counter, Plan* plan) noexcept nogil:
    """Returns False if the counter cannot do the task."""
    cdef const Costs* costs = task.costs
    cdef int symmetries = 1
    plan.counter, plan.listing, plan.unlisted_seat = counter, SEATS, NO_SEAT
    plan.is_unbeatable = plan.is_divisible = plan.counts_types = plan.needs_matchups = plan.types_once = False
    plan.setup_cost = plan.way_cost = plan.types_setup_cost = plan.types_cost = 0
    plan.prepared_size = plan.scratch_size = 0
    if not (task.spot.rules.fast_paths or counter.ranks_whole_hands) or not counter.estimate(task, plan):
        return False
    if task.detail:
        plan_hand_types(task, plan)
    plan.listed = ways_listed(task, plan)
    if plan.listing == SEATS and plan.listed > 1 and plan.way_cost > LEAST_SYMMETRIC_COST:
        symmetries = symmetries_of(task).count
    plan.is_symmetric = symmetries > 1
    plan.cost = costs.start + plan.setup_cost + plan.listed * costs.way_listed
    if plan.is_symmetric:
        plan.cost += plan.listed * (costs.way_renamed + plan.way_cost * share_counted(task, plan, symmetries))
    else:
        plan.cost += plan.listed * plan.way_cost
    if plan.listing != NOTHING:
        plan.cost += task.ranges.steps * costs.range_step
    return True


cdef inline bint choose_among(Task* task, const Counter* counters, int count, Plan* best) noexcept nogil:
    """Returns False if none of them can do the task."""
    cdef Plan plan
    cdef int at
    best.cost = INFINITY
    for at in range(count):
        if make_plan(task, &counters[at], &plan) and (plan.cost < best.cost or plan.is_unbeatable):
            best[0] = plan
            if plan.is_unbeatable:
                break
    return best.cost < INFINITY
