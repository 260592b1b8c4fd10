# Which cards play, and so the strength of a hole with a board in any game. Every fast path is tested against this.

from wildhand.cards.cardset cimport SINGLE, CardBits, CardSet, as_ranked, joined, list_ids, no_cards, without
from wildhand.lookup.orders cimport order_strength, ranks_at_once
from wildhand.lookup.slots cimport CHOOSE
from wildhand.lookup.store cimport RankTable
from wildhand.rules.game cimport MOST_BOARD, MOST_HOLE, Rules, Side, wild_bits_for


cdef enum:
    MOST_SUBSETS = 35   # C(7, 3)
    MOST_CHOICES = 792  # C(12, 5)

# A choice is so many cards, of which `least_own` to `most_own` are from the hole.
cdef struct ChoiceRule:
    int size
    int least_own, most_own


cdef inline ChoiceRule any_choice(int size) noexcept nogil:
    return ChoiceRule(size, 0, size)


cdef inline ChoiceRule rule_of(const Rules* rules, int side) noexcept nogil:
    cdef const Side* order = &rules.sides[side]
    return ChoiceRule(order.size, order.least_own, order.most_own) if rules.has_plays else any_choice(order.size)


cdef inline int choice_count(ChoiceRule rule, int hole, int board) noexcept nogil:
    cdef int own, count = 0
    for own in range(rule.least_own, rule.most_own + 1):
        count += CHOOSE[hole][own] * CHOOSE[board][rule.size - own]
    return count


cdef inline int list_subsets(const int* cards, int count, int size, CardSet* subsets) noexcept nogil:
    """Of at most MOST_HOLE cards. Each card in turn extends the subsets that are one smaller."""
    cdef CardSet smaller[5][MOST_SUBSETS]
    cdef CardSet* longer
    cdef int counts[6]
    cdef int card, length, at
    counts[:] = [1, 0, 0, 0, 0, 0]
    smaller[0][0] = subsets[0] = no_cards()
    for card in range(count):
        for length in range(size, 0, -1):
            longer = (subsets if length == size else &smaller[length][0]) + counts[length]
            for at in range(counts[length - 1]):
                longer[at] = joined(smaller[length - 1][at], SINGLE[cards[card]])
            counts[length] += counts[length - 1]
    return counts[size]


cdef inline int list_choices(ChoiceRule rule, CardBits hole, CardBits board, CardSet* choices) noexcept nogil:
    """Of at most twelve cards. Only under `any_choice` may the hole or the board be larger than a game's."""
    cdef CardSet own[MOST_SUBSETS]
    cdef CardSet shared[MOST_SUBSETS]
    cdef int ids[<int>MOST_HOLE + MOST_BOARD]
    cdef int size, first, second, own_count, count = 0, held = list_ids(hole, ids)
    cdef int total = held + list_ids(board, ids + held)
    held = min(max(held, total - MOST_BOARD), <int>MOST_HOLE)
    for size in range(rule.least_own, rule.most_own + 1):
        own_count = list_subsets(ids, held, size, own)
        for second in range(list_subsets(ids + held, total - held, rule.size - size, shared)):
            for first in range(own_count):
                choices[count] = joined(own[first], shared[second])
                count += 1
    return count


cdef inline int best_choice(
    const Rules* rules, int side, const RankTable* table, CardBits hole, CardBits board
) noexcept nogil:
    cdef CardSet choices[MOST_CHOICES]
    cdef ChoiceRule rule = rule_of(rules, side)
    cdef int at, best = 0
    for at in range(list_choices(rule, hole, board, choices)):
        best = max(best, order_strength(table, rules.sides[side].kind, rules.unique, choices[at], rule.size))
    return best


cdef inline int plain_strength(
    const Rules* rules, int side, const RankTable* table, CardSet cards, CardSet board, int count
) noexcept nogil:
    """`cards` and `count` include the board. Zero if the hand does not qualify."""
    cdef CardBits wild_bits = wild_bits_for(rules, cards.bits)
    cdef int strength
    if rules.has_plays or not ranks_at_once(rules.sides[side].kind, count):
        cards, board = as_ranked(without(cards, board), wild_bits), as_ranked(board, wild_bits)
        strength = best_choice(rules, side, table, cards.bits, board.bits)
    else:
        strength = order_strength(table, rules.sides[side].kind, rules.unique, as_ranked(cards, wild_bits), count)
    return strength if strength >= rules.sides[side].least else 0
