"""`evaluate`. It has an extension to itself, so that a process that wants only strengths loads little else."""

from wildhand.ranking.hands.holding cimport Holding, add_own_cards, holding_strength, start_with_board
from wildhand.rules.game cimport Rules, rules_of, side_of


def evaluate(cards, board=None, *, game=None, low=False):
    """Return the strength of the best five of `cards` and `board`, as an integer. A greater strength always wins.

    Under the default rules it runs from 1 (7-5-4-3-2) to 7462 (a royal flush). Without a `game` it ranks any 5 to 54
    different cards, up to two of them jokers. In a split game it is the strength of the high, or with `low` that of the
    low, which is 0 if it does not qualify.

    >>> evaluate("As Ks", "Qs Js Ts 2d 2c")
    7462
    >>> evaluate("7s 5h 4d 3c 2c")
    1
    """
    cdef const Rules* rules = rules_of(game)
    cdef int side = 0 if low is False else side_of(rules, low)
    cdef Holding holding
    start_with_board(&holding, board)
    add_own_cards(&holding, cards, rules, "cards", False)
    return holding_strength(&holding, rules, side)
