"""Counts draws: by the line of a pay table, and by the type of hand."""

from libc.stdint cimport int64_t, uint32_t
from libc.string cimport memset

from wildhand.cards.cardset cimport RANKS, SINGLE, CardSet, IdMask, cards_of, count_bits, joined, lowest_bit
from wildhand.lookup.selection cimport plain_strength
from wildhand.lookup.store cimport RankTable, rank_table
from wildhand.rules.game cimport Game, Rules
from wildhand.rules.shape cimport HAND_TYPE_LIMIT, shape_rank, shape_type

include "lines.pxi"
include "pay_counts.pxi"
include "perfect_play.pxi"

cdef object new_object = object.__new__


cdef void add_types(
    const Rules* rules, const RankTable* table, CardSet cards, IdMask stub, int wanted, int64_t* types
) noexcept nogil:
    cdef uint32_t shape
    cdef int card
    if wanted == 0:
        shape = table.shapes[plain_strength(rules, 0, table, cards, CardSet(0, 0), rules.hole)]
        types[shape_type(shape) * RANKS + shape_rank(shape, 0)] += 1
        return
    while stub:
        card = lowest_bit(stub)
        stub &= stub - 1
        add_types(rules, table, joined(cards, SINGLE[card]), stub, wanted - 1, types)


def count_types(Game game not None, tuple keep not None, tuple gone not None):
    """The draws to `keep`, by the number of their `HandType` and then by their first rank.

    Neither those cards nor the ones that are `gone` can be drawn.
    """
    cdef const Rules* rules = &game.rules
    cdef const RankTable* table = rank_table(rules.sides[0].table)
    cdef int64_t types[HAND_TYPE_LIMIT][RANKS]
    cdef IdMask kept = mask_of(keep), stub = rules.deck_ids & ~mask_of(keep + gone)
    memset(types, 0, sizeof(types))
    with nogil:
        add_types(rules, table, cards_of(kept), stub, rules.hole - count_bits(kept), types[0])
    return types


cdef enum:
    MOST_HOLDS = 128  # of seven cards

cdef struct Merit:
    double value
    double spread  # anything that grows with the variance
    int hold


cdef inline bint is_better(Merit one, Merit other) noexcept:
    if one.value != other.value:
        return one.value > other.value
    if one.spread != other.spread:
        return one.spread < other.spread
    return count_bits(one.hold) > count_bits(other.hold)


def ranked_holds(type kind not None, deal, list values not None, list spreads not None, list errors):
    """The holds of a deal as `kind`, best first, from lists by hold. Of equals, the steadier, then the larger."""
    cdef Merit order[MOST_HOLDS]
    cdef Merit merit
    cdef int hold, at, count = min(<int>MOST_HOLDS, len(values))
    cdef list holds = []
    for hold in range(count):
        merit, at = Merit(values[hold], spreads[hold], hold), hold
        while at and is_better(merit, order[at - 1]):
            order[at] = order[at - 1]
            at -= 1
        order[at] = merit
    for at in range(count):
        hold = order[at].hold
        made = new_object(kind)  # 32 calls of its __init__ would take longer than all the counting
        made._deal, made._places, made._value = deal, hold, values[hold]
        made._stderr = 0.0 if errors is None else errors[hold]
        holds.append(made)
    return tuple(holds)
