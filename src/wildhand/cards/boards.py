"""Reads the `boards` of a hand that is run more than once, or is played on several boards."""

from collections.abc import Iterable
from itertools import islice, takewhile
from typing import NamedTuple

from wildhand.cards.card import Card
from wildhand.cards.reader import named_cards, optional_cards
from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message
from wildhand.support.options import is_missing, refuse_labels, shown

MOST_BOARDS = 4  # as in cardset.pxd


class Boards(NamedTuple):
    each: tuple[tuple[Card, ...], ...]
    common: int  # how many cards they all begin with. Those are dealt once.
    dealt: tuple[Card, ...]  # the first board, and then the other boards' own cards


def read_boards(board: object, boards: object) -> Boards:
    """From a call's two arguments, of which `board` must be None."""
    if not is_missing(board):
        raise GameError(Message("board_with_boards", "boards"))
    if isinstance(boards, str | set | frozenset) or not isinstance(boards, Iterable):
        raise TypeError(f"boards must be a list with the cards of each board, not {shown(boards)}")
    refuse_labels("boards", boards)
    given = list(islice(boards, MOST_BOARDS + 1))
    if not 1 <= len(given) <= MOST_BOARDS:
        raise GameError(Message("wrong_board_count", "boards", most=MOST_BOARDS))
    each = tuple(optional_cards(cards, f"boards[{at}]") for at, cards in enumerate(given))
    common = len(list(takewhile(lambda cards: len(set(cards)) == 1, zip(*each, strict=False))))
    dealt = each[0]
    for at, cards in enumerate(each[1:], 1):
        if repeated := [card for card in cards[common:] if card in dealt and card.suit is not None]:
            raise CardError(Message("boards_share_a_card", f"boards[{at}]", card=str(repeated[0])))
        dealt += named_cards(cards[common:], f"boards[{at}]", dealt)
    return Boards(each, common, dealt)
