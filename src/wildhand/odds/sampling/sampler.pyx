"""The sampler of every game: deal, rank each side, record. Every path ranks the same deals, so they agree exactly."""

from libc.stdint cimport int8_t, int16_t
from libc.string cimport memset

from wildhand.cards.cardset cimport IDS, IdMask, lowest_bit
from wildhand.odds.model.counts cimport record_deal_with_types
from wildhand.odds.model.equity_sums cimport EquitySums
from wildhand.odds.model.payouts cimport pay_counts
from wildhand.odds.model.series cimport BLOCKED, SeriesSet, in_whole_pieces, record_series
from wildhand.odds.sampling.random cimport random_from
from wildhand.ranking.kernels.vector_kernels cimport suits_lanes
from wildhand.rules.game cimport BADUGI, MOST_BOARD, MOST_HOLE, MOST_PLAYERS, Rules

include "deck.pxi"
include "graph_walk.pxi"
include "dealer.pxi"
include "omaha_dealer.pxi"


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
    for seat in range(deck.ranged_count // spot.rules.hole):
        place_cards(deals, deals.holes[range_seats[seat]], 0, spot.rules.hole)
    place_cards(deals, deals.board, spot.board.known, spot.rules.board)
    for seat in range(spot.players):
        if not spot.seats[seat].option_count:
            place_cards(deals, deals.holes[seat], spot.seats[seat].known, spot.rules.hole)


include "ranking.pxi"


cdef void rank_and_record(const Spot* spot, Deals* deals, int count, bint plain, Counts* counts) noexcept nogil:
    cdef int16_t series[MOST_PLAYERS][DEALS]  # by side, then by seat
    cdef SeriesSet recorded
    cdef int strengths[MOST_PLAYERS]
    cdef const Rules* rules = spot.rules
    cdef int side, at, deal, size = rules.hole + rules.board
    cdef bint has_lanes = not plain and spot.kernels.rank_columns != NULL and size != 6
    for side in range(rules.side_count):
        if has_lanes and suits_lanes(rules, side, size):
            rank_in_lanes(spot, side, deals, series[side * spot.players])
        elif not plain and rules.has_flop:
            turn_wild_cards_into_jokers(deals, rules.wild_ids)
            rank_by_rows(spot, deals, series[0])
            break
        elif not plain and rules.sides[side].kind == BADUGI and side == rules.board == 0:
            rank_badugis(spot, deals, series[0])
        else:
            rank_plainly(spot, side, deals, count, series[side * spot.players])
    counts.deals += count
    if plain:
        for deal in range(count):
            for at in range(counts.places):
                strengths[at] = series[at][deal]
            record_deal_with_types(counts, strengths, 1)
        return
    recorded.length, recorded.live = in_whole_pieces(count), count
    recorded.blocked_alone[0] = recorded.blocked_alone[1] = 0
    for at in range(counts.places):
        recorded.places[at] = series[at]
        for deal in range(count, recorded.length):
            series[at][deal] = BLOCKED
    record_series(counts, &recorded, 1)


cdef void sample_without_ranges(const Spot* spot, Random* random, int64_t trials, Counts* counts) noexcept nogil:
    cdef Deals deals
    cdef Deck deck
    set_deck(&deck, spot, 0)
    lay_out(&deals, spot, &deck, NULL)
    while trials > 0:
        deal_unknown(&deck, random, deals.columns)
        rank_and_record(spot, &deals, <int>min(trials, <int64_t>DEALS), False, counts)
        trials -= DEALS


def sample(
    Dealer dealer, bytes state not None, int64_t trials, int64_t tries, EquitySums sums not None, bint plain=False
):
    """Add `trials` deals to `sums` and return it; fewer if the ranges clash in too many of `tries`.

    `dealer` may be None if there is no range. With `plain`, no fast path is taken.
    """
    cdef const Spot* spot = &sums.parsed.spot
    cdef Random random = random_from(state)
    cdef int column, count, ranges = 0 if dealer is None else dealer.range_count
    cdef Deals deals
    cdef Deck deck
    cdef Pool pool
    cdef Counts counts
    sums.open_counts(&counts)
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
            for column in range(deck.ranged_count):  # spare deals are ranked too
                memset(deals.columns[column] + count, deals.columns[column][0], DEALS - count)
            deal_unknown(&deck, &random, deals.columns)
            rank_and_record(spot, &deals, count, plain, &counts)
            trials -= count
        pay_counts(&sums.payouts, &counts)
    return sums
