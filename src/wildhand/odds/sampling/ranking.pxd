# Ranks and records DEALS deals. A side is ranked one by one, in a vector kernel, or by a scalar path for where there
# is none.

from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t

from wildhand.cards.cardset cimport JOKER, CardBits, CardSet, IdMask, lowest_bit
from wildhand.lookup.badugi cimport badugi_of_four
from wildhand.lookup.boards cimport MOST_HOLE_PAIRS, Ranker, flush_strength, prefetch_row, row_at
from wildhand.lookup.slots cimport rank_slot
from wildhand.odds.model.counts cimport Counts, record_deal_with_types
from wildhand.odds.model.series cimport BLOCKED, SeriesSet, in_whole_pieces, record_series
from wildhand.odds.model.spot cimport Spot, plain_side_strength, side_strength
from wildhand.odds.sampling.deals cimport Deals
from wildhand.odds.sampling.deck cimport DEALS
from wildhand.ranking.card_groups cimport GroupRanker, cards_in, rank_groups, start_groups
from wildhand.ranking.kernels.vector_kernels cimport (
    HandFormat, keep_qualified, omaha_format, suits_lanes, suits_omaha_lanes,
)
from wildhand.rules.game cimport BADUGI, MOST_BOARD, MOST_HOLE, MOST_PLAYERS, Rules, is_badugi


cdef inline int rank_one(const Spot* spot, int side, const Deals* deals, int seat, int deal, bint plain) noexcept nogil:
    cdef CardSet hole = cards_in(&deals.holes[seat][0], spot.rules.hole, deal)
    cdef CardSet board = cards_in(&deals.board[0], spot.rules.board, deal)
    return plain_side_strength(spot, side, hole, board) if plain else side_strength(spot, side, hole, board)


cdef inline void rank_one_by_one(
    const Spot* spot, int side, const Deals* deals, int count, bint plain, int16_t* series
) noexcept nogil:
    """This and those below write a series of DEALS for each seat."""
    cdef int deal, seat
    for seat in range(spot.players):
        for deal in range(count):
            series[seat * DEALS + deal] = rank_one(spot, side, deals, seat, deal, plain)


cdef inline void list_columns(const Spot* spot, const Deals* deals, int seat, const int8_t** columns) noexcept nogil:
    """The board's, and then the seat's."""
    cdef int at
    for at in range(spot.rules.board):
        columns[at] = deals.board[at]
    for at in range(spot.rules.hole):
        columns[spot.rules.board + at] = deals.holes[seat][at]


cdef inline void rank_omaha_in_lanes(const Spot* spot, int side, const Deals* deals, int16_t* series) noexcept nogil:
    cdef HandFormat format = omaha_format(spot.tables[side], &spot.rankers[side], spot.rules, side, spot.rules.board)
    cdef const int8_t* columns[MOST_BOARD + MOST_HOLE]
    cdef int seat
    for seat in range(spot.players):
        list_columns(spot, deals, seat, columns)
        spot.kernels.rank_omaha_columns(&format, columns, DEALS, series + seat * DEALS)


cdef inline bint rank_in_lanes(const Spot* spot, int side, const Deals* deals, int16_t* series) noexcept nogil:
    """False if no kernel can."""
    cdef const Rules* rules = spot.rules
    cdef const int8_t* columns[MOST_BOARD + MOST_HOLE]
    cdef GroupRanker groups
    cdef int seat
    if suits_omaha_lanes(rules) and spot.kernels.rank_omaha_columns != NULL:
        rank_omaha_in_lanes(spot, side, deals, series)
    elif start_groups(
        &groups, spot.kernels, rules, side, spot.tables[side], &spot.rankers[side], rules.hole, rules.board
    ):
        for seat in range(spot.players):
            list_columns(spot, deals, seat, columns)
            rank_groups(&groups, columns, DEALS, series + seat * DEALS)
    else:
        return False
    keep_qualified(&rules.sides[side], series, spot.players * DEALS)
    return True


cdef inline void rank_badugis(const Spot* spot, int side, const Deals* deals, int16_t* series) noexcept nogil:
    cdef const int8_t* columns[MOST_BOARD + MOST_HOLE]
    cdef int ids[4]
    cdef int seat, deal, at
    for seat in range(spot.players):
        list_columns(spot, deals, seat, columns)
        for deal in range(DEALS):
            for at in range(4):
                ids[at] = columns[at][deal]
            series[seat * DEALS + deal] = badugi_of_four(spot.tables[side], ids, spot.rules.sides[side].kind != BADUGI)


cdef inline void turn_wild_cards_into_jokers(Deals* deals, IdMask wild_ids) noexcept nogil:
    cdef int8_t* cards = deals.columns[0]
    cdef int at, count = deals.next_known * DEALS
    cdef int8_t wild
    while wild_ids:
        wild = lowest_bit(wild_ids)
        wild_ids &= wild_ids - 1
        for at in range(count):
            cards[at] = JOKER if cards[at] == wild else cards[at]


cdef inline void count_suits(const int8_t* const* places, int count, int needed, uint16_t* suits) noexcept nogil:
    """For each deal, as `long_suits`."""
    cdef const int8_t* column
    cdef int at, deal
    cdef int16_t card, one
    for deal in range(DEALS):
        suits[deal] = 0x1111 * (8 - needed)
    for at in range(count):
        column = places[at]
        for deal in range(DEALS):
            card = column[deal]
            one = (1 + 15 * (card & 1)) * (256 if card & 2 else 1)
            suits[deal] += 0x1111 if card >= JOKER else one


