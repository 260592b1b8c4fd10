# `Spread`: how far the deals of a weighted sample differ, which gives its standard errors.

from libc.math cimport sqrt

from wildhand.rules.game cimport MOST_PLAYERS


# Each is a sum over the deals. A share is the deal's weight times the seat's part of the main pot.
cdef struct SeatSpread:
    double shares
    double crossed  # each share times its deal's weight
    double squares  # of the shares

cdef struct Spread:
    double weights
    double squares  # of the weights
    SeatSpread seats[MOST_PLAYERS]


cdef inline double effective_deals(const Spread* spread) noexcept nogil:
    """So many deals of equal weight would be as precise."""
    return spread.weights * spread.weights / spread.squares if spread.squares else 0


cdef inline double weighted_error(const Spread* spread, int seat) noexcept nogil:
    """That of a ratio of sums, by the delta method."""
    cdef const SeatSpread* own = &spread.seats[seat]
    cdef double mean = own.shares / spread.weights, deals = effective_deals(spread)
    cdef double deviations = max(0.0, own.squares - 2 * mean * own.crossed + mean * mean * spread.squares)
    return max(1 / deals, sqrt(deviations * deals / max(1.0, deals - 1)) / spread.weights)
