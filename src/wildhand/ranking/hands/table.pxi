# `showdown`: ranks every seat of a table.

from wildhand.cards.cardset cimport IDS, CardSet
from wildhand.cards.reader cimport add_cards, read_cards
from wildhand.cards.text cimport MOST_CARDS
from wildhand.pots.chips cimport pay_out, read_bets
from wildhand.ranking.hands.holding cimport Holding, check_counts, is_partial, start_with_board
from wildhand.rules.game cimport Rules, deck_holds, refuse_cards, rules_of

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.ranking.showdown import Showdown
from wildhand.support.options import iterate, whole_number

# From best.pxi: best_hand


cdef bint can_be_ranked(const Holding* holding, const Rules* rules, bint alone, str where) except -1:
    """Refuses wrong counts of cards. Only a seat that is `alone` may have too few, since it wins unseen."""
    cdef int own = holding.count - holding.board_count
    if alone and is_partial(holding, rules):
        return True
    if alone and rules.hole_plays and own <= rules.hole and holding.board_count <= rules.board:
        return own == rules.hole and holding.board_count >= 5 - rules.hole_plays
    return check_counts(rules, own, holding.board_count, where) == 0


def showdown(hands, board=None, *, game=None, bets=None, button=None):
    """Every player's best hand, and the winners, as a `Showdown`. No card may appear twice on the table.

    A hand that is None or empty has folded. `bets` are the whole chips that each seat has put in, and give `.payouts`
    and `.pots`. Odd chips go to the winners in seat order, from the seat after `button`, or else from seat 0.
    """
    cdef const Rules* rules = rules_of(game)
    cdef Holding shared
    cdef Holding holdings[IDS + 1]  # of the live seats, each of which has a card of its own
    cdef Holding* holding
    cdef CardSet dealt
    cdef list live = [], names = []
    cdef int at, seats = 0
    start_with_board(&shared, board)
    if not deck_holds(rules, shared.board.bits):
        refuse_cards(rules, shared.board.bits, "board")
    dealt = shared.board
    for cards in iterate("hands", hands, MOST_CARDS):
        where, holding = f"hands[{seats}]", &holdings[len(live)]
        holding[0] = shared
        holding.count += 0 if cards is None else read_cards(cards, &holding.cards, &holding.chinese, where)
        if holding.count > shared.count:
            add_cards(&dealt, holding.cards.bits - holding.board.bits, holding.chinese, where)
            if not deck_holds(rules, dealt.bits):
                refuse_cards(rules, dealt.bits, where)
            live.append(seats)
            names.append(where)
        seats += 1
    if not live:
        raise GameError(Message("no_live_hands", "hands") if seats else Message("no_hands", "hands"))

    cdef list highs = [None] * seats, lows = [None] * (seats if rules.side_count > 1 else 0)
    for at in range(len(live)):
        if can_be_ranked(&holdings[at], rules, len(live) == 1 < seats, names[at]):
            highs[live[at]] = best_hand(&holdings[at], rules, 0)
            if lows:
                lows[live[at]] = best_hand(&holdings[at], rules, 1)
    first = 0 if button is None else whole_number("button", button, 0, seats - 1) + 1
    paid = None if bets is None else pay_out(read_bets(bets, seats), live, highs, lows, first)
    return Showdown(tuple(highs), tuple(lows) or None, live[0] if len(live) == 1 < seats else None, paid)
