"""The hands of a range, of any size, as sorted arrays; and the sets that Omaha's patterns match."""

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from wildhand.cards.cardset cimport JOKER, CardSet, cards_of, count_bits, highest_bit
from wildhand.lookup.slots cimport CHOOSE
from wildhand.lookup.store cimport RankTable, rank_table
from wildhand.ranking.hands.category_bits cimport CATEGORY_COUNT, category_bits
from wildhand.rules.game cimport Game, Rules
from wildhand.support.buffers cimport data_of

from wildhand.support.checkpoints import checkpoint

include "listing/flops.pxi"
include "listing/hand_bits.pxi"
include "listing/patterns.pxi"

# How `merged` weighs a hand.
GREATER, LESSER, EXCEPT, LATER = range(4)


@cython.final
cdef class HandList:
    """Immutable once made. It is made in two passes over the same hands: one to count them, and one to store them."""

    cdef bint next_pass(self) except -1:
        self.passes += 1
        if self.passes == 2:
            self.hands = PyBytes_FromStringAndSize(NULL, self.count * sizeof(IdMask))
            self.weights = PyBytes_FromStringAndSize(NULL, self.count * sizeof(double) * self.weighted)
            self.hand_at, self.count = <IdMask*>PyBytes_AS_STRING(self.hands), 0
            if self.weighted:
                self.weight_at = <double*>PyBytes_AS_STRING(self.weights)
        return self.passes <= 2

    cdef void put(self, IdMask hand, double weight) noexcept nogil:
        if weight > 0:
            if self.hand_at != NULL:
                self.hand_at[self.count] = hand
            if self.weight_at != NULL:
                self.weight_at[self.count] = weight
            self.weighted |= weight != 1
            self.count += 1

    cdef double weight(self, Py_ssize_t at) noexcept nogil:
        return 1 if self.weight_at == NULL else self.weight_at[at]

    def __len__(self):
        return self.count

    def weight_of(self, IdMask hand):
        cdef Py_ssize_t middle, low = 0, high = self.count
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if self.hand_at[middle] < hand else (low, middle)
        return self.weight(low) if low < self.count and self.hand_at[low] == hand else 0.0

    def has_equal_weights(self):
        cdef Py_ssize_t at = 1 if self.weighted else self.count
        while at < self.count and self.weight_at[at] == self.weight_at[0]:
            at += 1
        return at >= self.count

    def scaled(self, double factor):
        """None if that takes a weight over 1."""
        cdef HandList made = HandList.__new__(HandList)
        cdef Py_ssize_t at
        while made.next_pass():
            for at in range(self.count):
                if self.weight(at) * factor > 1:
                    return None
                made.put(self.hand_at[at], self.weight(at) * factor)
        return made

    def avoiding(self, IdMask ids):
        cdef HandList made = HandList.__new__(HandList)
        cdef Py_ssize_t at
        while made.next_pass():
            with nogil:
                for at in range(self.count):
                    made.put(self.hand_at[at], 0 if self.hand_at[at] & ids else self.weight(at))
        return made

    def chosen(self, bytes flags not None):
        """The hands whose byte is not zero."""
        cdef HandList made = HandList.__new__(HandList)
        cdef Py_ssize_t at
        while made.next_pass():
            for at in range(min(self.count, len(flags))):
                made.put(self.hand_at[at], self.weight(at) if flags[at] else 0)
        return made

    def merged(self, HandList other not None, int rule):
        cdef HandList made = HandList.__new__(HandList)
        cdef Py_ssize_t own_at, other_at
        cdef IdMask own_hand, other_hand, past_the_end = ~<IdMask>0
        cdef double own, others
        while made.next_pass():
            own_at = other_at = 0
            with nogil:
                while own_at < self.count or other_at < other.count:
                    own_hand = self.hand_at[own_at] if own_at < self.count else past_the_end
                    other_hand = other.hand_at[other_at] if other_at < other.count else past_the_end
                    own = self.weight(own_at) if own_hand <= other_hand else 0
                    others = other.weight(other_at) if other_hand <= own_hand else 0
                    made.put(min(own_hand, other_hand), weigh(rule, own, others))
                    own_at += own_hand <= other_hand
                    other_at += other_hand <= own_hand
        return made

    def write_ids(self, array, int size):
        """Into a new `uint8` array of (hands, size): the last hand first, and its highest id first."""
        cdef uint8_t* ids = <uint8_t*>data_of(array)
        cdef Py_ssize_t at
        cdef int place
        cdef IdMask hand
        for at in range(self.count):
            hand = self.hand_at[self.count - 1 - at]
            for place in range(size):
                ids[at * size + place] = min(highest_bit(hand), <int>JOKER)
                hand ^= <IdMask>1 << highest_bit(hand)

    def by_category(self, Game game not None, IdMask board):
        """A list for each bit of `category_bits` that occurs. No hand may clash with the board."""
        cdef const Rules* rules = &game.rules
        cdef const RankTable* table = rank_table(rules.sides[0].table)
        cdef CardSet shared = cards_of(board)
        storage = PyBytes_FromStringAndSize(NULL, self.count * sizeof(uint32_t))
        cdef uint32_t* bits = <uint32_t*>PyBytes_AS_STRING(storage)
        cdef uint32_t met = 0
        cdef Py_ssize_t at, start = 0
        cdef int bit
        cdef HandList made
        while start < self.count:
            with nogil:
                for at in range(start, min(start + 10_000, self.count)):
                    bits[at] = category_bits(rules, table, cards_of(self.hand_at[at]), shared, count_bits(board))
                    met |= bits[at]
            start += 10_000
            checkpoint()
        found = {}
        for bit in range(CATEGORY_COUNT):
            if met >> bit & 1:
                made = found[bit] = HandList.__new__(HandList)
                while made.next_pass():
                    for at in range(self.count):
                        if bits[at] >> bit & 1:
                            made.put(self.hand_at[at], self.weight(at))
        return found


