# cython: freethreading_compatible=True
"""As in_c.c."""

from libc.stdint cimport uint8_t

from wildhand cimport wildhand_api, wildhand_game, wildhand_import


cdef const wildhand_api* api = wildhand_import()


def rank(rules, bint low, bytes cards, bytes board):
    cdef const wildhand_game* game = api.game(rules, low)
    cdef const uint8_t* own = cards
    cdef const uint8_t* shared = board
    cdef size_t count = len(cards), board_count = len(board)
    with nogil:
        strength = api.evaluate(game, own, count, shared, board_count)
    return strength
