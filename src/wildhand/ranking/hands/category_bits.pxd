# What a hole has made of a board, and what it draws to, as a bit for each of CATEGORIES in rules/categories.py.

from libc.stdint cimport uint32_t

from wildhand.cards.cardset cimport (
    ACE, CardBits, CardSet, as_ranked, count_bits, highest_bit, joined, jokers_in, suit_ranks,
)
from wildhand.lookup.selection cimport plain_strength
from wildhand.lookup.store cimport RankTable
from wildhand.ranking.hands.tried_draws cimport (
    THREE_OF_A_KIND, Trial, draws_to_a_flush, is_below_a_flush, is_below_a_straight, ranks_of, ranks_to_a_straight,
)
from wildhand.rules.game cimport HIGH, HOLDEM, Rules
from wildhand.rules.shape cimport ROYAL_FLUSH, STRAIGHT, STRAIGHT_FLUSH, shape_type


cdef enum Category:
    # Bits 0 to 10 are the hand types, from FIVE_OF_A_KIND down; of those, hold'em uses the straight and above.
    BEST_TYPE = 11
    SET = 11
    TRIPS
    BOTH_PAIRED
    OVERPAIR
    UNDERPAIR
    TOP_PAIR
    SECOND_PAIR
    WEAK_PAIR
    ACE_HIGH
    NOTHING
    FLUSH_DRAW
    BACKDOOR_FLUSH_DRAW
    OPEN_ENDED
    WRAP
    GUTSHOT
    OVERCARDS
    CATEGORY_COUNT


cdef inline Category below_a_straight(int hole, int board, int kind) noexcept nogil:
    """From masks of ranks."""
    cdef int matched = hole & board, top = 1 << highest_bit(board)
    if count_bits(hole) == 1:
        return SET if matched else OVERPAIR if hole > top else UNDERPAIR
    if not matched:
        return ACE_HIGH if hole >> ACE else NOTHING
    if kind == THREE_OF_A_KIND:
        return TRIPS
    if matched == hole:
        return BOTH_PAIRED
    return TOP_PAIR if matched == top else SECOND_PAIR if board - top < 2 * matched else WEAK_PAIR


cdef inline int runs_in(int ranks, int lowest_rank) noexcept nogil:
    """A bit for the start of each run of five, with the ace also below the deck's lowest rank."""
    ranks = ranks << 1 | (ranks >> ACE) << lowest_rank
    return ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4


cdef inline uint32_t draw_bits(const Rules* rules, CardBits hole, CardBits board, int kind) noexcept nogil:
    cdef int own = ranks_of(hole), shared = ranks_of(board), lowest = rules.lowest_id >> 2
    cdef int suit, length, rank, helping = 0
    cdef uint32_t bits = 0
    if is_below_a_flush(rules, kind):
        for suit in range(4):
            length = count_bits(suit_ranks(hole | board, suit)) if suit_ranks(hole, suit) else 0
            bits |= (length == 4) << FLUSH_DRAW | (length == 3 == count_bits(board)) << BACKDOOR_FLUSH_DRAW
    if not is_below_a_straight(rules, kind):
        return bits
    for rank in range(lowest, ACE + 1):
        helping += runs_in(own | shared | 1 << rank, lowest) != 0 and not runs_in(shared | 1 << rank, lowest)
    bits |= (helping > 1) << OPEN_ENDED | (helping == 1) << GUTSHOT
    return bits | (count_bits(own) == 2 and own & -own > shared) << OVERCARDS


cdef inline uint32_t tried_draw_bits(
    const Rules* rules, const RankTable* table, CardSet hole, CardSet board, int board_size, int kind
) noexcept nogil:
    cdef CardSet cards = joined(hole, board), ranked = as_ranked(cards, rules.wild_bits)
    cdef Trial hand = Trial(rules, table, cards, board, board_size, ranked.bits, jokers_in(ranked.bits))
    cdef int helping = ranks_to_a_straight(&hand) if is_below_a_straight(rules, kind) else 0
    cdef bint has_flush_draw = is_below_a_flush(rules, kind) and draws_to_a_flush(&hand)
    cdef uint32_t straights = (helping == 1) << GUTSHOT | (helping > 1) << OPEN_ENDED | (helping > 2) << WRAP
    return straights | has_flush_draw << FLUSH_DRAW


cdef inline uint32_t category_bits(
    const Rules* rules, const RankTable* table, CardSet hole, CardSet board, int board_size
) noexcept nogil:
    cdef int strength = plain_strength(rules, 0, table, joined(hole, board), board, rules.hole + board_size)
    cdef int kind = shape_type(table.shapes[strength])
    if rules.family < HOLDEM or rules.jokers:
        if board_size == 5 or rules.board < 5 or rules.sides[0].kind != HIGH:
            return 1 << (BEST_TYPE - kind)
        return 1 << (BEST_TYPE - kind) | tried_draw_bits(rules, table, hole, board, board_size, kind)
    cdef int made = BEST_TYPE - (<int>STRAIGHT_FLUSH if kind == ROYAL_FLUSH else kind)
    if kind < STRAIGHT:
        made = below_a_straight(ranks_of(hole.bits), ranks_of(board.bits), kind)
    return 1 << made | (draw_bits(rules, hole.bits, board.bits, kind) if board_size < 5 else 0)
