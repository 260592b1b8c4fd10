# Who wins a pot, and how it is divided among them. Counts, samples and `showdown` are all paid by `settle`.

from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport count_bits, lowest_bit

ctypedef uint64_t SeatSet  # a bit for each seat

# The best strength so far in one order, and the seats that have it.
cdef struct Lead:
    int strength
    SeatSet seats

# A pot is cut into `count` equal portions, and the seats of a portion share it evenly.
cdef struct Portions:
    int count
    SeatSet seats[2]


cdef inline Lead no_lead() noexcept nogil:
    """A strength of zero does not qualify, so it never takes the lead."""
    return Lead(1, 0)


cdef inline Lead challenged(Lead lead, int strength, SeatSet seats) noexcept nogil:
    """It has no branch, since who wins is hard to predict."""
    cdef SeatSet kept = lead.seats & -<SeatSet>(strength <= lead.strength)
    return Lead(max(lead.strength, strength), kept | seats & -<SeatSet>(strength >= lead.strength))


cdef inline Lead challenged_by_each(Lead lead, const int* strengths, SeatSet seats) noexcept nogil:
    while seats:
        lead = challenged(lead, strengths[lowest_bit(seats)], seats & (~seats + 1))
        seats &= seats - 1
    return lead


cdef inline Portions settle(SeatSet high, SeatSet low) noexcept nogil:
    """From the winners in the first order and in the second. The first take all if nobody qualifies in the second.

    A pot whose two halves would go to the same seats stays whole, so that it has no more odd chips than it must.
    """
    cdef Portions portions
    portions.count = 2 if low and low != high else 1
    portions.seats[0], portions.seats[1] = high, low
    return portions


cdef inline double share_of(const Portions* portions, int seat, double pot) noexcept nogil:
    """What a seat gets of a pot that can be divided without end."""
    cdef double share = 0
    cdef int at
    for at in range(portions.count):
        share += <int>(portions.seats[at] >> seat & 1) * (pot / (portions.count * count_bits(portions.seats[at])))
    return share
