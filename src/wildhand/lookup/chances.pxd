# The chance of two cards against one unknown hand, as the tables give it. docs/algorithm.md explains the method.
#
# One table has the chance by ranks alone, as if there were no flushes. What else matters is summed up in a key, and
# each key has two ends between which that chance interpolates. A spot whose key is not stored tries a finer one.
#
# The generator stores a key only if all its spots come out within the bound, so a poor key costs time and never
# accuracy. But keys are part of the files' format: to change how they are made takes tables with new names.

from libc.stdint cimport uint32_t, uint64_t

from wildhand.cards.cardset cimport (
    RANKS, SUIT_MASK, CardBits, CardSet, count_bits, highest_bit, jokers_in, long_suits, lowest_bit, naturals_in,
    suit_length, suit_ranks,
)
from wildhand.lookup.slots cimport RANK_PAIRS, rank_slot, suit_slot
from wildhand.lookup.store cimport END_PLACES, ChanceTable, Ends, RankTable
from wildhand.rules.shape cimport shape_type


cdef enum:
    RANK_STEPS = 254  # A chance by ranks is so many steps. The number is even, so that one half is exact.
    BAND_STEPS = 32   # The spots of one key lie within one band of so many steps.
    END_UNIT = 8192   # An end of this value is a chance of 1.
    KEY_LEVELS = 3
    STRAIGHT_MADE = 1 << RANKS  # in `straight_outs`

# A board, and the hole cards with it.
cdef struct Duel:
    CardSet board
    CardSet cards
    int board_count


cdef inline int rank_steps(const ChanceTable* table, const Duel* duel) noexcept nogil:
    cdef int pair = rank_slot(duel.cards.tally - duel.board.tally) - (RANKS + 2)  # Smaller sets come first.
    return table.by_ranks[rank_slot(duel.board.tally) * RANK_PAIRS + pair]


cdef inline uint64_t mixed(uint64_t facts) noexcept nogil:
    """Scatters the bits, so that different sums of these are unlikely to be equal."""
    facts *= <uint64_t>0x9E3779B97F4A7C15
    return (facts ^ facts >> 32) * <uint64_t>0xD6E8FEB86659FD93


cdef inline int ranks_in(CardBits bits) noexcept nogil:
    bits |= bits >> 32
    return <int>(bits | bits >> 16) & SUIT_MASK


cdef inline int repeated_ranks(CardBits bits) noexcept nogil:
    return ranks_in(bits & (bits >> 16 | bits >> 32 | naturals_in(bits) >> 48))


cdef inline int straight_outs(const ChanceTable* table, int ranks, int jokers) noexcept nogil:
    """How many ranks would complete a straight, or 15 if these make one."""
    cdef int outs = table.straight_outs[min(jokers, 2) << RANKS | ranks]
    return 15 if outs & STRAIGHT_MADE else count_bits(outs)


cdef inline uint64_t suit_facts(const ChanceTable* table, const Duel* duel, int suit) noexcept nogil:
    """Of a suit in which somebody can still make a flush."""
    cdef int shared = suit_ranks(duel.board.bits, suit), held = suit_ranks(duel.cards.bits, suit)
    if duel.board_count < 2:  # There are so few of these spots that each class has its own key.
        return 1 << 26 | shared << RANKS | held
    cdef int length = suit_length(duel.cards, suit), board_length = suit_length(duel.board, suit)
    cdef int higher = 0, own_outs = 0, other_outs = 0
    if length >= duel.board_count:  # The hand has a flush, or can still make one.
        higher = count_bits((SUIT_MASK & ~held) >> highest_bit(held & ~shared | 1))
        if length < 4:
            higher >>= 2
    if length >= 4:
        own_outs = straight_outs(table, held, jokers_in(duel.cards.bits))
        if duel.board_count == 5 and own_outs < 15:
            own_outs = 0
    if board_length >= 4:
        other_outs = count_bits(table.straight_outs[suit_slot(duel.board.bits, suit)] & ~held)
    return 1 << 20 | board_length << 16 | length << 12 | higher << 8 | own_outs << 4 | other_outs