cdef inline double weigh(int rule, double own, double other) noexcept nogil:
    if rule <= 1:
        return max(own, other) if rule == 0 else min(own, other)
    return own if other == 0 else 0 if rule == 2 else other


def from_weights(dict weights not None):
    """Of weights by mask of ids. Those of 0 are left out."""
    cdef HandList made = HandList.__new__(HandList)
    cdef list hands = sorted(weights)
    while made.next_pass():
        for hand in hands:
            made.put(hand, weights[hand])
    return made


def from_bytes(bytes hands not None, bytes weights not None):
    """Of the fields of another."""
    cdef HandList made = HandList.__new__(HandList)
    if len(hands) % sizeof(IdMask) or len(weights) not in (0, len(hands)):
        raise ValueError("the stored range is damaged")
    made.hands, made.weights, made.count, made.weighted = hands, weights, len(hands) // sizeof(IdMask), bool(weights)
    made.hand_at = <IdMask*>PyBytes_AS_STRING(hands)
    made.weight_at = <double*>PyBytes_AS_STRING(weights) if weights else NULL
    return made


def from_bits(HandBits bits not None, double weight):
    """A hand that has only the second joker is the same as one with the first, and is left out."""
    cdef HandList made = HandList.__new__(HandList)
    while made.next_pass():
        with nogil:
            list_hands_of(bits, made, weight, bits.size, bits.ids, 0, 0)
    return made


cdef void list_hands_of(
    HandBits bits, HandList made, double weight, int size, int ids, int start, IdMask above
) noexcept nogil:
    """The hands from number `start`, which have the cards `above`, and `size` more of the first `ids`."""
    cdef uint64_t word = bits_at(bits.words, start, ids) if size == 1 else 0
    cdef IdMask hand
    cdef int card
    while word:
        hand = above | word & (~word + 1)
        word &= word - 1
        if hand >> JOKER != 2:
            made.put(hand, weight)
    if size > 1:
        for card in range(size - 1, ids):
            list_hands_of(bits, made, weight, size - 1, card, start + CHOOSE[card][size], above | <IdMask>1 << card)
