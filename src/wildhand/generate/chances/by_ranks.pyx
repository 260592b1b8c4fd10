"""The parts of a chance table that need no fitting: the chance by ranks alone, and the outs to straights."""

cimport cython
from libc.stdint cimport uint64_t

from wildhand.cards.cardset cimport JOKER, RANKS
from wildhand.lookup.chances cimport RANK_STEPS, STRAIGHT_MADE
from wildhand.lookup.slots cimport BOARD_SLOTS, RANK_PAIRS, SUIT_SLOTS, pair_number, rank_slot
from wildhand.lookup.store cimport ChanceTable, RankTable
from wildhand.lookup.strength cimport tally_of
from wildhand.rules.shape cimport STRAIGHT_FLUSH, shape_type


@cython.final
@cython.internal
cdef class RankChances:
    """Walks the boards by their ranks, in a game without flushes. The joker is the last rank."""

    cdef const RankTable* ranks
    cdef int deck_size
    cdef int left[RANKS + 1]  # cards of each rank that are not on the board
    cdef bint is_filled[BOARD_SLOTS]
    cdef double chances[BOARD_SLOTS][RANK_PAIRS]

    cdef const double* row_of(self, uint64_t board, int count) noexcept nogil:
        cdef int slot = rank_slot(board)
        if not self.is_filled[slot]:
            self.is_filled[slot] = True
            if count == 5:
                self.fill_river(board, self.chances[slot])
            else:
                self.fill_from_next_cards(board, count, self.chances[slot])
        return self.chances[slot]

    cdef void fill_river(self, uint64_t board, double* row) noexcept nogil:
        cdef int strengths[RANK_PAIRS]
        cdef int high, low, hands = (self.deck_size - 7) * (self.deck_size - 8) // 2
        for high in range(RANKS + 1):
            for low in range(high + 1):
                strengths[pair_number(low, high)] = self.ranks.non_flush[
                    rank_slot(board + tally_of(low, 1) + tally_of(high, 1))
                ]
        for high in range(RANKS + 1):
            for low in range(high + 1):
                self.left[high] -= 1
                self.left[low] -= 1
                if min(self.left[high], self.left[low]) >= 0:
                    row[pair_number(low, high)] = 0.5 * self.halves(strengths, pair_number(low, high)) / hands
                self.left[high] += 1
                self.left[low] += 1

    cdef int halves(self, const int* strengths, int pair) noexcept nogil:
        """Two for each hand of the cards left that loses to this pair of ranks, and one for each that ties."""
        cdef int high, low, other, hands, total = 0, own = strengths[pair]
        for high in range(RANKS + 1):
            for low in range(high + 1):
                other = strengths[pair_number(low, high)]
                hands = self.left[high] * (self.left[low] - (low == high)) >> (low == high)
                total += hands * ((own > other) + (own >= other))
        return total

    cdef void fill_from_next_cards(self, uint64_t board, int count, double* row) noexcept nogil:
        cdef const double* after
        cdef int rank, high, low, cards
        for rank in range(RANKS + 1):
            if not self.left[rank]:
                continue
            self.left[rank] -= 1
            after = self.row_of(board + tally_of(rank, 1), count + 1)
            self.left[rank] += 1
            for high in range(RANKS + 1):
                for low in range(high + 1):
                    cards = max(0, self.left[rank] - (high == rank) - (low == rank))
                    row[pair_number(low, high)] += cards * after[pair_number(low, high)] / (self.deck_size - count - 2)


cdef bint is_straight_flush(const RankTable* ranks, int suit_slot) noexcept nogil:
    return shape_type(ranks.shapes[ranks.flush[suit_slot]]) >= STRAIGHT_FLUSH


def table_without_ends(bytes ranks not None, int deck_jokers):
    """The payload of a chance table that has no keys yet. `ranks` is that of the default rank table."""
    payload = bytearray(sizeof(ChanceTable))
    cdef ChanceTable* table = <ChanceTable*><char*>payload
    cdef RankChances walk = RankChances()
    cdef int slot, pair, rank
    walk.ranks, walk.deck_size = <const RankTable*><const char*>ranks, JOKER + deck_jokers
    for rank in range(RANKS + 1):
        walk.left[rank] = 4 if rank < RANKS else deck_jokers
    with nogil:
        walk.row_of(0, 0)
    for slot in range(BOARD_SLOTS):
        for pair in range(RANK_PAIRS):
            table.by_ranks[slot * RANK_PAIRS + pair] = <int>(walk.chances[slot][pair] * RANK_STEPS + 0.5)
    for slot in range(SUIT_SLOTS):
        if is_straight_flush(walk.ranks, slot):
            table.straight_outs[slot] = STRAIGHT_MADE
            continue
        for rank in range(RANKS):
            table.straight_outs[slot] |= is_straight_flush(walk.ranks, slot | 1 << rank) << rank
    return bytes(payload)
