"""The best hand of some cards, and the showdown of a table."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from wildhand.cards.card import Cards
from wildhand.cards.reader import named_cards
from wildhand.operations.answer import Answer
from wildhand.operations.json_forms import showdown_document, sides_document
from wildhand.ranking.hand import Hand
from wildhand.ranking.showdown import Showdown
from wildhand.ranking.single import get_max, showdown
from wildhand.rules.game import Game, structure_of
from wildhand.support.cautions import kept_warnings


def best_hand(
    cards: Cards, board: Cards | None, game: Game, partial_hands: bool, language: str
) -> Answer[list[Hand | None]]:
    """The result has a hand for each side of the game. A low that does not qualify is None."""
    high = get_max(cards, board, game=game, partial=partial_hands)
    lows = [best_low(cards, board, game)] if structure_of(game).is_split else []
    return Answer([high, *lows], partial(sides_document, high, lows, language))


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

    Hands without a board are whole hands, of which there is nothing to warn, unless somebody named the variant.
    """
    with kept_warnings() as warnings:
        result = showdown(hands, board, game=game, boards=boards, **money)
    heeded = warnings and (variant_named or named_cards((boards[0] if boards else board) or "", "board"))
    document = partial(showdown_document, result, language, boards is not None)
    return Answer(result, document, list(warnings) if heeded else ())
