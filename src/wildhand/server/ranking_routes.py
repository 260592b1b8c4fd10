"""Ranking takes microseconds, so it runs on the event loop."""

from fastapi import FastAPI, Response

from wildhand import get_max, showdown
from wildhand.operations.json_forms import hand_document, low_document, showdown_document
from wildhand.server import schemas
from wildhand.server.guards import answer
from wildhand.server.service import REFUSALS, Service


def add_ranking_routes(app: FastAPI, service: Service) -> None:
    @app.post("/rank-hand", response_model=schemas.HandAnswer, responses=REFUSALS)
    async def rank_hand(request: schemas.HandRequest) -> Response:
        """The best five of the cards."""
        game = request.game_over(service.ranking_game)
        best = get_max(request.cards, request.board, game=game, partial=request.partial)
        hand = hand_document(best, request.language) | low_document(
            request.cards, request.board, game, request.language
        )
        return answer({"score": hand.pop("strength"), "hand": hand.pop("cards"), **hand})

    @app.post("/rank-table", response_model=schemas.TableAnswer, responses=REFUSALS)
    async def rank_table(request: schemas.TableRequest) -> Response:
        """The winning seats, the hand of the first of them, and every seat's hand, share and payout."""
        game = request.game_over(service.ranking_game)
        result = showdown(request.holes, request.river, game=game, bets=request.bets, button=request.button)
        winners = result.winners
        hand = hand_document(best) if (best := result.hands[winners[0]]) else {}
        first = {"winners": winners, "winner": winners[0], "hand": hand.get("cards"), "score": hand.get("strength")}
        return answer(first | showdown_document(result, request.language))
