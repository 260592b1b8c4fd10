"""The sampler of every game: deal, rank each side, settle. Every path ranks the same deals, so they agree exactly."""

from libc.stdint cimport int8_t, int16_t, uint16_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IDS, SINGLE, CardSet, IdMask, joined, lowest_bit, no_cards
from wildhand.lookup.boards cimport Hole, prefetch_row, row_of, set_hole, strength_on
from wildhand.odds.question cimport Ledger, plain_side_strength, record_series, settle
from wildhand.odds.sampling.random cimport random_from
from wildhand.odds.spot cimport has_one_winner
from wildhand.ranking.vector_kernels cimport HandFormat, hand_format, keep_qualified
from wildhand.rules.game cimport FLOP_GAME, MOST_BOARD, MOST_HOLE, MOST_PLAYERS, Rules

include "deck.pxi"
include "graph_walk.pxi"
include "dealer.pxi"


# DEALS deals. The columns of the ranges come first, then those of the unknown cards, then one for each known card.
cdef struct Deals:
    Column columns[IDS]
    const int8_t* board[MOST_BOARD]
    const int8_t* holes[MOST_PLAYERS][MOST_HOLE]
    int next_unknown, next_known  # while the cards are placed


cdef void place_cards(Deals* deals, const int8_t** places, IdMask known, int count) noexcept nogil:
    cdef int at
    for at in range(count):
        if known:
            places[at] = deals.columns[deals.next_known]
            memset(deals.columns[deals.next_known], lowest_bit(known), DEALS)
            deals.next_known += 1
            known &= known - 1
        else:
            places[at] = deals.columns[deals.next_unknown]
            deals.next_unknown += 1


cdef void lay_out(Deals* deals, const Spot* spot, const Deck* deck, const int* range_seats) noexcept nogil:
    cdef int seat
    deals.next_unknown, deals.next_known = 0, deck.ranged_count + deck.unknown_count
    for seat in range(deck.ranged_count // 2):
        place_cards(deals, deals.holes[range_seats[seat]], 0, 2)
    place_cards(deals, deals.board, spot.board.known, spot.rules.board)
    for seat in range(spot.players):
        if not spot.seats[seat].option_count:
            place_cards(deals, deals.holes[seat], spot.seats[seat].known, spot.rules.hole)


cdef inline IdMask ids_in(const int8_t* const* places, int count, int deal) noexcept nogil:
    cdef IdMask ids = 0
    cdef int at
    for at in range(count):
        ids |= <IdMask>1 << places[at][deal]
    return ids


cdef void rank_plainly(const Spot* spot, int side, const Deals* deals, int count, int16_t* series) noexcept nogil:
    """These three write a series of DEALS for each seat."""
    cdef int deal, seat
    cdef IdMask hole, board
    for deal in range(count):
        board = ids_in(&deals.board[0], spot.rules.board, deal)
        for seat in range(spot.players):
            hole = ids_in(&deals.holes[seat][0], spot.rules.hole, deal)
            series[seat * DEALS + deal] = plain_side_strength(spot, side, hole, board)


cdef void rank_in_lanes(const Spot* spot, int side, const Deals* deals, int16_t* series) noexcept nogil:
    cdef HandFormat format = hand_format(spot.tables[side], spot.rules, 7)
    cdef const int8_t* seven[7]
    cdef int at, seat, shared = spot.rules.board
    for seat in range(spot.players):
        for at in range(7):
            seven[at] = deals.board[at] if at < shared else deals.holes[seat][at - shared]
        spot.kernels.rank_columns(&format, seven, DEALS, series + seat * DEALS)
    keep_qualified(&spot.rules.sides[side], series, spot.players * DEALS)


cdef void rank_by_rows(const Spot* spot, const Deals* deals, int count, int16_t* series) noexcept nogil:
    cdef CardSet boards[DEALS]
    cdef const uint16_t* rows[DEALS]
    cdef int ids[MOST_HOLE]
    cdef int deal, seat, at, size = spot.rules.hole
    cdef bint varies
    cdef Hole hole
    for deal in range(count):
        boards[deal] = no_cards()
        for at in range(5):
            boards[deal] = joined(boards[deal], SINGLE[deals.board[at][deal]])
        rows[deal] = row_of(&spot.ranker, boards[deal])
        prefetch_row(rows[deal])
    for seat in range(spot.players):
        varies = spot.seats[seat].unknown or spot.seats[seat].option_count
        for deal in range(count):
            if varies or deal == 0:
                for at in range(size):
                    ids[at] = deals.holes[seat][at][deal]
                set_hole(&hole, ids, size)
            series[seat * DEALS + deal] = strength_on(&spot.ranker, &hole, boards[deal], rows[deal])


cdef inline bint suits_lanes(const Spot* spot, int side) noexcept nogil:
    cdef const Rules* rules = spot.rules
    if spot.kernels.rank_columns == NULL or rules.hole_plays:
        return False
    return rules.sides[side].direct and rules.hole + rules.board == 7


cdef void rank_and_settle(const Spot* spot, const Deals* deals, int count, bint plain, Counts* counts) noexcept nogil:
    cdef int16_t series[MOST_PLAYERS][DEALS]  # by side, then by seat
    cdef const int16_t* by_seat[MOST_PLAYERS]
    cdef int strengths[MOST_PLAYERS]
    cdef int side, at, deal
    for side in range(spot.rules.side_count):
        if not plain and suits_lanes(spot, side):
            rank_in_lanes(spot, side, deals, series[side * spot.players])
        elif not plain and spot.rules.family >= FLOP_GAME:
            rank_by_rows(spot, deals, count, series[0])
        else:
            rank_plainly(spot, side, deals, count, series[side * spot.players])
    counts.deals += count
    if not plain and has_one_winner(spot):
        for at in range(spot.players):
            by_seat[at] = series[at]
        record_series(counts, by_seat, count, 1)
        return
    for deal in range(count):
        for at in range(spot.rules.side_count * spot.players):
            strengths[at] = series[at][deal]
        settle(spot, counts, strengths, 1)


cdef void sample_without_ranges(const Spot* spot, Random* random, int64_t trials, Counts* counts) noexcept nogil:
    cdef Deals deals
    cdef Deck deck
    set_deck(&deck, spot, 0)
    lay_out(&deals, spot, &deck, NULL)
    while trials > 0:
        deal_unknown(&deck, random, deals.columns)
        rank_and_settle(spot, &deals, <int>min(trials, <int64_t>DEALS), False, counts)
        trials -= DEALS


def sample(
    Dealer dealer, bytes state not None, int64_t trials, int64_t tries, Ledger ledger not None, bint plain=False
):
    """Add `trials` deals to `ledger` and return it; fewer if the ranges clash in too many of `tries`.

    `dealer` may be None if there is no range. With `plain`, no fast path is taken.
    """
    cdef const Spot* spot = &ledger.question.spot
    cdef Random random = random_from(state)
    cdef int count, ranges = 0 if dealer is None else dealer.range_count
    cdef Deals deals
    cdef Deck deck
    cdef Pool pool
    pool.count, pool.tries_left = 0, tries
    set_deck(&deck, spot, ranges)
    lay_out(&deals, spot, &deck, &dealer.range_seats[0] if ranges else NULL)
    with nogil:
        while trials:
            count = <int>min(trials, <int64_t>DEALS)
            if ranges:
                count = dealer.deal(&random, &pool, deals.columns, count)
            if count == 0:
                break
            deal_unknown(&deck, &random, deals.columns)
            rank_and_settle(spot, &deals, count, plain, &ledger.counts)
            trials -= count
    return ledger
