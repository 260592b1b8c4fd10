"""`Route`: an operation as JSON reaches it. Its request and its answer are the types in its signature."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, get_args, get_type_hints

from typing_extensions import TypedDict

from wildhand.errors import CardError, GameError, RangeError
from wildhand.messages.message import LANGUAGES, Message
from wildhand.operations.forms.answer import Answer
from wildhand.operations.forms.fields import About
from wildhand.operations.forms.request import Allowance, Defaults, Request
from wildhand.operations.forms.shapes import Shape, declared_fields
from wildhand.operations.forms.wording import JsonWording
from wildhand.support.options import one_of

MOST_VALUES = 2000
BAD_INPUT = (CardError, GameError, RangeError)


class Refusal(TypedDict):
    detail: Annotated[str, About("One line, in the request's language.")]
    field: Annotated[str | None, About("The field at fault, such as board or players[1], if one is.")]


def refusal(message: Message, body: object = None, wording: type[JsonWording] = JsonWording) -> Refusal:
    """In the language that the body names, even if the rest of it is wrong."""
    language = body["language"] if isinstance(body, dict) and body.get("language") in LANGUAGES else "en"
    return Refusal(detail=wording(language).whole(message), field=message.field)


class Route:
    def __init__(
        self,
        operation: Callable[[Any, Allowance], Answer[Any, Any]],
        example: Mapping[str, object],
        *,
        is_long: bool = True,  # It may take more than a few milliseconds.
        wording: type[JsonWording] = JsonWording,
    ) -> None:
        self.operation, self.example, self.is_long, self.wording = operation, example, is_long, wording
        hints = get_type_hints(operation)
        self.request: type[Request] = hints["request"]
        self.answer: type = get_args(hints["return"])[1]
        self.fields = declared_fields(self.request)
        self._shape = Shape(self.request)
        self._renamed = {field.name: field.json_names[0] for field in self.fields if field.name not in field.json_names}

    def read(self, body: object, defaults: Defaults) -> Request:
        if not isinstance(body, dict):
            raise GameError(Message("body_not_object"))
        self.check_size(body)
        values = self._shape.read(body)
        one_of("language", values.get("language", "en"), LANGUAGES)
        return self.request.from_json(values, defaults)

    def check_size(self, body: dict[str, object]) -> None:
        values: list[object] = [body]
        for value in values:
            if type(value) is list or type(value) is dict:
                values += value.values() if type(value) is dict else value
                if len(values) > MOST_VALUES:
                    raise GameError(Message("body_too_many_values", most=MOST_VALUES))

    def refusal(self, message: Message, body: object) -> Refusal:
        """A field that the library names has its name in JSON."""
        name, bracket, rest = (message.field or "").partition("[")
        if name in self._renamed and message.kind != "field_unknown":
            message = message.at(self._renamed[name] + bracket + rest)
        return refusal(message, body, self.wording)
