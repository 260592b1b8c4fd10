"""The calculator's files, and what it asks in order to fill its fields."""

from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Annotated

from fastapi import FastAPI, HTTPException, Request, Response

from wildhand import CardError, Game, GameError
from wildhand.draw.pay_tables import NAMED_TABLES, PayTable
from wildhand.errors import message_of
from wildhand.operations.forms.wording import PageWording
from wildhand.operations.json_forms import game_document
from wildhand.rules.decks import LOWEST_RANKS, WILD_RULES
from wildhand.rules.game import structure_of
from wildhand.rules.variants import OTHER_SPELLINGS, VARIANTS
from wildhand.server import schemas
from wildhand.server.guards import answer, refusal
from wildhand.server.service import BAD_LANGUAGE, SLOW_REFUSALS, Service
from wildhand.server.typed_spots import spot_document

_MEDIA_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none';"
        " form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # Otherwise an upgrade could mix old modules with new.
}


def _page_files(folder: Traversable, prefix: str) -> Iterator[tuple[str, tuple[bytes, str]]]:
    """Each file's path, with its contents and media type. They are read once, so no request touches the disk."""
    for file in folder.iterdir():
        if file.is_dir():
            yield from _page_files(file, f"{prefix}{file.name}/")
        elif media_type := _MEDIA_TYPES.get(file.name.rpartition(".")[2]):
            yield prefix + file.name, (file.read_bytes(), media_type)


def add_page_routes(app: FastAPI, service: Service) -> None:
    contents = dict(_page_files(files("wildhand.server") / "page", ""))

    @app.api_route("/page/{name:path}", methods=["GET", "HEAD"], include_in_schema=False)
    async def page_file(name: str) -> Response:
        if name not in contents:
            raise HTTPException(404, "Not Found")
        return Response(contents[name][0], 200, _HEADERS, contents[name][1])

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> Response:
        return await page_file("index.html")

    @app.get("/games", response_model=schemas.GamesAnswer, responses=BAD_LANGUAGE)
    async def games(language: Annotated[str, schemas.KNOWN_LANGUAGE] = "en") -> Response:
        """What a request's `game` and `pays` may be, and the default game of /equity."""
        listed = {name: Game(name) for name in VARIANTS}
        if not isinstance(service.equity_game.variant, str):
            listed["house"] = service.equity_game
        variants = {
            name: {"hole_size": game.hole_size, "board_size": game.board_size, "has_draw": structure_of(game).has_draw}
            for name, game in listed.items()
        }
        pays = {name: game_document(game) for name, (game, _) in NAMED_TABLES.items()}
        choices = {"variants": variants, "decks": list(LOWEST_RANKS), "wild": WILD_RULES, "pays": pays}
        lines = {name: dict(PayTable(name).lines) for name in NAMED_TABLES}
        facts = {"pay_lines": lines, "spellings": OTHER_SPELLINGS, "max_seconds": service.max_seconds}
        return answer({"default": game_document(service.equity_game), **choices, **facts})

    @app.post("/read", response_model=schemas.ReadAnswer, responses=SLOW_REFUSALS)
    async def read(request: schemas.ReadRequest, connection: Request) -> Response:
        """The cards or the range of each field of a spot, or what is wrong with it. A hand may be unfinished."""
        wording = PageWording(request.language)
        try:
            game = request.game_over(service.equity_game)
            return await service.on_a_thread(connection, lambda _: spot_document(request, game, wording))
        except (CardError, GameError) as error:
            return refusal(message_of(error), wording)
