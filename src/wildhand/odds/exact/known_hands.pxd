# The classes counter, for any game with a flop: every seat is listed, and the boards go by classes.
#
# Each pot is a count of its own among its seats, to which the other seats' cards are dead.

from libc.stdint cimport int64_t, uint16_t, uint32_t

from wildhand.cards.cardset cimport IdMask, as_ranked, count_bits, jokers_in, lowest_bit, suit_ranks
from wildhand.lookup.boards cimport Hole, non_flush_strength, row_at, set_hole_from_mask
from wildhand.lookup.slots cimport CHOOSE
from wildhand.odds.exact.board_classes cimport (
    NEVER_LIVE, Draw, WalkSize, cards_left, demand, draw_count, every_suit_demands, list_rank_classes, next_draw,
    next_flush_classes, size_of_draw, start_walk,
)
from wildhand.odds.exact.class_winners cimport ClassWinners, award, award_flush_classes, record_awards, start_awards
from wildhand.odds.exact.plan cimport Costs, Job, Plan, Task
from wildhand.odds.exact.whole_boards cimport award_whole_boards
from wildhand.odds.model.counts cimport Counts
from wildhand.odds.model.spot cimport Spot
from wildhand.pots.settle cimport Lead, SeatSet, challenged
from wildhand.rules.game cimport MOST_PLAYERS


cdef inline void demand_flushes(Draw* draw, const Spot* spot, const Hole* holes, int players) noexcept nogil:
    """Make a suit live where it gives one of these holes a flush."""
    cdef int suit, seat, most
    draw.demands = 0
    for suit in range(4):
        most = 0
        for seat in range(players):
            most = max(most, count_bits(suit_ranks(holes[seat].bits, suit)) + jokers_in(holes[seat].bits))
        if spot.rankers[0].two_play:
            draw.demands += demand(suit, 3 if most >= 2 else NEVER_LIVE)
        else:
            draw.demands += demand(suit, 5 - most)


cdef inline Draw board_draw(const Spot* spot, const IdMask* hands) noexcept nogil:
    """The boards beside the seats' `hands`, which may be NULL. Any three cards of a suit make it live."""
    cdef Draw draw
    draw.known, draw.count = as_ranked(spot.board.cards, spot.rules.wild_bits), spot.board.unknown
    draw.left, draw.demands = cards_left(spot, hands), every_suit_demands(3)
    return draw


cdef inline double cost_of_pots(const Task* task, const Draw* draw, int wilds) noexcept nogil:
    """The estimate for one draw, with the flushes of all seats standing for those of each pot's."""
    cdef const Spot* spot = task.spot
    cdef const Costs* costs = task.costs
    cdef WalkSize size = size_of_draw(draw, wilds)
    cdef bint is_split = spot.rules.side_count > 1
    cdef double each_pot, each_seat, pairs = spot.rules.side_count * CHOOSE[spot.rules.hole][2]
    cdef int pot, seats = 0
    for pot in range(spot.pot_count):
        seats += count_bits(spot.pots[pot].seats)
    if draw.count - wilds == 5:
        each_pot = costs.whole_boards + is_split * costs.whole_boards_split
        each_seat = pairs * costs.whole_boards_pair
    else:
        each_pot = size.rank_classes * costs.rank_class
        each_pot += size.flush_classes * (costs.split_flush_class if is_split else costs.flush_class)
        each_seat = size.rank_classes * pairs * costs.rank_class_pair
    each_pot += size.rests_listed * costs.rest_listed
    each_seat += size.suited_sets * (costs.suited_set_omaha if spot.rules.hole_plays else costs.suited_set)
    return spot.pot_count * each_pot + seats * each_seat


cdef inline bint estimate_classes(Task* task, Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef Hole holes[MOST_PLAYERS]
    cdef int seat, wilds
    if not spot.rules.has_flop:
        return False
    cdef Draw draw = board_draw(spot, NULL)
    plan.is_unbeatable, plan.scratch_size = not task.range_count and not task.unknown, sizeof(ClassWinners)
    if plan.is_unbeatable:
        for seat in range(spot.players):
            holes[seat].bits = as_ranked(spot.seats[seat].cards, spot.rules.wild_bits).bits
        demand_flushes(&draw, spot, holes, spot.players)
    else:
        draw.demands -= demand(0, 7) + demand(1, 7) + demand(2, 7)  # a guess: three suits need a fourth card
    plan.way_cost = task.costs.start
    for wilds in range(draw_count(&draw)):
        plan.way_cost += cost_of_pots(task, &draw, wilds)
    return True


cdef inline Lead lead_by_ranks(const ClassWinners* known, int side, int slot) noexcept nogil:
    cdef const uint16_t* row = row_at(&known.spot.rankers[side], slot)
    cdef Lead lead = Lead(known.spot.rules.sides[side].least, 0)
    cdef int at
    for at in range(known.players):
        lead = challenged(lead, non_flush_strength(&known.holes[at], row), known.seats[at])
    return lead


cdef inline void award_classes(ClassWinners* known) noexcept nogil:
    cdef int at, slot, places = known.counts.places, count = list_rank_classes(&known.walk, known.rank_classes)
    cdef Lead high
    for at in range(count):
        slot = known.rank_classes[at].slot
        high = lead_by_ranks(known, 0, slot)
        if known.low_places:
            high.seats |= lead_by_ranks(known, 1, slot).seats << known.spot.players
        known.best[slot], known.winners[slot] = high.strength, <uint32_t>high.seats
        known.boards[slot] = known.rank_classes[at].boards
    while next_flush_classes(&known.walk):
        award_flush_classes(known)
    for at in range(count):
        slot = known.rank_classes[at].slot
        award(known, places, known.winners[slot], known.boards[slot])


cdef inline void seat_pot(ClassWinners* known, int pot, const IdMask* hands) noexcept nogil:
    cdef SeatSet seats = known.spot.pots[pot].seats
    known.pot, known.players = pot, 0
    while seats:
        known.seats[known.players] = seats & (~seats + 1)
        set_hole_from_mask(&known.holes[known.players], hands[lowest_bit(seats)], known.spot.rules.wild_ids)
        known.players += 1
        seats &= seats - 1


cdef inline void count_known_hands(
    Counts* counts, const IdMask* hands, double weight, ClassWinners* known
) noexcept nogil:
    """`known` is scratch."""
    cdef const Spot* spot = counts.spot
    cdef Draw draw = board_draw(spot, hands)
    cdef int pot
    known.spot, known.counts, known.low_places = spot, counts, (1 << counts.places) - (1 << spot.players)
    for pot in range(spot.pot_count):
        seat_pot(known, pot, hands)
        demand_flushes(&draw, spot, known.holes, known.players)
        start_walk(&known.walk, &draw)
        while next_draw(&known.walk):
            start_awards(known, weight * known.walk.ways)
            if known.walk.draw.count == 5:
                award_whole_boards(known)
            else:
                award_classes(known)
            record_awards(known)


cdef inline int64_t count_by_classes(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    count_known_hands(job.counts, hands, weight, <ClassWinners*>job.scratch)
    return job.task.boards
