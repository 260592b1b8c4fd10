"""Folded seats and side pots in an equity question, whose kernels see only the live seats."""

cimport cython
from cpython.object cimport PyObject_GenericSetAttr as set_field

from wildhand.cards.reader cimport is_absent
from wildhand.pots.chips cimport layer_pots, read_bets, refuse_without_bets

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.odds.model.result import Equity, PlayerEquity, Shares
from wildhand.pots.amounts import read_amount
from wildhand.support.options import MOST_ITEMS, iterate

ONLY_FOLDS = ...  # As `bets`: players may have folded, and there are no chips. It stays itself through a pickle.


cdef inline object unrounded(object amount):
    return amount if type(amount) is int else float(amount)


@cython.final
cdef class Stakes:
    """A player that is None has folded."""

    cdef readonly Py_ssize_t seat_count
    cdef list certain            # each seat's chips that no card can change; None without bets
    cdef readonly list live      # their seats
    cdef readonly list players   # the live ones
    cdef readonly list pots      # a bit for each live player that may win it, and its chips; the main pot first

    def __cinit__(self, players, bets, dead_money=0):
        cdef bint is_short_list = type(players) is list and len(<list>players) <= MOST_ITEMS
        cdef list layers, entries = list(players if is_short_list else iterate("players", players, MOST_ITEMS))
        self.seat_count = len(entries)
        self.live = [seat for seat, player in enumerate(entries) if not is_absent(player)]
        self.players = [entries[seat] for seat in self.live]
        if self.seat_count < 2:
            raise GameError(Message("too_few_players", "players", count=self.seat_count))
        if not self.live:
            raise GameError(Message("all_folded", "players"))
        layers = [(0, self.live)]
        if bets is ONLY_FOLDS:
            refuse_without_bets("dead_money", dead_money)
        else:
            if type(dead_money) is not int or dead_money:
                dead_money = unrounded(read_amount("dead_money", dead_money))
            amounts = [unrounded(bet) for bet in read_bets(bets, self.seat_count)]
            layers, self.certain = layer_pots(amounts, self.live, dead_money)
            if len(layers[len(layers) - 1][1]) == 1:
                amount, (seat,) = layers.pop()
                self.certain[seat] += amount
        self.pots = [(self.places_of(seats), amount) for amount, seats in layers]

    cdef object places_of(self, list seats):
        places = 0
        for seat in seats:
            places |= <object>1 << self.live.index(seat)
        return places

    def for_all_seats(self, result, list chips):
        """Turn the live players' result into that of the table, in place, with their `chips` from `pots`."""
        cdef Py_ssize_t seat
        if len(self.live) < self.seat_count:
            self.add_folded_seats(result)
            won, chips = chips, [0.0] * self.seat_count
            for seat, paid in zip(self.live, won):
                chips[seat] = paid
        if self.certain is not None:
            for seat, player in enumerate(result.players):
                set_field(player, "chips", chips[seat] + self.certain[seat])
        return result

    cdef int add_folded_seats(self, result) except -1:
        cdef list players = [None] * self.seat_count, labels = ["folded"] * self.seat_count
        for seat, player, label in zip(self.live, result.players, result._seats):
            players[seat], labels[seat] = player, label
        for seat in range(self.seat_count):
            if players[seat] is None:
                players[seat] = folded_like(result.players[0])
        set_field(result, "players", tuple(players))
        set_field(result, "equities", tuple([player.equity for player in players]))
        set_field(result, "_seats", tuple(labels))
        if result.outcomes is not None:
            outcomes = Shares()
            outcomes._seats = self.seat_count
            for winners, share in result.outcomes.items():
                outcomes[tuple([self.live[at] for at in winners])] = share
            set_field(result, "outcomes", outcomes)
        return 0

    def uncontested(self, str label, bint split, bint detail):
        """Where all others have folded, no card is dealt."""
        sides = (1.0, 0.0, 0.0, 0.0) if split else ()
        winner = PlayerEquity(1.0, 0.0, 1.0, 0.0, Shares() if detail else None, *sides)
        outcomes = {(0,): 1.0} if detail else None
        return self.for_all_seats(Equity((winner,), True, 1, 1.0, None, outcomes, (label,)), [0.0])


cdef object folded_like(live):
    """A player who takes nothing, with the same kinds of figures as a `live` one."""
    folded = object.__new__(PlayerEquity)
    for name in PlayerEquity.__slots__:
        set_field(folded, name, None if getattr(live, name) is None else Shares() if name == "hand_types" else 0.0)
    return folded
