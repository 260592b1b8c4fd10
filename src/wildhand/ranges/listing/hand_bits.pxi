# A set of hands as a bit for each, by `subset_number`: 3.2 MB for six of 54 cards.
#
# In that order the hands whose highest card is c form one block, laid out as the hands of one card fewer below c.

cimport cython
from libc.stdint cimport uint8_t, uint64_t
from libc.stdlib cimport calloc, free

from wildhand.cards.cardset cimport IDS, JOKER, IdMask, count_bits
from wildhand.cards.suits cimport SUIT_ORDERS, renamed
from wildhand.lookup.slots cimport CHOOSE
from wildhand.lookup.subsets cimport subset_number


cdef inline uint64_t bits_at(const uint64_t* words, int start, int count) noexcept nogil:
    """Up to 63 bits."""
    cdef uint64_t word = words[start >> 6] >> (start & 63) | words[(start >> 6) + 1] << 1 << (63 - (start & 63))
    return word & ((<uint64_t>1 << count) - 1)


cdef inline void set_bits(uint64_t* words, int start, uint64_t word) noexcept nogil:
    words[start >> 6] |= word << (start & 63)
    words[(start >> 6) + 1] |= word >> 1 >> (63 - (start & 63))


cdef void add_a_card(
    uint64_t* larger, int larger_start, const uint64_t* smaller, int start, int size, int ids, IdMask allowed
) noexcept nogil:
    """Add each allowed card to each hand of `size` that lacks it. It is either the highest, or joins the rest."""
    cdef int card, at, block, length
    cdef uint64_t singles, below
    if size == 0:
        set_bits(larger, larger_start, bits_at(smaller, start, 1) * (allowed & ((<uint64_t>1 << ids) - 1)))
    elif size == 1:
        singles = bits_at(smaller, start, ids)
        if not singles:
            return
        for card in range(1, ids):
            below = singles * (allowed >> card & 1) | allowed * (singles >> card & 1)
            set_bits(larger, larger_start + CHOOSE[card][2], below & ((<uint64_t>1 << card) - 1))
    else:
        for card in range(size, ids):
            block, length = larger_start + CHOOSE[card][size + 1], CHOOSE[card][size]
            if allowed >> card & 1:
                for at in range(0, length, 63):
                    set_bits(larger, block + at, bits_at(smaller, start + at, min(63, length - at)))
            add_a_card(larger, block, smaller, start + length, size - 1, card, allowed)


@cython.final
cdef class HandBits:
    """Of hands of `size` cards, from the first `ids`. It starts empty, and its methods change it."""

    cdef uint64_t* words  # with one to spare
    cdef int size, ids, word_count

    def __cinit__(self, int size, int ids):
        if not (0 <= size <= 6 and JOKER <= ids <= IDS):
            raise ValueError("a set has hands of at most 6 of 52 to 54 cards")
        self.size, self.ids, self.word_count = size, ids, CHOOSE[ids][size] // 64 + 1
        self.words = <uint64_t*>calloc(self.word_count + 1, sizeof(uint64_t))
        if self.words == NULL:
            raise MemoryError

    def __dealloc__(self):
        free(self.words)

    def __len__(self):
        cdef int at, count = 0
        for at in range(self.word_count):
            count += count_bits(self.words[at])
        return count

    cdef inline bint mark(self, IdMask hand) noexcept nogil:
        """Whether it is new."""
        cdef int number = subset_number(hand)
        cdef uint64_t before = self.words[number >> 6]
        self.words[number >> 6] = before | <uint64_t>1 << (number & 63)
        return not before >> (number & 63) & 1

    def add(self, IdMask hand):
        """A lone joker may be either."""
        self.mark(hand)
        if hand >> JOKER == 1 and self.ids == IDS:
            self.mark(hand + (<IdMask>1 << JOKER))

    def add_classes(self, bytes examples not None, int wanted):
        """From four ids of each suit class in turn, until at least `wanted` hands are new."""
        cdef const uint8_t* ids = examples
        cdef int at, place, order
        cdef IdMask hand
        for at in range(0, len(examples), 4):
            if wanted <= 0:
                break
            hand = 0
            for place in range(4):
                hand |= <IdMask>1 << ids[at + place]
            for order in range(SUIT_ORDERS):
                wanted -= self.mark(renamed(hand, order))

    def unite(self, HandBits other not None):
        cdef int at
        for at in range(min(self.word_count, other.word_count)):
            self.words[at] |= other.words[at]

    def intersect(self, HandBits other not None):
        cdef int at
        for at in range(min(self.word_count, other.word_count)):
            self.words[at] &= other.words[at]

    def subtract(self, HandBits other not None):
        cdef int at
        for at in range(min(self.word_count, other.word_count)):
            self.words[at] &= ~other.words[at]

    def with_one_of(self, IdMask allowed):
        """A new set, of each hand with each of those cards that it lacks."""
        cdef HandBits larger = HandBits(self.size + 1, self.ids)
        with nogil:
            add_a_card(larger.words, 0, self.words, 0, self.size, self.ids, allowed)
        return larger
