# Ranks the rows of arrays. Contiguous bytes are read in place; anything else is copied to bytes a block at a time.

cimport cython
from cpython.buffer cimport PyBUF_C_CONTIGUOUS, PyBUF_STRIDES, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from libc.stdint cimport int8_t, int16_t, uint8_t, uint16_t, uint64_t, uintptr_t
from libc.string cimport memcpy

from wildhand.cards.cardset cimport CLASH, IDS, SINGLE, CardSet, IdMask, as_ranked, joined, no_cards, ranked_id
from wildhand.lookup.boards cimport (
    Hole, Ranker, any_five_strength, find_ranker, non_flush_strength, prefetch_row, row_of, set_hole, strength_on,
)
from wildhand.lookup.selection cimport plain_strength
from wildhand.lookup.store cimport RankTable, rank_table
from wildhand.ranking.card_groups cimport GroupRanker, rank_groups, start_groups
from wildhand.ranking.hands.holding cimport check_counts
from wildhand.ranking.kernels.vector_kernels cimport (
    ByteRows, HandFormat, Kernels, RowKernel, hand_format, keep_qualified, next_unranked, omaha_format,
    row_kernel_of, suits_lanes, suits_omaha_lanes,
)
from wildhand.ranking.rows.id_rows cimport IdRows, Shape, broadcast_with, copy_rows, is_contiguous, view_rows
from wildhand.rules.game cimport (
    HIGH, MOST_BOARD, MOST_HOLE, THREE_CARDS, OrderKind, Rules, deck_holds, is_badugi, rules_of, side_of,
    wild_bits_for,
)

from wildhand.errors import CardError
from wildhand.messages.message import Message

# From batch.pxd: current_kernels
# From scalar_rows.pxi: rank_badugis_singly, rank_rows_singly


cdef enum:
    BLOCK_ROWS = 512
    BLOCK_BYTES = 16 * BLOCK_ROWS  # wider rows come in shorter blocks
    LANE_ROWS = 32  # the Omaha kernel takes a multiple of these
    CLAIM_ROWS = 32768
    IN_PLACE_AHEAD = 2048  # bytes; twice or half as far is no faster

# Copies, which no other thread can change. Eight spare bytes let the last row be read as a word.
cdef struct Block:
    int count
    Py_ssize_t first_uses  # of the first board; every other serves `repeat` rows
    uint8_t cards[BLOCK_BYTES + 8]
    uint8_t boards[BLOCK_BYTES + 8]


cdef inline bint add_ids(CardSet* cards, const uint8_t* ids, int count) noexcept nogil:
    """False if an id is out of range or repeats."""
    cdef uint64_t clash = 0
    cdef int at, card
    for at in range(count):
        card = ids[at]
        if card >= IDS:
            return False
        clash |= cards.bits & CLASH[card]
        cards[0] = joined(cards[0], SINGLE[card])
    return not clash


cdef inline void join_rows(const Block* block, int own, int shared, Py_ssize_t repeat, uint64_t* words) noexcept nogil:
    """Each row's board and then its cards, in the low bytes of a word."""
    cdef const uint8_t* cards = &block.cards[0]
    cdef const uint8_t* boards = &block.boards[0]
    cdef uint64_t word, board, room = <uint64_t>1 << 8 * shared
    cdef uint64_t* end = words + block.count
    cdef Py_ssize_t _, uses = block.first_uses
    while words < end:
        memcpy(&board, boards, 8)
        board &= room - 1
        for _ in range(min(uses, end - words)):
            memcpy(&word, cards, 8)
            words[0] = board + word * room
            words += 1
            cards += own
        boards += shared
        uses = repeat


cdef inline void repeat_boards(const Block* block, int shared, Py_ssize_t repeat, uint64_t* words) noexcept nogil:
    """Each row's board, in the low bytes of a word."""
    cdef const uint8_t* boards = &block.boards[0]
    cdef uint64_t* end = words + block.count
    cdef uint64_t board
    cdef Py_ssize_t _, uses = block.first_uses
    while words < end:
        memcpy(&board, boards, 8)
        for _ in range(min(uses, end - words)):
            words[0] = board
            words += 1
        boards += shared
        uses = repeat


