# Counts each seat's hand types. That needs no opponent's strength, and an opponent's unknown cards change nothing.
#
# A whole hole beside a flop plays alone through the classes counter. Where any five of up to seven cards play, the
# whole hand can go by classes, as a board does. Any other hand is dealt card by card.

from libc.stdint cimport int64_t, uint16_t
from libc.string cimport memset

from wildhand.cards.cardset cimport SINGLE, CardSet, IdMask, as_ranked, cards_of, count_bits, joined, lowest_bit
from wildhand.lookup.boards cimport Ranker, flush_strength
from wildhand.lookup.slots cimport CHOOSE, rank_slot
from wildhand.odds.exact.classes.board_classes cimport (
    MOST_RESTS, NEVER_LIVE, BoardWalk, Draw, RankClass, WalkSize, draw_count, every_suit_demands, list_rank_classes,
    next_draw, next_flush_classes, rank_class_count, size_of_draw, start_walk, walk_suit,
)
from wildhand.odds.exact.classes.class_winners cimport ClassWinners
from wildhand.odds.exact.classes.known_hands cimport board_draw, cost_of_classes, count_among
from wildhand.odds.exact.planning.plan cimport Costs, Task
from wildhand.odds.model.counts cimport TypeCounts, type_of
from wildhand.odds.model.spot cimport Spot, plain_side_strength
from wildhand.pots.settle cimport SeatSet
from wildhand.rules.game cimport ACE_TO_FIVE, HIGH, Rules
from wildhand.rules.shape cimport HAND_TYPE_LIMIT


cdef enum:
    TYPE_BITS = 4
    TURNS = 4  # sums that take turns, so that one addition need not wait for the last

# The count of one seat's whole hand. Room for its rank classes follows it in memory.
cdef struct WholeHands:
    const Spot* spot
    int64_t hands[TURNS][HAND_TYPE_LIMIT]
    uint16_t rest_flushes[MOST_RESTS]
    BoardWalk walk


cdef inline bint whole_hand_has_classes(const Rules* rules) noexcept nogil:
    cdef bint is_one_heap = rules.fast_paths and not rules.has_plays and rules.hole + rules.board <= 7
    return is_one_heap and rules.sides[0].kind in (HIGH, ACE_TO_FIVE)


cdef inline size_t types_scratch_size(const Spot* spot) noexcept nogil:
    cdef int seat, most = 0
    for seat in range(spot.players):
        most = max(most, spot.seats[seat].unknown)
    cdef size_t classes = rank_class_count(min(7, most + spot.board.unknown)) * sizeof(RankClass)
    return max(sizeof(ClassWinners), sizeof(WholeHands) + classes)


cdef inline Draw whole_hand_draw(const Spot* spot, Draw draw, IdMask hand) noexcept nogil:
    """From the draw of the board."""
    draw.known = joined(draw.known, as_ranked(cards_of(hand), spot.rules.wild_bits))
    draw.count += spot.rules.hole - count_bits(hand)
    draw.demands = every_suit_demands(5 if spot.rules.sides[0].kind == HIGH else NEVER_LIVE)
    return draw


cdef inline double cost_of_seat_types(const Task* task, int seat, bint is_listed) noexcept nogil:
    """A seat that `is_listed` gets its cards before its types are counted."""
    cdef const Spot* spot = task.spot
    cdef const Costs* costs = task.costs
    cdef double cost = costs.walk
    cdef WalkSize size
    cdef Draw draw
    cdef int wilds
    if spot.rules.has_flop and (is_listed or not spot.seats[seat].unknown):
        return cost_of_classes(task, <SeatSet>1 << seat, 1)
    if not whole_hand_has_classes(spot.rules):
        return CHOOSE[count_bits(spot.free)][spot.seats[seat].unknown] * costs.plain_hand
    draw = whole_hand_draw(spot, board_draw(spot, NULL), spot.seats[seat].known)
    for wilds in range(draw_count(&draw)):
        size = size_of_draw(&draw, wilds)
        cost += size.rank_classes * costs.typed_rank_class + size.flush_classes * costs.typed_flush_class
        cost += size.rests_listed * costs.rest_listed
    return cost


