# Draws the unknown cards of deals, a card to a column. The loops over them are for compilers to vectorize.

from libc.stdint cimport int8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from wildhand.cards.cardset cimport IDS, JOKER, count_bits
from wildhand.lookup.processor cimport avx2_copy
from wildhand.odds.model.spot cimport Spot, board_at, cards_left_for_board
from wildhand.odds.sampling.random cimport Random, fill_words, next_word


cdef enum:
    DEALS = 256  # at once
    COLUMN_WORDS = DEALS >> 2

# One card of each of DEALS deals.
ctypedef int8_t[DEALS] Column

# Two ids, a byte each.
ctypedef uint16_t Pair

# 16 random bits for each deal.
cdef union ColumnBits:
    uint64_t words[COLUMN_WORDS]
    uint16_t parts[DEALS]

# The cards of the ranges fill the first columns, and the unknown cards follow.
cdef struct Deck:
    bint avx2
    int lowest_id
    int left  # once the ranges are dealt
    int ranged_count
    int unknown_count
    int known_count
    int8_t known[IDS]  # ascending


cdef inline void set_deck(Deck* deck, const Spot* spot, int ranges) noexcept nogil:
    cdef int card, number
    deck.avx2, deck.lowest_id = spot.kernels.avx2, spot.rules.lowest_id
    deck.ranged_count = spot.rules.hole * ranges
    deck.left, deck.known_count = count_bits(spot.free) - deck.ranged_count, 0
    deck.unknown_count = deck.left - cards_left_for_board(spot)
    for number in range(spot.board_count):
        deck.unknown_count += board_at(spot, number).unknown
    for card in range(spot.rules.lowest_id, JOKER + spot.rules.jokers):
        deck.known[deck.known_count] = card
        deck.known_count += not spot.free >> card & 1


cdef inline void draw_below(Random* random, int8_t* column, uint16_t bound, int8_t offset) noexcept nogil:
    """`offset` plus a uniform number below `bound` in each deal. Lemire's method: multiply, and redraw the few
    deals whose low half shows that they would bias the result."""
    cdef ColumnBits bits
    cdef uint16_t biased = 0, least = 65536 % bound
    cdef int deal
    fill_words(random, bits.words, COLUMN_WORDS)
    for deal in range(DEALS):
        biased += <uint16_t>(bits.parts[deal] * bound) < least
    deal = 0
    while biased:
        while <uint16_t>(bits.parts[deal] * bound) >= least:
            deal += 1
        bits.parts[deal] = <uint16_t>next_word(random, 0)
        biased -= <uint16_t>(bits.parts[deal] * bound) >= least
    for deal in range(DEALS):
        column[deal] = offset + <int8_t>(<uint32_t>bits.parts[deal] * bound >> 16)


# A card drawn as its place among those left becomes an id by stepping over each earlier card, the latest first.

cdef inline void step_over(int8_t* column, const int8_t* earlier) noexcept nogil:
    cdef int deal
    for deal in range(DEALS):
        column[deal] += column[deal] >= earlier[deal]


cdef inline void step_over_known(int8_t* column, int8_t card) noexcept nogil:
    cdef int deal
    for deal in range(DEALS):
        column[deal] += column[deal] >= card


cdef inline void step_back(int8_t* column, const int8_t* earlier) noexcept nogil:
    cdef int deal
    for deal in range(DEALS):
        column[deal] -= column[deal] > earlier[deal]


cdef inline void step_back_known(int8_t* column, int8_t card) noexcept nogil:
    cdef int deal
    for deal in range(DEALS):
        column[deal] -= column[deal] > card


cdef inline void draw_unknown(const Deck* deck, Random* random, Column* columns) noexcept nogil:
    cdef Column places[IDS]
    cdef Column column  # a local copy, which can live in registers
    cdef int number, earlier
    for number in range(deck.ranged_count):
        memcpy(column, columns[number], DEALS)
        for earlier in range(deck.known_count - 1, -1, -1):
            step_back_known(column, deck.known[earlier])
        for earlier in range(number):
            step_back(column, places[earlier])
        memcpy(places[number], column, DEALS)
    columns += deck.ranged_count
    for number in range(deck.unknown_count):
        draw_below(random, columns[number], deck.left - number, deck.lowest_id)
    for number in range(deck.unknown_count - 1, -1, -1):
        memcpy(column, columns[number], DEALS)
        for earlier in range(number - 1, -1, -1):
            step_over(column, columns[earlier])
        for earlier in range(deck.ranged_count - 1, -1, -1):
            step_over(column, places[earlier])
        for earlier in range(deck.known_count):
            step_over_known(column, deck.known[earlier])
        memcpy(columns[number], column, DEALS)


cdef inline avx2_copy draw_unknown_avx2(const Deck* deck, Random* random, Column* columns) noexcept nogil:
    draw_unknown(deck, random, columns)


cdef inline void deal_unknown(const Deck* deck, Random* random, Column* columns) noexcept nogil:
    """Fill the columns after those of the ranges."""
    if deck.avx2:
        draw_unknown_avx2(deck, random, columns)
    else:
        draw_unknown(deck, random, columns)
