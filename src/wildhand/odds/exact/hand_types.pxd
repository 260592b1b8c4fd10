# Counts each seat's hand types. That needs no opponent's strength, and an opponent's unknown cards change nothing.

from libc.stdint cimport int64_t, uint16_t

from wildhand.cards.cardset cimport (
    SINGLE, CardSet, IdMask, as_ranked, cards_of, count_bits, joined, lowest_bit,
)
from wildhand.lookup.boards cimport Hole, Ranker, flush_strength, non_flush_strength, row_at, set_hole_from_mask
from wildhand.lookup.slots cimport BOARD_SLOTS, CHOOSE, rank_slot
from wildhand.odds.exact.board_classes cimport (
    MOST_RESTS, NEVER_LIVE, BoardWalk, Draw, RankClass, WalkSize, draw_count, every_suit_demands, list_rank_classes,
    next_draw, next_flush_classes, rank_class_count, size_of_draw, start_walk, walk_suit,
)
from wildhand.odds.exact.known_hands cimport board_draw, demand_flushes
from wildhand.odds.exact.plan cimport Costs, Task
from wildhand.odds.model.counts cimport TypeCounts, type_of
from wildhand.odds.model.spot cimport Spot, plain_side_strength
from wildhand.rules.game cimport ACE_TO_FIVE, HIGH, Rules
from wildhand.rules.shape cimport HAND_TYPE_LIMIT


# One seat's count. Room for its rank classes follows it in memory.
cdef struct SeatTypes:
    const Spot* spot
    Hole hole  # in Omaha. Elsewhere it is empty, and the seat's cards are part of the walk's board
    int64_t boards[HAND_TYPE_LIMIT]
    const uint16_t* unsuited  # by rank slot
    uint16_t omaha_unsuited[BOARD_SLOTS]
    uint16_t rest_flushes[MOST_RESTS]
    BoardWalk walk


cdef inline bint types_go_by_classes(const Rules* rules) noexcept nogil:
    """In Omaha, only once the hole is dealt."""
    return rules.has_flop or (
        not rules.hole_plays and rules.hole + rules.board <= 7 and rules.sides[0].kind in (HIGH, ACE_TO_FIVE)
    )


cdef inline size_t types_scratch_size(const Spot* spot) noexcept nogil:
    cdef int seat, most = 0
    for seat in range(spot.players):
        most = max(most, spot.seats[seat].unknown)
    return sizeof(SeatTypes) + rank_class_count(min(7, most + spot.board.unknown)) * sizeof(RankClass)


cdef inline void join_hole(Draw* draw, const Spot* spot, IdMask hand, int unknown, Hole* hole) noexcept nogil:
    """Turn a draw of boards into that of one seat, whose hand has `unknown` cards to come."""
    if spot.rules.hole_plays:
        set_hole_from_mask(hole, hand, spot.rules.wild_ids)
        demand_flushes(draw, spot, hole, 1)
        return
    hole.bits = 0
    draw.known = joined(draw.known, as_ranked(cards_of(hand), spot.rules.wild_bits))
    draw.count += unknown
    draw.demands = every_suit_demands(5 if spot.rules.sides[0].kind == HIGH else NEVER_LIVE)


cdef inline double cost_of_seat_types(const Task* task, int seat, bint is_listed) noexcept nogil:
    """A seat that `is_listed` gets its cards before its types are counted."""
    cdef const Spot* spot = task.spot
    cdef const Costs* costs = task.costs
    cdef int wilds, unknown = 0 if is_listed else spot.seats[seat].unknown
    cdef IdMask hand = spot.seats[seat].known
    cdef double cost = costs.start
    cdef WalkSize size
    cdef Hole hole
    if not types_go_by_classes(spot.rules):
        return CHOOSE[count_bits(spot.free)][unknown] * costs.plain_hand
    cdef Draw draw = board_draw(spot, NULL)
    if count_bits(hand) + unknown < spot.rules.hole:  # the cards are not known yet, so take a suited hand for them
        hand = <IdMask>0x1100000000000
    join_hole(&draw, spot, hand, unknown, &hole)
    for wilds in range(draw_count(&draw)):
        size = size_of_draw(&draw, wilds)
        cost += size.rank_classes * costs.typed_rank_class + size.flush_classes * costs.typed_flush_class
        cost += size.rests_listed * costs.rest_listed
        cost += size.suited_sets * (costs.suited_set_omaha if spot.rules.hole_plays else costs.suited_set)
    return cost


