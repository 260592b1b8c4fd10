# The classes counter, for any game with a flop: every seat is listed, and the boards go by classes.
#
# Each pot is a count of its own among its seats, to which the other seats' cards are dead.

from libc.stdint cimport int64_t

from wildhand.cards.cardset cimport CardBits, IdMask, as_ranked, count_bits, jokers_in, lowest_bit, suit_ranks
from wildhand.lookup.boards cimport Hole, set_hole_from_mask
from wildhand.lookup.slots cimport CHOOSE
from wildhand.odds.exact.classes.board_classes cimport (
    NEVER_LIVE, Draw, WalkSize, cards_left, demand, draw_count, every_suit_demands, list_rank_classes, next_draw,
    next_flush_classes, size_of_draw, start_walk,
)
from wildhand.odds.exact.classes.class_winners cimport (
    ClassWinners, award, award_flush_classes, key_rank_classes, record_awards, start_awards,
)
from wildhand.odds.exact.classes.whole_boards cimport award_whole_boards
from wildhand.odds.exact.planning.plan cimport Costs, Job, Plan, Task
from wildhand.odds.model.counts cimport Counts
from wildhand.odds.model.spot cimport Seat, Spot
from wildhand.pots.settle cimport SeatSet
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
            draw.demands += demand(suit, 5 - min(most, 2))


cdef inline Draw board_draw(const Spot* spot, const IdMask* hands) noexcept nogil:
    """The boards beside the seats' `hands`, which may be NULL. Any three cards of a suit make it live."""
    cdef Draw draw
    draw.known, draw.count = as_ranked(spot.board.cards, spot.rules.wild_bits), spot.board.unknown
    draw.left, draw.demands = cards_left(spot, hands), every_suit_demands(3)
    return draw


cdef inline CardBits likely_hole(const Spot* spot, int number) noexcept nogil:
    """A seat with no known card is taken to hold two cards of a suit of its own; in hold'em, every other just one."""
    cdef const Seat* seat = &spot.seats[number]
    if seat.known:
        return as_ranked(seat.cards, spot.rules.wild_bits).bits
    return <CardBits>(3 if number % 2 == 0 or spot.rules.has_plays else 1) << 16 * (number % 4)


cdef inline int suited_pairs(CardBits hole) noexcept nogil:
    cdef int suit, pairs = 0
    for suit in range(4):
        pairs += CHOOSE[count_bits(suit_ranks(hole, suit)) + jokers_in(hole)][2]
    return pairs


cdef inline double cost_of_classes(const Task* task, SeatSet seats, int sides) noexcept nogil:
    """Of one count among these seats."""
    cdef const Spot* spot = task.spot
    cdef const Costs* costs = task.costs
    cdef Draw draw = board_draw(spot, NULL)
    cdef Hole holes[MOST_PLAYERS]
    cdef int wilds, players = 0
    cdef double cost = costs.walk, suited_set = costs.suited_set
    cdef WalkSize size
    while seats:
        holes[players].bits = likely_hole(spot, lowest_bit(seats))
        if spot.rules.has_plays:
            suited_set += suited_pairs(holes[players].bits) * costs.suited_pair
        seats &= seats - 1
        players += 1
    demand_flushes(&draw, spot, holes, players)
    cdef double pairs = players * sides * CHOOSE[spot.rules.hole][2]
    for wilds in range(draw_count(&draw)):
        size = size_of_draw(&draw, wilds)
        cost += size.rests_listed * costs.rest_listed + size.suited_sets * suited_set
        if draw.count - wilds == 5:
            cost += costs.whole_boards + pairs * costs.whole_boards_pair
            cost += size.flush_lists * (costs.bulk_award + (sides - 1) * costs.split_award)
        else:
            cost += size.rank_classes * (costs.rank_class + pairs * costs.rank_class_pair)
            cost += size.flush_lists * costs.flush_list
            cost += size.flush_classes * (costs.flush_class + (sides - 1) * costs.split_flush_class)
    return cost


cdef inline bint estimate_classes(Task* task, Plan* plan) noexcept nogil:
    cdef const Spot* spot = task.spot
    cdef int pot
    if not spot.rules.has_flop:
        return False
    plan.is_unbeatable, plan.scratch_size = not task.range_count and not task.unknown, sizeof(ClassWinners)
    for pot in range(spot.pot_count):
        plan.way_cost += cost_of_classes(task, spot.pots[pot].seats, spot.rules.side_count)
    return True


cdef inline void award_classes(ClassWinners* known) noexcept nogil:
    cdef int at, slot, key_bits = known.key_bits, count = list_rank_classes(&known.walk, known.rank_classes)
    key_rank_classes(known, count, known.listed_best, known.listed_keys)
    for at in range(count):
        slot = known.rank_classes[at].slot
        known.best[slot], known.keys[slot] = known.listed_best[at], known.listed_keys[at]
        known.boards[slot] = known.rank_classes[at].boards
    while next_flush_classes(&known.walk):
        award_flush_classes(known)
    for at in range(count):
        slot = known.rank_classes[at].slot
        award(known, key_bits, known.keys[slot], known.boards[slot])


cdef inline void count_among(
    ClassWinners* known, SeatSet seats, const IdMask* hands, Draw* draw, double weight
) noexcept nogil:
    known.players = 0
    while seats:
        known.seats[known.players] = seats & (~seats + 1)
        set_hole_from_mask(&known.holes[known.players], hands[lowest_bit(seats)], known.spot.rules.wild_ids)
        known.players += 1
        seats &= seats - 1
    demand_flushes(draw, known.spot, known.holes, known.players)
    start_walk(&known.walk, draw)
    while next_draw(&known.walk):
        start_awards(known, weight * known.walk.ways)
        if known.walk.draw.count == 5:
            award_whole_boards(known)
        else:
            award_classes(known)
        record_awards(known)


cdef inline void count_known_hands(
    Counts* counts, const IdMask* hands, double weight, ClassWinners* known
) noexcept nogil:
    """`known` is scratch."""
    cdef const Spot* spot = counts.spot
    cdef Draw draw = board_draw(spot, hands)
    cdef int pot
    known.spot, known.counts, known.types = spot, counts, NULL
    known.key_bits, known.low_places = counts.places, (1 << counts.places) - (1 << spot.players)
    for pot in range(spot.pot_count):
        known.pot = pot
        count_among(known, spot.pots[pot].seats, hands, &draw, weight)


cdef inline int64_t count_by_classes(const Job* job, const IdMask* hands, double weight) noexcept nogil:
    count_known_hands(job.counts, hands, weight, <ClassWinners*>job.scratch)
    return job.task.boards
