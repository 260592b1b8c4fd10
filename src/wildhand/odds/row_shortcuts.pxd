# The spots of a batch that take less time to answer than to plan.

from libc.stdint cimport int8_t

from wildhand.cards.cardset cimport CLASH, IDS, SINGLE, CardBits, CardSet, joined, lowest_bit, no_cards
from wildhand.lookup.store cimport Matchup
from wildhand.lookup.strength cimport strength_of_few
from wildhand.odds.exact.matchups cimport Duel, matchup_counts
from wildhand.odds.model.counts cimport BOTH_WIN
from wildhand.odds.model.spot cimport Spot, called_level, set_bets
from wildhand.pots.settle cimport Lead, Portions, SeatSet, challenged, no_lead, settle, share_of
from wildhand.rules.game cimport MOST_PLAYERS, deck_holds


# The ids of a hold'em spot on the river. Dead cards may be padded with -1 only if they are signed.
cdef struct RiverRow:
    const int8_t* holes
    const int8_t* board
    const int8_t* dead
    int dead_count
    bint signed_dead
    const double* bets  # NULL for none


cdef inline void pay_river(Spot* spot, const int* strengths, const double* bets, double* chips) noexcept nogil:
    cdef Portions portions
    cdef SeatSet seats
    cdef Lead lead
    cdef int pot, seat
    set_bets(spot, bets)
    cdef double called = called_level(spot, bets)
    for seat in range(spot.players):
        chips[seat] = max(bets[seat] - called, 0)
    for pot in range(spot.pot_count):
        lead, seats = no_lead(), spot.pots[pot].seats
        while seats:
            lead = challenged(lead, strengths[lowest_bit(seats)], seats & (~seats + 1))
            seats &= seats - 1
        portions, seats = settle(lead.seats, 0), lead.seats
        while seats:
            chips[lowest_bit(seats)] += share_of(&portions, lowest_bit(seats), spot.pots[pot].chips)
            seats &= seats - 1


cdef inline bint share_river(Spot* spot, int players, RiverRow row, double* shares) noexcept nogil:
    """Each seat's part of the pot, or its chips, straight from the ids. False unless every card is known, and good."""
    cdef int strengths[MOST_PLAYERS]
    cdef Lead lead = no_lead()
    cdef CardSet cards, shared = no_cards()
    cdef CardBits held, clash = 0
    cdef int at, seat
    for at in range(4, -1, -1):
        if <unsigned>row.board[at] >= IDS:
            return False
        clash |= shared.bits & CLASH[row.board[at]]
        shared = joined(shared, SINGLE[row.board[at]])
    held = shared.bits
    for at in range(row.dead_count):
        if <unsigned>row.dead[at] < IDS:
            clash |= held & CLASH[row.dead[at]]
            held += SINGLE[row.dead[at]].bits
        elif row.dead[at] != -1 or not row.signed_dead:
            return False
    for seat in range(players):
        cards = shared
        for at in range(2 * seat, 2 * seat + 2):
            if <unsigned>row.holes[at] >= IDS:
                return False
            clash |= held & CLASH[row.holes[at]]
            held += SINGLE[row.holes[at]].bits
            cards = joined(cards, SINGLE[row.holes[at]])
        if clash or not deck_holds(spot.rules, held):
            return False
        strengths[seat] = strength_of_few(spot.tables[0], cards)
        lead = challenged(lead, strengths[seat], <SeatSet>1 << seat)
    if row.bets != NULL:
        pay_river(spot, strengths, row.bets, shares)
        return True
    cdef Portions portions = settle(lead.seats, 0)
    for seat in range(players):
        shares[seat] = share_of(&portions, seat, 1)
    return True


cdef inline bint share_matchup(const Spot* spot, const Matchup* matchups, double* shares) noexcept nogil:
    """The parts of the pot of two known hands before the flop."""
    if matchups == NULL or spot.board.known or spot.seats[0].unknown or spot.seats[1].unknown:
        return False
    cdef Duel duel = matchup_counts(matchups, spot.seats[0].known, spot.seats[1].known, spot.rules.jokers)
    cdef Portions tie = settle(BOTH_WIN, 0)
    shares[0] = (duel.wins + share_of(&tie, 0, duel.ties)) / duel.deals
    shares[1] = (duel.deals - duel.wins - duel.ties + share_of(&tie, 1, duel.ties)) / duel.deals
    return True
