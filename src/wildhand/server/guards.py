"""How the server refuses: every refusal is JSON with one line of `detail`."""

import json
import re

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from wildhand import CardError, GameError, RangeError

_JSON_WORDS = [
    (r"pass game=Game\(jokers=2\)$", 'send "game": {"jokers": 2}'),
    (r"pass jokers=2$", 'send "jokers": 2'),
    (r"^wild='(\w+)'", r'"wild": "\1"'),
    (r"method 'exact'$", '"method": "exact"'),
    (r"; sample them$", '; send "method": "sample"'),
    (r"^hands\b", "holes"),
    (r"(?<=, not )nan$", "NaN"),
    (r"(?<=, not )(-?)inf$", r"\1Infinity"),
    (r"(?<=[ (])'([\w-]*)'(?=,|$)", r'"\1"'),
]


def answer(document: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """As ASCII, since a message may quote half a surrogate pair."""
    return Response(json.dumps(document), status, headers, "application/json")


async def _bad_value(request: Request, error: Exception) -> Response:
    """A library message, with fields for keywords."""
    message = str(error)
    for pattern, words in _JSON_WORDS:
        message = re.sub(pattern, words, message)
    return answer({"detail": message}, 422)


async def _bad_shape(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    if first["type"] == "value_error":
        return answer({"detail": str(first["ctx"]["error"])}, 422)
    if first["type"] == "json_invalid" or len(first["loc"]) < 2:
        return answer({"detail": "the body must be a JSON object, sent as application/json"}, 422)
    # After a field's name come indexes and names, and for a union the member that was tried.
    path = [
        part for part in first["loc"][1:] if isinstance(part, int) or not re.match(r"(str|int|float)$|list\[", part)
    ]
    where = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:40]}" for part in path).lstrip(".")
    reasons = {"missing": "is required", "extra_forbidden": "is no field of this request"}
    reasons |= {"model_type": "must be an object", "model_attributes_type": "must be an object"}
    if "str" in first["loc"]:
        reasons["string_type"] = f"must be a string or a list of strings and ids, not {_as_json(first['input'])}"
    return answer({"detail": f"{where} {reasons.get(first['type'], 'is wrong: ' + first['msg'])}"}, 422)


def _as_json(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 60 else text[:57] + "..."


async def _http_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 400:  # FastAPI's word for JSON that is not UTF-8, or is nested too deeply
        return answer({"detail": "the body cannot be read as JSON"}, 422)
    return answer({"detail": error.detail}, error.status_code, dict(error.headers or {}))


def add_guards(app: FastAPI) -> None:
    for kind in (CardError, GameError, RangeError):
        app.add_exception_handler(kind, _bad_value)
    app.add_exception_handler(RequestValidationError, _bad_shape)
    app.add_exception_handler(HTTPException, _http_error)
