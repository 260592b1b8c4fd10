"""The two passes of `showdown_batch` over a chunk of tables: one checks them, and one pays.

Who has folded and who wins are hard to predict, so the usual path has no branch on either.
"""

cimport cython
from libc.stdint cimport int8_t, int16_t, int64_t, uint8_t, uint64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport CLASH, IDS, JOKER, SINGLE, CardBits, count_bits, lowest_bit
from wildhand.lookup.processor cimport flattened
from wildhand.pots.layers cimport next_pot
from wildhand.pots.odd_halves cimport OddHalf, odd_half_of, odd_portion
from wildhand.pots.settle cimport Lead, Portions, SeatSet, challenged, no_lead, settle
from wildhand.rules.game cimport MOST_HOLE, Rules, deck_holds, rules_of


cdef enum:
    SEAT_BITS = 64  # of a `SeatSet`
    SEAT_SHIFT = 6  # A number above a seat's, in one word, sorts or compares the seats.
    BAD_ID = 1 << 15  # a bit that no card has
    SIX_MAX = 6  # the commonest number of seats

cdef int64_t LIMIT = 100_000_000_000_000_000  # so that the bets of all seats and the dead money fit 63 bits together

MOST_SEATS, MOST_AMOUNT = SEAT_BITS, LIMIT


# SINGLE's bits and CLASH, by any byte. -1 is no card, and any other byte that is no id clashes with BAD_ID.
cdef CardBits BYTE_BITS[256]
cdef CardBits BYTE_CLASHES[256]
cdef int byte
for byte in range(256):
    BYTE_BITS[byte] = SINGLE[byte].bits if byte < IDS else 0
    BYTE_CLASHES[byte] = CLASH[byte] if byte < IDS else BAD_ID * (byte != 255)

cdef struct Held:
    CardBits cards
    CardBits clashes


cdef inline Held with_ids(Held held, const int8_t* ids, int count) noexcept nogil:
    cdef int at
    for at in range(count):
        held.clashes |= held.cards & BYTE_CLASHES[<uint8_t>ids[at]]
        held.cards += BYTE_BITS[<uint8_t>ids[at]]
    return held


cdef inline void share_out(int64_t chips, SeatSet winners, int64_t button, int64_t* payouts) noexcept nogil:
    """The odd chips go one each, from the seat after the button on."""
    if not winners & (winners - 1):
        payouts[lowest_bit(winners)] += chips
        return
    cdef int64_t each = chips // count_bits(winners), odd = chips % count_bits(winners)
    cdef SeatSet later = winners & ~<SeatSet>1 << button, turn
    while winners:
        turn = later & winners or winners
        payouts[lowest_bit(turn)] += each + (odd > 0)
        winners, odd = winners ^ <SeatSet>1 << lowest_bit(turn), odd - 1


# One table's money, and its seats that have not folded.
cdef struct Bets:
    int seats
    SeatSet live
    const int64_t* amounts
    int64_t dead_money
    int64_t button
    OddHalf odd_half


cdef inline SeatSet best_of(const int16_t* strengths, SeatSet seats) noexcept nogil:
    cdef Lead lead = no_lead()
    while seats:
        lead = challenged(lead, strengths[lowest_bit(seats)], seats & (~seats + 1))
        seats &= seats - 1
    return lead.seats


cdef inline void pay_pots(Bets bets, const int16_t* highs, const int16_t* lows, int64_t* payouts) noexcept nogil:
    """`lows` is NULL unless the game is split."""
    cdef SeatSet seats, contenders = bets.live
    cdef int64_t second, chips = bets.dead_money, level = 0
    cdef Portions portions
    cdef int seat
    memset(payouts, 0, bets.seats * sizeof(int64_t))
    while contenders:
        seats = contenders
        chips += next_pot(bets.amounts, bets.seats, &contenders, &level)
        portions = settle(best_of(highs, seats), 0 if lows == NULL else best_of(lows, seats))
        if portions.count > 1:
            second = (chips + odd_portion(&portions, bets.odd_half, <int>bets.button + 1)) >> 1
            share_out(second, portions.seats[1], bets.button, payouts)
            chips -= second
        share_out(chips, portions.seats[0], bets.button, payouts)
        chips = 0
    for seat in range(bets.seats):
        payouts[seat] += max(bets.amounts[seat] - level, 0)


cdef inline bint pay_lone_winners(Bets bets, int seats, const int16_t* strengths, int64_t* payouts) noexcept nogil:
    """As `pay_pots` in one order, if no hand ties for a pot. Otherwise it returns False.

    No pot is divided then, so the chips between each two bets go straight to the best seat that has bet as much.
    """
    cdef uint64_t rising[SEAT_BITS + 1]  # from place 1: the bets, each above its seat's number
    cdef uint64_t key, other
    cdef int64_t called = 0
    cdef int seat, at, own, best = 0
    cdef bint is_tied = False
    for seat in range(seats):
        called = max(called, bets.amounts[seat] & -<int64_t>(bets.live >> seat & 1))
    rising[0] = 0
    for seat in range(seats):
        payouts[seat] = bets.amounts[seat] - min(bets.amounts[seat], called)
        key = <uint64_t>min(bets.amounts[seat], called) << SEAT_SHIFT | seat
        for at in range(seat):
            other = rising[at + 1]
            rising[at + 1], key = min(key, other), max(key, other)
        rising[seat + 1] = key
    for at in range(seats, 0, -1):
        seat = rising[at] & (SEAT_BITS - 1)
        own = strengths[seat] & -<int>(bets.live >> seat & 1)
        is_tied |= (own == best >> SEAT_SHIFT) & (own != 0)
        best = max(best, own << SEAT_SHIFT | seat)
        key = (rising[at] >> SEAT_SHIFT) - (rising[at - 1] >> SEAT_SHIFT)
        payouts[best & (SEAT_BITS - 1)] += key * (seats - at + 1)
    payouts[best & (SEAT_BITS - 1)] += bets.dead_money
    return not is_tied


