"""Outs, next cards and ranges."""

from functools import partial

from fastapi import FastAPI, Request, Response

from wildhand import Game, Range, RangeError
from wildhand.errors import placed_error
from wildhand.operations import ranges
from wildhand.operations.forms.effort import Effort
from wildhand.operations.json_forms import (
    Document,
    grid_document,
)
from wildhand.operations.odds import Situation
from wildhand.operations.study import find_equity_by_card, find_outs
from wildhand.server import schemas
from wildhand.server.service import SLOW_REFUSALS, Service


def add_study_routes(app: FastAPI, service: Service) -> None:
    @app.post("/outs", response_model=schemas.OutsAnswer, responses=SLOW_REFUSALS)
    async def list_outs(request: schemas.OutsRequest, connection: Request) -> Response:
        """On a flop or a turn: the outs of each seat that is behind, and the cards that win or split each pot."""
        game = request.game_over(service.equity_game)
        work = partial(find_outs, request.players, request.board, request.dead, game, request.bets)
        return await service.on_a_thread(connection, lambda _: work().document())

    @app.post("/equity-by-card", response_model=schemas.ByCardAnswer, responses=SLOW_REFUSALS)
    async def equity_by_card(request: schemas.ByCardRequest, connection: Request) -> Response:
        """The equity after each possible next card. The cards share the time limit."""
        situation = Situation(request.players, request.board, request.dead, request.game_over(service.equity_game))
        work = partial(find_equity_by_card, situation, Effort(seconds=request.seconds, seed=request.seed))
        return await service.on_a_thread(connection, lambda allowance: work(allowance).document())

    @app.post("/range", response_model=schemas.RangeAnswer, responses=SLOW_REFUSALS)
    async def describe_range(request: schemas.RangeRequest, connection: Request) -> Response:
        """A range's text and grid, after any painting; and with a board, the categories of its live hands."""
        game = request.game_over(service.equity_game)
        return await service.on_a_thread(connection, lambda _: _range(request, game))


def _range(request: schemas.RangeRequest, game: Game) -> Document:
    try:
        hands = Range(request.range if request.range.strip() else [], game)
    except RangeError as error:
        raise placed_error(error, None, "range") from None
    hands = ranges.painted(hands, request.paint, game)
    return ranges.describe_range(hands, request.board, request.dead, game, partial(grid_document, game=game)).document()
