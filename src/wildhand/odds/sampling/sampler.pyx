"""The sampler of every game: deal, rank each side, record. Every path ranks the same deals, so they agree exactly."""

from libc.stdint cimport int16_t
from libc.string cimport memset

from wildhand.odds.model.counts cimport record_deal_with_types
from wildhand.odds.model.equity_sums cimport EquitySums
from wildhand.odds.model.payouts cimport pay_counts
from wildhand.odds.model.series cimport BLOCKED, SeriesSet, in_whole_pieces, record_series
from wildhand.odds.sampling.deals cimport Deals, lay_out
from wildhand.odds.sampling.deck cimport DEALS, Deck, deal_unknown, set_deck
from wildhand.odds.sampling.random cimport random_from
from wildhand.odds.sampling.ranking cimport (
    rank_badugis, rank_by_rows, rank_in_lanes, rank_one_by_one, turn_wild_cards_into_jokers,
)
from wildhand.ranking.kernels.vector_kernels cimport suits_badugi_lanes
from wildhand.rules.game cimport MOST_PLAYERS, Rules

include "graph_walk.pxi"
include "dealer.pxi"
include "omaha_dealer.pxi"


cdef void rank_and_record(const Spot* spot, Deals* deals, int count, bint plain, Counts* counts) noexcept nogil:
    cdef int16_t series[MOST_PLAYERS][DEALS]  # by side, then by seat
    cdef SeriesSet recorded
    cdef int strengths[MOST_PLAYERS]
    cdef const Rules* rules = spot.rules
    cdef int side, at, deal, size = rules.hole + rules.board
    if not plain:
        turn_wild_cards_into_jokers(deals, rules.wild_ids)
    for side in range(rules.side_count):
        if not plain and rank_in_lanes(spot, side, deals, series[side * spot.players]):
            continue
        if not plain and rules.has_flop:
            rank_by_rows(spot, deals, series[0])
            break
        elif not plain and suits_badugi_lanes(rules, side, size):
            rank_badugis(spot, deals, series[0])
        else:
            rank_one_by_one(spot, side, deals, count, plain, series[side * spot.players])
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
