cimport cython

from wildhand.odds.model.spot cimport Seat, Spot
from wildhand.ranges.hand_lists cimport HandList
from wildhand.rules.game cimport Game


@cython.final
cdef class ParsedSpot:
    cdef readonly Game game
    cdef readonly list labels    # each seat as text
    cdef readonly object stakes  # None, or the `Stakes` that turn a result into one for the whole table
    cdef tuple owned             # what `spot` points into: the ranges' arrays, or the generator's tables
    cdef Spot spot

    cdef int start(self, Game game, int players) except -1
    cdef void* room_for(self, size_t size) except NULL
    cdef int set_range(self, Seat* seat, HandList hands) except -1
