"""A `Game` and a `Variant` as JSON, which has their fields."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, NotRequired

from typing_extensions import TypedDict

from wildhand.errors import GameError, message_of
from wildhand.messages.message import Message
from wildhand.operations.forms.answer import card_names
from wildhand.operations.forms.fields import About, Cards
from wildhand.rules.game import Game
from wildhand.rules.variant import FIELDS, Variant, fields_of
from wildhand.support.options import shown

_LONGEST_TEXT = 2000

_NameOrFields = Annotated[str | dict[str, Any], About(f"A name; or an object of {', '.join(FIELDS)}.")]


class GameFields(TypedDict, total=False):
    """A field that is left out, or is null, has the server's default."""

    variant: _NameOrFields | None
    deck: str | None
    jokers: int | None
    wild: str | None
    wild_cards: Cards | None
    own_wild: Annotated[str | None, About("It is empty for none.")]


class GameAnswer(TypedDict):
    variant: _NameOrFields
    deck: str
    jokers: int
    wild: str
    wild_cards: list[str]
    own_wild: NotRequired[str]


def game_over(default: Game, changes: GameFields | None) -> Game:
    if not changes:
        return default
    given = {name: value for name, value in changes.items() if value is not None}
    fields: dict[str, Any] = {name: getattr(default, name) for name in GameFields.__annotations__} | given
    fields["own_wild"] = fields["own_wild"] or None
    if isinstance(fields["variant"], dict):
        fields["variant"] = variant_from_fields(fields["variant"])
    if "wild" not in given and not (
        fields["jokers"] or fields["wild_cards"] or fields["own_wild"]
    ):  # No wild card is left.
        del fields["wild"]
    return Game(**fields)


def game_document(game: Game) -> GameAnswer:
    variant = game.variant if isinstance(game.variant, str) else fields_of(game.variant)
    wild_cards = card_names(game.wild_cards)
    document = GameAnswer(variant=variant, deck=game.deck, jokers=game.jokers, wild=game.wild, wild_cards=wild_cards)
    if game.own_wild:
        document["own_wild"] = game.own_wild
    return document


def variant_from_fields(fields: Mapping[str, Any]) -> Variant:
    """A field that is null is left out."""
    given = {name: value for name, value in fields.items() if value is not None}
    if not {"name", "hole"} <= given.keys() <= set(FIELDS):
        raise GameError(Message("variant_fields", "variant", given=shown(list(fields))))
    try:
        return Variant(**given)
    except GameError as error:
        raise GameError(Message("unplayable_variant", "variant", reason=message_of(error))) from None


def variant_from_json(text: str) -> Variant:
    """The text starts with a brace."""
    if len(text) > _LONGEST_TEXT:
        raise GameError(Message("variant_json", "variant", reason=f"it has over {_LONGEST_TEXT:,} characters"))
    try:
        return variant_from_fields(json.loads(text))
    except (json.JSONDecodeError, RecursionError) as error:
        raise GameError(Message("variant_json", "variant", reason=str(error))) from None
