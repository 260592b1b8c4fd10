"""Ranks the rows of arrays. Contiguous bytes are read in place; anything else is copied to bytes a block at a time."""

cimport cython
from cpython.buffer cimport PyBUF_C_CONTIGUOUS, PyBUF_STRIDES, PyBUF_WRITABLE, PyBuffer_IsContiguous
from cpython.buffer cimport PyBuffer_Release, PyObject_GetBuffer
from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t

from wildhand.cards.cardset cimport CLASH, IDS, SINGLE, CardSet, joined, no_cards
from wildhand.lookup.boards cimport Hole, Ranker, find_ranker, prefetch_row, row_of, set_hole, strength_on
from wildhand.lookup.store cimport STRENGTH_SLOTS, RankTable, rank_table
from wildhand.lookup.strength cimport best_strength
from wildhand.ranking.holding cimport check_counts
from wildhand.ranking.strided cimport copy_rows
from wildhand.ranking.vector_kernels cimport ByteRows, HandFormat, hand_format
from wildhand.rules.game cimport Rules, deck_holds, rules_of
from wildhand.rules.shape cimport shape_type

from wildhand.errors import CardError

include "backend.pxi"


cdef enum:
    BLOCK_ROWS = 256
    CLAIM_ROWS = 32768


cdef inline bint add_ids(CardSet* cards, const uint8_t* ids, int count) noexcept nogil:
    """False if an id is out of range or repeats."""
    cdef uint64_t clash = 0
    cdef int column, card
    for column in range(count):
        card = ids[column]
        if card >= IDS:
            return False
        clash |= cards.bits & CLASH[card]
        cards[0] = joined(cards[0], SINGLE[card])
    return not clash


