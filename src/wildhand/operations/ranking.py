"""The best hand of some cards, and the showdown of a table."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from wildhand.cards.card import Cards
from wildhand.cards.reader import count_cards, named_cards
from wildhand.operations.forms.answer import Answer
from wildhand.operations.json_forms import showdown_document, sides_document
from wildhand.ranking.hand import Hand
from wildhand.ranking.misfits import oversized_hole
from wildhand.ranking.showdown import Showdown
from wildhand.ranking.single import get_max, showdown, showdown_of_whole_hands
from wildhand.rules.game import Game, structure_of


def best_hand(
    cards: Cards, board: Cards | None, game: Game, partial_hands: bool, language: str
) -> Answer[list[Hand | None]]:
    """The result has a hand for each side of the game. A low that does not qualify is None."""
    if board:
        refuse_oversized_hole(game, cards, board)
    high = get_max(cards, board, game=game, partial=partial_hands)
    lows = [best_low(cards, board, game)] if structure_of(game).is_split else []
    return Answer([high, *lows], partial(sides_document, high, lows, language))


def refuse_oversized_hole(game: Game, cards: Cards, board: Cards) -> None:
    """Any five of its cards would play with the board, which is right in no game that deals such a hole."""
    own = count_cards(cards) if isinstance(cards, str) else len(named_cards(cards, "cards"))
    if own > game.hole_size and named_cards(board, "board"):
        raise oversized_hole(game, own, True, "cards")


def best_low(cards: Cards, board: Cards | None, game: Game) -> Hand | None:
    """In a split game. It is None if no low qualifies."""
    return get_max(cards, board, game=game, low=True, partial=True)


def settle_table(
    hands: Iterable[Cards | None],
    board: Cards | None,
    boards: Sequence[Cards] | None,
    game: Game,
    language: str,
    variant_named: bool,
    **money: Any,
) -> Answer[Showdown]:
    """`money` has the bets and the rules for pots, as `showdown` takes them.

    Hands without a board are whole hands of any size, unless somebody named the variant.
    """
    settle = showdown if variant_named else showdown_of_whole_hands
    result = settle(hands, board, game=game, boards=boards, **money)
    return Answer(result, partial(showdown_document, result, language, boards is not None))
