"""Checks parsed JSON against a request's types.

It is ours because a page with no server has to download and import whatever checks its requests.
"""

import json
from dataclasses import MISSING, Field, fields, is_dataclass
from itertools import islice
from types import UnionType
from typing import Annotated, Any, NamedTuple, NotRequired, Union, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.operations.forms.fields import AS_AMOUNT, AS_RANKS, About

# A value of the wrong type gets the message of the first of these that it could have had.
_FAULTS = {
    float: Message("field_not_number"),
    int: Message("field_not_integer"),
    bool: Message("field_not_boolean"),
    str: Message("field_not_string"),
    list: Message("field_not_list"),
    dict: Message("field_not_object"),
}


class Declared(NamedTuple):
    """A field of a request."""

    name: str
    hint: Any  # This is its type in JSON.
    about: About
    default: object  # It is `MISSING` if the field is required.

    @property
    def json_names(self) -> tuple[str, ...]:
        return (self.name,) if self.about.names is None else self.about.names


def declared_fields(request: Any) -> list[Declared]:
    """Those that JSON has. The request's own come before those that it inherits."""
    hints, own = get_type_hints(request, include_extras=True), vars(request).get("__annotations__", ())

    def declared(field: Field[Any]) -> Declared:
        hint = hints[field.name]
        about = get_args(hint)[-1] if get_origin(hint) is Annotated else About()
        return Declared(field.name, about.json or hint, about, field.default)

    found = sorted(map(declared, fields(request)), key=lambda field: field.name not in own)
    return [field for field in found if field.json_names]


class Shape:
    """The values that JSON may have for a type."""

    def __init__(self, hint: Any) -> None:
        self.types: set[type] = set()
        self.items: Shape | None = None  # Those of a list, or the values of a dict, have this shape.
        self.fields: dict[str, tuple[str, Shape]] | None = None  # An object's names lead to those in Python.
        self.required: dict[str, str] = {}  # These names in Python lead to those in JSON.
        self.is_amount = self.is_ranks = False
        self._allow(hint)

    def _allow(self, hint: Any) -> None:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            self.is_amount |= AS_AMOUNT in arguments
            self.is_ranks |= AS_RANKS in arguments
            self._allow(next((about.json for about in arguments[1:] if about.json), arguments[0]))
        elif origin in (Union, UnionType, NotRequired):
            for member in arguments:
                self._allow(member)
        elif origin in (list, dict):
            self.types.add(origin)
            self.items = None if arguments[-1] is Any else Shape(arguments[-1])
        elif is_dataclass(hint):
            self.types.add(dict)
            own = declared_fields(hint)
            self.fields = {name: (field.name, Shape(field.hint)) for field in own for name in field.json_names}
            self.required = {field.name: field.json_names[0] for field in own if field.default is MISSING}
        elif is_typeddict(hint):
            self.types.add(dict)
            hints = get_type_hints(hint, include_extras=True)
            self.fields = {name: (name, Shape(each)) for name, each in hints.items()}
            self.required = {name: name for name in hints if name in hint.__required_keys__}
        else:
            self.types |= {int, float} if hint is float else {hint}

    @property
    def is_cards(self) -> bool:
        return str in self.types and list in self.types and not self.is_ranks

    def read(self, value: Any, where: str = "") -> Any:
        """The same value, in which an object's fields have their names in Python."""
        kind = type(value)
        if kind not in self.types or (kind is list and self.is_cards and not set(map(type, value)) <= {str, int}):
            raise GameError(self._fault(value).at(where))
        if kind is dict and self.fields is not None:
            return self._read_fields(value, self.fields, where and where + ".")
        if kind is dict and self.items:
            return {key: self.items.read(item, f"{where}.{key[:40]}") for key, item in value.items()}
        if kind is list and self.items and not self.is_cards:
            return [self.items.read(item, f"{where}[{at}]") for at, item in enumerate(value)]
        return value

    def _read_fields(self, given: dict[str, Any], known: dict[str, tuple[str, "Shape"]], prefix: str) -> dict[str, Any]:
        values = {}
        for key, value in given.items():
            if key not in known:
                raise GameError(Message("field_unknown", prefix + key[:40]))
            name, shape = known[key]
            if name in values:
                first, second = (each for each in known if known[each][0] == name)
                raise GameError(Message("field_named_twice", second, first=first, second=second))
            values[name] = shape.read(value, prefix + key)
        for name, key in self.required.items():
            if name not in values:
                raise GameError(Message("field_missing", prefix + key))
        return values

    def _fault(self, value: object) -> Message:
        if {str, dict} <= self.types:
            return Message("field_not_name_or_object")
        if not self.is_cards:
            return next(message for kind, message in _FAULTS.items() if kind in self.types)
        text = "".join(islice(json.JSONEncoder().iterencode(value), 61))  # The whole may be nested too deeply.
        return Message("field_not_cards", given=text if len(text) <= 60 else text[:57] + "...")
