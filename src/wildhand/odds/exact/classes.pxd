# The ways to complete a board, in classes that play alike.
#
# A rank class is all the boards with the same ranks. It is right for those on which nobody can make a flush. Each of
# the others is also listed once in a flush class, as the cards of its lowest live suit plus a rest of at most two
# cards, and is then taken out of its rank class.

from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport JOKER, SINGLE, CardSet, jokers_in, naturals_in
from wildhand.lookup.slots cimport CHOOSE


cdef enum:
    MOST_RANK_CLASSES = 6188  # C(17, 5)
    MOST_SUITED = 1287        # C(13, 5)
    MOST_RESTS = 91 + 741     # by ranks, and C(39, 2) one by one

cdef struct Draw:
    CardSet board     # the known cards, and the jokers drawn
    int count         # the natural cards still to draw
    uint64_t free     # the CardSet bits to draw them from
    uint64_t demands  # added to the board's suit tallies, it sets bit 4 * suit + 3 of each live suit

cdef struct RankClass:
    uint64_t tally
    int slot
    int boards

cdef struct Rest:
    CardSet cards     # one example
    int boards
    int other_suits   # the further live suits, as `long_suits` gives them; if any, `boards` is 1

# The flush classes with a given number of cards drawn in a given suit: each of `suited` with each of `rests`.
cdef struct FlushClasses:
    int suit
    int drawn
    int suited_count
    int rest_count
    int plain_count   # the first so many rests make no other suit live
    CardSet suited[MOST_SUITED]  # the board included
    Rest rests[MOST_RESTS]

cdef int list_rank_classes(const Draw* draw, RankClass* classes) noexcept nogil
cdef bint next_flush_classes(const Draw* draw, FlushClasses* classes) noexcept nogil


cdef inline void start_flush_classes(FlushClasses* classes) noexcept nogil:
    classes.suit, classes.drawn = 0, -1


cdef inline uint64_t demand(int suit, int length) noexcept nogil:
    """A suit's part of `demands`: it is live with `length` (3 to 6) board cards, jokers included."""
    return <uint64_t>(8 - length) << (4 * suit)


cdef inline int draw_with_jokers(Draw* draw, CardSet board, int board_count, uint64_t free, int jokers) noexcept nogil:
    """Set up the boards that take `jokers` of the jokers in `free`. Returns the ways to choose those, maybe zero."""
    cdef int ways = CHOOSE[jokers_in(free)][jokers] if board_count + jokers <= 5 else 0
    draw.board = CardSet(board.bits + jokers * SINGLE[JOKER].bits, board.tally + jokers * SINGLE[JOKER].tally)
    draw.count, draw.free = 5 - board_count - jokers, naturals_in(free)
    return ways
