# Gives classes of boards to the known hands that win them, in one pot.
#
# A class's winners are places, as in counts.pxd. A low depends on ranks alone, so a flush changes only the high.

from libc.stdint cimport int16_t, int32_t, uint32_t, uint64_t

from wildhand.cards.cardset cimport CardBits, CardSet
from wildhand.lookup.boards cimport Hole, flush_strength
from wildhand.lookup.slots cimport BOARD_SLOTS, NATURAL_FIVES, rank_slot
from wildhand.odds.exact.board_classes cimport MOST_RESTS, BoardWalk, RankClass, Rest, walk_suit
from wildhand.odds.exact.board_counts cimport BoardCounts
from wildhand.odds.model.counts cimport Counts, record_winners
from wildhand.odds.model.spot cimport Spot
from wildhand.pots.settle cimport Lead, SeatSet, challenged, no_lead
from wildhand.rules.game cimport MOST_PLAYERS


cdef enum:
    FEW_PLACES = 8

cdef struct ClassWinners:
    const Spot* spot
    Counts* counts
    int pot
    double weight        # of each board of the current draw
    uint32_t low_places  # none unless the game is split
    # The seats that contest the pot:
    int players
    SeatSet seats[MOST_PLAYERS]
    Hole holes[MOST_PLAYERS]
    # Among few places, whole numbers of boards spare a conversion for each class.
    int32_t boards_by_winners[1 << FEW_PLACES]
    BoardWalk walk
    Lead rest_leads[MOST_RESTS]
    # The rank classes, by rank slot:
    int16_t best[BOARD_SLOTS]  # of the highs
    int16_t boards[BOARD_SLOTS]
    uint32_t winners[BOARD_SLOTS]
    RankClass rank_classes[NATURAL_FIVES]
    BoardCounts board_counts[3]


cdef inline void start_awards(ClassWinners* known, double weight) noexcept nogil:
    cdef int winners
    known.weight = weight
    if known.counts.places <= FEW_PLACES:
        for winners in range(1 << known.counts.places):
            known.boards_by_winners[winners] = 0


cdef inline void award(ClassWinners* known, int places, uint32_t winners, int boards) noexcept nogil:
    """`places` is that of the counts, which the caller reads once for a whole loop."""
    if places <= FEW_PLACES:
        known.boards_by_winners[winners] += boards
    elif boards:
        record_winners(known.counts, known.pot, winners, known.weight * boards)


cdef inline void record_awards(const ClassWinners* known) noexcept nogil:
    cdef int winners
    if known.counts.places <= FEW_PLACES:
        for winners in range(1, 1 << known.counts.places):
            if known.boards_by_winners[winners]:
                record_winners(known.counts, known.pot, winners, known.weight * known.boards_by_winners[winners])


cdef inline Lead flush_lead(const ClassWinners* known, CardBits board, uint64_t suits) noexcept nogil:
    cdef Lead lead = no_lead()
    cdef int at
    for at in range(known.players):
        lead = challenged(
            lead, flush_strength(&known.spot.rankers[0], known.holes[at].bits, board, suits), known.seats[at]
        )
    return lead


cdef inline int take_boards(ClassWinners* known, int slot, int boards, int flush) noexcept nogil:
    """Take boards out of their rank class if a flush of this strength wins them, and return how many that was."""
    boards *= flush > known.best[slot]
    known.boards[slot] -= boards
    return boards


cdef inline void award_suited(ClassWinners* known, CardSet suited, Lead lead) noexcept nogil:
    """These cards with each plain rest. Only the best flush matters, so it takes no longer with more players."""
    cdef const Rest* rests = &known.walk.rests[0]
    cdef uint32_t low_places = known.low_places
    cdef int rest, slot, boards, won = 0, places = known.counts.places
    for rest in range(known.walk.plain_count):
        slot = rank_slot(suited.tally + rests[rest].cards.tally)
        boards = take_boards(known, slot, rests[rest].boards, lead.strength)
        if low_places:
            award(known, places, <uint32_t>lead.seats | known.winners[slot] & low_places, boards)
        else:
            won += boards
    award(known, places, <uint32_t>lead.seats, won)


cdef inline void award_flush_classes(ClassWinners* known) noexcept nogil:
    cdef const BoardWalk* walk = &known.walk
    cdef const Rest* rests = &walk.rests[0]
    cdef Lead lead, both
    cdef int at, rest, slot, boards, places = known.counts.places
    for rest in range(walk.plain_count, walk.rest_count):
        known.rest_leads[rest] = flush_lead(
            known, walk.draw.known.bits + rests[rest].cards.bits, rests[rest].other_suits
        )
    for at in range(walk.suited_count):
        lead = flush_lead(known, walk.suited[at].bits, walk_suit(walk))
        award_suited(known, walk.suited[at], lead)
        for rest in range(walk.plain_count, walk.rest_count):
            slot = rank_slot(walk.suited[at].tally + rests[rest].cards.tally)
            both = challenged(lead, known.rest_leads[rest].strength, known.rest_leads[rest].seats)
            boards = take_boards(known, slot, 1, both.strength)
            award(known, places, <uint32_t>both.seats | known.winners[slot] & known.low_places, boards)
