# The counter for several boards. Each run-out of each board is ranked once, as if it were the only board.
#
# That gives all the means. What depends on the boards together follows from one question: in how many deals is the
# main pot paid only to seats of a given set? A seat scoops if that set is the seat, and gets nothing if it is the rest.

from libc.stdint cimport int64_t, uint32_t, uint64_t

from wildhand.cards.cardset cimport MOST_BOARDS, IdMask, count_bits
from wildhand.lookup.slots cimport CHOOSE
from wildhand.odds.exact.boards.disjoint cimport (
    DisjointWork, Families, Family, count_disjoint, disjoint_work, start_families,
)
from wildhand.odds.exact.planning.plan cimport Costs, Job, Plan, Task
from wildhand.odds.exact.run_outs cimport RunOutWalk, cost_of_run_outs, rank_next_run_outs, start_run_outs
from wildhand.odds.model.counts cimport AcrossBoards, Counts
from wildhand.odds.model.histogram cimport (
    Bar, Histogram, add_weight, bar_at, bar_count, free_histogram, start_histogram,
)
from wildhand.odds.model.spot cimport Spot, board_at, cards_left_for_board, run_outs_per_deal
from wildhand.odds.sampling.across_boards cimport Parts, Stretch, add_parts, clear_parts, list_paid_seats
from wildhand.odds.sampling.deck cimport DEALS
from wildhand.odds.sampling.ranking cimport record_deals
from wildhand.rules.game cimport MOST_PLAYERS


# For one way to deal the seats. The arrays are in the job's scratch.
cdef struct RunOuts:
    const Spot* spot
    int counts[MOST_BOARDS]
    uint32_t* paid[MOST_BOARDS]  # for each run-out, the seats that get a part of the main pot
    uint64_t* tables
    size_t table_length
    Families families


cdef inline DisjointWork work_of_one_set(const Spot* spot) noexcept nogil:
    cdef Family each[MOST_BOARDS]
    cdef int board
    for board in range(spot.board_count):
        each[board] = Family(board_at(spot, board).unknown, NULL)
    return disjoint_work(cards_left_for_board(spot), each, spot.board_count)