@cython.final
cdef class RowRanker:
    """Ranks the integer arrays `cards` and `board`, broadcast to `shape`."""

    cdef Py_buffer card_buffer, board_buffer, out
    cdef IdRows cards, boards
    cdef Shape shape
    cdef Rules rules
    cdef const RankTable* table
    cdef Ranker ranker
    cdef HandFormat format
    cdef const Kernels* kernels
    cdef RowKernel row_kernel  # for `few`; NULL on the scalar back end
    cdef int width, side
    cdef bint few  # a row is at most seven cards, of which any may play, and a vector kernel can rank it
    cdef OrderKind kind
    cdef GroupRanker groups
    cdef bint by_rows, in_groups, omaha_in_lanes, looks_up_wilds, in_place
    cdef cython.pythread_type_lock lock
    cdef Py_ssize_t claimed, stop  # under the lock; `stop` is the end, or the first bad row so far

    def __dealloc__(self):
        PyBuffer_Release(&self.card_buffer)
        PyBuffer_Release(&self.board_buffer)
        PyBuffer_Release(&self.out)

    cdef int set_input(self, cards, board, game, low) except -1:
        cdef Py_buffer* own = &self.card_buffer
        cdef Py_buffer* shared = &self.board_buffer
        cdef Py_ssize_t own_size, shared_size = 0
        PyObject_GetBuffer(cards, own, PyBUF_STRIDES)
        broadcast_with(&self.shape, own.shape, own.ndim - 1)
        own_size = own.shape[own.ndim - 1]
        if board is not None:
            PyObject_GetBuffer(board, shared, PyBUF_STRIDES)
            shared_size = shared.shape[shared.ndim - 1]
            if not broadcast_with(&self.shape, shared.shape, shared.ndim - 1):
                raise CardError(Message("board_axes_differ", "board", cards=str(cards.shape), board=str(board.shape)))
        self.rules, self.kernels = rules_of(game)[0], current_kernels()
        self.side = side_of(&self.rules, low)
        if own_size + shared_size > IDS and not self.rules.has_plays:
            raise CardError(Message("row_too_long", "cards", count=own_size + shared_size, most=<int>IDS))
        check_counts(&self.rules, own_size, shared_size, "cards")
        self.width = <int>(own_size + shared_size)
        self.kind, self.few = self.rules.sides[self.side].kind, suits_lanes(&self.rules, self.side, self.width)
        self.row_kernel = row_kernel_of(self.kernels, self.kind)
        self.omaha_in_lanes = suits_omaha_lanes(&self.rules) and self.kernels.rank_omaha_rows != NULL
        self.by_rows = self.rules.has_flop and self.rules.has_plays
        self.looks_up_wilds = self.rules.has_wild_cards and self.kind == HIGH
        self.table = rank_table(self.rules.sides[self.side].table)
        if self.few:
            self.format = hand_format(self.table, &self.rules, self.side, self.width)
        if self.by_rows or self.looks_up_wilds:
            find_ranker(&self.ranker, &self.rules, self.side, self.table)
        if self.omaha_in_lanes:
            self.format = omaha_format(self.table, &self.ranker, &self.rules, self.side, <int>shared_size)
        elif not self.few:
            self.in_groups = start_groups(
                &self.groups, self.kernels, &self.rules, self.side, self.table, &self.ranker, <int>own_size,
                <int>shared_size,
            )
        return 0

    cdef int set_output(self, out) except -1:
        """`out` is a contiguous int16 array of `shape`, which proves that the number of rows does not overflow."""
        cdef Py_buffer* own = &self.card_buffer
        cdef Py_buffer* shared = &self.board_buffer
        PyObject_GetBuffer(out, &self.out, PyBUF_C_CONTIGUOUS | PyBUF_WRITABLE)
        self.stop, self.boards.repeat = self.out.len // 2, 1
        if shared.ndim and shared.shape[shared.ndim - 1] and self.stop:
            if self.few and own.len * shared.shape[shared.ndim - 1] < shared.len * own.shape[own.ndim - 1]:
                own, shared = shared, own  # one hand on many boards: the part that repeats is copied once
            view_rows(&self.boards, shared, &self.shape, True)
        if self.stop:
            view_rows(&self.cards, own, &self.shape, False)
        self.in_place = self.few and not self.boards.width and self.cards.item_size == 1 and is_contiguous(&self.cards)
        return 0

    cdef int row_nanoseconds(self) noexcept:
        """Roughly, for sizing chunks."""
        if self.omaha_in_lanes:
            return 6
        if not self.few:
            return 100 if self.by_rows else 400
        return (6 if self.row_kernel == NULL else 1) + (0 if self.in_place else 2)

    cpdef bint rank(self, Py_ssize_t quota) noexcept:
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
                reached = self.rank_range(start, stop)
                if reached < stop:
                    with self.lock:
                        self.stop = min(self.stop, reached)
                quota -= CLAIM_ROWS
        return quota <= 0

    cdef Py_ssize_t rank_range(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil:
        """Returns `stop`, or the first bad row."""
        cdef int16_t* out = <int16_t*>self.out.buf
        cdef const uint8_t* ids
        cdef Py_ssize_t ranked, repeat = self.boards.repeat
        cdef Block block
        if self.in_place:
            ids = <const uint8_t*>self.cards.data + start * self.width
            return start + self.rank_few(
                ByteRows(ids, self.width, stop - start, <uintptr_t>ids + IN_PLACE_AHEAD, self.width), out + start
            )
        while start < stop:
            block.count = <int>min(stop - start, <Py_ssize_t>min(<int>BLOCK_ROWS, BLOCK_BYTES // self.width))
            if self.omaha_in_lanes and block.count > LANE_ROWS:
                block.count -= block.count % LANE_ROWS
            block.first_uses = repeat - start % repeat
            copy_rows(&self.cards, self.kernels, start, block.count, <int8_t*>block.cards)
            copy_rows(
                &self.boards, self.kernels, start // repeat, (start % repeat + block.count - 1) // repeat + 1,
                <int8_t*>block.boards,
            )
            if self.few:
                ranked = self.rank_block_of_few(&block, start + block.count, out + start)
            elif self.omaha_in_lanes and self.rank_omaha_in_lanes(&block, out + start):
                ranked = block.count
            elif self.in_groups:
                ranked = self.rank_in_groups(&block, out + start)
            elif self.by_rows:
                ranked = self.rank_omaha(&block, out + start)
            else:
                ranked = self.rank_plainly(&block, out + start)
            start += ranked
            if ranked < block.count:
                break
        return start

    cdef Py_ssize_t rank_few(self, ByteRows rows, int16_t* out) noexcept nogil:
        """Returns how many rows it ranked before a bad one, as those below do."""
        cdef Py_ssize_t done = 0 if self.row_kernel == NULL else self.row_kernel(&self.format, &rows, out)
        cdef Py_ssize_t row = done if self.kind == THREE_CARDS else 0  # That kernel leaves no hand unranked.
        if is_badugi(self.kind):
            rows.ids += done * rows.stride
            rows.count -= done
            done += rank_badugis_singly(self.table, &self.rules, self.format.ace_is_high, &rows, out + done)
        elif self.rules.sides[self.side].direct:
            rows.ids += done * rows.stride
            rows.count -= done
            done += rank_rows_singly(self.table, &self.rules, &rows, self.width, out + done)
        else:
            while True:
                row = next_unranked(out, row, done)
                if row == rows.count or not self.rank_one(rows.ids + row * rows.stride, out + row):
                    break
                row += 1
            done = row
        keep_qualified(&self.rules.sides[self.side], out, done)
        return done

    cdef inline bint rank_one(self, const uint8_t* ids, int16_t* out) noexcept nogil:
        cdef CardSet cards = no_cards()
        if not add_ids(&cards, ids, self.width) or not deck_holds(&self.rules, cards.bits):
            return False
        if self.looks_up_wilds:
            out[0] = any_five_strength(&self.ranker, as_ranked(cards, wild_bits_for(&self.rules, cards.bits)))
        else:
            out[0] = plain_strength(&self.rules, self.side, self.table, cards, no_cards(), self.width)
        return True

    cdef Py_ssize_t rank_block_of_few(self, const Block* block, Py_ssize_t next_row, int16_t* out) noexcept nogil:
        """The input of the next block is fetched meanwhile."""
        cdef uint64_t words[BLOCK_ROWS]
        cdef ByteRows rows = ByteRows(&block.cards[0], self.width, block.count, <uintptr_t>block.cards, 0)
        if self.cards.axes == 1 and 0 < self.cards.strides[0] <= 128:
            rows.ahead_stride = <int>self.cards.strides[0]
            rows.ahead = <uintptr_t>self.cards.data + next_row * rows.ahead_stride
            if self.cards.item_size > 1 and is_contiguous(&self.cards):  # `narrow` has fetched the first half
                rows.ahead_stride //= 2
                rows.ahead += block.count * rows.ahead_stride
        if self.boards.width:
            join_rows(block, self.cards.width, self.boards.width, self.boards.repeat, words)
            rows.ids, rows.stride = <const uint8_t*>words, 8
        return self.rank_few(rows, out)

    cdef bint rank_omaha_in_lanes(self, const Block* block, int16_t* out) noexcept nogil:
        """False if the block is too short or has a bad row. Then `rank_omaha` must rank it."""
        cdef uint64_t words[BLOCK_ROWS]
        cdef ByteRows holes = ByteRows(&block.cards[0], self.cards.width, block.count, 0, 0)
        cdef ByteRows boards = ByteRows(&block.boards[0], self.boards.width, block.count, 0, 0)
        if block.count < LANE_ROWS:
            return False
        if self.boards.repeat > 1:
            repeat_boards(block, self.boards.width, self.boards.repeat, words)
            boards.ids, boards.stride = <const uint8_t*>words, 8
        if not self.kernels.rank_omaha_rows(&self.format, &holes, &boards, out):
            return False
        keep_qualified(&self.rules.sides[self.side], out, block.count)
        return True

    cdef int check_block(self, const Block* block, CardSet* boards, CardSet* wholes) noexcept nogil:
        """Sum each row's board, and all its cards."""
        cdef const uint8_t* shared = &block.boards[0]
        cdef Py_ssize_t uses = 0
        cdef CardSet board
        cdef int row
        for row in range(block.count):
            if uses == 0:
                board, uses = no_cards(), self.boards.repeat if row else block.first_uses
                if not add_ids(&board, shared, self.boards.width):
                    return row
                shared += self.boards.width
            uses -= 1
            boards[row] = wholes[row] = board
            if not add_ids(&wholes[row], block.cards + row * self.cards.width, self.cards.width):
                return row
            if not deck_holds(&self.rules, wholes[row].bits):
                return row
        return block.count

    cdef int rank_plainly(self, const Block* block, int16_t* out) noexcept nogil:
        cdef CardSet boards[BLOCK_ROWS]
        cdef CardSet wholes[BLOCK_ROWS]
        cdef int row, count = self.check_block(block, boards, wholes)
        for row in range(count):
            out[row] = plain_strength(&self.rules, self.side, self.table, wholes[row], boards[row], self.width)
        return count

    cdef int rank_in_groups(self, const Block* block, int16_t* out) noexcept nogil:
        """The kernels take whole lanes, so the spare ones get the first row."""
        cdef CardSet boards[BLOCK_ROWS]
        cdef CardSet wholes[BLOCK_ROWS]
        cdef int8_t columns[<int>MOST_HOLE + MOST_BOARD][BLOCK_ROWS]
        cdef const int8_t* places[<int>MOST_HOLE + MOST_BOARD]
        cdef int16_t strengths[BLOCK_ROWS]
        cdef int row, at, own = self.cards.width, shared = self.boards.width
        cdef int count = self.check_block(block, boards, wholes), lanes = (count + LANE_ROWS - 1) & -<int>LANE_ROWS
        cdef const uint8_t* ids = &block.boards[0]
        cdef Py_ssize_t uses = block.first_uses
        for row in range(count):
            if uses == 0:
                ids, uses = ids + shared, self.boards.repeat
            uses -= 1
            for at in range(shared):
                columns[at][row] = ids[at]
            for at in range(own):
                columns[shared + at][row] = block.cards[row * own + at]
        for at in range(self.width):
            places[at] = columns[at]
            for row in range(count, lanes):
                columns[at][row] = columns[at][0]
        rank_groups(&self.groups, places, lanes, strengths)
        keep_qualified(&self.rules.sides[self.side], strengths, count)
        memcpy(out, strengths, count * sizeof(int16_t))
        return count

    cdef int rank_omaha(self, const Block* block, int16_t* out) noexcept nogil:
        cdef CardSet boards[BLOCK_ROWS]
        cdef CardSet wholes[BLOCK_ROWS]
        cdef const uint16_t* board_rows[BLOCK_ROWS]
        cdef int ids[MOST_HOLE]
        cdef IdMask wild_ids = self.rules.wild_ids
        cdef Hole hole
        cdef int row, at, own = self.cards.width, count = self.check_block(block, boards, wholes), ahead = 8
        for row in range(count):
            boards[row] = as_ranked(boards[row], self.rules.wild_bits)
            board_rows[row] = row_of(&self.ranker, boards[row])
        for row in range(count):
            prefetch_row(board_rows[min(row + ahead, count - 1)])
            for at in range(own):
                ids[at] = block.cards[row * own + at]
                if wild_ids:
                    ids[at] = ranked_id(ids[at], wild_ids)
            set_hole(&hole, ids, own)
            if self.side:  # a low depends on ranks alone
                out[row] = non_flush_strength(&hole, board_rows[row])
            else:
                out[row] = strength_on(&self.ranker, &hole, boards[row], board_rows[row])
        keep_qualified(&self.rules.sides[self.side], out, count)
        return count
