cimport cython

from wildhand.pots.odd_halves cimport OddHalf


@cython.final
cdef class Money:
    cdef list bets          # These three are whole chips.
    cdef object dead, rake
    cdef object chip        # what one is worth; None if that is the integer 1

    cdef int count_chips(self, object dead_money, object rake, object chip) except -1
    cdef int take_rake(self, list layers) except -1


# Who gets the chips that are left when a pot does not divide evenly.
cdef struct OddChips:
    Py_ssize_t first_seat
    bint by_suit  # the winners' highest cards come before their seats
    OddHalf half


cdef list read_bets(object bets, Py_ssize_t seats)
cpdef int refuse_without_bets(str name, object amount) except -1
cdef Money read_money(object bets, Py_ssize_t seats, object dead_money, object rake, object chip)
cdef tuple layer_pots(list bets, list live, object dead_money)
cdef tuple pay_out(Money money, list live, list boards, OddChips odd_chips)
