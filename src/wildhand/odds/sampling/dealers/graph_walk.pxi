# Draws the hands of ranges from a graph of graph.py. Many walks step together, so their cache misses overlap.

cimport cython
from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free

from wildhand.cards.cardset cimport IdMask
from wildhand.lookup.processor cimport prefetch
from wildhand.lookup.slots cimport HAND_NUMBERS, hand_number
from wildhand.odds.model.parsed_spot cimport ParsedSpot
from wildhand.odds.sampling.dealers.aliases cimport ALWAYS, balance_slots
from wildhand.odds.sampling.deck cimport DEALS, Pair
from wildhand.odds.sampling.random cimport Random, fill_words
from wildhand.support.buffers cimport data_of


# As `Kind` in graph.py.
cdef struct Kind:
    uint8_t low_id  # of its lower rank, in clubs
    uint8_t high_id
    uint16_t suits
    bint equal      # all its hands have its weight
    double weight

cdef struct Edge:
    int32_t target
    uint16_t kind
    uint8_t hands  # the most of its kind that can be free here

# A node has a slot for each edge. It gives its own edge with chance `keep` / ALWAYS, and otherwise the other one.
cdef struct Slot:
    uint64_t keep
    Edge edges[2]

cdef struct Walks:
    int count
    uint8_t numbers[DEALS]  # of those that go on
    int32_t nodes[DEALS]
    IdMask used[DEALS]

# By a byte: the places of its bits in order, and then 16s; and their number.
cdef uint8_t BIT_PLACES[256][16]
cdef uint8_t BIT_COUNTS[256]
cdef uint16_t ROWS_OF[16]  # by the suits of a higher card: the pairs of suits that have one of them


cdef void fill_bit_tables() noexcept:
    cdef int byte, bit
    for byte in range(256):
        for bit in range(16):
            BIT_PLACES[byte][bit] = 16
        for bit in range(8):
            if byte >> bit & 1:
                BIT_PLACES[byte][BIT_COUNTS[byte]] = bit
                BIT_COUNTS[byte] += 1
                if byte < 16:
                    ROWS_OF[byte] |= 15 << 4 * bit


fill_bit_tables()


cdef inline int place_of_bit(uint32_t bits, int number) noexcept nogil:
    """Of 16 bits. It is 16 or more if they have no bit of that number."""
    cdef int low_count = BIT_COUNTS[bits & 255], high = number >= low_count
    return 8 * high + BIT_PLACES[bits >> 8 * high & 255][number - high * low_count]


cdef inline uint32_t scaled(uint64_t* word, uint32_t bound) noexcept nogil:
    """Read `word` as a fraction, and multiply it by `bound`. It keeps the product's fraction, for another draw."""
    cdef uint64_t whole = ((word[0] >> 32) * bound + ((word[0] & 0xFFFFFFFFU) * bound >> 32)) >> 32
    word[0] *= bound
    return <uint32_t>whole


@cython.final
cdef class Walker:
    cdef object graph
    cdef ParsedSpot parsed
    cdef const int32_t* first_edges
    cdef Slot* slots
    cdef Kind* kinds

    def __cinit__(self, graph, ParsedSpot parsed not None):
        cdef const int32_t* targets = <const int32_t*>data_of(graph.edge_targets)
        cdef const int32_t* kinds = <const int32_t*>data_of(graph.edge_kinds)
        cdef const uint8_t* hands = <const uint8_t*>data_of(graph.edge_hands)
        cdef const double* chances = <const double*>data_of(graph.edge_chances)
        cdef uint64_t keeps[HAND_NUMBERS]
        cdef int others[HAND_NUMBERS]
        cdef int node, at, first, count
        self.graph, self.parsed, self.first_edges = graph, parsed, <const int32_t*>data_of(graph.first_edges)
        self.kinds = <Kind*>calloc(len(graph.kinds), sizeof(Kind))
        self.slots = <Slot*>calloc(len(graph.edge_targets) + 1, sizeof(Slot))
        if self.kinds == NULL or self.slots == NULL:
            raise MemoryError
        for at, kind in enumerate(graph.kinds):
            self.kinds[at] = Kind(4 * kind.low_rank, 4 * kind.high_rank, kind.suits, kind.equal, kind.weight)
        for node in range(len(graph.first_edges) - 1):
            first, count = self.first_edges[node], self.first_edges[node + 1] - self.first_edges[node]
            balance_slots(chances + first, count, count, keeps, others)
            for at in range(first, first + count):
                self.slots[at].edges[0] = Edge(targets[at], kinds[at], hands[at])
            for at in range(count):
                self.slots[first + at].keep = keeps[at]
                self.slots[first + at].edges[1] = self.slots[first + others[at]].edges[0]

    def __dealloc__(self):
        free(self.kinds)
        free(self.slots)

    cdef void step(self, int seat, Random* random, Walks* walks, Pair* hands) noexcept nogil:
        """Give each walk a hand of `seat`, the next range in the graph's order, or else end it."""
        cdef uint64_t words[2 * DEALS]
        cdef const Slot* slots[DEALS]
        cdef const double* weights = self.parsed.spot.seats[seat].weights
        cdef const Kind* kind
        cdef Edge edge
        cdef IdMask left, hand
        cdef uint64_t word
        cdef int at, walk, first, place, low, high, count = walks.count, kept = 0
        cdef bint fits
        fill_words(random, words, 2 * count)
        for at in range(count):
            first = self.first_edges[walks.nodes[at]]
            slots[at] = self.slots + first + scaled(&words[at], self.first_edges[walks.nodes[at] + 1] - first)
            prefetch(slots[at])
        for at in range(count):
            edge, word = slots[at].edges[words[at] >> 11 >= slots[at].keep], words[count + at]
            kind, left, walk = &self.kinds[edge.kind], ~walks.used[at], walks.numbers[at]
            place = place_of_bit(
                kind.suits & 0x1111 * (left >> kind.low_id & 15) & ROWS_OF[left >> kind.high_id & 15],
                scaled(&word, edge.hands),
            )
            low, high, fits = kind.low_id + (place & 3), kind.high_id + (place >> 2 & 3), place < 16
            hand = <IdMask>1 << low | <IdMask>1 << high
            if not kind.equal and fits:
                fits = <double>(word >> 11) * kind.weight < weights[hand_number(hand)] * ALWAYS
            hands[walk] = low | high << 8
            walks.numbers[kept], walks.nodes[kept], walks.used[kept] = walk, edge.target, ~left | hand
            kept += fits
        walks.count = kept