cdef inline bint estimate_boards(Task* task, Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef const Costs* costs = task.costs
    cdef DisjointWork work = work_of_one_set(spot)
    cdef double unions = 1
    cdef int board, own, run_outs = 0, sets = 2 if spot.players == 2 else 2 * spot.players
    for board in range(spot.board_count):
        own = CHOOSE[cards_left_for_board(spot)][board_at(spot, board).unknown]
        run_outs += own
        plan.way_cost += cost_of_run_outs(task, own)
        unions *= min(own, 3 * spot.players * spot.rules.side_count) / (board + 1.0)
    if task.detail:
        sets += <int>min(unions, <double>(1 << spot.players))
    plan.counts_types = True
    plan.scratch_size = (spot.board_count + 1) * <size_t>work.table_length * sizeof(uint64_t)
    plan.scratch_size += run_outs * sizeof(uint32_t)
    plan.way_cost += sets * (work.pairs_tried * costs.run_outs_paired + work.sets_lowered * costs.run_out_lowered)
    return True


cdef inline void rank_board(
    RunOuts* run_outs, int number, const IdMask* hands, Counts* counts, double weight
) noexcept nogil:
    """Records each of its run-outs, and lists who is paid."""
    cdef const Spot* spot = run_outs.spot
    cdef int count, done = 0
    cdef RunOutWalk walk
    cdef Parts parts
    start_run_outs(&walk, spot, board_at(spot, number), hands, 0)
    while done < run_outs.counts[number]:
        count = min(run_outs.counts[number] - done, <int>DEALS)
        rank_next_run_outs(&walk, count)
        clear_parts(&parts, spot.players)
        add_parts(&parts, spot, walk.series[0])
        list_paid_seats(&parts, spot.players, Stretch(0, count, 1), run_outs.paid[number] + done)
        record_deals(counts, walk.series[0], count, False, weight)
        done += count


cdef inline int64_t deals_paid_within(RunOuts* run_outs, uint32_t seats) noexcept nogil:
    """In how many no other seat gets a part, on any board."""
    cdef Families* families = &run_outs.families
    cdef const uint32_t* paid
    cdef uint64_t* table = run_outs.tables
    cdef uint64_t found
    cdef int board, at
    families.count = run_outs.spot.board_count
    for board in range(families.count):
        paid, found = run_outs.paid[board], 0
        for at in range(run_outs.counts[board]):
            table[at] = not paid[at] & ~seats
            found |= table[at]
        if not found:
            return 0
        families.each[board] = Family(board_at(run_outs.spot, board).unknown, table)
        table += run_outs.table_length
    families.spare = table
    return count_disjoint(families)


cdef inline void list_unions(const RunOuts* run_outs, Histogram* unions) noexcept nogil:
    """Its keys become each set of seats that some run-outs pay together, even run-outs that share a card."""
    cdef Histogram own, earlier
    cdef Bar bar
    cdef uint32_t one, other, limit = 1 << run_outs.spot.players
    cdef int board, at
    for board in range(run_outs.spot.board_count):
        start_histogram(&own, limit)
        for at in range(run_outs.counts[board]):
            add_weight(&own, run_outs.paid[board][at], 1)
        if board == 0:
            unions[0] = own
            continue
        earlier = unions[0]
        start_histogram(unions, limit)
        for one in range(bar_count(&own)):
            if bar_at(&own, one).weight:
                for other in range(bar_count(&earlier)):
                    bar = bar_at(&earlier, other)
                    add_weight(unions, bar.key | bar_at(&own, one).key, bar.weight)
        unions.out_of_memory |= own.out_of_memory | earlier.out_of_memory
        free_histogram(&own)
        free_histogram(&earlier)


cdef inline void record_outcomes(RunOuts* run_outs, Histogram* outcomes, double weight) noexcept nogil:
    """The deals that pay just one set of seats are those within it, less those of its subsets. Small sets go first."""
    cdef Histogram unions, exact
    cdef uint32_t place, other
    cdef Bar bar, subset
    cdef double deals
    cdef int size
    list_unions(run_outs, &unions)
    start_histogram(&exact, 1 << run_outs.spot.players)
    for size in range(1, run_outs.spot.players + 1):
        for place in range(bar_count(&unions)):
            bar = bar_at(&unions, place)
            if not bar.weight or count_bits(bar.key) != size:
                continue
            deals = deals_paid_within(run_outs, bar.key)
            for other in range(bar_count(&exact)):
                subset = bar_at(&exact, other)
                deals -= 0 if subset.key & ~bar.key else subset.weight
            add_weight(&exact, bar.key, deals)
            add_weight(outcomes, bar.key, deals * weight)
    outcomes.out_of_memory |= unions.out_of_memory | exact.out_of_memory
    free_histogram(&unions)
    free_histogram(&exact)


cdef inline void record_across(RunOuts* run_outs, AcrossBoards* across, int64_t deals, double weight) noexcept nogil:
    cdef int64_t scoops[MOST_PLAYERS]
    cdef int64_t unpaid
    cdef int seat, players = run_outs.spot.players
    for seat in range(players):
        scoops[seat] = deals_paid_within(run_outs, 1 << seat)
    for seat in range(players):
        unpaid = scoops[1 - seat] if players == 2 else deals_paid_within(run_outs, ~(<uint32_t>1 << seat))
        across.seats[seat].scoops += weight * scoops[seat]
        across.seats[seat].splits += weight * (deals - scoops[seat] - unpaid)
    if across.outcomes != NULL:
        record_outcomes(run_outs, across.outcomes, weight)


cdef inline int64_t count_on_boards(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    cdef const Spot* spot = job.spot
    cdef int64_t deals = <int64_t>run_outs_per_deal(spot)
    cdef RunOuts run_outs
    cdef int board
    start_families(&run_outs.families, cards_left_for_board(spot))
    run_outs.spot, run_outs.tables = spot, <uint64_t*>job.scratch
    run_outs.table_length = <size_t>work_of_one_set(spot).table_length
    cdef uint32_t* paid = <uint32_t*>(run_outs.tables + (spot.board_count + 1) * run_outs.table_length)
    for board in range(spot.board_count):
        run_outs.counts[board] = CHOOSE[run_outs.families.cards][board_at(spot, board).unknown]
        run_outs.paid[board] = paid
        paid += run_outs.counts[board]
        rank_board(&run_outs, board, hands, job.counts, weight * (deals // run_outs.counts[board]))
    record_across(&run_outs, job.counts.across, deals, weight * spot.board_count)
    return deals
