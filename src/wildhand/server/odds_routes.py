"""Odds and holds. They run on threads, without the GIL."""

from functools import partial

from fastapi import FastAPI, Request, Response
from starlette.concurrency import run_in_threadpool

from wildhand import Game, GameError
from wildhand.messages.message import Message
from wildhand.operations.draw import chosen_pay_table, find_holds
from wildhand.operations.forms.effort import Effort
from wildhand.operations.odds import Situation, count_probability, find_equity, find_probability
from wildhand.rules.game import structure_of
from wildhand.server import schemas
from wildhand.server.guards import answer
from wildhand.server.service import SLOW_REFUSALS, Service
from wildhand.support.options import one_of


def add_odds_routes(app: FastAPI, service: Service) -> None:
    @app.post("/probability", response_model=schemas.ProbabilityAnswer, responses=SLOW_REFUSALS)
    async def probability(request: schemas.ProbabilityRequest, connection: Request) -> Response:
        """Two hole cards against one unknown hand. Without `exact` it is read from tables, to within 0.01.

        Only hold'em's default rules have tables. Under the server's own other rules the answer is always exact.
        """
        game = request.game_over(service.ranking_game)
        jokers = game.jokers if request.jokers is None else request.jokers
        own_rules = game.deck == service.ranking_game.deck and game.wild in (service.ranking_game.wild, "unique")
        if not structure_of(game).is_holdem or game.wild_cards or not (own_rules or game == Game(jokers=game.jokers)):
            raise GameError(Message("probability_of_other_game", "game"))
        game = Game("holdem", game.deck, jokers, game.wild if jokers else "unique")
        if game != Game(jokers=jokers):
            one_of("formula", request.formula, ["tables"])
            count = partial(count_probability, request.hole, request.board, game)
            return await service.on_a_thread(connection, lambda allowance: count(allowance).document())
        compute = partial(find_probability, request.hole, request.board, jokers, request.exact, request.formula)
        return answer((await run_in_threadpool(compute) if request.exact else compute()).document())

    @app.post("/equity", response_model=schemas.EquityAnswer, responses=SLOW_REFUSALS)
    async def equity(request: schemas.EquityRequest, connection: Request) -> Response:
        """How often each player wins and ties. A sample stops at the time limit, and a longer count is refused."""
        effort = Effort(request.method, request.trials, request.stderr, request.seconds, request.seed)
        game = request.game_over(service.equity_game)
        pots = request.bets, request.boards, request.dead_money
        situation = Situation(request.players, request.board, request.dead, game, *pots)
        return await service.on_a_thread(
            connection, lambda allowance: find_equity(situation, effort, allowance, request.detail).document()
        )

    @app.post("/hold", response_model=schemas.HoldsAnswer, responses=SLOW_REFUSALS)
    async def hold(request: schemas.HoldRequest, connection: Request) -> Response:
        """Every way to keep some cards and draw, best first. The holds share the time limit."""
        table = chosen_pay_table(request.pays, request.lines)
        game = request.game_over(service.draw_game if table is None else table.game)
        effort = Effort(trials=request.trials, stderr=request.stderr, seed=request.seed)
        work = partial(find_holds, request.hand, table, game, request.against, request.dead, effort)
        return await service.on_a_thread(connection, lambda allowance: work(allowance).document())
