"""Reads the `boards` of a hand that is run more than once, or is played on several boards."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from wildhand.cards.card import Card
from wildhand.cards.reader import named_cards, optional_cards
from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message
from wildhand.support.options import is_missing, refuse_labels, shown

MOST_BOARDS = 4  # as in cardset.pxd


class Boards(NamedTuple):
    each: tuple[tuple[Card, ...], ...]
    common: int  # how many cards they share, at their start. Those are dealt once.
    dealt: tuple[Card, ...]  # the first board, and then the other boards' own cards


def read_boards(board: object, boards: object, street_ends: Iterable[int]) -> Boards:
    """From a call's two arguments. `street_ends` has the length of the game's board after each street.

    If `board` has cards, they are the shared ones. Otherwise those are the whole streets with which all `boards` begin.
    """
    if isinstance(boards, str | set | frozenset) or not isinstance(boards, Iterable):
        raise TypeError(f"boards must be a list with the cards of each board, not {shown(boards)}")
    refuse_labels("boards", boards)
    given = list(islice(boards, MOST_BOARDS + 1))
    if not 1 <= len(given) <= MOST_BOARDS:
        raise GameError(Message("wrong_board_count", "boards", most=MOST_BOARDS))
    shared = () if is_missing(board) else optional_cards(board, "board")
    if not shared:
        each = tuple(optional_cards(cards, f"boards[{at}]") for at, cards in enumerate(given))
        common = _shared_streets(each, street_ends)
    else:
        each = tuple(shared + optional_cards(cards, f"boards[{at}]", shared) for at, cards in enumerate(given))
        common = len(shared)
    dealt = each[0]
    for at, cards in enumerate(each[1:], 1):
        if repeated := [card for card in cards[common:] if card in dealt and card.suit is not None]:
            raise CardError(Message("boards_share_a_card", f"boards[{at}]", card=str(repeated[0])))
        dealt += named_cards(cards[common:], f"boards[{at}]", dealt)
    return Boards(each, common, dealt)


def _shared_streets(boards: tuple[tuple[Card, ...], ...], street_ends: Iterable[int]) -> int:
    """How many cards those streets have. Within a street, the order of the cards does not matter."""
    common = 0
    for end in street_ends:
        if any(len(cards) < end or sorted(cards[:end]) != sorted(boards[0][:end]) for cards in boards):
            break
        common = end
    return common