cdef flattened pay_one_order(Bets bets, const int16_t* strengths, int64_t* payouts) noexcept nogil:
    cdef bint is_paid
    if bets.seats == SIX_MAX:  # so that the compiler unrolls it
        is_paid = pay_lone_winners(bets, SIX_MAX, strengths, payouts)
    else:
        is_paid = pay_lone_winners(bets, bets.seats, strengths, payouts)
    if not is_paid:
        pay_pots(bets, strengths, NULL, payouts)


@cython.final
cdef class TableRows:
    """Its arrays have a row for each table, without gaps. `holes` has all the seats' ids in one row."""

    cdef int8_t[:, ::1] holes, boards
    cdef const int64_t[:, ::1] bets, dead_money, buttons
    cdef SeatSet[::1] live
    cdef Rules rules
    cdef int seats, hole_size, board_size

    def __cinit__(self, holes, boards, bets, dead_money, buttons, game, live):
        """`live` is room for a word for each table."""
        self.holes, self.boards, self.bets, self.dead_money, self.buttons = holes, boards, bets, dead_money, buttons
        self.rules, self.live, self.seats = rules_of(game)[0], live, <int>self.bets.shape[1]
        self.hole_size, self.board_size = <int>self.holes.shape[1] // self.seats, <int>self.boards.shape[1]

    cdef inline bint fill_board(self, int8_t* board, CardBits held) noexcept nogil:
        """With cards that nobody holds. False if there are too few."""
        cdef int at, card = self.rules.lowest_id
        for at in range(self.board_size):
            while board[at] < 0 and card < JOKER:
                board[at] = -1 if held & SINGLE[card].bits else card
                card += 1
            if board[at] < 0:
                return False
        return True

    cdef inline SeatSet check_table(self, Py_ssize_t table, int seats, int size) noexcept nogil:
        """Returns its live seats, or none if it is bad. `size` is that of a hole."""
        cdef int8_t* holes = &self.holes[table, 0]
        cdef int8_t* board = &self.boards[table, 0] if self.board_size else NULL
        cdef const int64_t* bets = &self.bets[table, 0]
        cdef int8_t shown[MOST_HOLE]
        cdef int seat, at, folded, mixed_signs = 0, board_signs = 0
        cdef uint64_t most = self.dead_money[table, 0]
        cdef SeatSet live = 0
        cdef Held held = with_ids(Held(BAD_ID, 0), board, self.board_size)
        for at in range(self.board_size):
            board_signs |= board[at]
        for seat in range(seats):
            held = with_ids(held, holes + seat * size, size)
            for at in range(size):
                mixed_signs |= holes[seat * size + at] ^ holes[seat * size]
            live |= <SeatSet>(holes[seat * size] >= 0) << seat
            most = max(most, <uint64_t>bets[seat])
        if held.clashes or mixed_signs < 0 or not live or not deck_holds(&self.rules, held.cards):
            return 0
        if most > <uint64_t>LIMIT or not 0 <= self.buttons[table, 0] < seats:
            return 0
        if board_signs < 0 and (live & (live - 1) or not self.fill_board(board, held.cards)):
            return 0
        for at in range(size):
            shown[at] = holes[lowest_bit(live) * size + at]
        for seat in range(seats):
            folded = holes[seat * size] >> 7
            for at in range(size):
                holes[seat * size + at] &= shown[at] | ~folded
        return live

    def check(self):
        """Returns how many tables there are before the first bad one.

        So that all rows can be ranked, a folded seat gets the cards of a live one, and a lone seat a whole board.
        """
        cdef Py_ssize_t table = 0
        with nogil:
            while table < self.bets.shape[0]:
                check_unrolled(self, table)
                if not self.live[table]:
                    break
                table += 1
        return table

    def pay(self, const int16_t[:, ::1] highs not None, const int16_t[:, ::1] lows, int64_t[:, ::1] out not None):
        """From each seat's strengths. `lows` is None unless the game is split."""
        cdef bint is_split = lows is not None
        cdef Py_ssize_t table
        cdef Bets bets
        bets.odd_half = odd_half_of(&self.rules)
        with nogil:
            for table in range(self.bets.shape[0]):
                bets.seats, bets.live, bets.amounts = self.seats, self.live[table], &self.bets[table, 0]
                bets.dead_money, bets.button = self.dead_money[table, 0], self.buttons[table, 0]
                if is_split:
                    pay_pots(bets, &highs[table, 0], &lows[table, 0], &out[table, 0])
                else:
                    pay_one_order(bets, &highs[table, 0], &out[table, 0])


cdef flattened check_unrolled(TableRows rows, Py_ssize_t table) noexcept nogil:
    """The usual sizes are constants here, so that the compiler unrolls their loops."""
    if rows.hole_size != 2:
        rows.live[table] = rows.check_table(table, rows.seats, rows.hole_size)
    elif rows.seats == SIX_MAX:
        rows.live[table] = rows.check_table(table, SIX_MAX, 2)
    else:
        rows.live[table] = rows.check_table(table, rows.seats, 2)
