"""Main and side pots in whole chips. Those stay Python integers, so that no sum overflows or rounds."""

from wildhand.cards.text cimport MOST_CARDS
from wildhand.pots.settle cimport Lead, Portions, SeatSet, challenged, no_lead, settle, share_of

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.support.options import iterate, whole_number

cdef object MOST_CHIPS = int(10) ** int(30)  # so that `equity` can weigh them in a double


cdef list read_bets(object bets, Py_ssize_t seats):
    """Whole chips, one number for each seat."""
    if isinstance(bets, (set, frozenset)):
        raise TypeError("bets must be in seat order, which a set lacks")
    cdef list chips = list(bets if type(bets) is list or type(bets) is tuple else iterate("bets", bets, MOST_CARDS))
    if len(chips) != seats:
        raise GameError(Message("wrong_bet_count", "bets", seats=seats, count=len(chips)))
    for seat, bet in enumerate(chips):
        if type(bet) is not int or not 0 <= bet <= MOST_CHIPS:
            chips[seat] = whole = whole_number(f"bets[{seat}]", bet, 0)
            if whole > MOST_CHIPS:
                raise GameError(Message("bet_too_large", f"bets[{seat}]"))
    return chips


cdef tuple layer_pots(list bets, list live):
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


cdef int share_out(object amount, list winners, Py_ssize_t first, list payouts, list totals) except -1:
    """`winners` are in seat order. The odd chips go one each, from the seat `first` on."""
    cdef Py_ssize_t at, seat, start = 0, count = len(winners), odd = amount % count if count > 1 else 0
    each = amount // count if count > 1 else amount
    while start < count and <Py_ssize_t>winners[start] < first:
        start += 1
    for at in range(count):
        seat, chips = winners[(start + at) % count], each + 1 if at < odd else each
        payouts[seat] += chips
        totals[seat] += chips
    return 0


cdef tuple pay_out(list bets, list live, list highs, list lows, Py_ssize_t first):
    """Each seat's payout, and the (amount, seats, payouts) of each pot. The first portions get a pot's odd chips."""
    cdef list layers, totals, payouts, pots = []
    cdef Portions portions
    cdef int at
    layers, totals = layer_pots(bets, live)
    for amount, seats in layers:
        payouts, portions = [0] * len(bets), portions_among(seats, highs, lows)
        for at in range(portions.count):
            chips = amount if portions.count == 1 else (amount + portions.count - 1 - at) // portions.count
            share_out(chips, seats_in(portions.seats[at], seats), first, payouts, totals)
        pots.append((amount, seats, payouts))
    return tuple(totals), pots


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
