cimport cython
from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport jokers_in


cdef enum:
    RANKING_COUNT = 9

# A game as the kernels see it.
cdef struct Rules:
    int ranking       # which rank table: an index into RANKINGS
    int hole          # the hole cards of a player
    bint omaha        # exactly two of them play
    bint unique       # a joker may not repeat a card that plays
    int lowest_id
    int jokers
    uint64_t missing  # the CardSet bits of the cards that the deck lacks


@cython.final
cdef class Game:
    cdef readonly str variant, deck, wild
    cdef readonly int jokers
    cdef Rules rules

    cdef tuple fields(self)


cdef Rules DEFAULT_RULES

cdef int refuse_game(object game) except -1
cdef int refuse_cards(const Rules* rules, uint64_t bits, str where) except -1
cdef int refuse_counts(const Rules* rules, Py_ssize_t own, Py_ssize_t board, str where) except -1
cdef int refuse_jokers(int held, int deck_jokers, str place, str advice) except -1
cdef int read_joker_count(object jokers) except -1


cdef inline const Rules* rules_of(object game) except NULL:
    """Valid for as long as `game` lives. None is hold'em with up to two jokers."""
    if game is None:
        return &DEFAULT_RULES
    if not isinstance(game, Game):
        refuse_game(game)
    return &(<Game>game).rules


cdef inline bint deck_holds(const Rules* rules, uint64_t bits) noexcept nogil:
    return not bits & rules.missing and jokers_in(bits) <= rules.jokers


cdef inline int check_jokers(uint64_t bits, int deck_jokers) except -1:
    """For the calls that take `jokers` in place of a game."""
    return refuse_jokers(jokers_in(bits), deck_jokers, "", "jokers=2") if jokers_in(bits) > deck_jokers else 0
