"""Calls that rank single hands, other than `evaluate`."""

from wildhand.lookup.store cimport rank_table
from wildhand.ranking.hands.holding cimport Holding, add_own_cards, holding_strength, is_partial, start_with_board
from wildhand.rules.game cimport Rules, rules_of, side_of
from wildhand.rules.shape cimport shape_type

from wildhand.rules.hand_type import HandType

cdef tuple HAND_TYPES = (None, *HandType)

include "hands/best.pxi"
include "hands/table.pxi"
include "hands/categories.pxi"
include "hands/positions.pxi"


def get_win_type(cards, board=None, *, game=None, bint partial=False):
    """Return the `HandType` of the best five of `cards` and `board`. `partial` also admits fewer, as in `get_max`.

    >>> get_win_type("Kh Ks", "Kd 9h 9d 4c 2h")
    <HandType.FULL_HOUSE: 7>
    """
    cdef const Rules* rules = rules_of(game)
    cdef Holding holding
    start_with_board(&holding, board)
    add_own_cards(&holding, cards, rules, "cards", partial)
    if is_partial(&holding, rules):
        return best_hand(&holding, rules, 0).type
    return HAND_TYPES[shape_type(rank_table(rules.sides[0].table).shapes[holding_strength(&holding, rules, 0)])]


def compare(a, b, board=None, *, game=None, low=False, bint partial=False):
    """Return 1 if the cards `a` make the stronger hand, -1 if the cards `b` do, and 0 for a tie.

    Both play with `board`. They may share cards, and differ in size. The options are those of `get_max`.

    >>> compare("As Kd", "Ah Qd", "Ad 9s 7h 4c 2d")
    1
    """
    cdef const Rules* rules = rules_of(game)
    cdef int side = 0 if low is False else side_of(rules, low)
    cdef Holding first, second
    start_with_board(&first, board)
    second = first
    add_own_cards(&first, a, rules, "a", partial)
    add_own_cards(&second, b, rules, "b", partial)
    if is_partial(&first, rules) or is_partial(&second, rules):
        one, other = best_hand(&first, rules, side), best_hand(&second, rules, side)
        return (one > other) - (one < other) if one and other else bool(one) - bool(other)
    cdef int lead = holding_strength(&first, rules, side) - holding_strength(&second, rules, side)
    return (lead > 0) - (lead < 0)
