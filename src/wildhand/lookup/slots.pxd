# Where a hand stands in the tables. docs/algorithm.md derives both numberings.

from libc.stdint cimport int32_t, uint16_t, uint64_t

from wildhand.cards.cardset cimport (
    JOKER, SINGLE, SUIT_MASK, CardSet, jokers_in, long_suits, lowest_bit, naturals_in, suit_length, suit_ranks,
)


cdef enum:
    RANK_SLOTS = 116280  # the multisets of at most 7 of the 14 ranks: C(21, 7)
    SUIT_SLOTS = 3 * 8192
    HAND_NUMBERS = 1431  # C(54, 2)
    RANK_PAIRS = 105     # of 14 ranks, repeats allowed
    BOARD_SLOTS = 11628  # the rank slots of up to five cards
    NATURAL_FIVES = 6188  # the first of those of five, which have no joker: C(17, 5)

cdef int32_t CHOOSE[55][8]
cdef int32_t FIRST_RANK_SLOT[9]  # by number of cards

# What tally fields 0-3, 4-7, 8-10 and 11-13 add to the rank slot.
cdef int32_t LOW_PARTS[2][4096]
cdef int32_t HIGH_PARTS[2][512]

cdef uint16_t SUBSET_NUMBER[8192]  # a suit's ranks, numbered among those of the same length
cdef int32_t FIRST_CLASS[7][8]     # [natural cards][length of the suit that matters, or 0; 7 is the end]
cdef int32_t FIRST_KNOWN[3][8][3]  # [jokers in the deck][cards, 2 to 6; 7 is the end][jokers among them]


cdef inline int rank_slot(uint64_t tally) noexcept nogil:
    """FIRST_RANK_SLOT[n] + the sum of C(r[i] + i, i + 1) over the n sorted ranks, without sorting them."""
    return (
        LOW_PARTS[0][tally & 4095] + LOW_PARTS[1][(tally >> 12) & 4095]
        + HIGH_PARTS[0][(tally >> 24) & 511] + HIGH_PARTS[1][(tally >> 33) & 511]
    )


cdef inline int suit_slot(uint64_t bits, int suit) noexcept nogil:
    return jokers_in(bits) << 13 | suit_ranks(bits, suit)


cdef inline int pair_number(int first, int second) noexcept nogil:
    """Numbers the unordered pairs, repeats allowed."""
    cdef int high = max(first, second)
    return (high * (high + 1) >> 1) + min(first, second)


cdef inline int natural_class(CardSet cards, int count) noexcept nogil:
    """Numbers sets of up to six natural cards, with one number for those that complete to seven alike.

    Only a suit that lacks at most two of the cards can still make a flush, however many jokers are held.
    """
    cdef uint64_t suits = long_suits(cards, max(2, count - 2))
    if not suits:
        return rank_slot(cards.tally) - FIRST_RANK_SLOT[count]
    cdef int suit = lowest_bit(suits) >> 2
    cdef int length = suit_length(cards, suit)
    cdef int number = SUBSET_NUMBER[suit_ranks(cards.bits, suit)]
    cdef uint64_t rest = cards.bits & ~(<uint64_t>SUIT_MASK << (16 * suit))
    suits &= suits - 1
    if suits:  # two and two of four cards, filed under the unused length 1
        return FIRST_CLASS[4][1] + pair_number(number, SUBSET_NUMBER[suit_ranks(rest, lowest_bit(suits) >> 2)])
    if count - length == 1:
        number = 13 * number + (lowest_bit(rest) & 15)
    elif count - length == 2:
        number = 91 * number + pair_number(lowest_bit(rest) & 15, lowest_bit(rest & (rest - 1)) & 15)
    return FIRST_CLASS[count][length] + number


cdef inline int known_slot(CardSet cards, int count, int deck_jokers) noexcept nogil:
    """The place of 2 to 6 known cards in the probability table of a deck."""
    cdef int jokers = jokers_in(cards.bits)
    cdef CardSet naturals = CardSet(naturals_in(cards.bits), cards.tally - jokers * SINGLE[JOKER].tally)
    return FIRST_KNOWN[deck_jokers][count][jokers] + natural_class(naturals, count - jokers)


cdef inline int hand_number(uint64_t ids) noexcept nogil:
    """Numbers the masks of two ids, below HAND_NUMBERS."""
    cdef int high = lowest_bit(ids & (ids - 1))
    return (high * (high - 1) >> 1) + lowest_bit(ids)


cdef inline uint64_t next_hand(uint64_t ids) noexcept nogil:
    """The mask of the next hand number. The first is 3."""
    cdef uint64_t moved = ids + (ids & (~ids + 1))
    return moved if moved & (moved - 1) else moved + 1
