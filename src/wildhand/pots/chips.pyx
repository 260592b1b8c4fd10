"""Main and side pots in whole chips. Those stay Python integers, so that no sum overflows or rounds."""

cimport cython

from wildhand.cards.cardset cimport count_bits, lowest_bit
from wildhand.pots.odd_halves cimport odd_portion
from wildhand.pots.settle cimport Lead, Portions, SeatSet, challenged, no_lead, settle, share_of

from decimal import Decimal, localcontext

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.pots.amounts import (
    CENT, MOST_AMOUNT, from_chips, read_amount, read_amounts, read_chip, to_chips, wide_context,
)

cdef object MOST_CHIPS = MOST_AMOUNT


cdef inline bint is_whole(object amount) except -1:
    return type(amount) is int and 0 <= amount <= MOST_CHIPS


cdef bint are_whole(list amounts) except -1:
    for amount in amounts:
        if not is_whole(amount):
            return False
    return True


cdef list read_bets(object bets, Py_ssize_t seats):
    """An integer or a `Decimal` for each seat."""
    cdef list amounts = list(bets) if (type(bets) is list or type(bets) is tuple) and len(bets) == seats else None
    if amounts is None or not are_whole(amounts):
        amounts = read_amounts("bets", bets)
    if len(amounts) != seats:
        raise GameError(Message("wrong_bet_count", "bets", seats=seats, count=len(amounts)))
    return amounts


cpdef int refuse_without_bets(str name, object amount) except -1:
    if (type(amount) is not int or amount) and read_amount(name, amount):
        raise GameError(Message("needs_bets", name))
    return 0


@cython.final
@cython.no_gc
@cython.freelist(2)
cdef class Money:
    """The amounts of a showdown."""

    cdef int count_chips(self, object dead_money, object rake, object chip) except -1:
        """Turns the amounts into chips."""
        dead_money, rake = read_amount("dead_money", dead_money), read_amount("rake", rake)
        cdef bint has_cents = not are_whole([*self.bets, dead_money, rake])
        unit = read_chip(chip) if chip is not None else CENT if has_cents else 1
        self.chip = Decimal(unit) if has_cents else unit
        self.bets = [to_chips(f"bets[{seat}]", bet, unit) for seat, bet in enumerate(self.bets)]
        self.dead, self.rake = to_chips("dead_money", dead_money, unit), to_chips("rake", rake, unit)
        return 0

    cdef int take_rake(self, list layers) except -1:
        """From the main pot on. What only one seat has bet is the top of the last pot, and is out of reach."""
        cdef Py_ssize_t at, last = len(layers) - 1
        seat = layers[last][1][0]
        unmatched = max(0, self.bets[seat] - max(self.bets[:seat] + self.bets[seat + 1:], default=0))
        most = sum([amount for amount, _ in layers]) - unmatched
        if self.rake > most:
            most, given = from_chips([most, self.rake], self.chip or 1)
            raise GameError(Message("rake_too_large", "rake", most=str(most), given=str(given)))
        left = self.rake
        for at in range(last + 1):
            amount, seats = layers[at]
            layers[at], left = (max(0, amount - left), seats), max(0, left - amount)
        return 0


cdef Money read_money(object bets, Py_ssize_t seats, object dead_money, object rake, object chip):
    cdef Money money = Money.__new__(Money)
    money.bets, money.dead, money.rake = read_bets(bets, seats), dead_money, rake
    if chip is not None or not (is_whole(dead_money) and is_whole(rake) and are_whole(money.bets)):
        money.count_chips(dead_money, rake, chip)
    return money


cdef tuple layer_pots(list bets, list live, object dead_money):
    """The (amount, seats) of a pot for each distinct live bet, the main pot first; and what goes back to each seat."""
    cdef list pots = [], seats = live, rising = bets[:]
    cdef Py_ssize_t seat, at = 0, count = len(bets)
    rising.sort()
    level, amount = 0, dead_money
    while seats:
        below, level = level, bets[seats[0]]
        for seat in seats:
            level = min(level, bets[seat])
        while rising[at] < level:
            amount += rising[at] - below
            at += 1
        pots.append((amount + (level - below) * (count - at), seats))
        amount, seats = 0, [seat for seat in seats if bets[seat] > level]
    return pots, [bet - level if bet > level else 0 for bet in bets]


def list_pots(bets, list live not None, Py_ssize_t seats):
    """The (amount, seats) of each pot, from amounts that need not be whole chips."""
    cdef list amounts = read_bets(bets, seats)
    with localcontext(wide_context()):
        return layer_pots(amounts if are_whole(amounts) else list(map(Decimal, amounts)), live, 0)[0]


