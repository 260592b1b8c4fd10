"""The application: a route for each operation, the calculator's files, and the limits on bodies."""

import json
from collections.abc import Awaitable, Callable
from functools import cache, partial
from importlib.metadata import version

from fastapi import Request, Response
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

from wildhand import backend
from wildhand.errors import GameError, message_of
from wildhand.messages.message import LANGUAGES, Message
from wildhand.operations.forms.answer import json_text
from wildhand.operations.forms.request import Defaults
from wildhand.operations.routing.exchange import ROUTES, Exchange, Reply, answer_json
from wildhand.server.bodies import BodyLimits, refused
from wildhand.server.description import described, route_description, with_requests
from wildhand.server.page_routes import add_page_routes
from wildhand.server.slots import NoFreeSlot, Slots
from wildhand.support.cores import usable_cores
from wildhand.support.options import one_of


def create_app(defaults: Defaults) -> BodyLimits:
    app = FastAPIOffline(title="wildhand", version=version("wildhand"), summary="Poker hands and odds, with jokers")
    slots = Slots(min(max(4, usable_cores()), 32))  # The thread pool has 40.

    @app.get("/health", responses=described(422))
    async def health(language: str = "en") -> Response:
        try:
            one_of("language", language, LANGUAGES)
        except GameError as error:
            return refused(message_of(error))
        limits = {"max_seconds": defaults.max_seconds, "max_running": slots.most}
        return _response(
            Reply(json_text({"status": "ok", "backend": backend(), "running": slots.running, **limits}), 200)
        )

    for path in ROUTES:
        if path != "/games":
            app.post(path, **route_description(path))(_endpoint(path, defaults, slots))

    games = ROUTES["/games"]

    @app.get("/games", response_model=games.answer, description=games.operation.__doc__, responses=described(422))
    async def list_games(language: str = "en") -> Response:
        return _response(answer_json("/games", json.dumps({"language": language}), defaults))

    add_page_routes(app)
    app.add_exception_handler(HTTPException, _http_error)
    app.openapi = cache(partial(with_requests, app.openapi))  # type: ignore[method-assign]
    return BodyLimits(app)


def _endpoint(path: str, defaults: Defaults, slots: Slots) -> Callable[[Request], Awaitable[Response]]:
    async def answer(connection: Request) -> Response:
        # Another site's page can send any other type of body without the browser asking the server first.
        kind = connection.headers.get("content-type", "").partition(";")[0].strip().lower()
        if not (kind == "application/json" or (kind.startswith("application/") and kind.endswith("+json"))):
            return refused(Message("body_not_object"))
        exchange = Exchange(path, await connection.body(), defaults)
        try:
            return _response(await slots.run(connection, exchange.reply) if exchange.is_long else exchange.reply())
        except NoFreeSlot as error:
            return _response(exchange.refuse(message_of(error), 503), {"Retry-After": "1"})

    return answer


def _response(reply: Reply, headers: dict[str, str] | None = None) -> Response:
    return Response(reply.text, reply.status, headers, "application/json")


async def _http_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return refused(Message("verbatim", text=error.detail), error.status_code, dict(error.headers or {}))
