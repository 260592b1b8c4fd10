# Ranks one side of DEALS deals: plainly, or by one of three fast paths.

from libc.stdint cimport int16_t, uint16_t

from wildhand.cards.cardset cimport JOKER, SINGLE, CardSet, joined, no_cards
from wildhand.lookup.boards cimport Hole, non_flush_strength, prefetch_row, row_at, set_hole, strength_on
from wildhand.lookup.slots cimport rank_slot
from wildhand.odds.question cimport plain_side_strength
from wildhand.ranking.vector_kernels cimport HandFormat, hand_format, keep_qualified, next_unranked


cdef inline CardSet cards_in(const int8_t* const* places, int count, int deal) noexcept nogil:
    cdef CardSet cards = no_cards()
    cdef int at
    for at in range(count):
        cards = joined(cards, SINGLE[places[at][deal]])
    return cards


cdef inline int rank_one(const Spot* spot, int side, const Deals* deals, int seat, int deal) noexcept nogil:
    cdef CardSet hole = cards_in(&deals.holes[seat][0], spot.rules.hole, deal)
    return plain_side_strength(spot, side, hole, cards_in(&deals.board[0], spot.rules.board, deal))


cdef void rank_plainly(const Spot* spot, int side, const Deals* deals, int count, int16_t* series) noexcept nogil:
    """This and those below write a series of DEALS for each seat."""
    cdef int deal, seat
    for seat in range(spot.players):
        for deal in range(count):
            series[seat * DEALS + deal] = rank_one(spot, side, deals, seat, deal)


cdef void rank_in_lanes(const Spot* spot, int side, const Deals* deals, int16_t* series) noexcept nogil:
    cdef int at, seat, shared = spot.rules.board, size = shared + spot.rules.hole
    cdef HandFormat format = hand_format(spot.tables[side], spot.rules, side, size)
    cdef const int8_t* columns[7]
    cdef int16_t* own
    for seat in range(spot.players):
        own = series + seat * DEALS
        for at in range(size):
            columns[at] = deals.board[at] if at < shared else deals.holes[seat][at - shared]
        spot.kernels.rank_columns(&format, columns, DEALS, own)
        at = <int>next_unranked(own, 0, DEALS) if format.has_wild_cards else <int>DEALS
        while at < DEALS:
            own[at] = rank_one(spot, side, deals, seat, at)
            at = <int>next_unranked(own, at + 1, DEALS)
    keep_qualified(&spot.rules.sides[side], series, spot.players * DEALS)


cdef void rank_badugis(const Spot* spot, const Deals* deals, int16_t* series) noexcept nogil:
    """Which subsets of the four cards count is found for all deals together. Wild cards take the plain path."""
    cdef uint16_t ranks[4][DEALS]
    cdef uint16_t subsets[16][DEALS]  # the ranks of each; zero if two of its cards clash
    cdef uint16_t clashes[4][DEALS]   # a bit for each earlier card of the same rank or suit
    cdef const uint16_t* table = &spot.tables[0].flush[0]
    cdef const int8_t* own
    cdef const int8_t* other
    cdef IdMask wild = spot.rules.wild_ids | <IdMask>3 << JOKER
    cdef int seat, card, earlier, subset, deal, best
    cdef int8_t differ
    cdef IdMask any_wild
    for seat in range(spot.players):
        for card in range(4):
            own = deals.holes[seat][card]
            for deal in range(DEALS):
                subsets[1 << card][deal] = ranks[card][deal] = 1 << (own[deal] >> 2)
                clashes[card][deal] = 0
            for earlier in range(card):
                other = deals.holes[seat][earlier]
                for deal in range(DEALS):
                    differ = own[deal] ^ other[deal]
                    clashes[card][deal] |= ((differ & 3 == 0) | (differ < 4)) << earlier
            for subset in range(1, 1 << card):
                for deal in range(DEALS):
                    subsets[subset | 1 << card][deal] = (subsets[subset][deal] | ranks[card][deal]) & -<uint16_t>(
                        (clashes[card][deal] & subset == 0) & (subsets[subset][deal] != 0)
                    )
        for deal in range(DEALS):
            best = any_wild = 0
            for subset in range(1, 16):
                best = max(best, <int>table[subsets[subset][deal]])
            for card in range(4):
                any_wild |= wild >> deals.holes[seat][card][deal]
            series[seat * DEALS + deal] = rank_one(spot, 0, deals, seat, deal) if any_wild & 1 else best


cdef void rank_by_rows(const Spot* spot, const Deals* deals, int count, int16_t* series) noexcept nogil:
    """Both sides at once, since they share the pairs of ranks."""
    cdef CardSet boards[DEALS]
    cdef int slots[DEALS]
    cdef int ids[MOST_HOLE]
    cdef int deal, seat, at, size = spot.rules.hole
    cdef bint varies, split = spot.rules.side_count > 1
    cdef int16_t* lows = series + spot.players * DEALS
    cdef Hole hole
    for deal in range(count):
        boards[deal] = cards_in(&deals.board[0], 5, deal)
        slots[deal] = rank_slot(boards[deal].tally)
        prefetch_row(row_at(&spot.ranker, slots[deal]))
        if split:
            prefetch_row(row_at(&spot.low_ranker, slots[deal]))
    for seat in range(spot.players):
        varies = spot.seats[seat].unknown or spot.seats[seat].option_count
        for deal in range(count):
            if varies or deal == 0:
                for at in range(size):
                    ids[at] = deals.holes[seat][at][deal]
                set_hole(&hole, ids, size)
            at = seat * DEALS + deal
            series[at] = strength_on(&spot.ranker, &hole, boards[deal], row_at(&spot.ranker, slots[deal]))
            if split:
                lows[at] = non_flush_strength(&hole, row_at(&spot.low_ranker, slots[deal]))
        if split:
            keep_qualified(&spot.rules.sides[1], lows + seat * DEALS, count)
