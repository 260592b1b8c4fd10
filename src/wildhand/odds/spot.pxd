# Dealing works on masks with bit `id` for each card, in which the two jokers are different cards.

cimport cython
from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport CardSet
from wildhand.ranking.vector_kernels cimport Kernels
from wildhand.rules.game cimport Rules


cdef enum:
    MOST_PLAYERS = 24

cdef struct Option:
    uint64_t ids
    double weight

# Known cards and a number of unknown ones, or else a range.
cdef struct Seat:
    uint64_t known
    int unknown
    int option_count  # zero if it is no range
    Option* options
    double* weights   # the same, by hand number


@cython.final
cdef class Spot:
    cdef readonly object game
    cdef readonly int players, board_count
    cdef readonly uint64_t dead, free  # `free` is the deck less every known card
    cdef Rules rules
    cdef const Kernels* kernels
    cdef uint64_t board_ids
    cdef CardSet board
    cdef Seat seats[MOST_PLAYERS]

    cdef uint64_t take(self, cards) except? 0
    cdef int set_range(self, Seat* seat, dict weights) except -1
    cdef double weight_of(self, int seat, uint64_t hand) noexcept nogil
    cdef int list_symmetries(self, int* orders) noexcept nogil
