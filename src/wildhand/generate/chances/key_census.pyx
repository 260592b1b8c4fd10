"""Tries a chance table on exact rows, and gathers what it takes to fit ends for the spots that it lacks."""

cimport cython
from libc.math cimport fabs
from libc.stdint cimport int32_t, uint16_t, uint32_t, uint64_t

from wildhand.cards.cardset cimport CLASH, JOKER, SINGLE, joined, jokers_in
from wildhand.generate.chances.board_bits cimport board_of, size_of_board
from wildhand.lookup.chances cimport (
    BAND_STEPS, END_UNIT, KEY_LEVELS, RANK_STEPS, Duel, first_place, rank_steps, read_chance,
)
from wildhand.lookup.slots cimport HAND_NUMBERS, pair_number
from wildhand.lookup.store cimport END_PLACES, SPARE_END_PLACES, ChanceTable, RankTable
from wildhand.support.buffers cimport data_of

import numpy as np

STEPS, BAND, UNIT, LEVELS = RANK_STEPS, BAND_STEPS, END_UNIT, KEY_LEVELS
PLACES, SPARE_PLACES = END_PLACES, SPARE_END_PLACES
EXACT_UNIT = EXACT_STEPS

cdef enum:
    EXACT_STEPS = 60000  # of an exact chance in `Extremes`
    MOST_KEYS = 1 << 20
    KEY_PLACES = 1 << 21

# A spot that the table lacks.
cdef struct Miss:
    uint32_t key
    int32_t steps
    float exact
    float weight

# Sums over the spots of one key, by weight.
cdef struct Moments:
    double weight, steps, square_steps, exact, product

# Of the spots with one key and one chance by ranks. Both are zero if there is none.
cdef struct Extremes:
    uint16_t above_highest  # one more than the highest exact chance
    uint16_t below_lowest   # the same, for the chance to lose


@cython.final
cdef class Trial:
    """A table's errors on some boards, and its misses with their keys of one `level`. A level past the last has none.

    `rows` are those of exact_rows.pyx, and `weights` has a `float64` for each board.
    """

    cdef readonly double worst_error, error_sum, weight, missed_weight
    cdef object own_array
    cdef Miss* misses
    cdef Py_ssize_t miss_count
    cdef const RankTable* ranks
    cdef const ChanceTable* table
    cdef int deck_jokers, level

    def __cinit__(self, bytes ranks not None, bytes table not None, int deck_jokers, int level, boards, weights, rows):
        self.ranks, self.table = <const RankTable*><const char*>ranks, <const ChanceTable*><const char*>table
        self.deck_jokers, self.level = deck_jokers, level
        self.own_array = np.empty(rows.size * sizeof(Miss), np.uint8)
        self.misses = <Miss*>data_of(self.own_array)
        cdef const uint64_t* bits = <const uint64_t*>data_of(boards)
        cdef const double* weight = <const double*>data_of(weights)
        cdef const float* exact = <const float*>data_of(rows)
        cdef Py_ssize_t at, count = len(boards)
        with nogil:
            for at in range(count):
                self.try_board(bits[at], weight[at], exact + at * HAND_NUMBERS)

    cdef void try_board(self, uint64_t board, double weight, const float* row) noexcept nogil:
        cdef Duel duel = Duel(board_of(board), board_of(board), size_of_board(board))
        cdef int high, low, jokers = self.deck_jokers - jokers_in(board)
        for high in range(JOKER):
            if board & CLASH[high]:
                continue
            for low in range(high):
                if not board & CLASH[low]:
                    self.try_hand(&duel, low, high, weight, row)
            if jokers:
                self.try_hand(&duel, high, JOKER, jokers * weight, row)
        if jokers == 2:
            self.try_hand(&duel, JOKER, JOKER, weight, row)

    cdef void try_hand(self, Duel* duel, int low, int high, double weight, const float* row) noexcept nogil:
        cdef uint32_t keys[KEY_LEVELS]
        duel.cards = joined(duel.board, joined(SINGLE[low], SINGLE[high]))
        cdef double chance = read_chance(self.table, self.ranks, duel, keys)
        cdef float exact = row[pair_number(low, high)]
        self.weight += weight
        if chance >= 0:
            self.worst_error = max(self.worst_error, fabs(chance - exact))
            self.error_sum += weight * fabs(chance - exact)
            return
        self.missed_weight += weight
        if self.level < KEY_LEVELS:
            self.misses[self.miss_count] = Miss(keys[self.level], rank_steps(self.table, duel), exact, <float>weight)
            self.miss_count += 1


@cython.final
cdef class KeyCensus:
    """Its arrays have a row for each key, in the order in which they came. `count` rows are in use."""

    cdef readonly object keys, moments, extremes
    cdef readonly int count
    cdef int32_t rows[KEY_PLACES + MOST_KEYS]  # a hash table of one more than each key's row

    def __cinit__(self):
        self.keys = np.zeros(MOST_KEYS, np.uint32)
        self.moments = np.zeros((MOST_KEYS, 5))
        self.extremes = np.zeros((MOST_KEYS, BAND_STEPS, 2), np.uint16)

    def add(self, Trial trial not None):
        cdef uint32_t* keys = <uint32_t*>data_of(self.keys)
        cdef Moments* moments = <Moments*>data_of(self.moments)
        cdef Extremes* extremes = <Extremes*>data_of(self.extremes)
        cdef const Miss* miss
        cdef Py_ssize_t at, row
        with nogil:
            for at in range(trial.miss_count):
                miss = &trial.misses[at]
                row = self.row_of(miss.key, keys)
                add_to_moments(moments + row, miss)
                add_to_extremes(extremes + row * BAND_STEPS + miss.steps % BAND_STEPS, miss)

    cdef int row_of(self, uint32_t key, uint32_t* keys) except -1 nogil:
        cdef int32_t* row = &self.rows[first_place(key, KEY_PLACES)]
        while row[0] and keys[row[0] - 1] != key:
            row += 1
        if not row[0]:
            if self.count == MOST_KEYS:
                raise OverflowError("the spots have too many keys")
            keys[self.count] = key
            self.count += 1
            row[0] = self.count
        return row[0] - 1


cdef inline void add_to_moments(Moments* sums, const Miss* miss) noexcept nogil:
    cdef double weight = miss.weight
    sums.weight += weight
    sums.steps += weight * miss.steps
    sums.square_steps += weight * miss.steps * miss.steps
    sums.exact += weight * miss.exact
    sums.product += weight * miss.steps * miss.exact


cdef inline void add_to_extremes(Extremes* extremes, const Miss* miss) noexcept nogil:
    cdef int exact = <int>(<double>miss.exact * <int>EXACT_STEPS + 0.5)
    extremes.above_highest = max(<int>extremes.above_highest, exact + 1)
    extremes.below_lowest = max(<int>extremes.below_lowest, EXACT_STEPS - exact + 1)
