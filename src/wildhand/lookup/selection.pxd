# Which cards play, and so the strength of a hole with a board in any game. Every fast path is tested against this.

from wildhand.cards.cardset cimport SINGLE, CardBits, CardSet, as_ranked, joined, list_ids, no_cards, without
from wildhand.lookup.orders cimport order_strength
from wildhand.lookup.store cimport RankTable
from wildhand.rules.game cimport MOST_HOLE, OrderKind, Rules


cdef enum:
    MOST_SUBSETS = 35  # C(7, 3)
    MOST_FIVES = 350   # with C(5, 2) of the board


cdef inline int list_subsets(CardBits bits, int size, CardSet* subsets) noexcept nogil:
    """Of at most MOST_HOLE cards. Each card in turn extends the subsets that are one smaller."""
    cdef CardSet smaller[5][MOST_SUBSETS]
    cdef CardSet* longer
    cdef int cards[MOST_HOLE]
    cdef int counts[6]
    cdef int card, length, at
    counts[:] = [1, 0, 0, 0, 0, 0]
    smaller[0][0] = subsets[0] = no_cards()
    for card in range(list_ids(bits, cards)):
        for length in range(size, 0, -1):
            longer = (subsets if length == size else &smaller[length][0]) + counts[length]
            for at in range(counts[length - 1]):
                longer[at] = joined(smaller[length - 1][at], SINGLE[cards[card]])
            counts[length] += counts[length - 1]
    return counts[size]


cdef inline int list_fives(CardBits hole, CardBits board, int hole_plays, CardSet* fives) noexcept nogil:
    """Every five with exactly `hole_plays` cards of the hole."""
    cdef CardSet own[MOST_SUBSETS]
    cdef CardSet shared[MOST_SUBSETS]
    cdef int first, second, count = 0, own_count = list_subsets(hole, hole_plays, own)
    for second in range(list_subsets(board, 5 - hole_plays, shared)):
        for first in range(own_count):
            fives[count] = joined(own[first], shared[second])
            count += 1
    return count


cdef inline int best_of_fives(
    const Rules* rules, OrderKind kind, const RankTable* table, CardBits hole, CardBits board
) noexcept nogil:
    cdef CardSet fives[MOST_FIVES]
    cdef int at, best = 0
    for at in range(list_fives(hole, board, rules.hole_plays, fives)):
        best = max(best, order_strength(table, kind, rules.unique, fives[at], 5))
    return best


cdef inline int plain_strength(
    const Rules* rules, int side, const RankTable* table, CardSet cards, CardSet board, int count
) noexcept nogil:
    """`cards` and `count` include the board. Zero if the hand does not qualify."""
    cdef OrderKind kind = rules.sides[side].kind
    cdef int strength
    if rules.hole_plays:
        cards, board = as_ranked(without(cards, board), rules.wild_bits), as_ranked(board, rules.wild_bits)
        strength = best_of_fives(rules, kind, table, cards.bits, board.bits)
    else:
        strength = order_strength(table, kind, rules.unique, as_ranked(cards, rules.wild_bits), count)
    return strength if strength >= rules.sides[side].least else 0
