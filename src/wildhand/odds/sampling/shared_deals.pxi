# Samples every hold of a hand on the same deals of its opponents.
#
# The first seat is dealt a whole new hand. A hold is ranked with as many of those cards as it throws away.

from libc.stdint cimport int8_t, int16_t, int64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport ranked_id
from wildhand.odds.model.counts cimport Counts
from wildhand.odds.model.equity_sums cimport EquitySums
from wildhand.odds.model.payouts cimport pay_counts
from wildhand.odds.model.spot cimport Spot
from wildhand.odds.sampling.deals cimport Deals, lay_out
from wildhand.odds.sampling.deck cimport DEALS, Column, Deck, set_deck
from wildhand.odds.sampling.random cimport Random, Words, random_from, take_below
from wildhand.odds.sampling.ranking cimport rank_deals, record_deals, turn_wild_cards_into_jokers
from wildhand.rules.game cimport MOST_HOLE, MOST_PLAYERS, MOST_SIDES

# From draw_dealer.pxi: DrawDealer


cdef void shuffle_first_columns(Random* random, Column* columns, int count) noexcept nogil:
    """The dealer writes a seat's cards in the order of their ids, and a hold takes only some of them."""
    cdef Words words
    cdef int deal, last, other
    cdef int8_t card
    words.left = 0
    for last in range(1, count):
        for deal in range(DEALS):
            other = take_below(random, &words, last + 1)
            card = columns[other][deal]
            columns[other][deal] = columns[last][deal]
            columns[last][deal] = card


cdef void record_holds(const Spot* spot, Deals* deals, const Column* hand, int count, Counts* counts) noexcept nogil:
    """`counts` has one for each hold, by a bit for each card that it keeps."""
    cdef int16_t series[MOST_PLAYERS][DEALS]
    cdef int16_t own[MOST_SIDES][DEALS]
    cdef Spot alone = spot[0]
    cdef int hold, place, side
    alone.players = 1
    rank_deals(spot, deals, count, False, series[0])
    for hold in range(1 << spot.rules.hole):
        for place in range(spot.rules.hole):
            deals.holes[0][place] = &hand[place][0] if hold >> place & 1 else &deals.columns[place][0]
        rank_deals(&alone, deals, count, False, own[0])
        for side in range(spot.rules.side_count):
            memcpy(series[side * spot.players], own[side], sizeof(own[side]))
        record_deals(&counts[hold], series[0], count, False, 1)
        counts[hold].deals += count


def sample_holds(DrawDealer dealer not None, tuple cards not None, bytes state not None, int64_t trials, list sums):
    """Add `trials` deals to the sums of each hold. The `cards` of the hand are dead in the dealer's spot."""
    cdef const Spot* spot = dealer.spot
    cdef Random random = random_from(state)
    cdef int at, holds = 1 << spot.rules.hole
    cdef Column hand[MOST_HOLE]
    cdef Deals deals
    cdef Deck deck
    cdef EquitySums each
    for at in range(spot.rules.hole):
        memset(hand[at], ranked_id(cards[at], spot.rules.wild_ids), DEALS)
    set_deck(&deck, spot, 0)
    lay_out(&deals, spot, &deck, NULL)
    cdef Counts* counts = <Counts*>malloc(holds * sizeof(Counts))
    if counts == NULL:
        raise MemoryError
    try:
        for at in range(holds):
            each = sums[at]
            each.open_counts(&counts[at])
        with nogil:
            while trials > 0:
                dealer.deal(&random, NULL, deals.columns, DEALS)
                shuffle_first_columns(&random, deals.columns, spot.rules.hole)
                turn_wild_cards_into_jokers(&deals, spot.rules.wild_ids)
                record_holds(spot, &deals, hand, <int>min(trials, <int64_t>DEALS), counts)
                trials -= DEALS
        for at in range(holds):
            each = sums[at]
            pay_counts(&each.payouts, &counts[at])
    finally:
        free(counts)
