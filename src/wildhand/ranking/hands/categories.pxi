# `categories`: a hand as players speak of it.

from libc.stdint cimport uint32_t

from wildhand.cards.cardset cimport without
from wildhand.cards.reader cimport read_cards
from wildhand.lookup.store cimport rank_table
from wildhand.ranking.hands.category_bits cimport CATEGORY_COUNT, category_bits
from wildhand.ranking.hands.holding cimport Holding, start_with_board
from wildhand.rules.game cimport Rules, deck_holds, refuse_cards, rules_of

from wildhand.errors import CardError
from wildhand.messages.message import Message
from wildhand.rules.categories import CATEGORIES, check_board
from wildhand.rules.game import PLAIN_GAME


def categories(hole, board, *, game=None):
    """Return a frozenset of names for what hold'em `hole` cards have on a `board` of 3 to 5 cards.

    One name is the made hand, such as "top_pair", and before the river any others are its draws. In Omaha, and in a
    deck with anything wild, the made hand is the name of its type. Without a `game`, the deck has no jokers.

    >>> sorted(categories("Ac 2c", "As 3c 4c"))
    ['flush_draw', 'gutshot', 'top_pair']
    """
    game = PLAIN_GAME if game is None else game
    cdef const Rules* rules = rules_of(game)
    cdef Holding holding
    cdef int bit
    start_with_board(&holding, board)
    if not rules.has_flop or not 3 <= holding.board_count <= rules.board:
        check_board(game, holding.board_count)
    cdef int own = read_cards(hole, &holding.cards, &holding.chinese, "hole")
    if own != rules.hole:
        raise CardError(Message("wrong_card_count", "hole", expected=rules.hole, count=own))
    if not deck_holds(rules, holding.cards.bits):
        refuse_cards(rules, holding.cards.bits, "hole" if deck_holds(rules, holding.board.bits) else "board")
    cdef uint32_t bits = category_bits(
        rules, rank_table(rules.sides[0].table), without(holding.cards, holding.board), holding.board,
        holding.board_count,
    )
    return frozenset([CATEGORIES[bit] for bit in range(CATEGORY_COUNT) if bits >> bit & 1])
