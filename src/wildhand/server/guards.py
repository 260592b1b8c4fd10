"""How the server refuses: every refusal is JSON, with one line of `detail` and the `field` at fault."""

import json
from contextlib import suppress

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from wildhand import CardError, GameError, RangeError
from wildhand.errors import message_of
from wildhand.messages.message import LANGUAGES, Message, Wording
from wildhand.operations.forms.wording import JsonWording
from wildhand.operations.json_forms import json_text
from wildhand.server.slots import NoFreeSlot

# By Pydantic's name for each fault.
_SHAPE_FAULTS = {
    "missing": Message("field_missing"),
    "extra_forbidden": Message("field_unknown"),
    "model_type": Message("field_not_object"),
    "model_attributes_type": Message("field_not_object"),
    "dict_type": Message("field_not_object"),
    "list_type": Message("field_not_list"),
    "string_type": Message("field_not_string"),
    "int_type": Message("field_not_integer"),
    "float_type": Message("field_not_number"),
    "bool_type": Message("field_not_boolean"),
}


def answer(document: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """As ASCII, since a message may quote half a surrogate pair."""
    return Response(json_text(document), status, headers, "application/json")


def refusal(message: Message, wording: Wording, status: int = 422, headers: dict[str, str] | None = None) -> Response:
    return answer({"detail": wording.whole(message), "field": message.field}, status, headers)


async def _wording_for(request: Request) -> Wording:
    """In the language that the body names, even if the rest of it is wrong. The route has read the body already."""
    with suppress(ValueError, RecursionError):
        body = await request.json()
        if isinstance(body, dict) and body.get("language") in LANGUAGES:
            return JsonWording(body["language"])
    return JsonWording()


async def _bad_value(request: Request, error: Exception) -> Response:
    message = message_of(error)
    if message.field and message.field.startswith("hands"):  # /rank-table calls this argument of `showdown` holes.
        message = message.at("holes" + message.field.removeprefix("hands"))
    return refusal(message, await _wording_for(request))


async def _busy(request: Request, error: Exception) -> Response:
    return refusal(message_of(error), await _wording_for(request), 503, {"Retry-After": "1"})


async def _bad_shape(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    return refusal(_shape_fault(error), await _wording_for(request))


def _shape_fault(error: RequestValidationError) -> Message:
    first = error.errors()[0]
    if first["type"] == "value_error":
        return message_of(first["ctx"]["error"])
    if first["type"] == "json_invalid" or len(first["loc"]) < 2:
        return Message("body_not_object")
    # After a field's name come indexes and names, and for a union the member that was tried.
    path = [part for part in first["loc"][1:] if isinstance(part, int) or not _names_a_type(part)]
    where = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:40]}" for part in path).lstrip(".")
    if first["type"] == "string_type" and "str" in first["loc"]:
        return Message("field_not_cards", where, given=_as_json(first["input"]))
    if first["type"] == "int_type" and "int" in first["loc"]:  # A float would have done too.
        return Message("field_not_number", where)
    return _SHAPE_FAULTS.get(first["type"], Message("field_wrong", reason=first["msg"])).at(where)


def _names_a_type(part: str) -> bool:
    return part in ("str", "int", "float") or part.startswith("list[")


def _as_json(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 60 else text[:57] + "..."


async def _http_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 400:  # This is FastAPI's word for JSON that is not UTF-8, or is nested too deeply.
        return refusal(Message("body_not_json"), JsonWording())
    return refusal(Message("verbatim", text=error.detail), JsonWording(), error.status_code, dict(error.headers or {}))


def add_guards(app: FastAPI) -> None:
    for kind in (CardError, GameError, RangeError):
        app.add_exception_handler(kind, _bad_value)
    app.add_exception_handler(NoFreeSlot, _busy)
    app.add_exception_handler(RequestValidationError, _bad_shape)
    app.add_exception_handler(HTTPException, _http_error)
