# Draws the hands of ranges from a graph of graph.py.

cimport cython
from libc.stdint cimport int32_t, uint64_t
from libc.stdlib cimport calloc, free

from wildhand.buffers cimport data_of
from wildhand.cards.cardset cimport count_bits
from wildhand.odds.sampling.random cimport Random, next_word
from wildhand.odds.spot cimport Spot


cdef struct Kind:
    uint64_t low   # the ids that its lower card is picked from
    uint64_t high
    double weight


cdef inline double fraction(Random* random) noexcept nogil:
    return <double>(next_word(random, 0) >> 11) / (<uint64_t>1 << 53)


cdef inline uint64_t one_of(uint64_t cards, Random* random) noexcept nogil:
    cdef int _
    if cards & (cards - 1):
        for _ in range(<int>((next_word(random, 0) >> 4) * count_bits(cards) >> 60)):
            cards &= cards - 1
    return cards & (~cards + 1)


@cython.final
cdef class Walker:
    cdef object graph
    cdef uint64_t tracked
    cdef const int32_t* first_edges
    cdef const int32_t* edge_targets
    cdef const int32_t* edge_kinds
    cdef const double* edge_bounds
    cdef Kind* kinds

    def __cinit__(self, graph):
        self.graph, self.tracked = graph, graph.tracked
        self.first_edges = <const int32_t*>data_of(graph.first_edges)
        self.edge_targets = <const int32_t*>data_of(graph.edge_targets)
        self.edge_kinds = <const int32_t*>data_of(graph.edge_kinds)
        self.edge_bounds = <const double*>data_of(graph.edge_bounds)
        self.kinds = <Kind*>calloc(len(graph.kinds), sizeof(Kind))
        if self.kinds == NULL:
            raise MemoryError
        for number, (low, high, weight) in enumerate(graph.kinds):
            self.kinds[number] = Kind(low, high, weight)

    def __dealloc__(self):
        free(self.kinds)

    cdef bint walk(self, Spot spot, Random* random, const int* seats, int count, uint64_t* hands) noexcept nogil:
        """One try at a hand for each of `seats`, which are in the graph's order."""
        cdef int number, low, high, middle, node = 0
        cdef uint64_t hand, gone, used = 0
        cdef const Kind* kind
        cdef double target, weight
        for number in range(count):
            low, high = self.first_edges[node], self.first_edges[node + 1]
            target = self.edge_bounds[low] + fraction(random) * (self.edge_bounds[high] - self.edge_bounds[low])
            while high - low > 1:
                middle = (low + high) // 2
                if self.edge_bounds[middle] <= target:
                    low = middle
                else:
                    high = middle
            kind, node, gone = &self.kinds[self.edge_kinds[low]], self.edge_targets[low], used & self.tracked
            hand = one_of(kind.low & ~gone, random)
            hand |= one_of(kind.high & ~gone & ~hand, random)
            weight = spot.weight_of(seats[number], hand)
            if hand & used or (weight < kind.weight and fraction(random) * kind.weight >= weight):
                return False
            hands[number] = hand
            used |= hand
        return True
