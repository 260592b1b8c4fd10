# cython: boundscheck=True, wraparound=True
"""Keeps the bets and cards of one hand, whatever its format. It checks that they add up, not that they are legal."""

cimport cython

from decimal import Decimal

from wildhand.cards.reader import named_cards
from wildhand.histories.faults import BadHand
from wildhand.histories.game_names import with_holes_of
from wildhand.histories.hand import Contest, PlayedHand, is_whole, settle
from wildhand.histories.money import ZERO
from wildhand.messages.message import Message
from wildhand.rules.game import check_in_deck

MOST_SEATS = 23
cdef object MOST_RAKE = Decimal("0.34")  # of a pot. If more of it is not paid out, a winner is missing.


cdef list sums_of(list first, list second):
    return [first[at] + second[at] if second[at] else first[at] for at in range(len(first))]


@cython.final
cdef class Bookkeeper:
    """A format calls the methods in the order of its events, and then `close`. Every amount is a `Decimal`."""

    cdef public tuple players, stacks
    cdef public object hero, button
    cdef public list actions  # each with the fields of an `Action`
    cdef public int street
    # What went in, by seat. `earlier_bets` are those of the streets before this one.
    cdef public list antes
    cdef list dead, bets, earlier_bets
    cdef public object gifts
    cdef public object big_blind  # as it was first posted in full
    cdef public bint has_blind
    cdef public bint trims_antes  # A seat that is all in for less than the ante wins no more than that from each other.
    # What came out. To cash out is a deal with the house, beside the pot, and so is a bonus.
    cdef public list collected, cashed_out, bonuses
    cdef public list holes
    cdef public list boards  # A later one may lack the cards that it shares with the first.
    cdef int times_dealt[6]  # each street, by the cards that are out after it
    cdef public int cards_out, cards_out_at_last_action  # of a board
    cdef public list dealt_in, mucked
    cdef list folded

    def __cinit__(self, players, stacks):
        cdef Py_ssize_t count = len(players)
        if not 2 <= count <= MOST_SEATS:
            raise BadHand(Message("wrong_count_of_players", most=MOST_SEATS, count=count))
        cdef list nothing = [ZERO] * count
        self.players, self.stacks, self.actions, self.boards = tuple(players), tuple(stacks), [], []
        self.antes, self.dead, self.bets, self.earlier_bets = nothing, nothing[:], nothing[:], nothing[:]
        self.collected, self.cashed_out, self.bonuses = nothing[:], nothing[:], nothing[:]
        self.gifts, self.trims_antes, self.holes = ZERO, True, [None] * count
        self.dealt_in, self.folded, self.mucked = [False] * count, [False] * count, [False] * count

    cdef int act(self, int seat, str kind, object amount) except -1:
        if kind != "post" or amount:
            self.actions.append((seat, self.street, kind, amount))
        self.dealt_in[seat], self.cards_out_at_last_action = True, self.cards_out
        return 0

    def check(self, int seat):
        self.act(seat, "check", ZERO)

    def fold(self, int seat):
        self.act(seat, "fold", ZERO)
        self.folded[seat] = True

    cpdef bet(self, int seat, amount, str kind):
        """Any chips that a seat adds to its bet: a live blind too."""
        self.bets[seat] += amount
        self.act(seat, kind, amount)

    def post_ante(self, int seat, amount):
        self.antes[seat] += amount
        self.act(seat, "post", amount)

    cpdef post_dead(self, int seat, amount):
        self.dead[seat] += amount
        self.act(seat, "post", amount)

    def post_small_blind(self, int seat, amount):
        """One after the usual two blinds was missed, and is dead."""
        if self.has_blind:
            self.post_dead(seat, amount)
        else:
            self.bet(seat, amount, "post")
        self.has_blind = True

    def post_big_blind(self, int seat, amount):
        self.bet(seat, amount, "post")
        self.has_blind = True
        if self.big_blind is None and self.bets[seat] + self.antes[seat] != self.stacks[seat]:
            self.big_blind = amount

    def post_both_blinds(self, int seat, amount, big_blind):
        """What is over the big blind is dead."""
        live = min(amount, self.big_blind or big_blind or amount)
        self.bet(seat, live, "post")
        self.post_dead(seat, amount - live)

    def call(self, int seat, amount):
        """Some rooms let an extra blind count towards a call, and only the size of that call shows it."""
        if self.dead[seat] and self.to_call(seat) == amount + self.dead[seat]:
            self.bets[seat], self.dead[seat] = self.bets[seat] + self.dead[seat], ZERO
        self.bet(seat, amount, "call")

    def put(self, int seat, amount):
        """Where the file does not say whether that is a check, a call, a bet or a raise."""
        if amount > self.to_call(seat):
            self.bet(seat, amount, "bet" if self.bets == self.earlier_bets else "raise")
        else:
            self.bet(seat, amount, "call" if amount else "check")

    def to_add(self, int seat, total):
        """For its whole bet on this street to be `total`."""
        amount = self.earlier_bets[seat] + total - self.bets[seat]
        if amount < 0:
            raise BadHand(Message("raise_below_own_bet", total=str(total)))
        return amount

    cpdef to_call(self, int seat):
        on_this_street = [self.bets[each] - self.earlier_bets[each] for each in range(len(self.bets))]
        return max(on_this_street) - on_this_street[seat]

    def put_in(self, int seat):
        return self.antes[seat] + self.dead[seat] + self.bets[seat]

    def paid(self):
        """What each seat has put in, less what nobody called."""
        bets, dead, _ = self.stakes()
        return sums_of(bets, dead)

    cpdef start_street(self, int cards_out):
        """It may be told of one street several times."""
        if self.actions and self.actions[-1][1] == self.street:
            self.street += 1
        self.earlier_bets, self.cards_out = self.bets[:], cards_out

    def deal_street(self, int cards_out, cards):
        """A street that comes again is of the next board."""
        self.start_street(cards_out)
        cdef int number = self.times_dealt[cards_out]
        self.times_dealt[cards_out] += 1
        self.boards += [()] * (number + 1 - len(self.boards))
        self.boards[number] += tuple(card for card in cards if card not in self.boards[number])

    def deal(self, int seat, cards):
        """They may repeat those that the seat has."""
        self.holes[seat] = tuple(dict.fromkeys((*(self.holes[seat] or ()), *cards))) or None

    def discard(self, int seat, cards):
        self.start_street(self.cards_out)
        self.holes[seat] = tuple(card for card in self.holes[seat] or () if card not in cards) or None

    def show(self, int seat, cards):
        """To show one card forgets no other."""
        if not set(cards) < set(self.holes[seat] or ()):
            self.holes[seat] = cards or None

    cpdef list live_seats(self):
        return [seat for seat, dealt in enumerate(self.dealt_in) if dealt and not self.folded[seat]]

    def rake_left_over(self, bint pays_uncalled, bint is_tournament):
        """What went in and did not come out, for a file that does not say.

        `pays_uncalled` is whether the site counts a bet that nobody called among its owner's winnings. It gives way
        where the amounts rule it out. A tournament takes nothing from its pots.
        """
        bets, dead, (top, unmatched) = self.stakes()
        pot, paid_out = sum(bets, sum(dead, self.gifts)), sum(self.collected)
        if not paid_out:
            raise BadHand(Message("hand_without_results"))
        rakes = [pot - paid_out]
        if self.collected[top] >= unmatched:
            rakes.insert(0 if pays_uncalled else 1, pot - paid_out + unmatched)
        for rake in rakes:
            if 0 <= rake <= (0 if is_tournament else pot * MOST_RAKE):
                return rake
        raise BadHand(Message("pot_does_not_add_up", pot=f"{pot:f}", paid_out=f"{paid_out:f}"))

    def close(self, heading, rake, content=None, bint withheld=False):
        """Without a `rake` the file has no results, so they are worked out.

        `content` tells hands apart where their ids do not: it is the whole text of a hand that has none. `withheld`
        says that the house may have kept a pot, for a player who had cashed out.
        """
        game, live = heading.game, self.live_seats()
        size = max([len(hole or ()) for hole in self.holes])
        if size > game.hole_size and size > (game := with_holes_of(size, game)).hole_size:
            raise BadHand(Message("more_cards_than_dealt"))
        bets, dead, uncalled = self.stakes()
        boards = self.whole_boards(game, live)
        known = [seat for seat in live if is_whole(self.holes[seat], boards[0], game)]
        shown = self.shown(live, known)
        is_all_in = 1 < len(live) == len(known) and self.cards_out_at_last_action < game.board_size
        contest = Contest(
            tuple(bets),
            sum(dead, self.gifts),
            tuple([seat in shown for seat in range(len(bets))]),
            self.button,
            self.cards_out_at_last_action if is_all_in else None,
        )
        pot = sum(bets, contest.dead_money)
        if rake is None:
            rake, result = ZERO, settle(game, tuple(self.holes), boards, contest, ZERO, heading.unit)
            self.collected = [*map(Decimal, result.payouts or ())]
        self.check_payouts(pot, rake, uncalled, withheld)
        won = sums_of(sums_of(self.collected, self.cashed_out), self.bonuses)
        when = heading.moment or heading.time
        values = (
            heading.site,
            heading.id,
            heading.time,
            game,
            heading.unit,
            self.big_blind or heading.big_blind,
            self.players,
            self.hero,
            tuple(self.holes),
            tuple([seat not in live for seat in range(len(bets))]),
            boards,
            tuple(sums_of(bets, dead)),
            tuple(won),
            rake,
            contest,
            tuple(self.dealt_in),
            (heading.site.lower(), heading.id, when, frozenset(self.players), pot, boards[0], content),
            self.stacks,
            self.button,
            heading.tournament,
            tuple(self.bonuses),
            tuple(self.actions),
        )
        hand = object.__new__(PlayedHand)  # A frozen class's own __init__ would be a twentieth of all the reading.
        hand.__dict__.update(zip(PlayedHand.__match_args__, values))
        return hand

    cdef tuple stakes(self):
        """Each seat's bet and its dead money; and the seat with the greatest bet, with what nobody called of it."""
        bets, dead = self.bets[:], self.dead[:]
        if full := max(self.antes):
            seats = zip(self.antes, self.bets, self.folded, self.dealt_in, strict=True)
            alike = all(ante == full or not dealt or (ante and not bet and not out) for ante, bet, out, dealt in seats)
            with_antes = bets if alike and self.trims_antes else dead
            with_antes[:] = sums_of(with_antes, self.antes)
        *_, called, greatest = sorted(bets)
        top = bets.index(greatest)
        bets[top] = called
        return bets, dead, (top, greatest - called)

    cdef object whole_boards(self, game, live):
        """It checks the cards that can still play. Those that were folded may come again in a draw."""
        first, *others = self.boards or [()]
        boards = (first, *[first[: max(0, len(first) - len(own))] + own for own in others])
        if not live:
            raise BadHand(Message("no_player_left"))
        if len(live) > 1 and len(first) < game.board_size:
            raise BadHand(Message("board_cut_off"))
        held = [card for seat in live for card in self.holes[seat] or ()]
        if len(boards) > 4:
            raise BadHand(Message("more_cards_than_dealt"))
        for board in boards:
            if len(board) > max(1, game.board_size) or len(board) != len(first):
                raise BadHand(Message("more_cards_than_dealt"))
            check_in_deck(named_cards([*held, *board], ""), game)
        return boards

    cdef object shown(self, live, known):
        """If no hand is known, the pot went to a seat that did not have to show."""
        staying = [seat for seat in live if not self.mucked[seat]] or live
        return [seat for seat in staying if seat in known] or [max(staying, key=self.collected.__getitem__)]

    cdef object check_payouts(self, pot, rake, uncalled, bint withheld):
        """Some files count a bet that nobody called among its owner's winnings."""
        (top, unmatched), paid_out = uncalled, sum(self.collected, rake)
        if paid_out == pot + unmatched and self.collected[top] >= unmatched:
            self.collected[top] -= unmatched
        elif paid_out > pot or (paid_out < pot and not withheld):
            raise BadHand(Message("pot_does_not_add_up", pot=f"{pot:f}", paid_out=f"{paid_out:f}"))
        if any([self.collected[seat] for seat in range(len(self.folded)) if self.folded[seat]]):
            raise BadHand(Message("folded_player_wins"))
