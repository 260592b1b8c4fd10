cimport cython

from wildhand.odds.model.counts cimport AcrossBoards, Counts, DuelWeights, TypeCounts
from wildhand.odds.model.histogram cimport Histogram
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.model.payouts cimport Payouts
from wildhand.odds.model.spread cimport Spread


cdef struct Details:
    TypeCounts types
    Histogram outcomes


@cython.final
cdef class EquitySums:
    cdef ParsedSpot parsed
    cdef Payouts payouts
    cdef Details* details      # NULL unless they are asked for
    cdef DuelWeights* by_hand  # the same. Counts by hand go here, and are paid only in `hand_equities`
    cdef AcrossBoards* across  # NULL unless there are several boards
    cdef Spread* spread        # NULL unless it has sampled deals with weights

    cdef void open_counts(self, Counts* counts) noexcept nogil
    cdef Spread* open_spread(self) except NULL
    cdef double standard_error(self, int seat, double total) noexcept
    cdef object player_equity(self, int seat, double total, object equity, object stderr)
    cdef object outcome_shares(self, double total)
    cdef void pool_hands(self, double* pots, double* deals) noexcept
    cdef list chips(self)
    cpdef object result(self, double done, object seed)


cpdef EquitySums empty_sums(ParsedSpot parsed, bint detail=*, bint by_hand=*)
