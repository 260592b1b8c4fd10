# Which lines of a pay table five cards meet. A hand meets every line that it contains, under any substitution.

from libc.stdint cimport uint32_t

from wildhand.cards.cardset cimport CardBits, count_bits, lowest_bit, naturals_in, rank_cards, suit_ranks
from wildhand.lookup.strength cimport count_ranks, run_ranks

# Of two lines that pay alike, the earlier is the one that a hand counts for.
LINES = (
    "five_wilds", "royal_flush", "four_deuces", "wild_royal", "five_of_a_kind", "four_aces_with_kicker",
    "four_low_with_kicker", "four_aces", "four_low", "straight_flush", "four_of_a_kind", "full_house", "flush",
    "straight", "three_of_a_kind", "two_pair", "kings_or_better", "jacks_or_better", "tens_or_better",
)


cdef enum:
    LINE_COUNT = 19
    # Masks of ranks:
    ACES = 0x1000
    LOW_RANKS = 0x0007
    TENS_UP = 0x1F00
    KINGS_UP = 0x1800
    JACKS_UP = 0x1E00


cdef bint fits_a_run(int ranks) noexcept nogil:
    cdef int run
    for run in range(2, 11):
        if not ranks & ~run_ranks(run):
            return True
    return not ranks & ~run_ranks(0)


cdef bint has_four_and_kicker(int fours, int held) noexcept nogil:
    """Four of one of the ranks `fours`, where any other rank that is held is an ace or low."""
    cdef int others
    while fours:
        others = held & ~(1 << lowest_bit(fours))
        if not others & ~(ACES | LOW_RANKS):
            return True
        fours &= fours - 1
    return False


cdef uint32_t lines_met(CardBits cards, CardBits wild_bits) noexcept nogil:
    """A bit for each of LINES."""
    cdef CardBits tame = naturals_in(cards) & ~wild_bits
    cdef int wilds = 5 - count_bits(tame), suit, times, suits = 0, line
    cdef int held[6]   # the ranks held at least so many times
    cdef int made[6]   # the same, with the help of the wild cards
    cdef bint met[LINE_COUNT]
    cdef uint32_t lines = 0
    count_ranks(tame, held)
    for suit in range(4):
        suits += suit_ranks(tame, suit) != 0
    for times in range(6):
        made[times] = held[max(0, times - wilds)]
    cdef bint flush = suits <= 1, straight = not held[2] and fits_a_run(held[1])
    cdef bint royal = flush and not held[1] & ~TENS_UP
    met[:] = [
        wilds == 5,
        royal and not wilds,
        count_bits(rank_cards(cards, 0)) == 4,
        royal and wilds,
        made[5] != 0,
        has_four_and_kicker(made[4] & ACES, held[1]),
        has_four_and_kicker(made[4] & LOW_RANKS, held[1]),
        made[4] & ACES != 0,
        made[4] & LOW_RANKS != 0,
        straight and flush,
        made[4] != 0,
        count_bits(held[1]) <= 2 and not held[4],
        flush,
        straight,
        made[3] != 0,
        count_bits(held[1]) <= 3 and not held[4] and (wilds or count_bits(held[2]) == 2),
        made[2] & KINGS_UP != 0,
        made[2] & JACKS_UP != 0,
        made[2] & TENS_UP != 0,
    ]
    for line in range(LINE_COUNT):
        lines |= <uint32_t>(met[line] != 0) << line
    return lines
