"""The sampler of every game: deal, rank each side, record. Every path ranks the same deals, so they agree exactly."""

from libc.stdint cimport int16_t
from libc.string cimport memset

from wildhand.odds.model.equity_sums cimport EquitySums
from wildhand.odds.model.payouts cimport pay_counts
from wildhand.odds.model.spread cimport Spread
from wildhand.odds.sampling.across_boards cimport Parts, Stretch, add_parts, clear_parts, record_parts, record_spread
from wildhand.odds.sampling.deals cimport Deals, choose_board, lay_out
from wildhand.odds.sampling.deck cimport DEALS, Deck, deal_unknown, set_deck
from wildhand.odds.sampling.random cimport random_from
from wildhand.odds.sampling.ranking cimport rank_deals, record_deals, turn_wild_cards_into_jokers
from wildhand.rules.game cimport MOST_PLAYERS

include "dealers/graph_walk.pxi"
include "dealers/dealer.pxi"
include "dealers/list_dealer.pxi"
include "dealers/omaha_dealer.pxi"
include "dealers/turn_dealer.pxi"
include "dealers/draw_dealer.pxi"
include "shared_deals.pxi"


cdef void rank_and_record(const Spot* spot, Deals* deals, int count, bint plain, Counts* counts) noexcept nogil:
    cdef int16_t series[MOST_PLAYERS][DEALS]  # by side, then by seat
    cdef Parts parts
    cdef int board
    if not plain:
        turn_wild_cards_into_jokers(deals, spot.rules.wild_ids)
    if counts.across != NULL:
        clear_parts(&parts, spot.players)
    for board in range(spot.board_count):
        choose_board(deals, board)
        rank_deals(spot, deals, count, plain, series[0])
        if counts.across != NULL:
            add_parts(&parts, spot, series[0])
        record_deals(counts, series[0], count, plain, 1)
    if counts.across != NULL:
        record_parts(counts.across, spot, &parts, Stretch(0, count, 1))
    counts.deals += count


cdef void rank_and_record_runs(
    const Spot* spot, Deals* deals, const double* weights, int count, int runs, bint plain, Counts* counts,
    Spread* spread,
) noexcept nogil:
    """The same for deals with weights, each of which fills `runs` places."""
    cdef int16_t series[MOST_PLAYERS][DEALS]
    cdef Parts parts
    cdef int board, deal
    if not plain:
        turn_wild_cards_into_jokers(deals, spot.rules.wild_ids)
    clear_parts(&parts, spot.players)
    for board in range(spot.board_count):
        choose_board(deals, board)
        rank_deals(spot, deals, DEALS, plain, series[0])
        add_parts(&parts, spot, series[0])
        for deal in range(count):
            record_deals(counts, series[0] + deal * runs, runs, plain, weights[deal])
    for deal in range(count):
        record_spread(spread, spot, &parts, Stretch(deal * runs, runs, weights[deal]))
        if counts.across != NULL:
            record_parts(counts.across, spot, &parts, Stretch(deal * runs, runs, weights[deal]))
    counts.deals += count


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

    `dealer` may be None if there is no range and no later draw. With `plain`, no fast path is taken.
    """
    cdef const Spot* spot = &sums.parsed.spot
    cdef Random random = random_from(state)
    cdef int column, count, ranges = 0 if dealer is None else dealer.range_count
    cdef Spread* spread = sums.open_spread() if ranges and dealer.runs else NULL
    cdef int runs = 1 if spread == NULL else dealer.runs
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
            count = <int>min(trials, <int64_t>(DEALS // runs))
            if dealer is not None:
                count = dealer.deal(&random, &pool, deals.columns, count)
            if count == 0:
                break
            for column in range(deck.ranged_count):  # spare deals are ranked too
                memset(deals.columns[column] + count * runs, deals.columns[column][0], DEALS - count * runs)
            if dealer is None or not dealer.deals_every_card:
                deal_unknown(&deck, &random, deals.columns)
            if spread == NULL:
                rank_and_record(spot, &deals, count, plain, &counts)
            else:
                rank_and_record_runs(spot, &deals, pool.weights, count, runs, plain, &counts, spread)
            trials -= count
        pay_counts(&sums.payouts, &counts)
    return sums
