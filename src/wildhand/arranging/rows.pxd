# The worth of a row of two, three or five cards.
#
# A key compares rows of any sizes. From bit 20 it has the place of the type in its deck, and below that 4 bits for each
# rank, from the most significant. Those count from 1, so a row that runs out of cards first is the weaker.

from libc.stdint cimport uint32_t

from wildhand.cards.cardset cimport (
    ACE, CardBits, CardSet, as_ranked, highest_bit, jokers_in, long_suits, naturals_in,
)
from wildhand.lookup.orders cimport order_strength
from wildhand.lookup.store cimport RankTable
from wildhand.lookup.strength cimport count_ranks
from wildhand.rules.game cimport HIGH, Rules
from wildhand.rules.shape cimport HAND_TYPE_LIMIT, STRAIGHT, STRAIGHT_FLUSH, shape_type


cdef enum:
    HIGH_CARD = 1
    ONE_PAIR = 2
    THREE_OF_A_KIND = 4

cdef struct RowRules:
    const Rules* rules
    const RankTable* table
    bint wheel_is_second
    int places[HAND_TYPE_LIMIT]  # of the types, from the weakest

cdef struct RankedRow:
    uint32_t key
    uint32_t shape  # as in rules/shape.pxd


cdef inline RankedRow keyed(const RowRules* game, uint32_t shape, int size) noexcept nogil:
    cdef uint32_t ones = 0x11111 & ~(0xFFFFF >> 4 * size)
    return RankedRow(game.places[shape_type(shape)] << 20 | (shape & 0xFFFFF) + ones, shape)


cdef inline RankedRow rank_short_row(const RowRules* game, CardBits bits, int size) noexcept nogil:
    """It makes no straight or flush. Wild cards join the best group, and the bug is an ace."""
    cdef int at_least[6]
    cdef int times, rank, held, place = 0, most = 0, joined = ACE, _
    cdef uint32_t ranks = 0
    count_ranks(bits, at_least)
    if naturals_in(bits) and not game.rules.bug:
        joined = highest_bit(at_least[2] or at_least[1])
    for _ in range(jokers_in(bits)):
        for times in range(3, 0, -1):
            at_least[times] |= at_least[times - 1] & 1 << joined
    for times in range(3, 0, -1):
        held = at_least[times] & ~at_least[times + 1]
        while held:
            rank, most = highest_bit(held), max(most, times)
            held ^= 1 << rank
            for _ in range(times):
                ranks |= rank << 16 - 4 * place
                place += 1
    return keyed(game, (THREE_OF_A_KIND if most == 3 else ONE_PAIR if most == 2 else HIGH_CARD) << 20 | ranks, size)


cdef inline RankedRow as_second_straight(const RowRules* game, CardSet cards) noexcept nogil:
    """The five as a wheel, keyed with its ace first; or zeros if they cannot be one."""
    cdef int at_least[6]
    cdef int lowest = game.rules.lowest_id >> 2
    count_ranks(cards.bits, at_least)
    if at_least[2] or at_least[1] & ~(1 << ACE | 15 << lowest):
        return RankedRow(0, 0)
    cdef uint32_t kind = STRAIGHT_FLUSH if long_suits(cards, 5) else STRAIGHT, run = 0x3210 + 0x1111 * lowest
    return RankedRow(keyed(game, kind << 20 | ACE << 16 | run, 5).key, kind << 20 | run << 4 | ACE)


cdef inline RankedRow rank_row(const RowRules* game, CardSet cards, int size) noexcept nogil:
    cdef RankedRow best, wheel
    cards = as_ranked(cards, game.rules.wild_bits)
    if size < 5:
        return rank_short_row(game, cards.bits, size)
    best = keyed(game, game.table.shapes[order_strength(game.table, HIGH, game.rules.unique, cards, 5)], 5)
    if game.wheel_is_second:
        wheel = as_second_straight(game, cards)
        return wheel if wheel.key > best.key else best
    return best