cdef inline uint64_t live_suits(const Duel* duel) noexcept nogil:
    """As `long_suits` gives them."""
    return long_suits(duel.board, max(0, duel.board_count - 2))


cdef inline uint64_t coarse_facts(
    const ChanceTable* table, const RankTable* ranks, const Duel* duel, int steps
) noexcept nogil:
    """The street, the jokers, the hand's type without flushes, the board's pairs, and each live suit."""
    cdef uint64_t suits = live_suits(duel)
    cdef uint64_t facts = duel.board_count << 4 | jokers_in(duel.board.bits) << 2 | jokers_in(duel.cards.bits)
    facts = facts << 4 | shape_type(ranks.shapes[ranks.non_flush[rank_slot(duel.cards.tally)]])
    facts = facts << 6 | count_bits(ranks_in(duel.board.bits)) << 3 | count_bits(repeated_ranks(duel.board.bits))
    facts = mixed((facts << 3 | steps // BAND_STEPS) << 32)
    while suits:
        facts += mixed(suit_facts(table, duel, lowest_bit(suits) >> 2))
        suits &= suits - 1
    return facts


cdef inline uint64_t finer_facts(const ChanceTable* table, const Duel* duel) noexcept nogil:
    """The straights, where the hole's ranks stand among the board's, and which suited cards would pair the board."""
    cdef int shared = ranks_in(duel.board.bits), own = ranks_in(duel.cards.bits - duel.board.bits)
    cdef uint64_t suits = live_suits(duel), pairing = 0
    cdef uint64_t facts = straight_outs(table, shared, jokers_in(duel.board.bits) + 1) >> 1
    if duel.board_count < 5:
        facts = facts << 4 | straight_outs(table, shared | own, jokers_in(duel.cards.bits))
    facts = facts << 4 | count_bits(own) << 2 | count_bits(own & shared)
    facts = facts << 3 | count_bits(shared >> highest_bit(own & shared if own & shared else own | 1))
    while suits:
        pairing += 1 << 3 * count_bits(shared & ~suit_ranks(duel.cards.bits, lowest_bit(suits) >> 2))
        suits &= suits - 1
    return facts << 20 | pairing


cdef inline uint64_t refined(const ChanceTable* table, const Duel* duel, uint64_t facts, int level) noexcept nogil:
    """The facts of level 1 or 2, from those of the level before.

    The finest have the board's ranks. Rivers are too many for that, so they have the hole's.
    """
    if level == 1:
        return mixed(facts + finer_facts(table, duel))
    return mixed(facts + rank_slot(duel.board.tally if duel.board_count < 5 else duel.cards.tally - duel.board.tally))


cdef inline uint32_t key_of(uint64_t facts, int level) noexcept nogil:
    """It is never zero, and two levels never share one."""
    return <uint32_t>(facts >> 34 << 2) | level + 1


cdef inline int first_place(uint32_t key, int places) noexcept nogil:
    """Where the search for a key starts. It goes on through the next places, in which the keys rise."""
    return <int>(<uint64_t>key * places >> 32)


cdef inline const Ends* find_ends(const ChanceTable* table, uint32_t key) noexcept nogil:
    cdef const Ends* ends = &table.ends[first_place(key, END_PLACES)]
    while 0 < ends.key < key:
        ends += 1
    return ends if ends.key == key else NULL


cdef inline double read_chance(
    const ChanceTable* table, const RankTable* ranks, const Duel* duel, uint32_t* keys
) noexcept nogil:
    """If the table has none of the spot's keys, it is negative, and `keys` has the one of each level."""
    cdef int level, units, steps = rank_steps(table, duel)
    cdef uint64_t facts = coarse_facts(table, ranks, duel, steps)
    cdef const Ends* ends
    for level in range(KEY_LEVELS):
        if level:
            facts = refined(table, duel, facts, level)
        keys[level] = key_of(facts, level)
        ends = find_ends(table, keys[level])
        if ends:
            units = ends.low * (RANK_STEPS - steps) + ends.high * steps
            return <double>min(max(units, 0), RANK_STEPS * END_UNIT) / (RANK_STEPS * END_UNIT)
    return -1
