# Every board for hands that are all known, by the classes of board_classes.pxd.

from libc.stdint cimport uint16_t, uint64_t

from wildhand.cards.cardset cimport CardSet, count_bits, joined, jokers_in, suit_ranks
from wildhand.lookup.boards cimport Hole, Ranker, non_flush_strength, row_at, strength_on
from wildhand.lookup.slots cimport rank_slot
from wildhand.odds.model.counts cimport Counts, find_winners
from wildhand.odds.exact.awards cimport Awards, KnownScratch, award, award_flushes, record_awards, start_awards
from wildhand.odds.exact.board_classes cimport (
    Draw, FlushClasses, demand, list_rank_classes, next_flush_classes, start_flush_classes,
)
from wildhand.odds.exact.whole_boards cimport award_whole_boards
from wildhand.odds.model.parsed_spot cimport record_strengths
from wildhand.rules.game cimport MOST_PLAYERS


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


cdef inline void rank_unsuited(
    const Ranker* ranker, const Hole* holes, int players, int slot, int* strengths
) noexcept nogil:
    cdef const uint16_t* row = row_at(ranker, slot)
    cdef int seat
    for seat in range(players):
        strengths[seat] = non_flush_strength(&holes[seat], row)


cdef inline void award_classes(
    const Ranker* ranker, const Hole* holes, const Draw* draw, Awards* awards, KnownScratch* scratch
) noexcept nogil:
    cdef int strengths[MOST_PLAYERS]
    cdef int at, slot, best, players = awards.players, rank_count = list_rank_classes(draw, scratch.ranks)
    for at in range(rank_count):
        slot = scratch.ranks[at].slot
        rank_unsuited(ranker, holes, players, slot, strengths)
        scratch.winners[slot] = find_winners(strengths, players, &best)
        scratch.best[slot], scratch.boards[slot] = best, scratch.ranks[at].boards
    while next_flush_classes(draw, &scratch.flushes):
        award_flushes(ranker, holes, draw, awards, scratch)
    for at in range(rank_count):
        slot = scratch.ranks[at].slot
        award(awards, scratch.winners[slot], scratch.boards[slot])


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
    cdef Awards awards
    draw.demands = demands_of(ranker, holes, counts.players)
    start_flush_classes(&scratch.flushes)
    if counts.details != NULL:
        count_in_detail(ranker, holes, draw, counts, weight, scratch)
        return
    start_awards(&awards, counts, weight)
    if draw.count == 5:
        award_whole_boards(ranker, holes, draw, &awards, scratch)
    else:
        award_classes(ranker, holes, draw, &awards, scratch)
    record_awards(&awards)
