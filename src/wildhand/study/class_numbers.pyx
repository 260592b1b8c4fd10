"""Numbers the ways to hold groups of cards, up to a renaming of suits. Users store these numbers: never change them.

A suit's `sizes` are its number of cards in each group, 4 bits each, the first group highest. Its `number` has a digit
for each group: the colexicographic number of its ranks there, among the ranks that earlier groups left.
Its key is sizes << 32 | number, and sorting the four keys, the greatest first, forgets which suit was which.

The four sorted sizes are a layout, which also tells where any jokers are. Layouts follow one another in ascending
order. Within one, each run of suits with equal sizes is a digit: the number of the multiset of its suits' numbers.
"""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport (
    CLASH, IDS, JOKER, SINGLE, SUIT_MASK, CardBits, IdMask, count_bits, highest_bit, lowest_bit, suit_ranks,
)
from wildhand.rules.game cimport Game, Rules, deck_holds
from wildhand.support.buffers cimport data_of

from math import comb


cdef enum:
    MOST_GROUPS = 8

cdef struct Layout:
    uint64_t start       # its first class
    uint64_t strides[4]  # of each suit's run
    uint32_t sizes[4]
    uint32_t depths[4]   # the suits from this one to the end of its run

cdef uint16_t WAYS[14][16]
cdef uint16_t SUBSETS[8192]  # by mask of ranks: its colexicographic number << 4 | its size
cdef uint16_t BELOW[IDS]     # the ranks below each natural card


cdef int fill_tables() except -1:
    cdef int at, size, top
    for at in range(14):
        for size in range(14):
            WAYS[at][size] = comb(at, size)
    for at in range(1, 8192):
        top = highest_bit(at)
        SUBSETS[at] = SUBSETS[at ^ 1 << top] + (WAYS[top][count_bits(at)] << 4) + 1
    for at in range(JOKER):
        BELOW[at] = (1 << (at >> 2)) - 1
    return 0


fill_tables()


cdef inline uint64_t multisets(uint64_t kinds, int size) noexcept nogil:
    """C(kinds + size - 1, size), for a size of 1 to 4. The usual two share a branch."""
    if size <= 2:
        return kinds * ((kinds - 1) * (size - 1) + 2) // 2
    cdef uint64_t threes = kinds * (kinds + 1) // 2 * (kinds + 2) // 3
    return threes if size == 3 else threes * (kinds + 3) // 4


cdef inline void order_pair(uint64_t* keys, int first, int second) noexcept nogil:
    cdef uint64_t change = (keys[first] ^ keys[second]) & (0 - <uint64_t>(keys[first] < keys[second]))
    keys[first] ^= change
    keys[second] ^= change


