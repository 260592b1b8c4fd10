"""A `Variant` as JSON, which has its fields."""

import json
from collections.abc import Mapping
from typing import Any

from wildhand.errors import GameError, message_of
from wildhand.messages.message import Message
from wildhand.rules.variant import FIELDS, Variant
from wildhand.support.options import shown

_LONGEST_TEXT = 2000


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
