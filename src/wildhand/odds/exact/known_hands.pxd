# Every board for hands that are all known, by the classes of board_classes.pxd.

from libc.stdint cimport int16_t, int32_t, uint16_t, uint32_t, uint64_t

from wildhand.cards.cardset cimport CardSet, count_bits, joined, jokers_in, suit_ranks
from wildhand.lookup.boards cimport Hole, Ranker, flush_strength, non_flush_strength, row_at, strength_on
from wildhand.lookup.slots cimport BOARD_SLOTS, rank_slot
from wildhand.odds.counts cimport Counts, find_winners, record_winners
from wildhand.odds.exact.board_classes cimport (
    MOST_RANK_CLASSES, MOST_RESTS, Draw, FlushClasses, RankClass, Rest, demand, list_rank_classes, next_flush_classes,
    start_flush_classes,
)
from wildhand.odds.question cimport record_strengths
from wildhand.rules.game cimport MOST_PLAYERS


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


cdef enum:
    FEW_PLAYERS = 8

# Whole counts by winners, where there are few enough masks, spare a branch and a conversion for each class.
cdef struct Awards:
    Counts* counts
    double weight
    int players
    int32_t by_winners[1 << FEW_PLAYERS]


cdef inline void award(Awards* awards, uint32_t winners, int boards) noexcept nogil:
    if awards.players <= FEW_PLAYERS:
        awards.by_winners[winners] += boards
    elif boards:
        record_winners(awards.counts, winners, awards.weight * boards)


cdef inline uint64_t demands_of(const Ranker* ranker, const Hole* holes, int players) noexcept nogil:
    """A suit is live if it gives somebody a flush."""
    cdef int suit, seat, most
    cdef uint64_t demands = 0
    for suit in range(4):
        most = 0
        for seat in range(players):
            most = max(most, count_bits(suit_ranks(holes[seat].bits, suit)) + jokers_in(holes[seat].bits))
        demands += demand(suit, (3 if most >= 2 else 6) if ranker.two_play else 5 - most)
    return demands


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


cdef inline void rank_unsuited(
    const Ranker* ranker, const Hole* holes, int players, int slot, int* strengths
) noexcept nogil:
    cdef const uint16_t* row = row_at(ranker, slot)
    cdef int seat
    for seat in range(players):
        strengths[seat] = non_flush_strength(&holes[seat], row)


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


cdef inline void count_winners(
    const Ranker* ranker, const Hole* holes, const Draw* draw, Counts* counts, double weight, KnownScratch* scratch
) noexcept nogil:
    cdef int strengths[MOST_PLAYERS]
    cdef int at, slot, best, players = counts.players, rank_count = list_rank_classes(draw, scratch.ranks)
    cdef int masks = 1 << players if players <= FEW_PLAYERS else 0
    cdef Awards awards
    awards.counts, awards.weight, awards.players = counts, weight, players
    for at in range(masks):
        awards.by_winners[at] = 0
    for at in range(rank_count):
        slot = scratch.ranks[at].slot
        rank_unsuited(ranker, holes, players, slot, strengths)
        scratch.winners[slot] = find_winners(strengths, players, &best)
        scratch.best[slot], scratch.boards[slot] = best, scratch.ranks[at].boards
    while next_flush_classes(draw, &scratch.flushes):
        award_flushes(ranker, holes, draw, &awards, scratch)
    for at in range(rank_count):
        slot = scratch.ranks[at].slot
        award(&awards, scratch.winners[slot], scratch.boards[slot])
    for at in range(1, masks):
        if awards.by_winners[at]:
            record_winners(counts, at, weight * awards.by_winners[at])


cdef inline void count_in_detail(
    const Ranker* ranker, const Hole* holes, const Draw* draw, Counts* counts, double weight, KnownScratch* scratch
) noexcept nogil:
    """Hand types need every player's strength in every class."""
    cdef const FlushClasses* classes = &scratch.flushes
    cdef int strengths[MOST_PLAYERS]
    cdef int at, rest, slot, seat, rank_count = list_rank_classes(draw, scratch.ranks)
    cdef CardSet board
    for at in range(rank_count):
        scratch.boards[scratch.ranks[at].slot] = scratch.ranks[at].boards
    while next_flush_classes(draw, &scratch.flushes):
        for at in range(classes.suited_count):
            for rest in range(classes.rest_count):
                board = joined(classes.suited[at], classes.rests[rest].cards)
                slot = rank_slot(board.tally)
                for seat in range(counts.players):
                    strengths[seat] = strength_on(ranker, &holes[seat], board, row_at(ranker, slot))
                record_strengths(counts, strengths, weight * classes.rests[rest].boards)
                scratch.boards[slot] -= classes.rests[rest].boards
    for at in range(rank_count):
        slot = scratch.ranks[at].slot
        if scratch.boards[slot]:
            rank_unsuited(ranker, holes, counts.players, slot, strengths)
            record_strengths(counts, strengths, weight * scratch.boards[slot])


cdef inline void count_known_hands(
    const Ranker* ranker, const Hole* holes, Draw* draw, Counts* counts, double weight, KnownScratch* scratch
) noexcept nogil:
    """Sets the draw's `demands`."""
    draw.demands = demands_of(ranker, holes, counts.players)
    start_flush_classes(&scratch.flushes)
    if counts.details == NULL:
        count_winners(ranker, holes, draw, counts, weight, scratch)
    else:
        count_in_detail(ranker, holes, draw, counts, weight, scratch)
