"""Calls that rank single hands."""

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


def evaluate(cards, board=None, *, game=None, low=False):
    """The strength of the best five cards: 1 (7-5-4-3-2) to 7462 (a royal flush) under the default rules.

    Without a `game` it ranks any 5 to 54 different cards, up to two of them jokers. A greater strength always wins.
    In a split game it is that of the high, or with `low` that of the low, which is 0 if it does not qualify.
    """
    cdef const Rules* rules = rules_of(game)
    cdef int side = 0 if low is False else side_of(rules, low)
    cdef Holding holding
    start_with_board(&holding, board)
    add_own_cards(&holding, cards, rules, "cards", False)
    return holding_strength(&holding, rules, side)


def get_win_type(cards, board=None, *, game=None, bint partial=False):
    """The `HandType` of the best five cards. `partial` also admits fewer, as in `get_max`."""
    cdef const Rules* rules = rules_of(game)
    cdef Holding holding
    start_with_board(&holding, board)
    add_own_cards(&holding, cards, rules, "cards", partial)
    if is_partial(&holding, rules):
        return best_hand(&holding, rules, 0).type
    return HAND_TYPES[shape_type(rank_table(rules.sides[0].table).shapes[holding_strength(&holding, rules, 0)])]


def compare(a, b, board=None, *, game=None, low=False, bint partial=False):
    """1 if `a` is the stronger, -1 if `b` is, and 0 for a tie. They may share cards, and differ in size."""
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
