cimport cython
from libc.stdint cimport int16_t

from wildhand.cards.cardset cimport CardSet
from wildhand.odds.model.counts cimport Counts
from wildhand.ranges.hand_lists cimport HandList
from wildhand.odds.model.spot cimport Seat, Spot
from wildhand.rules.game cimport Game


cdef struct HandCounts:
    double pots
    double weight


@cython.final
cdef class ParsedSpot:
    cdef readonly Game game
    cdef readonly list labels  # each seat as text
    cdef tuple tables  # the generator's own, which `spot` points into
    cdef public object stakes  # None, or the `Stakes` that turn a result into one for the whole table
    cdef Spot spot

    cdef int start(self, Game game, int players) except -1
    cdef int set_range(self, Seat* seat, HandList hands) except -1


@cython.final
cdef class EquitySums:
    cdef ParsedSpot parsed
    cdef Counts counts
    cdef HandCounts* by_hand  # by the first seat's hand number, if asked for; `counts` is then only scratch

    cdef double standard_error(self, int seat, double total) noexcept


cdef EquitySums new_sums(ParsedSpot parsed, bint detail)
cdef int list_symmetries(const Spot* spot, int* orders) noexcept nogil

cdef void record_strengths(Counts* counts, const int* strengths, double weight) noexcept nogil
cdef void compare_series(const Counts* counts, const int16_t** series, int length, int* leads) noexcept nogil
cdef void record_series(Counts* counts, const int16_t** series, int length, double weight) noexcept nogil
cdef int plain_side_strength(const Spot* spot, int side, CardSet hole, CardSet board) noexcept nogil
cdef void settle(const Spot* spot, Counts* counts, const int* strengths, double weight) noexcept nogil
cdef void settle_series(
    const Spot* spot, Counts* counts, const int16_t** series, int length
) noexcept nogil
