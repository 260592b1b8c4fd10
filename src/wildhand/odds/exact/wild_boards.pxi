# Known hands in a game with a flop that is split, or has wild cards.

from wildhand.cards.cardset cimport JOKER, SINGLE, as_ranked, id_of_bit, jokers_in, list_ids, naturals_in
from wildhand.lookup.boards cimport non_flush_strength, row_at, set_hole
from wildhand.lookup.slots cimport rank_slot
from wildhand.odds.exact.board_classes cimport FlushClasses, list_rank_classes, next_flush_classes, start_flush_classes
from wildhand.odds.exact.known_hands cimport demands_of
from wildhand.rules.game cimport MOST_HOLE


cdef inline void settle_class(
    const Spot* spot, const Hole* holes, const int* flushes, int slot, Counts* counts, double weight
) noexcept nogil:
    cdef int strengths[MOST_PLAYERS]
    cdef int seat, low
    for seat in range(spot.players):
        strengths[seat] = max(flushes[seat], non_flush_strength(&holes[seat], row_at(&spot.ranker, slot)))
        low = non_flush_strength(&holes[seat], row_at(&spot.low_ranker, slot))
        strengths[spot.players + seat] = low * (low >= spot.rules.sides[1].least)
    settle(spot, counts, strengths, weight)


cdef void count_split_hands(
    const Spot* spot, const Hole* holes, Draw* draw, Counts* counts, double weight, KnownScratch* scratch
) noexcept nogil:
    """As `count_known_hands`. A low depends on the ranks alone, so the classes of the high serve both."""
    cdef FlushClasses* classes = &scratch.flushes
    cdef int flushes[MOST_PLAYERS]
    cdef int at, rest, slot, seat, rank_count = list_rank_classes(draw, scratch.ranks)
    cdef CardSet board
    draw.demands = demands_of(&spot.ranker, holes, spot.players)
    start_flush_classes(classes)
    for at in range(rank_count):
        scratch.boards[scratch.ranks[at].slot] = scratch.ranks[at].boards
    while next_flush_classes(draw, classes):
        for at in range(classes.suited_count):
            for rest in range(classes.rest_count):
                board = joined(classes.suited[at], classes.rests[rest].cards)
                for seat in range(spot.players if rest == 0 or rest >= classes.plain_count else 0):
                    flushes[seat] = flush_strength(
                        &spot.ranker, holes[seat].bits, board.bits,
                        8 << 4 * classes.suit | classes.rests[rest].other_suits,
                    )
                slot = rank_slot(board.tally)
                settle_class(spot, holes, flushes, slot, counts, weight * classes.rests[rest].boards)
                scratch.boards[slot] -= classes.rests[rest].boards
    memset(flushes, 0, sizeof(flushes))
    for at in range(rank_count):
        slot = scratch.ranks[at].slot
        if scratch.boards[slot]:
            settle_class(spot, holes, flushes, slot, counts, weight * scratch.boards[slot])


cdef void count_each_board(
    const Spot* spot, const CardSet* holes, CardSet board, CardBits free, int missing, Counts* counts, double weight
) noexcept nogil:
    cdef int strengths[MOST_PLAYERS]
    cdef int side, seat
    cdef CardSet card
    if missing == 0:
        for side in range(spot.rules.side_count):
            for seat in range(spot.players):
                strengths[side * spot.players + seat] = plain_side_strength(spot, side, holes[seat], board)
        settle(spot, counts, strengths, weight)
    while missing and free:
        card = SINGLE[id_of_bit(lowest_bit(free))]
        free &= free - 1
        count_each_board(spot, holes, joined(board, card), free, missing - 1, counts, weight)


@cython.final
cdef class WildCounter(Counter):
    """For any game with a flop. Wild cards are alike, so boards go by how many they have.

    Where that gives no hand more than two, the tables serve and the boards go by classes. The others are few.
    """

    def __cinit__(self, ParsedSpot parsed):
        self.scratch_size = sizeof(KnownScratch)

    cdef int64_t count(self, const IdMask* hands, Counts* counts, double weight, void* scratch) noexcept nogil:
        cdef const Spot* spot = self.spot
        cdef Hole holes[MOST_PLAYERS]
        cdef CardSet cards[MOST_PLAYERS]
        cdef int ids[MOST_HOLE]
        cdef CardBits free = free_beside(spot, hands), wild_bits = spot.rules.wild_bits
        cdef int seat, size, drawn, wilds = jokers_in(free) + count_bits(free & wild_bits), held = 0
        cdef double times
        cdef Draw draw
        for seat in range(spot.players):
            cards[seat] = as_ranked(cards_of(hands[seat]), wild_bits)
            size = list_ids(cards[seat].bits, ids) - max(0, jokers_in(cards[seat].bits) - 2)  # only two can play
            set_hole(&holes[seat], ids, size)
            held = max(held, jokers_in(holes[seat].bits))
        draw.board, draw.free = as_ranked(spot.board.cards, wild_bits), naturals_in(free) & ~wild_bits
        for drawn in range(min(wilds, spot.board.unknown) + 1):
            draw.count, times = spot.board.unknown - drawn, weight * CHOOSE[wilds][drawn]
            if held + jokers_in(draw.board.bits) > 2:
                count_each_board(spot, cards, draw.board, draw.free, draw.count, counts, times)
            elif spot.rules.side_count > 1:
                count_split_hands(spot, holes, &draw, counts, times, <KnownScratch*>scratch)
            else:
                count_known_hands(&spot.ranker, holes, &draw, counts, times, <KnownScratch*>scratch)
            draw.board = joined(draw.board, SINGLE[JOKER])
        return self.boards
