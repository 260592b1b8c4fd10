# Known hands on every board of five natural cards, in long runs of memory that compilers vectorize.
#
# With three or four cards of a suit, nearly every board gives the best flush to the same seat, and that wins unless the
# ranks give somebody a hand above all plain flushes. So those boards are awarded in bulk, and the others corrected.

from libc.stdint cimport int16_t, uint32_t
from libc.string cimport memcpy, memset

from wildhand.cards.cardset cimport CardSet
from wildhand.lookup.boards cimport Hole, Ranker, series_of
from wildhand.lookup.slots cimport FIRST_RANK_SLOT, NATURAL_FIVES, rank_slot
from wildhand.odds.exact.awards cimport Awards, KnownScratch, Lead, award, award_flushes, flush_lead
from wildhand.odds.exact.board_classes cimport Draw, FlushClasses, next_flush_classes
from wildhand.odds.exact.board_counts cimport FIRST_OF_FIVE, count_boards, count_suited_boards


cdef enum:
    # Suit slots that are the worst and the best plain flush of the full deck. In a short deck the worst is J-9-8-7-6.
    WORST_FLUSH = 0b0000000101111
    WORST_SHORT_FLUSH = 0b0001011110000
    BEST_FLUSH = 0b1111010000000


cdef inline void find_rank_winners(
    const Ranker* ranker, const Hole* holes, int players, int16_t* best, uint32_t* winners, int16_t* spare
) noexcept nogil:
    cdef const int16_t* own
    cdef const int16_t* other
    cdef int seat, pair, at
    memset(best, 0, NATURAL_FIVES * sizeof(int16_t))
    memset(winners, 0, NATURAL_FIVES * sizeof(uint32_t))
    for seat in range(players):
        own = series_of(ranker, holes[seat].pairs[0])
        if holes[seat].pair_count > 1:
            own = <const int16_t*>memcpy(spare, own, NATURAL_FIVES * sizeof(int16_t))
        for pair in range(1, holes[seat].pair_count):
            other = series_of(ranker, holes[seat].pairs[pair])
            for at in range(NATURAL_FIVES):
                spare[at] = max(spare[at], other[at])
        for at in range(NATURAL_FIVES):
            winners[at] = winners[at] & -<uint32_t>(own[at] <= best[at]) | -<uint32_t>(own[at] >= best[at]) & 1U << seat
            best[at] = max(best[at], own[at])


cdef inline int take_in_bulk(const int16_t* suited, const int16_t* best, int16_t flush, int16_t* boards) noexcept nogil:
    """Take the `suited` boards out of the classes that any flush wins, and return their number."""
    cdef int at, total = 0
    cdef int16_t taken
    for at in range(NATURAL_FIVES):
        taken = suited[at] & -<int16_t>(best[at] < flush)
        boards[at] -= taken
        total += taken
    return total


cdef inline void award_flushes_in_bulk(
    const Ranker* ranker, const Hole* holes, const int16_t* suited_boards, Awards* awards, KnownScratch* scratch
) noexcept nogil:
    cdef const FlushClasses* classes = &scratch.flushes
    cdef int worst = ranker.table.flush[WORST_FLUSH] or ranker.table.flush[WORST_SHORT_FLUSH]
    cdef int at, rest, slot, taken, won, all_won, first = FIRST_RANK_SLOT[5], best = ranker.table.flush[BEST_FLUSH]
    cdef int bulk = take_in_bulk(suited_boards, &scratch.best[first], worst, &scratch.boards[first])
    cdef uint32_t usual = 0
    cdef CardSet suited
    cdef Lead lead
    for at in range(classes.suited_count):
        suited = classes.suited[at]
        lead = flush_lead(ranker, holes, awards.players, suited.bits, 8 << 4 * classes.suit)
        if worst <= lead.strength <= best:
            usual = usual or lead.winners
            if lead.winners == usual:
                continue
        all_won = 0
        for rest in range(classes.rest_count):
            slot = rank_slot(suited.tally + classes.rests[rest].cards.tally)
            taken = classes.rests[rest].boards * (worst > scratch.best[slot])
            won = classes.rests[rest].boards * (lead.strength > scratch.best[slot])
            scratch.boards[slot] += taken - won
            bulk -= taken
            all_won += won
        award(awards, lead.winners, all_won)
    award(awards, usual, bulk)


cdef inline void award_whole_boards(
    const Ranker* ranker, const Hole* holes, const Draw* draw, Awards* awards, KnownScratch* scratch
) noexcept nogil:
    """No such board has three cards in each of two suits."""
    cdef int slot, outside, first = FIRST_RANK_SLOT[5], counted_suit = -1
    cdef int16_t* spare = scratch.board_counts[0]
    find_rank_winners(ranker, holes, awards.players, &scratch.best[first], &scratch.winners[first], spare)
    count_boards(draw.free, spare)
    memcpy(&scratch.boards[first], spare + FIRST_OF_FIVE, NATURAL_FIVES * sizeof(int16_t))
    while next_flush_classes(draw, &scratch.flushes):
        if scratch.flushes.drawn == 5:
            award_flushes(ranker, holes, draw, awards, scratch)
            continue
        if counted_suit != scratch.flushes.suit:  # the fewest drawn come first
            counted_suit = scratch.flushes.suit
            for outside in range(6 - scratch.flushes.drawn):
                count_suited_boards(draw.free, counted_suit, outside, scratch.board_counts)
        spare = &scratch.board_counts[5 - scratch.flushes.drawn][FIRST_OF_FIVE]
        award_flushes_in_bulk(ranker, holes, spare, awards, scratch)
    for slot in range(first, first + NATURAL_FIVES):
        award(awards, scratch.winners[slot], scratch.boards[slot])
