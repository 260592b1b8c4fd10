from wildhand.cards.cardset cimport IdMask
from wildhand.lookup.store cimport MATCHUP_COUNT, Matchup
from wildhand.odds.model.counts cimport Counts
from wildhand.odds.model.spot cimport Spot


# The spots that need no plan: one counter is always the best for them, and takes at most a chunk's time.
cdef enum Shortcut:
    NO_SHORTCUT
    # Every hand is known:
    LAST_CARD  # and the board lacks at most one card
    MATCHUP
    BOARD_CLASSES
    # One hand is known, and the other is random:
    ALL_MATCHUPS
    VERSUS_RANDOM


cdef IdMask MATCHUP_HANDS[MATCHUP_COUNT][2]  # for each number, two hands that have it
cdef size_t SHORTCUT_SCRATCH  # bytes, for BOARD_CLASSES and VERSUS_RANDOM

cdef int number_matchups() except -1
cdef const Matchup* matchup_table() except NULL
cdef Shortcut shortcut_for(const Spot* spot, bint detail) noexcept nogil
cdef void take_shortcut(
    const Spot* spot, Shortcut shortcut, const Matchup* matchups, Counts* counts, void* scratch
) noexcept nogil
cdef int count_by_shortcut(const Spot* spot, Shortcut shortcut, Counts* counts) except -1
