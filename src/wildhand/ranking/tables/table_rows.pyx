"""The two passes of `showdown_batch` over a chunk of tables: one lists the hands to rank, and one pays."""

cimport cython
from libc.stdint cimport int8_t, int16_t, int64_t
from libc.string cimport memset

from wildhand.cards.cardset cimport CLASH, IDS, SINGLE, CardBits, count_bits, lowest_bit
from wildhand.pots.layers cimport next_pot
from wildhand.pots.settle cimport Portions, SeatSet, challenged_by_each, no_lead, settle
from wildhand.rules.game cimport Rules, deck_holds, rules_of


cdef enum:
    SEAT_BITS = 64  # of a `SeatSet`

cdef int64_t LIMIT = 100_000_000_000_000_000  # so that the bets of all seats and the dead money fit 63 bits together

MOST_SEATS, MOST_AMOUNT = SEAT_BITS, LIMIT


cdef inline int hold_cards(const int8_t* ids, int count, CardBits* held, bint* is_bad) noexcept nogil:
    """Returns how many of the ids are not -1."""
    cdef int at, card, found = 0
    for at in range(count):
        card = ids[at]
        if <unsigned>card < IDS:
            is_bad[0] |= held[0] & CLASH[card] != 0
            held[0] += SINGLE[card].bits
            found += 1
        else:
            is_bad[0] |= card != -1
    return found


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


@cython.final
cdef class TableRows:
    """Its arrays have a row for each table, without gaps. `holes` has all the seats' ids in one row."""

    cdef const int8_t[:, ::1] holes, boards
    cdef const int64_t[:, ::1] bets, dead_money, buttons
    cdef SeatSet[::1] live
    cdef Rules rules
    cdef int seats, hole_size, board_size

    def __cinit__(self, holes, boards, bets, dead_money, buttons, game, live):
        """`live` is room for a word for each table."""
        self.holes, self.boards, self.bets, self.dead_money, self.buttons = holes, boards, bets, dead_money, buttons
        self.rules, self.live, self.seats = rules_of(game)[0], live, <int>self.bets.shape[1]
        self.hole_size, self.board_size = <int>self.holes.shape[1] // self.seats, <int>self.boards.shape[1]

    cdef inline SeatSet live_seats(self, Py_ssize_t table) noexcept nogil:
        """None if the table is bad. A board may lack cards only where all seats but one have folded."""
        cdef const int8_t* hole = &self.holes[table, 0]
        cdef CardBits held = 0
        cdef SeatSet live = 0
        cdef bint is_bad = not 0 <= self.dead_money[table, 0] <= LIMIT or not 0 <= self.buttons[table, 0] < self.seats
        cdef int seat, found, shared = 0
        if self.board_size:
            shared = hold_cards(&self.boards[table, 0], self.board_size, &held, &is_bad)
        for seat in range(self.seats):
            found = hold_cards(hole + seat * self.hole_size, self.hole_size, &held, &is_bad)
            is_bad |= (found != 0) & (found != self.hole_size) | (<SeatSet>self.bets[table, seat] > <SeatSet>LIMIT)
            live |= <SeatSet>(found != 0) << seat
        if is_bad or not deck_holds(&self.rules, held) or shared < self.board_size and live & (live - 1):
            return 0
        return live

    def list_hands(self, int8_t[:, ::1] rows not None):
        """Writes the hole and then the board of each seat that must be ranked.

        Returns how many rows that makes, and how many tables there are before the first bad one.
        """
        cdef Py_ssize_t table = 0, count = 0
        cdef const int8_t* hole
        cdef int8_t* row
        cdef SeatSet live
        cdef int at
        with nogil:
            while table < self.bets.shape[0]:
                self.live[table] = live = self.live_seats(table)
                if not live:
                    break
                if not live & (live - 1):
                    live = 0
                while live:
                    row, hole = &rows[count, 0], &self.holes[table, lowest_bit(live) * self.hole_size]
                    for at in range(self.hole_size):
                        row[at] = hole[at]
                    for at in range(self.board_size):
                        row[self.hole_size + at] = self.boards[table, at]
                    count, live = count + 1, live & (live - 1)
                table += 1
        return count, table

    cdef inline void pay_table(
        self, Py_ssize_t table, const int* highs, const int* lows, int64_t* payouts
    ) noexcept nogil:
        cdef const int64_t* bets = &self.bets[table, 0]
        cdef SeatSet seats, low = 0, contenders = self.live[table]
        cdef int64_t chips = self.dead_money[table, 0], level = 0
        cdef Portions portions
        cdef int seat
        memset(payouts, 0, self.seats * sizeof(int64_t))
        while contenders:
            seats = contenders
            chips += next_pot(bets, self.seats, &contenders, &level)
            if self.rules.side_count > 1:
                low = challenged_by_each(no_lead(), lows, seats).seats
            portions = settle(challenged_by_each(no_lead(), highs, seats).seats, low)
            if portions.count > 1:
                share_out(chips >> 1, portions.seats[1], self.buttons[table, 0], payouts)
                chips -= chips >> 1
            share_out(chips, portions.seats[0], self.buttons[table, 0], payouts)
            chips = 0
        for seat in range(self.seats):
            payouts[seat] += max(bets[seat] - level, 0)

    def pay(self, const int16_t[::1] highs not None, const int16_t[::1] lows not None, int64_t[:, ::1] out not None):
        """From the strengths of the rows of `list_hands`. `lows` are read only in a split game."""
        cdef int by_seat[2][SEAT_BITS]
        cdef Py_ssize_t table, row = 0
        cdef SeatSet live
        with nogil:
            for table in range(self.bets.shape[0]):
                live = self.live[table]
                if not live & (live - 1):  # A lone seat wins unseen.
                    by_seat[0][lowest_bit(live)], by_seat[1][lowest_bit(live)], live = 1, 0, 0
                while live:
                    by_seat[0][lowest_bit(live)], by_seat[1][lowest_bit(live)] = highs[row], lows[row]
                    row, live = row + 1, live & (live - 1)
                self.pay_table(table, by_seat[0], by_seat[1], &out[table, 0])