cdef inline void type_rank_classes(WholeHands* whole) noexcept nogil:
    cdef const uint16_t* non_flush = whole.spot.rankers[0].non_flush
    cdef RankClass* classes = <RankClass*>(whole + 1)
    cdef int64_t ways = whole.walk.ways
    cdef int at
    for at in range(list_rank_classes(&whole.walk, classes)):
        whole.hands[at % TURNS][type_of(whole.spot, non_flush[classes[at].slot])] += ways * classes[at].boards


cdef inline void type_flush_classes(WholeHands* whole) noexcept nogil:
    """Move the hands in which a flush plays from the type of their rank class to that of the flush."""
    cdef const Spot* spot = whole.spot
    cdef const Ranker* ranker = &spot.rankers[0]
    cdef const BoardWalk* walk = &whole.walk
    cdef int at, rest, flush, unsuited, best
    cdef int64_t hands, moved, ways = walk.ways
    for rest in range(walk.plain_count, walk.rest_count):
        whole.rest_flushes[rest] = flush_strength(
            ranker, 0, walk.draw.known.bits + walk.rests[rest].cards.bits, walk.rests[rest].other_suits
        )
    for at in range(walk.suited_count):
        flush, moved = flush_strength(ranker, 0, walk.suited[at].bits, walk_suit(walk)), 0
        for rest in range(walk.rest_count):
            unsuited = ranker.non_flush[rank_slot(walk.suited[at].tally + walk.rests[rest].cards.tally)]
            best = flush if rest < walk.plain_count else max(flush, <int>whole.rest_flushes[rest])
            hands = ways * walk.rests[rest].boards * (best > unsuited)
            whole.hands[rest % TURNS][type_of(spot, unsuited)] -= hands
            if rest < walk.plain_count:
                moved += hands
            else:
                whole.hands[0][type_of(spot, best)] += hands
        whole.hands[0][type_of(spot, flush)] += moved


cdef inline void type_each_hand(WholeHands* whole, CardSet hole, IdMask free, int unknown) noexcept nogil:
    """The board is complete."""
    cdef CardSet card
    if unknown == 0:
        whole.hands[0][type_of(whole.spot, plain_side_strength(whole.spot, 0, hole, whole.spot.board.cards))] += 1
        return
    while free:
        card = SINGLE[lowest_bit(free)]
        free &= free - 1
        type_each_hand(whole, joined(hole, card), free, unknown - 1)


cdef inline void type_whole_hands(
    const Spot* spot, Draw draw, IdMask hand, double weight, double* types, WholeHands* whole
) noexcept nogil:
    cdef int turn, kind
    whole.spot = spot
    memset(whole.hands, 0, sizeof(whole.hands))
    if whole_hand_has_classes(spot.rules):
        draw = whole_hand_draw(spot, draw, hand)
        start_walk(&whole.walk, &draw)
        while next_draw(&whole.walk):
            type_rank_classes(whole)
            while next_flush_classes(&whole.walk):
                type_flush_classes(whole)
    else:
        type_each_hand(whole, cards_of(hand), spot.free, spot.rules.hole - count_bits(hand))
    for kind in range(HAND_TYPE_LIMIT):
        for turn in range(1, TURNS):
            whole.hands[0][kind] += whole.hands[turn][kind]
        types[kind] += weight * whole.hands[0][kind]


cdef inline void count_hand_types(
    const Spot* spot, const IdMask* hands, double weight, TypeCounts* types, void* scratch
) noexcept nogil:
    """Over all ways to complete each of `hands` and the board. An Omaha hand must be whole."""
    cdef ClassWinners* known = <ClassWinners*>scratch
    cdef Draw draw = board_draw(spot, hands)
    cdef int seat
    for seat in range(spot.players):
        if spot.rules.has_flop and count_bits(hands[seat]) == spot.rules.hole:
            known.spot, known.key_bits, known.low_places = spot, TYPE_BITS, 0
            known.types = &types.weights[seat][0]
            count_among(known, <SeatSet>1 << seat, hands, &draw, weight)
        else:
            type_whole_hands(spot, draw, hands[seat], weight, types.weights[seat], <WholeHands*>scratch)
