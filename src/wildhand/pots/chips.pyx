"""Main and side pots in whole chips. Those stay Python integers, so that no sum overflows or rounds."""

from wildhand.cards.text cimport MOST_CARDS

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.support.options import iterate, whole_number

cdef object MOST_CHIPS = int(10) ** int(30)  # so that `equity` can weigh them in a double


cpdef list read_bets(object bets, Py_ssize_t seats):
    """Whole chips, one number for each seat."""
    if isinstance(bets, (set, frozenset)):
        raise TypeError("bets must be in seat order, which a set lacks")
    cdef list chips = list(bets if type(bets) is list or type(bets) is tuple else iterate("bets", bets, MOST_CARDS))
    if len(chips) != seats:
        raise GameError(Message("wrong_bet_count", "bets", seats=seats, count=len(chips)))
    for seat, bet in enumerate(chips):
        if type(bet) is not int or not 0 <= bet <= MOST_CHIPS:
            chips[seat] = whole_number(f"bets[{seat}]", bet, 0)
            if chips[seat] > MOST_CHIPS:
                raise GameError(Message("bet_too_large", f"bets[{seat}]"))
    return chips


cpdef tuple layer_pots(list bets, list live):
    """The (amount, seats) of a pot for each distinct live bet, the main pot first; and what goes back to each seat."""
    cdef list pots = [], seats = live, rising = bets[:]
    cdef Py_ssize_t seat, at = 0, count = len(bets)
    rising.sort()
    level = 0
    while seats:
        below, level = level, bets[seats[0]]
        for seat in seats:
            level = min(level, bets[seat])
        amount = 0
        while rising[at] < level:
            amount += rising[at] - below
            at += 1
        pots.append((amount + (level - below) * (count - at), seats))
        seats = [seat for seat in seats if bets[seat] > level]
    return pots, [bet - level if bet > level else 0 for bet in bets]


cdef list best_seats(list seats, list strengths):
    """None of them, if none qualifies."""
    cdef list winners = []
    cdef Py_ssize_t seat, strength, best = 1
    for seat in seats:
        strength = strengths[seat]
        if strength > best:
            best = strength
    for seat in seats:
        if <Py_ssize_t>strengths[seat] == best:
            winners.append(seat)
    return winners


cdef int share_out(object amount, list winners, Py_ssize_t first, list payouts) except -1:
    """`winners` are in seat order. The odd chips go one each, from the seat `first` on."""
    cdef Py_ssize_t at, start = 0, count = len(winners), odd = amount % count
    each = amount // count
    while start < count and <Py_ssize_t>winners[start] < first:
        start += 1
    for at in range(count):
        payouts[winners[(start + at) % count]] += each + 1 if at < odd else each
    return 0


cdef list strengths_of(list hands):
    return [0 if hand is None else hand._strength or 0 for hand in hands]


cpdef tuple pay_out(list bets, list live, list highs, list lows, Py_ssize_t first):
    """Each seat's payout, and the (amount, seats, payouts) of each pot."""
    cdef list layers, totals, payouts, high, low, pots = []
    cdef Py_ssize_t seat
    layers, totals = layer_pots(bets, live)
    highs, lows = strengths_of(highs), strengths_of(lows)
    for amount, seats in layers:
        payouts = [0] * len(bets)
        high = best_seats(seats, highs) or seats
        low = best_seats(seats, lows) if lows else lows
        if len(high) == 1 and not low:
            payouts[<Py_ssize_t>high[0]] = amount
        elif low and low != high:
            share_out(amount - amount // 2, high, first, payouts)
            share_out(amount // 2, low, first, payouts)
        else:
            share_out(amount, high, first, payouts)
        for seat in high + [seat for seat in low if seat not in high] if low else high:
            totals[seat] += payouts[seat]
        pots.append((amount, seats, payouts))
    return tuple(totals), pots
