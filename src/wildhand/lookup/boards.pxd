# For games with a flop. A board's ranks select a row of non-flush strengths, one for each pair of hole ranks.
# Hold'em has one such pair and Omaha takes the best of several, so the variants differ only in their rows and in which
# cards make a flush.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy

from wildhand.cards.cardset cimport SINGLE, SUIT_MASK, CardBits, CardSet, IdMask, long_suits, lowest_bit, ranked_id
from wildhand.lookup.derived cimport WildTable, rows_of, wild_table_of
from wildhand.lookup.processor cimport prefetch
from wildhand.lookup.slots cimport BOARD_SLOTS, NATURAL_FIVES, RANK_PAIRS, pair_number, rank_slot, suit_slot
from wildhand.lookup.store cimport RankTable
from wildhand.rules.game cimport HIGH, MOST_BOARD, MOST_HOLE, Rules


cdef enum:
    MOST_HOLE_PAIRS = 21  # C(7, 2)

# One side's tables. They serve every hand of the game, once its wild cards are turned into jokers. Only a high has
# flushes.
cdef struct Ranker:
    const uint16_t* non_flush
    const uint16_t* flush
    const uint16_t* rows  # [BOARD_SLOTS][RANK_PAIRS], and then a part of the same as [RANK_PAIRS][NATURAL_FIVES]
    bint two_play         # exactly two hole cards play
    bint up_to_two        # at most two of more hole cards play

cdef struct Hole:
    CardBits bits
    int pair_count
    uint8_t pairs[MOST_HOLE_PAIRS]


cdef inline int find_ranker(Ranker* ranker, const Rules* rules, int side, const RankTable* table) except -1:
    """Only a game with a flop gets rows."""
    cdef const WildTable* wild
    cdef bint up_to_two = rules.has_flop and rules.has_plays and not rules.two_play
    ranker[0] = Ranker(&table.non_flush[0], &table.flush[0], NULL, rules.two_play, up_to_two)
    if rules.has_wild_cards and rules.sides[side].kind == HIGH:
        wild = wild_table_of(table, rules.unique)
        ranker.non_flush = &wild.non_flush[0]
        ranker.flush = &wild.flush[0]
    if rules.has_flop:
        ranker.rows = rows_of(ranker.non_flush, ranker.two_play)
    return 0


cdef inline void set_hole(Hole* hole, const int* ids, int count) noexcept nogil:
    """From ids in which each wild card is a joker."""
    cdef int first, second, pairs = 0
    hole.bits = 0
    for second in range(count):
        hole.bits += SINGLE[ids[second]].bits
        for first in range(second):
            hole.pairs[pairs] = pair_number(ids[first] >> 2, ids[second] >> 2)
            pairs += 1
    hole.pair_count = pairs


cdef inline void set_hole_from_mask(Hole* hole, IdMask mask, IdMask wild_ids) noexcept nogil:
    cdef int ids[MOST_HOLE]
    cdef int count = 0
    while mask:
        ids[count] = ranked_id(lowest_bit(mask), wild_ids)
        count += 1
        mask &= mask - 1
    set_hole(hole, ids, count)


cdef inline const uint16_t* row_at(const Ranker* ranker, int board_slot) noexcept nogil:
    return ranker.rows + board_slot * RANK_PAIRS


cdef inline const uint16_t* row_of(const Ranker* ranker, CardSet board) noexcept nogil:
    return row_at(ranker, rank_slot(board.tally))


cdef inline const int16_t* series_of(const Ranker* ranker, int pair) noexcept nogil:
    """A pair's strength on each of the NATURAL_FIVES."""
    return <const int16_t*>row_at(ranker, BOARD_SLOTS) + pair * NATURAL_FIVES


cdef inline const int16_t* series_of_hole(const Ranker* ranker, const Hole* hole, int16_t* spare) noexcept nogil:
    """The same of a hole. That of several pairs is made in `spare`."""
    cdef const int16_t* other
    cdef int pair, at
    if hole.pair_count == 1:
        return series_of(ranker, hole.pairs[0])
    memcpy(spare, series_of(ranker, hole.pairs[0]), NATURAL_FIVES * sizeof(int16_t))
    for pair in range(1, hole.pair_count):
        other = series_of(ranker, hole.pairs[pair])
        for at in range(NATURAL_FIVES):
            spare[at] = max(spare[at], other[at])
    return spare


