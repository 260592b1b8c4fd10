from libc.stdint cimport int16_t, int32_t, uint32_t

from wildhand.lookup.boards cimport BOARD_SLOTS, Hole, Ranker
from wildhand.odds.exact.classes cimport MOST_RANK_CLASSES, MOST_RESTS, Draw, FlushClasses, RankClass
from wildhand.odds.tally cimport Counts


cdef struct Lead:
    int strength
    uint32_t winners

cdef struct KnownScratch:
    RankClass ranks[MOST_RANK_CLASSES]
    FlushClasses flushes
    Lead rest_leads[MOST_RESTS]
    # By rank slot:
    int16_t best[BOARD_SLOTS]
    int32_t boards[BOARD_SLOTS]
    uint32_t winners[BOARD_SLOTS]

cdef void count_known_hands(
    const Ranker* ranker, const Hole* holes, Draw* draw, Counts* counts, double weight, KnownScratch* scratch
) noexcept nogil
