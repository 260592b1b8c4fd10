# The series of pairs of hole cards over the run-outs of a board that lacks at most two cards.
#
# A pair's series is that of its two ranks, blocked where a run-out has one of its cards, and raised where it makes a
# flush. A low needs only the series of the ranks.

from libc.stdint cimport int16_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport (
    IDS, SINGLE, CardBits, CardSet, IdMask, as_ranked, count_bits, highest_bit, joined, jokers_in, long_suits,
    lowest_bit, ranked_id, suit_length, suit_ranks,
)
from wildhand.lookup.boards cimport Ranker, two_card_flush
from wildhand.lookup.combinations cimport combination_at, next_combination
from wildhand.lookup.slots cimport CHOOSE, HAND_NUMBERS, RANK_PAIRS, hand_number, pair_number, rank_slot, suit_slot
from wildhand.odds.model.series cimport BLOCKED, LONGEST_SERIES, in_whole_pieces
from wildhand.odds.model.spot cimport Spot, list_free_cards
from wildhand.rules.game cimport MOST_SIDES


# The run-outs that give the board so many cards of one suit, wild ones included.
cdef struct SuitedRunOuts:
    int count
    int16_t numbers[LONGEST_SERIES]
    uint16_t suit_slots[LONGEST_SERIES]

# The series follow it in memory, and are numbered from 1.
cdef struct SeriesTable:
    const Spot* spot
    int run_outs
    int length
    int series_count
    int blocked_alone[2]                      # as in a `SeriesSet`
    int16_t of_hand[HAND_NUMBERS]             # the number of each high series that is made, and otherwise zero
    int16_t of_ranks[MOST_SIDES][RANK_PAIRS]  # the same
    int16_t rank_slots[LONGEST_SERIES]
    int16_t holding_count[IDS]
    int16_t holding[IDS][IDS]                 # the run-outs with each card
    SuitedRunOuts suited[4][3]                # by suit, and by three to five cards


cdef inline size_t series_table_size(const Spot* spot, int pairs) noexcept nogil:
    """With room for the series of so many pairs of cards."""
    cdef int length = in_whole_pieces(CHOOSE[count_bits(spot.free)][spot.board.unknown])
    cdef int count = pairs + spot.rules.side_count * min(pairs, <int>RANK_PAIRS)
    return sizeof(SeriesTable) + count * length * sizeof(int16_t)


cdef inline int16_t* series_at(const SeriesTable* table, int number) noexcept nogil:
    return <int16_t*>(table + 1) + (number - 1) * table.length


cdef inline int pair_of_ranks(const SeriesTable* table, IdMask hand) noexcept nogil:
    cdef IdMask wild = table.spot.rules.wild_ids
    return pair_number(ranked_id(lowest_bit(hand), wild) >> 2, ranked_id(highest_bit(hand), wild) >> 2)


cdef inline const int16_t* series_of_pair(const SeriesTable* table, int side, IdMask hand) noexcept nogil:
    """It must have been made."""
    if side:
        return series_at(table, table.of_ranks[side][pair_of_ranks(table, hand)])
    return series_at(table, table.of_hand[hand_number(hand)])


cdef inline void file_suits(SeriesTable* table, int number, CardSet board) noexcept nogil:
    cdef uint64_t suits = long_suits(board, 3)
    cdef SuitedRunOuts* suited
    cdef int suit
    while suits:
        suit = lowest_bit(suits) >> 2
        suits &= suits - 1
        suited = &table.suited[suit][suit_length(board, suit) - 3]
        suited.numbers[suited.count], suited.suit_slots[suited.count] = number, suit_slot(board.bits, suit)
        suited.count += 1


cdef inline void start_series_table(SeriesTable* table, const Spot* spot) noexcept nogil:
    cdef int cards[IDS]
    cdef int members[2]
    cdef int number, at, card, missing = spot.board.unknown
    cdef CardSet board, known = as_ranked(spot.board.cards, spot.rules.wild_bits)
    table.spot, table.series_count, table.run_outs = spot, 0, CHOOSE[list_free_cards(spot, cards)][missing]
    table.length = in_whole_pieces(table.run_outs)
    memset(table.of_hand, 0, sizeof(table.of_hand))
    memset(table.of_ranks, 0, sizeof(table.of_ranks))
    memset(table.holding_count, 0, sizeof(table.holding_count))
    for at in range(4):
        table.suited[at][0].count = table.suited[at][1].count = table.suited[at][2].count = 0
    combination_at(0, 2, members)
    for number in range(table.run_outs):
        board = known
        for at in range(missing):
            card = cards[members[at]]
            board = joined(board, SINGLE[ranked_id(card, spot.rules.wild_ids)])
            table.holding[card][table.holding_count[card]] = number
            table.holding_count[card] += 1
        table.rank_slots[number] = rank_slot(board.tally)
        file_suits(table, number, board)
        next_combination(missing, members)


cdef inline void make_series_of_ranks(SeriesTable* table, int side, int pair) noexcept nogil:
    cdef const uint16_t* column = table.spot.rankers[side].rows + pair
    cdef int number, strength, least = table.spot.rules.sides[side].least
    table.series_count += 1
    table.of_ranks[side][pair] = table.series_count
    cdef int16_t* series = series_at(table, table.series_count)
    for number in range(table.run_outs):
        strength = column[table.rank_slots[number] * RANK_PAIRS]
        series[number] = strength if strength >= least else 0
    for number in range(table.run_outs, table.length):
        series[number] = BLOCKED


cdef inline void raise_to_flushes(
    const Ranker* ranker, const SuitedRunOuts* suited, int hole_slot, bint all_play, int16_t* series
) noexcept nogil:
    """With `all_play`, the best flush is among all of the suit's cards in the hole and on the board."""
    cdef int at, number, flush, board_slot
    for at in range(suited.count):
        number, board_slot = suited.numbers[at], suited.suit_slots[at]
        if all_play:
            flush = ranker.flush[hole_slot + board_slot * (series[number] != BLOCKED)]
        else:
            flush = 0 if series[number] == BLOCKED else two_card_flush(ranker, hole_slot, board_slot)
        series[number] = max(<int>series[number], flush)


cdef inline void make_series(SeriesTable* table, IdMask hand) noexcept nogil:
    """Those of a pair of ids, unless they are made already."""
    cdef const Spot* spot = table.spot
    cdef const Ranker* ranker = &spot.rankers[0]
    cdef int side, at, card, suit, held, length, pair = pair_of_ranks(table, hand)
    cdef CardBits hole = 0
    if table.of_hand[hand_number(hand)]:
        return
    for side in range(spot.rules.side_count):
        if not table.of_ranks[side][pair]:
            make_series_of_ranks(table, side, pair)
    table.series_count += 1
    table.of_hand[hand_number(hand)] = table.series_count
    cdef int16_t* series = series_at(table, table.series_count)
    memcpy(series, series_at(table, table.of_ranks[0][pair]), table.length * sizeof(int16_t))
    while hand:
        card = lowest_bit(hand)
        hand &= hand - 1
        hole += SINGLE[ranked_id(card, spot.rules.wild_ids)].bits
        for at in range(table.holding_count[card]):
            series[table.holding[card][at]] = BLOCKED
    for suit in range(4):
        held = count_bits(suit_ranks(hole, suit)) + jokers_in(hole)
        if held == 2 or not ranker.two_play:
            for length in range(5 - held, 6):
                raise_to_flushes(
                    ranker, &table.suited[suit][length - 3], suit_slot(hole, suit), length == 3 or not ranker.two_play,
                    series,
                )
