# The strength of cards in each kind of order. Their wild cards are already jokers, and any number of those will do.

from wildhand.cards.cardset cimport (
    ACE, JOKER, SINGLE, CardBits, CardSet, highest_bit, jokers_in, list_ids, long_suits, lowest_bit, naturals_in,
    rank_cards, suit_ranks,
)
from wildhand.lookup.slots cimport FIRST_RANK_SLOT, rank_slot, suit_slot
from wildhand.lookup.store cimport RankTable
from wildhand.lookup.strength cimport best_strength, count_ranks, run_ranks, tally_of
from wildhand.rules.game cimport ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, HIGH, THREE_CARDS, OrderKind, is_badugi


cdef enum:
    SUITED_THREES = 1024  # what being of one suit adds to the slot of three cards


cdef inline bint fills_run(int ranks, int wilds) noexcept nogil:
    """Whether they make five with three or more wild cards."""
    return wilds > 4 or (ranks if wilds == 4 else ranks & (ranks - 1)) != 0


cdef inline int many_wilds_without_flush(const RankTable* table, CardBits bits, bint unique) noexcept nogil:
    """The best four or five of a kind, with three or more wild cards."""
    cdef int at_least[6]
    cdef int rank, held, wilds = min(jokers_in(bits), 5)
    count_ranks(bits, at_least)
    if at_least[5 - wilds] and not unique:
        return table.non_flush[rank_slot(tally_of(highest_bit(at_least[5 - wilds]), 3) + 2 * SINGLE[JOKER].tally)]
    rank = highest_bit(at_least[max(0, 4 - wilds)])
    held = at_least[0] if at_least[5 - wilds] >> rank & 1 else at_least[1]  # any rank, if a wild card is spare
    return table.non_flush[rank_slot(tally_of(rank, 4) + tally_of(highest_bit(held & ~(1 << rank)), 1))]


cdef inline int many_wilds_flush(const RankTable* table, int ranks, int wilds) noexcept nogil:
    """The best straight flush of these ranks of one suit with three or more wild cards, or zero."""
    cdef int run, best = 0
    if fills_run(ranks, wilds):
        for run in range(11):
            best = max(best, table.flush[run_ranks(run)] * fills_run(ranks & run_ranks(run), wilds))
    return best


cdef inline int high_with_many_wilds(const RankTable* table, CardBits bits, bint unique) noexcept nogil:
    """Three or more make four of a kind at the least, so only that, five of a kind and straight flushes can play."""
    cdef int suit, best = many_wilds_without_flush(table, bits, unique)
    for suit in range(4):
        best = max(best, many_wilds_flush(table, suit_ranks(bits, suit), jokers_in(bits)))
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
        for _ in range(min(jokers_in(bits), 4)):
            ranks |= ranks + 1 if ranks >> ACE else 1 << ACE
        return table.flush[ranks]
    cdef int free = suit_ranks(bits, suit) & ~ranks, best = badugi_from(table, bits, suit + 1, ranks)
    while free:
        best = max(best, badugi_from(table, bits, suit + 1, ranks | free & -free))
        free &= free - 1
    return best


cdef inline CardBits lowered(CardBits bits) noexcept nogil:
    """Each natural card is one rank lower, and a deuce is an ace."""
    cdef CardBits naturals = naturals_in(bits), deuces = rank_cards(naturals, 0)
    return bits - naturals + ((naturals - deuces) >> 1) + (deuces << ACE)


cdef inline int three_cards(const RankTable* table, CardSet cards) noexcept nogil:
    return table.flush[rank_slot(cards.tally) - FIRST_RANK_SLOT[3] + SUITED_THREES * (long_suits(cards, 3) != 0)]


cdef inline bint ranks_at_once(OrderKind kind, int count) noexcept nogil:
    """Whether `order_strength` takes so many cards."""
    return kind == HIGH or is_badugi(kind) or count <= (3 if kind == THREE_CARDS else 7)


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
    if kind == THREE_CARDS:
        return three_cards(table, cards)
    return badugi_from(table, cards.bits if kind == BADUGI else lowered(cards.bits), 0, 0)
