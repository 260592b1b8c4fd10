"""Ranking takes microseconds, so it runs on the event loop."""

from fastapi import FastAPI, Response

from wildhand.operations.json_forms import card_names
from wildhand.operations.ranking import best_hand, settle_table
from wildhand.server import schemas
from wildhand.server.guards import answer
from wildhand.server.service import REFUSALS, Service


def add_ranking_routes(app: FastAPI, service: Service) -> None:
    @app.post("/rank-hand", response_model=schemas.HandAnswer, responses=REFUSALS)
    async def rank_hand(request: schemas.HandRequest) -> Response:
        """The best five of the cards."""
        game = request.game_over(service.ranking_game)
        hand = best_hand(request.cards, request.board, game, request.partial, request.language).document()
        return answer({"score": hand.pop("strength"), "hand": hand.pop("cards"), **hand})

    @app.post("/rank-table", response_model=schemas.TableAnswer, responses=REFUSALS)
    async def rank_table(request: schemas.TableRequest) -> Response:
        """The winning seats, the hand of the first of them, and every seat's hand, share and payout."""
        game = request.game_over(service.ranking_game)
        table = settle_table(request.holes, request.river, game, request.language, request.bets, request.button)
        winners = table.result.winners
        best = table.result.hands[winners[0]]
        cards, score = (card_names(best.cards), best.strength) if best else (None, None)
        return answer({"winners": winners, "winner": winners[0], "hand": cards, "score": score} | table.document())
