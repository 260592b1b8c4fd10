# `showdown`: ranks every seat of a table, on each board.

from wildhand.cards.cardset cimport IDS, MOST_BOARDS, CardSet, joined, without
from wildhand.cards.reader cimport add_cards, is_absent, read_cards
from wildhand.cards.text cimport MOST_CARDS
from wildhand.pots.chips cimport OddChips, pay_out, read_money, refuse_without_bets
from wildhand.pots.odd_halves cimport odd_half_of
from wildhand.ranking.hands.holding cimport Holding, check_counts, is_partial, start_with_board
from wildhand.rules.game cimport Rules, deck_holds, refuse_cards, rules_of, suited_hands

from wildhand.cards.boards import read_boards
from wildhand.errors import CardError, GameError, placed_error
from wildhand.messages.message import Message
from wildhand.pots.amounts import read_chip
from wildhand.ranking.showdown import Showdown
from wildhand.rules.game import structure_of
from wildhand.ranking.misfits import oversized_hole
from wildhand.support.options import iterate, one_of, whole_number

# From best.pxi: best_hand


cdef struct Table:
    const Rules* rules
    CardSet dealt
    int seats, live_count, board_count
    int live[IDS + 1]
    Holding holdings[IDS + 1]  # of the live seats, with the first board. Each seat has a card of its own.
    Holding boards[MOST_BOARDS]


cdef inline object given_or_none(object argument):
    return None if is_absent(argument) else argument


cdef int lay_boards(Table* table, object board, object boards, object game) except -1:
    cdef Holding every
    cdef int at
    if boards is None:
        start_with_board(&table.boards[0], board)
        table.board_count, table.dealt = 1, table.boards[0].board
    else:
        each, _, dealt = read_boards(board, boards, structure_of(game).street_ends)
        start_with_board(&every, dealt)
        table.board_count, table.dealt = len(each), every.board
        for at in range(table.board_count):
            if len(each[at]) != len(each[0]):
                raise CardError(Message("boards_differ", f"boards[{at}]", count=len(each[at]), first=len(each[0])))
            start_with_board(&table.boards[at], each[at])
    if not deck_holds(table.rules, table.dealt.bits):
        refuse_cards(table.rules, table.dealt.bits, "board" if boards is None else "boards")
    return 0


cdef list seat_hands(Table* table, object hands):
    """Returns what errors call each live seat."""
    cdef Holding* holding
    cdef list names = []
    table.seats = table.live_count = 0
    for cards in iterate("hands", hands, MOST_CARDS):
        where, holding = f"hands[{table.seats}]", &table.holdings[table.live_count]
        holding[0] = table.boards[0]
        holding.count += 0 if is_absent(cards) else read_cards(cards, &holding.cards, &holding.chinese, where)
        if holding.count > holding.board_count:
            add_cards(&table.dealt, holding.cards.bits - holding.board.bits, holding.chinese, where)
            if not deck_holds(table.rules, table.dealt.bits):
                refuse_cards(table.rules, table.dealt.bits, where)
            table.live[table.live_count] = table.seats
            table.live_count += 1
            names.append(where)
        table.seats += 1
    if not names:
        raise GameError(Message("no_live_hands", "hands") if table.seats else Message("no_hands", "hands"))
    return names


cdef bint can_be_ranked(const Holding* holding, const Rules* rules, bint alone, str where) except -1:
    """Refuses wrong counts of cards. Only a seat that is `alone` may have too few, since it wins unseen."""
    cdef int own = holding.count - holding.board_count
    if alone and is_partial(holding, rules):
        return True
    if alone and rules.has_plays and own <= rules.hole and holding.board_count <= rules.board:
        return own == rules.hole and holding.board_count >= rules.least_board
    return check_counts(rules, own, holding.board_count, where) == 0


cdef tuple rank_board(const Table* table, CardSet board, list names):
    """Each seat's high, and in a split game each seat's low."""
    cdef const Rules* rules = table.rules
    cdef list highs = [None] * table.seats, lows = [None] * (table.seats if rules.side_count > 1 else 0)
    cdef Holding holding
    cdef int at
    for at in range(table.live_count):
        holding = table.holdings[at]
        holding.cards, holding.board = joined(without(holding.cards, holding.board), board), board
        if can_be_ranked(&holding, rules, table.live_count == 1 < table.seats, names[at]):
            highs[table.live[at]] = best_hand(&holding, rules, 0)
            if lows:
                lows[table.live[at]] = best_hand(&holding, rules, 1)
    return highs, lows