@cython.final
cdef class ClassNumbers:
    """A layout is given as its start, strides and sizes. Each method takes contiguous arrays of `count` rows."""

    cdef Game game
    cdef bytearray storage
    cdef Layout* layouts
    cdef Layout** slots  # a hash table by sizes
    cdef int groups[MOST_GROUPS]
    cdef int group_count, total, ranks, layout_count, slot_bits

    def __cinit__(self, Game game not None, groups, list layouts not None):
        cdef Layout* layout
        cdef int at, suit
        self.game, self.ranks = game, 13 - (game.rules.lowest_id >> 2)
        self.group_count, self.total, self.layout_count = len(groups), sum(groups), len(layouts)
        for at in range(self.group_count):
            self.groups[at] = groups[at]
        self.slot_bits = highest_bit(self.layout_count) + 5
        self.storage = bytearray(self.layout_count * sizeof(Layout) + (sizeof(Layout*) << self.slot_bits))
        self.layouts = <Layout*><char*>self.storage
        self.slots = <Layout**>(self.layouts + self.layout_count)
        for at in range(self.layout_count):
            layout = &self.layouts[at]
            layout.start, strides, sizes = layouts[at]
            for suit in range(4):
                layout.strides[suit], layout.sizes[suit] = strides[suit], sizes[suit]
                layout.depths[suit] = sizes[suit:].count(sizes[suit])
            self.slot_of(layout.sizes[0], layout.sizes[1], layout.sizes[2], layout.sizes[3])[0] = layout

    cdef inline Layout** slot_of(self, uint64_t first, uint64_t second, uint64_t third, uint64_t last) noexcept nogil:
        cdef uint64_t mixed = (first << 32 | second) * 0x9E3779B97F4A7C15ULL + (third << 32 | last)
        cdef uint64_t at = (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9ULL >> (64 - self.slot_bits)
        cdef const Layout* met = self.slots[at]
        while met != NULL and (
            (met.sizes[0] ^ first) | (met.sizes[1] ^ second) | (met.sizes[2] ^ third) | (met.sizes[3] ^ last)
        ):
            at = (at + 1) & ((<uint64_t>1 << self.slot_bits) - 1)
            met = self.slots[at]
        return &self.slots[at]

    def index(self, ids, numbers, Py_ssize_t count):
        """From `uint8` ids. Returns how many rows came before the first bad one."""
        cdef const uint8_t* rows = <const uint8_t*>data_of(ids)
        cdef int64_t* found = <int64_t*>data_of(numbers)
        cdef Py_ssize_t row = 0
        with nogil:
            while row < count:
                found[row] = self.number_of(rows + row * self.total)
                if found[row] < 0:
                    break
                row += 1
        return row

    cdef inline int64_t number_of(self, const uint8_t* ids) noexcept nogil:
        cdef const Rules* rules = &self.game.rules
        cdef uint64_t keys[4]
        cdef uint64_t number, subset, radix
        cdef CardBits own, earlier, held = 0, clash = 0
        cdef size_t card
        cdef int group, _, suit, place = 28 + 4 * self.group_count
        for group in range(self.group_count):
            own, earlier = 0, held | rules.missing
            for _ in range(self.groups[group]):
                card = ids[0]
                if card >= IDS:
                    return -1
                clash |= held & CLASH[card]
                held += SINGLE[card].bits
                if group:  # each card moves down past the ranks that are gone
                    own |= SINGLE[card].bits >> (SUBSETS[earlier >> 16 * (card & 3) & BELOW[card]] & 15)
                ids += 1
            if group == 0:
                for suit in range(4):
                    subset = SUBSETS[suit_ranks(held, suit) >> (13 - self.ranks)]
                    keys[suit] = (subset & 15) << place | subset >> 4
                continue
            place -= 4
            for suit in range(4):
                subset = SUBSETS[suit_ranks(own, suit)]
                radix = WAYS[13 - (SUBSETS[suit_ranks(earlier, suit)] & 15)][subset & 15]
                keys[suit] += <uint32_t>keys[suit] * (radix - 1) + ((subset & 15) << place | subset >> 4)
        if clash or not deck_holds(rules, held):
            return -1
        order_pair(keys, 0, 1)
        order_pair(keys, 2, 3)
        order_pair(keys, 0, 2)
        order_pair(keys, 1, 3)
        order_pair(keys, 1, 2)
        cdef const Layout* layout = self.slot_of(keys[0] >> 32, keys[1] >> 32, keys[2] >> 32, keys[3] >> 32)[0]
        number = layout.start + <uint32_t>keys[3] * layout.strides[3]
        for suit in range(3):
            number += multisets(<uint32_t>keys[suit], layout.depths[suit]) * layout.strides[suit]
        return <int64_t>number

    def members(self, numbers, Py_ssize_t count, ids, sizes):
        """Of checked numbers: writes one member of each class as `uint8` ids, and as `int64` how many it has."""
        cdef const uint64_t* wanted = <const uint64_t*>data_of(numbers)
        cdef uint8_t* rows = <uint8_t*>data_of(ids)
        cdef int64_t* counts = <int64_t*>data_of(sizes)
        cdef uint64_t keys[4]
        cdef Py_ssize_t row
        with nogil:
            for row in range(count):
                self.find_keys(wanted[row], keys)
                counts[row] = renamings(keys) * self.write_cards(keys, rows + row * self.total)

    cdef inline int size_in(self, uint64_t sizes, int group) noexcept nogil:
        return sizes >> 4 * (self.group_count - 1 - group) & 15

    cdef inline uint32_t list_radixes(self, uint64_t sizes, int* radixes) noexcept nogil:
        """Of each digit of a suit's number. Returns their product."""
        cdef int group, left = self.ranks
        cdef uint32_t product = 1
        for group in range(self.group_count):
            radixes[group] = WAYS[left][self.size_in(sizes, group)]
            product *= radixes[group]
            left -= self.size_in(sizes, group)
        return product

    cdef void find_keys(self, uint64_t number, uint64_t* keys) noexcept nogil:
        cdef const Layout* layout = self.layouts
        cdef int radixes[MOST_GROUPS]
        cdef uint64_t half, own, digit, span = self.layout_count
        cdef int suit
        while span > 1:
            half = span >> 1
            layout += half * (layout[half].start <= number)
            span -= half
        number -= layout.start
        for suit in range(4):
            own = digit = number // layout.strides[suit]
            if layout.depths[suit] > 1:
                own, span = 0, self.list_radixes(layout.sizes[suit], radixes)
                while span > 1:
                    half = span >> 1
                    own += half * (multisets(own + half, layout.depths[suit]) <= digit)
                    span -= half
            number -= multisets(own, layout.depths[suit]) * layout.strides[suit]
            keys[suit] = <uint64_t>layout.sizes[suit] << 32 | own

    cdef int write_cards(self, const uint64_t* keys, uint8_t* ids) noexcept nogil:
        """The first key is spades. A group has its highest id first. Returns the ways to choose its jokers."""
        cdef IdMask by_group[MOST_GROUPS]
        cdef int radixes[MOST_GROUPS]
        cdef int digits[MOST_GROUPS]
        cdef int group, suit, left, taken, wanted, dealt = 0, ways = 1
        cdef uint32_t number
        memset(by_group, 0, sizeof(by_group))
        for suit in range(4):
            number, left = <uint32_t>keys[suit], SUIT_MASK >> (13 - self.ranks) << (13 - self.ranks)
            self.list_radixes(keys[suit] >> 32, radixes)
            for group in range(self.group_count - 1, -1, -1):
                digits[group], number = number % radixes[group], number // radixes[group]
            for group in range(self.group_count):
                taken = ranks_numbered(digits[group], self.size_in(keys[suit] >> 32, group), left)
                left ^= taken
                while taken:
                    by_group[group] |= <IdMask>8 >> suit << 4 * lowest_bit(taken)
                    taken &= taken - 1
        for group in range(self.group_count):
            wanted = self.groups[group] - count_bits(by_group[group])
            ways *= WAYS[self.game.rules.jokers - dealt][wanted]
            by_group[group] |= ((<IdMask>1 << wanted) - 1) << (JOKER + dealt)
            dealt += wanted
            while by_group[group]:
                ids[0] = highest_bit(by_group[group])
                by_group[group] ^= <IdMask>1 << ids[0]
                ids += 1
        return ways


cdef inline int ranks_numbered(int number, int size, int left) noexcept nogil:
    """The subset of the ranks `left` that has this size and colexicographic number."""
    cdef int top, taken = 0
    while size:
        top = 1 << highest_bit(left)
        left ^= top
        if WAYS[SUBSETS[left] & 15][size] <= number:
            number -= WAYS[SUBSETS[left] & 15][size]
            taken |= top
            size -= 1
    return taken


cdef inline int renamings(const uint64_t* keys) noexcept nogil:
    """How many of the 24 give different cards."""
    cdef int suit, run = 1, ways = 24
    for suit in range(1, 4):
        run = run + 1 if keys[suit] == keys[suit - 1] else 1
        ways //= run
    return ways
