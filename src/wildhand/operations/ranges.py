"""A range: changing its classes, and what its hands have made on a board."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from wildhand.cards.card import Card, Cards
from wildhand.cards.names import JOKER
from wildhand.cards.reader import optional_cards
from wildhand.errors import GameError, RangeError, placed_error
from wildhand.messages.message import Message
from wildhand.operations.forms.answer import Answer
from wildhand.operations.json_forms import Document
from wildhand.ranges.hand_classes import class_name, classes_in
from wildhand.ranges.range import Range, category_shares
from wildhand.rules.game import Game, check_in_deck
from wildhand.support.options import shown


class Category(NamedTuple):
    combinations: int
    share: float


class Breakdown(NamedTuple):
    board: tuple[Card, ...]
    live: Range  # These hands share no card with the board or the dead cards.
    categories: dict[str, Category]


def painted(hands: Range, weights: Mapping[str, float], game: Game) -> Range:
    """With a new weight for each class of hold'em hands that is named."""
    if not weights:
        return hands
    names = {class_name(each) for each in classes_in(game)} if game.hole_size == 2 else set()
    if unknown := weights.keys() - names:
        raise GameError(Message("unknown_painted_class", "paint", given=shown(min(unknown))))
    try:
        return (hands - Range(list(weights), game)) | Range(weights, game)
    except RangeError as error:
        raise placed_error(error, None, "paint") from None


def describe_range(
    hands: Range, board: Cards | None, dead: Cards | None, game: Game, form: Callable[[Range], Document]
) -> Answer[Breakdown | None]:
    """Without a board there is no breakdown. `form` gives the JSON of the range itself, as a list or as a grid."""
    shared = optional_cards(board, "board")
    known = shared + optional_cards(dead, "dead", shared)
    check_in_deck(shared, game, "board")
    check_in_deck(known, game, "dead")
    if not shared:
        return Answer(None, lambda: form(hands))
    live = hands.without(known)
    parts = live.breakdown(shared)
    shares = category_shares(parts, game.jokers - known.count(JOKER))
    categories = {name: Category(len(parts[name]), share) for name, share in shares.items()}
    listed = {name: category._asdict() for name, category in categories.items()}
    return Answer(Breakdown(shared, live, categories), lambda: form(hands) | {"breakdown": listed})
