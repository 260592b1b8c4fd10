# The strength of cards in each kind of order. Their wild cards are already jokers, and any number of those will do.

from wildhand.cards.cardset cimport (
    ACE, JOKER, SINGLE, CardBits, CardSet, count_bits, highest_bit, jokers_in, list_ids, long_suits, lowest_bit,
    rank_cards, suit_ranks,
)
from wildhand.lookup.slots cimport rank_slot, suit_slot
from wildhand.lookup.store cimport RankTable
from wildhand.lookup.strength cimport best_strength, run_ranks, tally_of
from wildhand.rules.game cimport ACE_TO_FIVE, DEUCE_TO_SEVEN, HIGH, OrderKind


cdef inline int high_with_many_wilds(const RankTable* table, CardBits bits, bint unique) noexcept nogil:
    """Three or more make four of a kind at the least, so only that, five of a kind and straight flushes can play."""
    cdef int rank, kicker, run, suit, others, spare, wilds = jokers_in(bits), best = 0
    for rank in range(ACE, -1, -1):
        spare = count_bits(rank_cards(bits, rank)) + wilds - 4
        if spare > 0 and not unique:
            return table.non_flush[rank_slot(tally_of(rank, 3) + 2 * SINGLE[JOKER].tally)]
        if spare >= 0 and not best:
            others = suit_ranks(bits, 0) | suit_ranks(bits, 1) | suit_ranks(bits, 2) | suit_ranks(bits, 3)
            kicker = highest_bit((0x1FFF if spare else others) & ~(1 << rank))
            best = table.non_flush[rank_slot(tally_of(rank, 4) + tally_of(kicker, 1))]
    for run in range(11):
        for suit in range(4):
            if count_bits(suit_ranks(bits, suit) & run_ranks(run)) + wilds >= 5:
                best = max(best, <int>table.flush[run_ranks(run)])
    return best


cdef inline int deuce_to_seven(const RankTable* table, CardSet cards, int count) noexcept nogil:
    """A flush hurts, so with five natural cards of a suit the best ranks may not be the best hand."""
    cdef int ids[7]
    cdef int at, best = 0
    cdef CardSet naturals = CardSet(0, cards.tally - jokers_in(cards.bits) * SINGLE[JOKER].tally)
    if not long_suits(naturals, 5):
        return table.non_flush[rank_slot(cards.tally)]
    if count == 5:
        return table.flush[suit_slot(cards.bits, lowest_bit(long_suits(naturals, 5)) >> 2)]
    for at in range(list_ids(cards.bits, ids)):
        naturals = CardSet(cards.bits - SINGLE[ids[at]].bits, cards.tally - SINGLE[ids[at]].tally)
        best = max(best, deuce_to_seven(table, naturals, count - 1))
    return best


cdef inline int badugi_from(const RankTable* table, CardBits bits, int suit, int ranks) noexcept nogil:
    """Take at most one card of each suit from `suit` on, beside `ranks`. A wild card is the lowest rank left."""
    cdef int _
    if suit == 4:
        for _ in range(jokers_in(bits)):
            ranks |= ranks + 1 if ranks >> ACE else 1 << ACE
        return table.flush[ranks]
    cdef int free = suit_ranks(bits, suit) & ~ranks, best = badugi_from(table, bits, suit + 1, ranks)
    while free:
        best = max(best, badugi_from(table, bits, suit + 1, ranks | free & -free))
        free &= free - 1
    return best


cdef inline int order_strength(
    const RankTable* table, OrderKind kind, bint unique, CardSet cards, int count
) noexcept nogil:
    if kind == HIGH:
        if jokers_in(cards.bits) > 2:
            return high_with_many_wilds(table, cards.bits, unique)
        return best_strength(table, cards, count)
    if kind == ACE_TO_FIVE:
        return table.non_flush[rank_slot(cards.tally)]
    if kind == DEUCE_TO_SEVEN:
        return deuce_to_seven(table, cards, count)
    return badugi_from(table, cards.bits, 0, 0)
