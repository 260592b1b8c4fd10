"""Puts the routes and their guards together."""

from importlib.metadata import version
from typing import Annotated

from fastapi import Response
from fastapi_offline import FastAPIOffline

from wildhand import Game, backend
from wildhand.server.bodies import BodyLimits
from wildhand.server.guards import add_guards, answer
from wildhand.server.odds_routes import add_odds_routes
from wildhand.server.page_routes import add_page_routes
from wildhand.server.ranking_routes import add_ranking_routes
from wildhand.server.schemas import KNOWN_LANGUAGE
from wildhand.server.service import BAD_LANGUAGE, Service
from wildhand.server.study_routes import add_study_routes


def create_app(ranking_game: Game, equity_game: Game, max_seconds: float) -> BodyLimits:
    app = FastAPIOffline(title="wildhand", version=version("wildhand"), summary="Poker hands and odds, with jokers")
    service = Service(ranking_game, equity_game, max_seconds)
    add_guards(app)

    @app.get("/health", responses=BAD_LANGUAGE)
    async def health(language: Annotated[str, KNOWN_LANGUAGE] = "en") -> Response:
        limits = {"max_seconds": max_seconds, "max_running": service.slots.most}
        return answer({"status": "ok", "backend": backend(), "running": service.slots.running, **limits})

    add_ranking_routes(app, service)
    add_odds_routes(app, service)
    add_study_routes(app, service)
    add_page_routes(app, service)
    return BodyLimits(app)
