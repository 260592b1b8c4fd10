# Gives classes of boards to the known hands that win them.

from libc.stdint cimport int16_t, int32_t, uint32_t, uint64_t

from wildhand.cards.cardset cimport CardSet
from wildhand.lookup.boards cimport Hole, Ranker, flush_strength
from wildhand.lookup.slots cimport BOARD_SLOTS, rank_slot
from wildhand.odds.model.counts cimport Counts, find_winners, record_winners
from wildhand.odds.exact.board_classes cimport MOST_RANK_CLASSES, MOST_RESTS, Draw, FlushClasses, RankClass, Rest
from wildhand.odds.exact.board_counts cimport BoardCounts
from wildhand.rules.game cimport MOST_PLAYERS


cdef struct Lead:
    int strength
    uint32_t winners

cdef struct KnownScratch:
    RankClass ranks[MOST_RANK_CLASSES]
    FlushClasses flushes
    Lead rest_leads[MOST_RESTS]
    BoardCounts board_counts[3]
    # By rank slot:
    int16_t best[BOARD_SLOTS]
    int16_t boards[BOARD_SLOTS]
    uint32_t winners[BOARD_SLOTS]


cdef enum:
    FEW_PLAYERS = 8

# Whole counts by winners, where there are few enough masks, spare a branch and a conversion for each class.
cdef struct Awards:
    Counts* counts
    double weight
    int players
    int32_t by_winners[1 << FEW_PLAYERS]


cdef inline void start_awards(Awards* awards, Counts* counts, double weight) noexcept nogil:
    cdef int winners
    awards.counts, awards.weight, awards.players = counts, weight, counts.players
    for winners in range(1 << counts.players if counts.players <= FEW_PLAYERS else 0):
        awards.by_winners[winners] = 0


cdef inline void record_awards(const Awards* awards) noexcept nogil:
    cdef int winners
    for winners in range(1, 1 << awards.players if awards.players <= FEW_PLAYERS else 0):
        if awards.by_winners[winners]:
            record_winners(awards.counts, winners, awards.weight * awards.by_winners[winners])


cdef inline void award(Awards* awards, uint32_t winners, int boards) noexcept nogil:
    if awards.players <= FEW_PLAYERS:
        awards.by_winners[winners] += boards
    elif boards:
        record_winners(awards.counts, winners, awards.weight * boards)


cdef inline Lead flush_lead(
    const Ranker* ranker, const Hole* holes, int players, uint64_t board, uint64_t suits
) noexcept nogil:
    cdef int strengths[MOST_PLAYERS]
    cdef int seat
    cdef Lead lead
    for seat in range(players):
        strengths[seat] = flush_strength(ranker, holes[seat].bits, board, suits)
    lead.winners = find_winners(strengths, players, &lead.strength)
    return lead


cdef inline void award_flushes(
    const Ranker* ranker, const Hole* holes, const Draw* draw, Awards* awards, KnownScratch* scratch
) noexcept nogil:
    """A class goes to the best flush if that beats the best other hand, and else stays in its rank class.

    So its cost does not depend on the number of players.
    """
    cdef const FlushClasses* classes = &scratch.flushes
    cdef const Rest* rests = &classes.rests[0]
    cdef CardSet suited
    cdef Lead lead, other
    cdef int at, rest, slot, boards, won, plain_count = classes.plain_count, rest_count = classes.rest_count
    for rest in range(plain_count, rest_count):
        scratch.rest_leads[rest] = flush_lead(
            ranker, holes, awards.players, draw.board.bits + rests[rest].cards.bits, rests[rest].other_suits
        )
    for at in range(classes.suited_count):
        suited = classes.suited[at]
        lead = flush_lead(ranker, holes, awards.players, suited.bits, 8 << 4 * classes.suit)
        won = 0
        for rest in range(plain_count):
            slot = rank_slot(suited.tally + rests[rest].cards.tally)
            boards = rests[rest].boards * (lead.strength > scratch.best[slot])
            scratch.boards[slot] -= boards
            won += boards
        award(awards, lead.winners, won)
        for rest in range(plain_count, rest_count):
            slot = rank_slot(suited.tally + rests[rest].cards.tally)
            other = scratch.rest_leads[rest]
            boards = max(lead.strength, other.strength) > scratch.best[slot]
            scratch.boards[slot] -= boards
            award(
                awards,
                lead.winners * (lead.strength >= other.strength) | other.winners * (other.strength >= lead.strength),
                boards,
            )
