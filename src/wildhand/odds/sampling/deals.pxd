# `Deals`: where each card of the board and of each seat stands, in a block of sampled deals.

from libc.stdint cimport int8_t
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport IDS, MOST_BOARDS, IdMask, lowest_bit
from wildhand.odds.model.spot cimport Spot, board_at
from wildhand.odds.sampling.deck cimport DEALS, Column, Deck
from wildhand.rules.game cimport MOST_BOARD, MOST_HOLE, MOST_PLAYERS


# DEALS deals. The columns of the ranges come first, then those of the unknown cards, then one for each known card.
cdef struct Deals:
    Column columns[IDS + (MOST_BOARDS - 1) * MOST_BOARD]  # a card that boards share has a column for each
    const int8_t* boards[MOST_BOARDS][MOST_BOARD]
    const int8_t* board[MOST_BOARD]  # the one that is being ranked
    const int8_t* holes[MOST_PLAYERS][MOST_HOLE]
    int next_unknown, next_known  # while the cards are placed


cdef inline void place_cards(Deals* deals, const int8_t** places, IdMask known, int count) noexcept nogil:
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


cdef inline void lay_out(Deals* deals, const Spot* spot, const Deck* deck, const int* range_seats) noexcept nogil:
    cdef int seat, number
    deals.next_unknown, deals.next_known = 0, deck.ranged_count + deck.unknown_count
    for seat in range(deck.ranged_count // spot.rules.hole):
        place_cards(deals, deals.holes[range_seats[seat]], 0, spot.rules.hole)
    for number in range(spot.board_count):
        place_cards(deals, deals.boards[number], board_at(spot, number).known, spot.rules.board)
    for seat in range(spot.players):
        if not spot.seats[seat].option_count:
            place_cards(deals, deals.holes[seat], spot.seats[seat].known, spot.rules.hole)


cdef inline void choose_board(Deals* deals, int number) noexcept nogil:
    memcpy(deals.board, deals.boards[number], sizeof(deals.board))
