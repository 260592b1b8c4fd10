"""Outs, next cards and ranges."""

import time
from functools import partial

from fastapi import FastAPI, Request, Response

from wildhand import Equity, Game, GameError, Range, RangeError
from wildhand.cards.reader import named_cards
from wildhand.errors import placed_error
from wildhand.messages.message import Message
from wildhand.odds.limits import read_limits
from wildhand.odds.solve import solve
from wildhand.operations.json_forms import (
    Document,
    breakdown_document,
    by_card_document,
    grid_document,
    outs_document,
)
from wildhand.ranges.hand_classes import class_name, classes_in
from wildhand.rules.game import check_in_deck, deck_ids
from wildhand.server import schemas
from wildhand.server.service import SLOW_REFUSALS, Progress, Service
from wildhand.study.next_cards import each_next_card, seat_outs
from wildhand.support.options import positive_number, shown


def add_study_routes(app: FastAPI, service: Service) -> None:
    @app.post("/outs", response_model=schemas.OutsAnswer, responses=SLOW_REFUSALS)
    async def list_outs(request: schemas.OutsRequest, connection: Request) -> Response:
        """For each seat that is behind on a flop or a turn, the next cards that give it some of the pot."""
        game = request.game_over(service.equity_game)

        def work(_: Progress) -> Document:
            return outs_document(seat_outs(request.players, request.board, request.dead, game, "players"))

        return await service.on_a_thread(connection, work)

    @app.post("/equity-by-card", response_model=schemas.ByCardAnswer, responses=SLOW_REFUSALS)
    async def equity_by_card(request: schemas.ByCardRequest, connection: Request) -> Response:
        """The equity after each possible next card. The cards share the time limit."""
        game = request.game_over(service.equity_game)
        return await service.on_a_thread(connection, partial(_by_card, request, game, service.max_seconds))

    @app.post("/range", response_model=schemas.RangeAnswer, responses=SLOW_REFUSALS)
    async def describe_range(request: schemas.RangeRequest, connection: Request) -> Response:
        """A range's text and grid, after any painting; and with a board, the categories of its live hands."""
        game = request.game_over(service.equity_game)
        return await service.on_a_thread(connection, lambda _: _range(request, game))


def _by_card(request: schemas.ByCardRequest, game: Game, most_seconds: float, progress: Progress) -> Document:
    limits = read_limits("auto", None, None, None, request.seed)
    seconds = most_seconds if request.seconds is None else positive_number("seconds", request.seconds)
    each, end = min(seconds, most_seconds) / len(deck_ids(game)), time.monotonic() + 2 * most_seconds

    def equity_of(players: object, board: object, dead: object) -> Equity:
        if not progress(None):
            raise GameError(Message("client_has_gone"))
        if time.monotonic() > end:  # wide ranges take time to prepare, which no deadline cuts short
            raise GameError(Message("next_cards_too_long"))
        return solve(players, board, dead, game, "auto", limits, False, 1, None, time.monotonic() + each)

    return by_card_document(each_next_card(request.players, request.board, request.dead, game, equity_of))


def _range(request: schemas.RangeRequest, game: Game) -> Document:
    try:
        hands = Range(request.range if request.range.strip() else [], game)
    except RangeError as error:
        raise placed_error(error, None, "range") from None
    if request.paint:
        names = {class_name(each) for each in classes_in(game)} if game.hole_size == 2 else set()
        for name in sorted(request.paint.keys() - names):
            raise GameError(Message("unknown_painted_class", "paint", given=shown(name)))
        try:
            hands = (hands - Range(list(request.paint), game)) | Range(request.paint, game)
        except RangeError as error:
            raise placed_error(error, None, "paint") from None
    board = () if request.board is None else named_cards(request.board, "board")
    dead = () if request.dead is None else named_cards(request.dead, "dead", board)
    check_in_deck(board, game, "board")
    check_in_deck(board + dead, game, "dead")
    if not board:
        return grid_document(hands, game)
    return grid_document(hands, game) | {"breakdown": breakdown_document(hands, board, game, dead)}
