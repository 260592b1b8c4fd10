from libc.stdint cimport int32_t, uint64_t

from wildhand.cards.cardset cimport CardSet
from wildhand.lookup.boards cimport BOARD_SLOTS, Hole, Ranker
from wildhand.lookup.matchups cimport Duel
from wildhand.odds.exact.classes cimport MOST_RANK_CLASSES, FlushClasses, RankClass


# How many of the opponent's hands on one board lose to ours, and tie with it.
cdef struct Standing:
    int32_t below
    int32_t level

# The counts of all parts add up to the whole. The first has the deals and the rank classes; all share the corrections.
cdef struct Part:
    int number
    int count

cdef struct VersusScratch:
    RankClass ranks[MOST_RANK_CLASSES]
    FlushClasses flushes
    Standing unsuited[BOARD_SLOTS]

cdef Duel count_versus_random(
    const Ranker* ranker, const Hole* hole, CardSet board, int board_count, uint64_t free, Part part,
    VersusScratch* scratch,
) noexcept nogil