cdef inline void type_rank_classes(SeatTypes* seat) noexcept nogil:
    cdef const Ranker* ranker = &seat.spot.rankers[0]
    cdef RankClass* classes = <RankClass*>(seat + 1)
    cdef int at, slot, count = list_rank_classes(&seat.walk, classes)
    if ranker.two_play:
        for at in range(count):
            slot = classes[at].slot
            seat.omaha_unsuited[slot] = non_flush_strength(&seat.hole, row_at(ranker, slot))
    for at in range(count):
        seat.boards[type_of(seat.spot, seat.unsuited[classes[at].slot])] += classes[at].boards * <int64_t>seat.walk.ways


cdef inline void type_flush_classes(SeatTypes* seat) noexcept nogil:
    """Move the boards on which a flush plays from the type of their rank class to that of the flush."""
    cdef const Ranker* ranker = &seat.spot.rankers[0]
    cdef const BoardWalk* walk = &seat.walk
    cdef int at, rest, flush, unsuited, best
    cdef int64_t boards, moved
    for rest in range(walk.plain_count, walk.rest_count):
        seat.rest_flushes[rest] = flush_strength(
            ranker, seat.hole.bits, walk.draw.known.bits + walk.rests[rest].cards.bits, walk.rests[rest].other_suits
        )
    for at in range(walk.suited_count):
        flush, moved = flush_strength(ranker, seat.hole.bits, walk.suited[at].bits, walk_suit(walk)), 0
        for rest in range(walk.rest_count):
            unsuited = seat.unsuited[rank_slot(walk.suited[at].tally + walk.rests[rest].cards.tally)]
            best = flush if rest < walk.plain_count else max(flush, <int>seat.rest_flushes[rest])
            boards = walk.rests[rest].boards * <int64_t>walk.ways * (best > unsuited)
            seat.boards[type_of(seat.spot, unsuited)] -= boards
            if rest < walk.plain_count:
                moved += boards
            else:
                seat.boards[type_of(seat.spot, best)] += boards
        seat.boards[type_of(seat.spot, flush)] += moved


cdef inline void type_each_hand(SeatTypes* seat, CardSet hole, IdMask free, int unknown) noexcept nogil:
    """For the orders that have no classes. The board is complete."""
    cdef CardSet card
    if unknown == 0:
        seat.boards[type_of(seat.spot, plain_side_strength(seat.spot, 0, hole, seat.spot.board.cards))] += 1
        return
    while free:
        card = SINGLE[lowest_bit(free)]
        free &= free - 1
        type_each_hand(seat, joined(hole, card), free, unknown - 1)


cdef inline void count_hand_types(
    const Spot* spot, const IdMask* hands, double weight, TypeCounts* types, SeatTypes* seat
) noexcept nogil:
    """Over all ways to complete each of `hands` and the board. `seat` is scratch."""
    cdef Draw draw, boards = board_draw(spot, hands)
    cdef int number, unknown, kind
    seat.spot = spot
    seat.unsuited = spot.rankers[0].non_flush
    if spot.rules.hole_plays:
        seat.unsuited = &seat.omaha_unsuited[0]
    for number in range(spot.players):
        draw, unknown = boards, spot.rules.hole - count_bits(hands[number])
        for kind in range(HAND_TYPE_LIMIT):
            seat.boards[kind] = 0
        if types_go_by_classes(spot.rules):
            join_hole(&draw, spot, hands[number], unknown, &seat.hole)
            start_walk(&seat.walk, &draw)
            while next_draw(&seat.walk):
                type_rank_classes(seat)
                while next_flush_classes(&seat.walk):
                    type_flush_classes(seat)
        else:
            type_each_hand(seat, cards_of(hands[number]), spot.free, unknown)
        for kind in range(HAND_TYPE_LIMIT):
            types.weights[number][kind] += weight * seat.boards[kind]
