"""How the server refuses: every refusal is JSON with one line of `detail`."""

import json

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wildhand import CardError, GameError, RangeError
from wildhand.options import shown

MOST_BODY_BYTES = 1_000_000


def answer(document: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """As ASCII, since a message may quote half a surrogate pair."""
    return Response(json.dumps(document), status, headers, "application/json")


class BodyLimit:
    """Reads a body before the application does, and stops at the limit whether or not its length was announced."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        too_large = int(dict(scope["headers"]).get(b"content-length", 0)) > MOST_BODY_BYTES
        body, more = bytearray(), True
        while more and not too_large:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            more, too_large = message.get("more_body", False), len(body) > MOST_BODY_BYTES
        if too_large:
            return await answer({"detail": f"the body is over {MOST_BODY_BYTES:,} bytes"}, 413)(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, replay, send)


async def _bad_value(request: Request, error: Exception) -> Response:
    return answer({"detail": str(error)}, 422)


async def _bad_shape(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    if first["type"] == "value_error":
        return answer({"detail": str(first["ctx"]["error"])}, 422)
    if first["type"] == "json_invalid" or len(first["loc"]) < 2:
        return answer({"detail": "the body must be a JSON object, sent as application/json"}, 422)
    # After a field's name come indexes and names, and for a union the member that was tried.
    path = [part for part in first["loc"][1:] if part not in ("str", "list[str]", "int", "float")]
    where = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:40]}" for part in path).lstrip(".")
    reasons = {"missing": "is required", "extra_forbidden": "is no field of this request"}
    if "str" in first["loc"]:
        reasons["string_type"] = f"must be a string or a list of strings, not {shown(first['input'])}"
    return answer({"detail": f"{where} {reasons.get(first['type'], 'is wrong: ' + first['msg'])}"}, 422)


async def _http_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 400:  # FastAPI's word for JSON that is not UTF-8, or is nested too deeply
        return answer({"detail": "the body cannot be read as JSON"}, 422)
    return answer({"detail": error.detail}, error.status_code, dict(error.headers or {}))


def add_guards(app: FastAPI) -> None:
    app.add_middleware(BodyLimit)
    for kind in (CardError, GameError, RangeError):
        app.add_exception_handler(kind, _bad_value)
    app.add_exception_handler(RequestValidationError, _bad_shape)
    app.add_exception_handler(HTTPException, _http_error)
