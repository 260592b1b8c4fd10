# The badugi of four cards, without a search.
#
# A card weighs 8192 less the bit of its rank, where the ace is bit 0, and a joker weighs nothing. So more cards always
# outweigh fewer, lower ranks outweigh higher ones, and the low 13 bits of a sum, negated, are its ranks. The best hand
# is the heaviest subset in which no two cards clash, with each joker as the lowest rank that is still free.

from wildhand.cards.cardset cimport ACE, JOKER, SUIT_MASK
from wildhand.lookup.store cimport RankTable


cdef inline int badugi_weight(int card) noexcept nogil:
    cdef int bit = 2 << (card >> 2)
    return (8192 - ((bit | bit >> 13) & SUIT_MASK)) & -<int>(card < JOKER)


cdef inline int fit_together(int one, int other) noexcept nogil:
    """All ones if they differ in rank and in suit, or else zero."""
    return -<int>(<unsigned long long>0xEEEEEEEEEEEEEEE0 >> (one ^ other) & 1)


cdef inline int badugi_of_four(const RankTable* table, int* ids, bint ace_is_high) noexcept nogil:
    """From valid ids, which it may change, with each wild card as a joker.

    `after_ab` is the most that later cards add to a and b.
    """
    cdef int at
    for at in range(4 if ace_is_high else 0):
        ids[at] = ids[at] if ids[at] >= JOKER else ids[at] + 48 if ids[at] < 4 else ids[at] - 4
    cdef int a = badugi_weight(ids[0]), b = badugi_weight(ids[1]), c = badugi_weight(ids[2]), d = badugi_weight(ids[3])
    cdef int ab = fit_together(ids[0], ids[1]), ac = fit_together(ids[0], ids[2]), ad = fit_together(ids[0], ids[3])
    cdef int bc = fit_together(ids[1], ids[2]), bd = fit_together(ids[1], ids[3]), cd = fit_together(ids[2], ids[3])
    cdef int from_c = max(c + (d & cd), d)
    cdef int after_b = max(bc & c + (d & bd & cd), d & bd)
    cdef int after_a = max(ac & c + (d & ad & cd), d & ad)
    cdef int after_ab = max(ac & bc & c + (d & ad & bd & cd), d & ad & bd)
    cdef int ranks = -max(a + max(after_a, ab & b + after_ab), b + after_b, from_c) & SUIT_MASK
    for at in range(4):
        ranks |= ranks + (ids[at] >= JOKER)
    return table.flush[ranks >> 1 | (ranks & 1) << ACE]