cdef inline int list_pairs(const int8_t* const* places, int count, uint8_t (*pairs)[DEALS]) noexcept nogil:
    """A column of `pair_number`s for each two of the cards. Returns how many."""
    cdef const uint8_t* one
    cdef const uint8_t* other
    cdef int first, second, deal, listed = 0
    cdef uint8_t high, low
    for second in range(count):
        for first in range(second):
            one, other = <const uint8_t*>places[first], <const uint8_t*>places[second]
            for deal in range(DEALS):
                high, low = max(one[deal], other[deal]) >> 2, min(one[deal], other[deal]) >> 2
                pairs[listed][deal] = (<uint8_t>(high * (high + 1)) >> 1) + low
            listed += 1
    return listed


cdef inline void look_up_pairs(
    const Ranker* ranker, const int* slots, const uint8_t (*pairs)[DEALS], int pair_count, int16_t* series
) noexcept nogil:
    cdef const uint16_t* row
    cdef int deal, pair, best
    for deal in range(DEALS):
        row, best = row_at(ranker, slots[deal]), 0
        for pair in range(pair_count):
            best = max(best, <int>row[pairs[pair][deal]])
        series[deal] = best


cdef inline void rank_by_rows(const Spot* spot, const Deals* deals, int16_t* series) noexcept nogil:
    """Both sides at once, since they share the pairs of ranks. The few deals with a flush are listed, and done last."""
    cdef CardSet boards[DEALS]
    cdef int slots[DEALS]
    cdef uint8_t pairs[MOST_HOLE_PAIRS][DEALS]
    cdef uint8_t flushes[DEALS]
    cdef uint16_t board_suits[DEALS]
    cdef uint16_t hole_suits[DEALS]
    cdef int deal, seat, at, count, suits, size = spot.rules.hole
    cdef bint split = spot.rules.side_count > 1
    cdef int16_t* own
    cdef CardBits hole
    for deal in range(DEALS):
        boards[deal] = cards_in(&deals.board[0], 5, deal)
        slots[deal] = rank_slot(boards[deal].tally)
        prefetch_row(row_at(&spot.rankers[0], slots[deal]))
        if split:
            prefetch_row(row_at(&spot.rankers[1], slots[deal]))
    count_suits(&deals.board[0], 5, 3, board_suits)
    for seat in range(spot.players):
        own, count = series + seat * DEALS, list_pairs(&deals.holes[seat][0], size, pairs)
        if count == 6:  # so that the compiler unrolls it
            look_up_pairs(&spot.rankers[0], slots, pairs, 6, own)
        else:
            look_up_pairs(&spot.rankers[0], slots, pairs, count, own)
        if split:
            look_up_pairs(&spot.rankers[1], slots, pairs, count, own + spot.players * DEALS)
        count_suits(&deals.holes[seat][0], size, 2 * spot.rules.two_play, hole_suits)
        count = 0
        for deal in range(DEALS):
            flushes[count] = deal
            count += hole_suits[deal] & board_suits[deal] & 0x8888 != 0
        for at in range(count):
            deal = flushes[at]
            hole = cards_in(&deals.holes[seat][0], size, deal).bits
            suits = hole_suits[deal] & board_suits[deal] & 0x8888
            own[deal] = max(own[deal], flush_strength(&spot.rankers[0], hole, boards[deal].bits, suits))
    if split:
        keep_qualified(&spot.rules.sides[1], series + spot.players * DEALS, spot.players * DEALS)


cdef inline void rank_deals(
    const Spot* spot, const Deals* deals, int count, bint plain, int16_t* series
) noexcept nogil:
    """A series for each place. Unless it is `plain`, the wild cards must be jokers already."""
    cdef const Rules* rules = spot.rules
    cdef int side
    for side in range(rules.side_count):
        if not plain and rank_in_lanes(spot, side, deals, series + side * spot.players * DEALS):
            continue
        if not plain and rules.has_flop:
            rank_by_rows(spot, deals, series)
            break
        elif not plain and is_badugi(rules.sides[side].kind) and suits_lanes(rules, side, rules.hole + rules.board):
            rank_badugis(spot, side, deals, series + side * spot.players * DEALS)
        else:
            rank_one_by_one(spot, side, deals, count, plain, series + side * spot.players * DEALS)


cdef inline void record_deals(Counts* counts, int16_t* series, int count, bint plain, double weight) noexcept nogil:
    """The first `count` of what `rank_deals` wrote."""
    cdef SeriesSet recorded
    cdef int strengths[MOST_PLAYERS]
    cdef int place, deal
    if plain:
        for deal in range(count):
            for place in range(counts.places):
                strengths[place] = series[place * DEALS + deal]
            record_deal_with_types(counts, strengths, weight)
        return
    recorded.length, recorded.live = in_whole_pieces(count), count
    recorded.blocked_alone[0] = recorded.blocked_alone[1] = 0
    for place in range(counts.places):
        recorded.places[place] = series + place * DEALS
        for deal in range(count, recorded.length):
            series[place * DEALS + deal] = BLOCKED
    record_series(counts, &recorded, weight)
