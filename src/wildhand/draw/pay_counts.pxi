# For each set of up to four cards: how many five-card hands contain it, by the line that pays them.
#
# The draws to a hold are the hands that contain its cards and none of the discards, so inclusion and exclusion over
# the 32 subsets of a deal gives all its holds at once. Sets that differ only by a renaming of suits share one row.

cimport cython
from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t
from libc.string cimport memset

from wildhand.cards.cardset cimport (
    JOKER, SINGLE, SUIT_MASK, CardBits, CardSet, IdMask, cards_of, count_bits, joined, lowest_bit, naturals_in,
)
from wildhand.cards.suits cimport SUIT_ORDERS, renamed
from wildhand.lookup.slots cimport BOARD_SLOTS, CHOOSE, rank_slot
from wildhand.lookup.subsets cimport next_subset, subset_number
from wildhand.rules.game cimport Game, Rules

# From lines.pxi: LINE_COUNT, lines_met


cdef enum:
    NO_LINE = LINE_COUNT
    ROW = 20            # the lines and NO_LINE
    MOST_SETS = 342_541  # of up to four of 54 cards
    MOST_ROWS = 22_430
    UNKNOWN = 255

ctypedef int32_t[ROW] ByLine


@cython.final
cdef class PayCounts:
    """`pays` has a number for each of LINES. Only whole ranks may be wild."""

    cdef Game game
    cdef const Rules* rules
    cdef int deck_size, row_count
    cdef double pays[ROW]
    cdef uint8_t paid_lines[BOARD_SLOTS][2]  # by the ranks, and whether the tame cards are of one suit
    cdef int first_set[5]  # by size
    cdef uint16_t rows[MOST_SETS]
    cdef ByLine counts[MOST_ROWS]
    cdef double sums[MOST_ROWS]  # of the pays

    def __cinit__(self, Game game not None, pays):
        cdef int at
        self.game, self.rules, self.deck_size = game, &game.rules, JOKER + game.rules.jokers
        if game.rules.lowest_id:
            raise ValueError("a pay table has the full deck")
        for at in range(LINE_COUNT):
            self.pays[at] = pays[at]
        for at in range(4):
            self.first_set[at + 1] = self.first_set[at] + CHOOSE[self.deck_size][at]
        memset(self.paid_lines, UNKNOWN, sizeof(self.paid_lines))
        with nogil:
            for at in range(4, -1, -1):
                self.count_sets(at)

    cdef inline int paid_line(self, CardSet cards) noexcept nogil:
        """Every multiset of ranks has been met once the object is made, so from then on this only reads."""
        cdef CardBits tame = naturals_in(cards.bits) & ~self.rules.wild_bits
        cdef bint suited = tame >> (lowest_bit(tame | <CardBits>1 << 48) & 48) <= SUIT_MASK
        cdef uint8_t* known = &self.paid_lines[rank_slot(cards.tally)][suited]
        if known[0] == UNKNOWN:
            known[0] = best_line(self.pays, lines_met(cards.bits, self.rules.wild_bits))
        return known[0]

    cdef inline int row_of(self, IdMask ids, int size) noexcept nogil:
        return self.rows[self.first_set[size] + subset_number(ids)]

    cdef void count_sets(self, int size) noexcept nogil:
        """Those that are one card larger must be counted already. Row 0 is unused, and means none yet."""
        cdef uint16_t* rows = self.rows + self.first_set[size]
        cdef IdMask ids = (<IdMask>1 << size) - 1
        cdef int number, order
        for number in range(CHOOSE[self.deck_size][size]):
            if number:
                ids = next_subset(ids)
            if not rows[number]:
                self.row_count += 1
                for order in range(SUIT_ORDERS):
                    rows[subset_number(renamed(ids, order))] = self.row_count
                self.fill_row(self.row_count, ids, size)

    cdef void fill_row(self, int row, IdMask ids, int size) noexcept nogil:
        cdef int32_t* own = self.counts[row]
        cdef const int32_t* larger
        cdef CardSet cards = cards_of(ids)
        cdef int card, line
        for card in range(self.deck_size):
            if ids >> card & 1:
                continue
            if size == 4:
                own[self.paid_line(joined(cards, SINGLE[card]))] += 1
                continue
            larger = self.counts[self.row_of(ids | <IdMask>1 << card, size + 1)]
            for line in range(ROW):
                own[line] += larger[line]
        if size < 4:
            for line in range(ROW):
                own[line] //= 5 - size  # A hand was met once for each of its other cards.
        self.sums[row] = mean_pay(own, self.pays, 1)

    cdef void add_containing(self, int32_t* total, IdMask ids, int size, IdMask avoided, int sign) noexcept nogil:
        """Add the hands that contain `ids` and no card of `avoided`."""
        cdef const int32_t* own
        cdef int line
        if size == 5:
            total[self.paid_line(cards_of(ids))] += sign
            return
        own = self.counts[self.row_of(ids, size)]
        for line in range(ROW):
            total[line] += sign * own[line]
        while avoided:
            line = lowest_bit(avoided)
            avoided &= avoided - 1
            self.add_containing(total, ids | <IdMask>1 << line, size + 1, avoided, -sign)

    def pay(self, cards):
        """The index of the line that pays five checked cards; one past the last if none does."""
        return self.paid_line(cards_of(mask_of(cards)))

    def hold_moments(self, hand, dead):
        """For each hold, as a bit for each card of `hand` that it keeps: the mean pay, and the mean of its square."""
        cdef IdMask gone = mask_of(hand + dead) ^ mask_of(hand), card
        cdef IdMask kept[32]
        cdef ByLine draws[32]
        cdef double means[32]
        cdef double squares[32]
        cdef int hold, line, place, left = self.deck_size - 5 - count_bits(gone)
        kept[0] = 0
        for place in range(5):
            card = with_card(kept[(1 << place) - 1], hand[place]) ^ kept[(1 << place) - 1]
            for hold in range(1 << place):
                kept[hold | 1 << place] = kept[hold] | card
        memset(draws, 0, sizeof(draws))
        for hold in range(32):
            self.add_containing(draws[hold], kept[hold], count_bits(hold), gone, 1)
        for place in range(5):
            for hold in range(32):
                if hold >> place & 1:
                    continue
                for line in range(ROW):
                    draws[hold][line] -= draws[hold | 1 << place][line]
        for hold in range(32):
            means[hold] = mean_pay(draws[hold], self.pays, CHOOSE[left][5 - count_bits(hold)])
            squares[hold] = mean_square(draws[hold], self.pays, CHOOSE[left][5 - count_bits(hold)])
        return means, squares


cdef inline IdMask with_card(IdMask ids, int card) noexcept:
    """A second joker is 53."""
    return ids | <IdMask>1 << (card + (ids >> card & 1))


cdef IdMask mask_of(object cards) except? 0:
    """Of checked cards."""
    cdef IdMask ids = 0
    for card in cards:
        ids = with_card(ids, card)
    return ids


cdef int best_line(const double* pays, uint32_t lines) noexcept nogil:
    cdef int line, best = NO_LINE
    for line in range(LINE_COUNT):
        if lines >> line & 1 and pays[line] > pays[best]:
            best = line
    return best


# Whole pays sum exactly, and one division rounds equal fractions alike, so holds that tie compare equal.

cdef inline double mean_pay(const int32_t* draws, const double* pays, double ways) noexcept nogil:
    cdef double total = 0
    cdef int line
    for line in range(LINE_COUNT):
        total += draws[line] * pays[line]
    return total / ways


cdef inline double mean_square(const int32_t* draws, const double* pays, double ways) noexcept nogil:
    cdef double total = 0
    cdef int line
    for line in range(LINE_COUNT):
        total += draws[line] * pays[line] * pays[line]
    return total / ways