@cython.final
cdef class RowRanker:
    """Ranks integer arrays `cards` and `board`, of equal leading axes, into the contiguous int16 array `out`."""

    cdef Py_buffer cards, board, out
    cdef Rules rules
    cdef const RankTable* table
    cdef Ranker omaha
    cdef HandFormat format
    cdef const Kernels* kernels
    cdef int own, width
    cdef bint in_place, in_lanes
    cdef cython.pythread_type_lock lock
    cdef Py_ssize_t claimed, stop  # under the lock; `stop` is the end, or the first bad row so far

    def __cinit__(self, cards, board, out, game):
        self.rules = rules_of(game)[0]
        own, shared = cards.shape[cards.ndim - 1], 0 if board is None else board.shape[board.ndim - 1]
        check_counts(&self.rules, own, shared, "cards")
        if own + shared > <int>IDS:
            raise CardError(f"cards: a row has {own + shared:,} cards, and a deck at most {<int>IDS}")
        self.own, self.width = own, own + shared
        PyObject_GetBuffer(cards, &self.cards, PyBUF_STRIDES)
        PyObject_GetBuffer(out, &self.out, PyBUF_C_CONTIGUOUS | PyBUF_WRITABLE)
        self.stop = out.size
        if shared:
            PyObject_GetBuffer(board, &self.board, PyBUF_STRIDES)
        self.in_place = not shared and self.cards.itemsize == 1 and PyBuffer_IsContiguous(&self.cards, c"C")
        self.table = rank_table(self.rules.sides[0].table)
        self.kernels = current_kernels()
        self.in_lanes = self.kernels.rank_rows != NULL and self.width <= 7 and not self.rules.hole_plays
        if self.rules.hole_plays:
            find_ranker(&self.omaha, &self.rules)
        if self.in_lanes:
            self.format = hand_format(self.table, &self.rules, self.width)

    def __dealloc__(self):
        PyBuffer_Release(&self.cards)
        PyBuffer_Release(&self.board)
        PyBuffer_Release(&self.out)

    @property
    def row_nanoseconds(self):
        """Roughly what a row costs, for sizing chunks."""
        if self.rules.hole_plays:
            return 100
        if self.width > 7:
            return 400
        return (1 if self.in_lanes else 8) + (0 if self.in_place else 7)

    @property
    def first_bad_row(self):
        return self.stop if self.stop < self.out.len // 2 else None

    def rank(self, Py_ssize_t quota):
        """Rank about this many more rows, and return whether any are left.

        Threads claim a little at a time, so they finish together. Claims are in order, so once all calls have
        returned, every row before the first bad one has been seen.
        """
        cdef Py_ssize_t start, stop, reached
        with nogil:
            while quota > 0:
                with self.lock:
                    start, stop = self.claimed, min(self.claimed + CLAIM_ROWS, self.stop)
                    self.claimed += CLAIM_ROWS
                if start >= stop:
                    break
                if self.in_place:
                    reached = self.rank_bytes(<uint8_t*>self.cards.buf + start * self.width, start, stop - start)
                    reached += start
                else:
                    reached = self.rank_copies(start, stop)
                if reached < stop:
                    with self.lock:
                        self.stop = min(self.stop, reached)
                quota -= CLAIM_ROWS
        return quota <= 0

    cdef Py_ssize_t rank_copies(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        cdef uint8_t rows[BLOCK_ROWS * IDS]
        cdef Py_ssize_t ranked
        cdef int count
        while start < stop:
            count = <int>min(stop - start, <Py_ssize_t>BLOCK_ROWS)
            copy_rows(&self.cards, start, count, rows, self.width)
            if self.own < self.width:
                copy_rows(&self.board, start, count, rows + self.own, self.width)
            if self.rules.hole_plays:
                ranked = self.rank_omaha(rows, start, count)
            else:
                ranked = self.rank_bytes(rows, start, count)
            start += ranked
            if ranked < count:
                break
        return start

    cdef Py_ssize_t rank_bytes(self, const uint8_t* rows, Py_ssize_t first, Py_ssize_t count) noexcept nogil:
        """Returns how many rows it ranked before a bad one."""
        cdef int16_t* out = <int16_t*>self.out.buf + first
        cdef ByteRows block = ByteRows(rows, self.width, count, <size_t>rows + 2048, self.width)
        cdef Py_ssize_t row, start = self.kernels.rank_rows(&self.format, &block, out) if self.in_lanes else 0
        cdef CardSet cards
        cdef int width = self.width
        for row in range(start, count):
            cards = no_cards()
            if not add_ids(&cards, rows + row * width, width) or not deck_holds(&self.rules, cards.bits):
                return row
            out[row] = best_strength(self.table, cards, width)
        return count

    cdef Py_ssize_t rank_omaha(self, const uint8_t* rows, Py_ssize_t first, int count) noexcept nogil:
        """As `rank_bytes`, for one block of copies, which no other thread can change between the two passes."""
        cdef int16_t* out = <int16_t*>self.out.buf + first
        cdef CardSet boards[BLOCK_ROWS]
        cdef const uint16_t* board_rows[BLOCK_ROWS]
        cdef CardSet cards
        cdef Hole hole
        cdef int ids[6]
        cdef int row, at, width = self.width, own = self.own
        for row in range(count):
            cards = no_cards()
            if not add_ids(&cards, rows + row * width + own, width - own):
                count = row
                break
            boards[row] = cards
            if not add_ids(&cards, rows + row * width, own) or not deck_holds(&self.rules, cards.bits):
                count = row
                break
            board_rows[row] = row_of(&self.omaha, boards[row])
            prefetch_row(board_rows[row])
        for row in range(count):
            for at in range(own):
                ids[at] = rows[row * width + at]
            set_hole(&hole, ids, own)
            out[row] = strength_on(&self.omaha, &hole, boards[row], board_rows[row])
        return count


def types_by_strength(game):
    """The `HandType` number of each strength from 0, or zero where the game's deck has no such strength."""
    cdef const RankTable* table = rank_table(rules_of(game).sides[0].table)
    cdef uint8_t types[STRENGTH_SLOTS]
    cdef int strength
    for strength in range(STRENGTH_SLOTS):
        types[strength] = shape_type(table.shapes[strength])
    return (<char*>types)[:STRENGTH_SLOTS]
