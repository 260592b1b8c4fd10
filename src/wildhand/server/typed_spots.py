"""Reads a spot as somebody is typing it: each field on its own, so that a fault in one does not hide the others."""

from contextlib import suppress

from wildhand import Card, CardError, Game, Range, RangeError
from wildhand.cards.card import CARDS
from wildhand.cards.names import with_stars
from wildhand.cards.reader import count_cards, named_cards
from wildhand.errors import message_of
from wildhand.messages.message import Message, Wording
from wildhand.odds.model.players import read_player
from wildhand.operations.json_forms import Document, card_names, game_document, grid_document
from wildhand.ranges.hand_classes import class_name, grid_rows
from wildhand.ranges.reading import current_reading
from wildhand.rules.game import check_in_deck, deck_ids, most_seats, suit_hands
from wildhand.support.options import iterate


def spot_document(players: list[str], board: str, dead: str, game: Game, wording: Wording) -> Document:
    """Of two fields that have one card, the later is at fault."""
    spot = _Spot(game, wording)
    with suppress(CardError):  # Each field that has no suits then says so.
        *players, dead = suit_hands([*players, dead], game)
    return {
        "game": game_document(game),
        "deck": card_names(CARDS[card] for card in deck_ids(game)),
        "grid": [[*map(class_name, row)] for row in grid_rows(game)] if game.hole_size == 2 else None,
        "seats": most_seats(game),
        "players": [
            spot.player(str(text), f"players[{seat}]") for seat, text in enumerate(iterate("players", players, 24))
        ],
        "board": spot.cards(board, "board", game.board_size),
        "dead": spot.cards(dead, "dead", len(deck_ids(game))),
    }


class _Spot:
    def __init__(self, game: Game, wording: Wording) -> None:
        self.game, self.wording = game, wording
        self.known: tuple[Card, ...] = ()

    def take(self, source: object, where: str, most: int) -> list[str]:
        cards = named_cards(source, where, self.known)
        check_in_deck(self.known + cards, self.game, where)
        if len(cards) > most:
            raise CardError(Message("card_count_over", where, most=most, count=len(cards)))
        self.known += cards
        return card_names(cards)

    def fault(self, error: Exception) -> Document:
        return {"cards": [], "error": self.wording.whole(message_of(error))}

    def cards(self, text: str, where: str, most: int) -> Document:
        try:
            return {"cards": self.take(text, where, most), "error": None}
        except CardError as error:
            return self.fault(error)

    def player(self, text: str, where: str) -> Document:
        reading, size = current_reading(), self.game.hole_size
        reading.warnings.clear()
        try:
            found = self.hand_or_range(text, where)
            if isinstance(found, Range):
                document = {"cards": [], "player": text, "range": grid_document(found, self.game)}
                return document | {"error": None, "warnings": list(reading.warnings)}
            cards = self.take(found, where, size)
            player = " ".join(cards + ["*"] * (size - len(cards)))
            return {"cards": cards, "error": None, "player": player, "warnings": list(reading.warnings)}
        except (CardError, RangeError) as error:
            return self.fault(error)
        finally:
            reading.warnings.clear()

    def hand_or_range(self, text: str, where: str) -> tuple[Card, ...] | Range:
        """Unlike `equity`, it takes a hand that is still short of cards. JK is king-jack, not a joker."""
        bare = with_stars(text).replace("*", " ").strip()
        if not bare or (0 < count_cards(bare) < self.game.hole_size and bare.upper() != "JK"):
            return named_cards(bare, where)
        if bare.lower() == "random" and self.game.hole_size == 2:  # As a range, it shows in the grid.
            return Range(bare, self.game)
        return read_player(text, self.game, where)