cdef inline void prefetch_row(const uint16_t* row) noexcept nogil:
    """The rows outgrow the second-level cache, so random boards are best looked up in two passes."""
    cdef int line
    for line in range(4):
        prefetch(row + 32 * line)


cdef inline int non_flush_strength(const Hole* hole, const uint16_t* row) noexcept nogil:
    cdef int pair, best = row[hole.pairs[0]]
    for pair in range(1, hole.pair_count):
        best = max(best, <int>row[hole.pairs[pair]])
    return best


cdef inline int split_slot(int slot, int* cards) noexcept nogil:
    """What each card of a suit slot, jokers included, adds to it."""
    cdef int count = 0, ranks = slot & SUIT_MASK, _
    while ranks:
        cards[count] = ranks & -ranks
        ranks &= ranks - 1
        count += 1
    for _ in range(slot >> 13):
        cards[count] = 1 << 13
        count += 1
    return count


cdef inline int two_card_flush(const Ranker* ranker, int hole_slot, int board_slot) noexcept nogil:
    """The best flush of two hole cards and three of the board, from their suit slots; or zero."""
    cdef int hole[MOST_HOLE]
    cdef int board[MOST_BOARD]
    cdef int pairs[MOST_HOLE_PAIRS]
    cdef int first, second, third, pair, pair_count = 0, best = 0
    for second in range(split_slot(hole_slot, hole)):
        for first in range(second):
            pairs[pair_count] = hole[first] + hole[second]
            pair_count += 1
    for third in range(2, split_slot(board_slot, board)):
        for second in range(1, third):
            for first in range(second):
                for pair in range(pair_count):
                    best = max(best, <int>ranker.flush[pairs[pair] + board[first] + board[second] + board[third]])
    return best


cdef inline int flush_of_up_to_two(const Ranker* ranker, int hole_slot, int board_slot) noexcept nogil:
    """The best flush of at most two hole cards and the board, from their suit slots; or zero."""
    cdef int hole[MOST_HOLE]
    cdef int first, second, best = 0, count = split_slot(hole_slot, hole)
    if count <= 2:
        return ranker.flush[hole_slot + board_slot]
    for second in range(count):
        for first in range(second):
            best = max(best, <int>ranker.flush[hole[first] + hole[second] + board_slot])
    return best


cdef inline int flush_strength(const Ranker* ranker, CardBits hole, CardBits board, uint64_t suits) noexcept nogil:
    """The best flush in `suits`, as `long_suits` gives them, or zero. Hole and board must share no card."""
    cdef int suit, own, best = 0
    while suits:
        suit = lowest_bit(suits) >> 2
        suits &= suits - 1
        if ranker.two_play:
            own = suit_slot(hole, suit)
            if own & (own - 1) or own >= 2 << 13:  # two cards or more
                best = max(best, two_card_flush(ranker, own, suit_slot(board, suit)))
        elif ranker.up_to_two:
            best = max(best, flush_of_up_to_two(ranker, suit_slot(hole, suit), suit_slot(board, suit)))
        else:
            best = max(best, <int>ranker.flush[suit_slot(hole + board, suit)])
    return best


cdef inline int any_five_strength(const Ranker* ranker, CardSet cards) noexcept nogil:
    """The best high of five to seven cards, whose wild cards are jokers. Many of those can make several flushes."""
    cdef int suit, best = ranker.non_flush[rank_slot(cards.tally)]
    for suit in range(4):
        best = max(best, <int>ranker.flush[suit_slot(cards.bits, suit)])
    return best


cdef inline int strength_on(const Ranker* ranker, const Hole* hole, CardSet board, const uint16_t* row) noexcept nogil:
    return max(non_flush_strength(hole, row), flush_strength(ranker, hole.bits, board.bits, long_suits(board, 3)))