cdef SeatSet best_among(list seats, list hands) except? 0:
    """A bit for each place in `seats`, of which there are no more than cards."""
    cdef Lead lead = no_lead()
    cdef Py_ssize_t at
    for at in range(len(seats)):
        hand = hands[<Py_ssize_t>seats[at]]
        if hand is not None:
            lead = challenged(lead, hand._strength or 0, <SeatSet>1 << at)
    return lead.seats


cdef list seats_in(SeatSet places, list seats):
    return [seats[at] for at in range(len(seats)) if places >> at & 1]


cdef Portions portions_among(list seats, list highs, list lows) except *:
    """A lone seat wins even with a hand that cannot be ranked."""
    cdef SeatSet high = best_among(seats, highs) if len(seats) > 1 else 1
    return settle(high, best_among(seats, lows) if lows else 0)


cdef int seats_before(list seats, Py_ssize_t first_seat) except -1:
    """`seats` are in order."""
    cdef int count = 0
    while count < len(seats) and <Py_ssize_t>seats[count] < first_seat:
        count += 1
    return count


cdef list in_order_of_odd_chips(list winners, list hands, OddChips odd_chips):
    """`winners` are in seat order."""
    cdef int start = seats_before(winners, odd_chips.first_seat)
    if start:
        winners = winners[start:] + winners[:start]
    if odd_chips.by_suit:
        winners.sort(key={seat: -max(hands[seat].cards) for seat in winners}.get)
    return winners


cdef inline object even_part(object chips, Py_ssize_t at, Py_ssize_t count):
    """The first parts get the odd chips, one each."""
    return chips if count == 1 else (chips + (count - 1 - at)) // count


cdef int pay_board(object chips, list seats, tuple board, OddChips odd_chips, list payouts) except -1:
    """One board's part of a pot."""
    cdef Portions portions = portions_among(seats, board[0], board[1])
    cdef Py_ssize_t side, at
    cdef list winners
    if portions.count == 1 == count_bits(portions.seats[0]):
        at = seats[lowest_bit(portions.seats[0])]
        payouts[at] = payouts[at] + chips if payouts[at] else chips
        return 0
    cdef int odd_side = odd_portion(&portions, odd_chips.half, seats_before(seats, odd_chips.first_seat))
    for side in range(portions.count):
        portion, winners = even_part(chips, side != odd_side, portions.count), seats_in(portions.seats[side], seats)
        if len(winners) > 1:
            winners = in_order_of_odd_chips(winners, board[side], odd_chips)
        for at in range(len(winners)):
            payouts[<Py_ssize_t>winners[at]] += even_part(portion, at, len(winners))
    return 0


cdef tuple pay_out(Money money, list live, list boards, OddChips odd_chips):
    """Each seat's payout, and the (amount, seats, payouts) of each pot. A board is its lists of highs and of lows."""
    cdef list layers, totals, payouts, seats, pots = []
    cdef Py_ssize_t at, seat
    layers, totals = layer_pots(money.bets, live, money.dead)
    if money.rake:
        money.take_rake(layers)
    for amount, seats in layers:
        payouts = [0] * len(totals)
        for at in range(len(boards)):
            pay_board(even_part(amount, at, len(boards)), seats, boards[at], odd_chips, payouts)
        for seat in seats:
            if payouts[seat]:
                totals[seat] += payouts[seat]
        if money.chip is not None:
            amount, *payouts = from_chips([amount, *payouts], money.chip)
        pots.append((amount, seats, payouts))
    return tuple(totals if money.chip is None else from_chips(totals, money.chip)), pots


cdef list seats_with_hands(list hands):
    return [seat for seat, hand in enumerate(hands) if hand is not None]


def best_seats(hands):
    """Those with the strongest of these hands, of which some may be None; no seat if none qualifies."""
    cdef list listed = list(hands), seats = seats_with_hands(listed)
    return tuple(seats_in(best_among(seats, listed), seats))


def pot_shares(tuple high_winners, tuple low_winners, Py_ssize_t seats):
    """Each seat's fraction of one pot."""
    cdef list paid = sorted({*high_winners, *low_winners}), shares = [0.0] * seats
    cdef Portions portions = settle(
        sum([1 << paid.index(seat) for seat in high_winners]), sum([1 << paid.index(seat) for seat in low_winners])
    )
    for place, seat in enumerate(paid):
        shares[seat] = share_of(&portions, place, 1)
    return tuple(shares)
