"""Calls that rank single hands."""

from wildhand.lookup.store cimport rank_table
from wildhand.ranking.holding cimport Holding, add_own_cards, holding_strength, start_with_board
from wildhand.rules.game cimport Rules, rules_of
from wildhand.rules.shape cimport shape_type

from wildhand.rules.hand_type import HandType

cdef tuple HAND_TYPES = (None, *HandType)

include "best.pxi"
include "positions.pxi"


cdef inline int strength_of(object cards, object board, const Rules* rules) except -1:
    cdef Holding holding
    start_with_board(&holding, board)
    add_own_cards(&holding, cards, rules, "cards")
    return holding_strength(&holding, rules)


def evaluate(cards, board=None, *, game=None):
    """The strength of the best five cards: 1 (7-5-4-3-2) to 7462 (a royal flush) under the default rules.

    Without a `game` it ranks any 5 to 54 different cards, up to two of them jokers.
    """
    return strength_of(cards, board, rules_of(game))


def get_win_type(cards, board=None, *, game=None):
    """The `HandType` of the best five cards."""
    cdef const Rules* rules = rules_of(game)
    cdef int strength = strength_of(cards, board, rules)
    return HAND_TYPES[shape_type(rank_table(rules.sides[0].table).shapes[strength])]


def compare(a, b, board=None, *, game=None):
    """1 if `a` is the stronger, -1 if `b` is, and 0 for a tie. They may share cards, and differ in size."""
    cdef const Rules* rules = rules_of(game)
    cdef Holding first, second
    start_with_board(&first, board)
    second = first
    add_own_cards(&first, a, rules, "a")
    add_own_cards(&second, b, rules, "b")
    cdef int lead = holding_strength(&first, rules) - holding_strength(&second, rules)
    return (lead > 0) - (lead < 0)