cdef int refuse_large_holes(const Table* table, list names, object game, bint takes_whole_hands) except -1:
    cdef int at, own, shared = table.boards[0].board_count
    for at in range(table.live_count):
        own = table.holdings[at].count - shared
        if own > table.rules.hole and (shared or not takes_whole_hands):
            raise oversized_hole(game, own, shared > 0, names[at])
    return 0


cdef int check_board_sizes(const Table* table, list names, str board_name) except -1:
    """Refuses cards that can be ranked, but that a game with a board does not deal. Stud may have a common card."""
    cdef int at, own, shared = table.boards[0].board_count, first = table.holdings[0].count - shared
    if not (shared and table.rules.board):
        return 0
    if shared > table.rules.board:
        raise CardError(Message("board_too_long", board_name, expected=table.rules.board, count=shared))
    for at in range(table.live_count):
        own = table.holdings[at].count - shared
        if own != first:
            raise CardError(Message("holes_differ", names[at], count=own, first=first))
    return 0


def showdown(
    hands, board=None, *, game=None, bets=None, button=None, boards=None, dead_money=0, rake=0, chip=None,
    odd_chips="seat",
):
    """Return a `Showdown` with every player's best hand and the winners, given each seat's cards and the board.

    No card may appear twice on the table. A hand that is None or empty has folded. A hand or a board of the wrong size
    for its game raises `CardError`. Without a `game` the rules are hold'em's, with up to two jokers, and whole hands
    need no board.

    boards: one to four, which share each pot. Whole streets with which they all begin are dealt once. Beside `board`,
        which then has the shared cards, each has only its own.
    bets: what each seat has put in, as integers, floats or `Decimal`s. They give `.payouts` and `.pots`.
    dead_money: goes into the main pot, and is nobody's bet.
    rake: comes out of the main pot, and then out of the next.
    chip: the smallest unit. By default it is 1 if every amount is an integer, and otherwise 0.01.
    odd_chips: they go to the winners in "seat" order, from the seat after `button` or else from seat 0; or by "suit",
        in order of the highest card that each plays.

    >>> result = showdown(["As Ad", "Kc Kd", "Qh Js"], "2c 7h 8d Jh 3c", bets=[10, 50, 50])
    >>> result.winners, result.payouts
    ((0,), (30, 80, 0))
    """
    return show_table(hands, board, game, bets, button, boards, dead_money, rake, chip, odd_chips, game is None)


def showdown_of_whole_hands(
    hands, board=None, *, game=None, bets=None, button=None, boards=None, dead_money=0, rake=0, chip=None,
    odd_chips="seat",
):
    """As `showdown`, for a `game` that only says what the deck is: without a board, the hands may be of any size."""
    return show_table(hands, board, game, bets, button, boards, dead_money, rake, chip, odd_chips, True)


cdef object show_table(
    hands, board, game, bets, button, boards, dead_money, rake, chip, odd_chips, bint takes_whole_hands
):
    cdef Table table
    cdef OddChips odd
    cdef int at
    table.rules = rules_of(game)
    boards, bets, button = given_or_none(boards), given_or_none(bets), given_or_none(button)
    lay_boards(&table, board, boards, game)
    if table.rules.takes_ranks_alone:
        hands = suited_hands(table.rules, iterate("hands", hands, MOST_CARDS), table.boards[0].board.bits, "hands")
    cdef list names = seat_hands(&table, hands), ranked
    refuse_large_holes(&table, names, game, takes_whole_hands)
    try:
        ranked = [rank_board(&table, table.boards[at].board, names) for at in range(table.board_count)]
    except CardError as error:
        raise placed_error(error, None, "boards" if boards is not None and error.field == "board" else None) from None
    odd.first_seat = 0 if button is None else whole_number("button", button, 0, table.seats - 1) + 1
    odd.by_suit = not (type(odd_chips) is str and odd_chips == "seat") and (
        one_of("odd_chips", odd_chips, ("seat", "suit")) == "suit"
    )
    odd.half = odd_half_of(table.rules)
    paid = None
    if bets is not None:
        money = read_money(bets, table.seats, dead_money, rake, chip)
        paid = pay_out(money, [table.live[at] for at in range(table.live_count)], ranked, odd)
    else:
        refuse_without_bets("dead_money", dead_money)
        refuse_without_bets("rake", rake)
        if chip is not None:
            read_chip(chip)
    check_board_sizes(&table, names, "board" if boards is None else "boards")
    lone = table.live[0] if table.live_count == 1 < table.seats else None
    highs, lows = ranked[0]
    if table.board_count == 1:
        return Showdown(tuple(highs), tuple(lows) or None, lone, paid)
    each = tuple([Showdown(tuple(own_highs), tuple(own_lows) or None, lone) for own_highs, own_lows in ranked])
    return Showdown(tuple(highs), tuple(lows) or None, lone, paid, each)
