"""Reads a spot as somebody is typing it: each field on its own, so that a fault in one does not hide the others."""

import re
from contextlib import suppress
from itertools import chain, repeat

from wildhand import Card, CardError, Game, GameError, Range, RangeError, format_cards
from wildhand.cards.card import CARDS
from wildhand.cards.names import with_stars
from wildhand.cards.reader import count_cards, named_cards
from wildhand.errors import message_of
from wildhand.messages.message import Message, Wording
from wildhand.odds.model.players import read_player
from wildhand.operations.amounts import typed_amount
from wildhand.operations.json_forms import Document, card_names, game_document, grid_document
from wildhand.pots.amounts import Amount
from wildhand.pots.chips import list_pots
from wildhand.ranges.hand_classes import class_name, grid_rows
from wildhand.rules.game import check_in_deck, deck_ids, most_seats, suit_hands
from wildhand.server.schemas import ReadRequest
from wildhand.support.options import iterate

_MOST_AMOUNT = 10**13  # A browser's numbers hold every cent below it.
_MOST_CHARACTERS_IN_PIECES = 200
_LONGEST_CARD = 6


def spot_document(typed: ReadRequest, game: Game, wording: Wording) -> Document:
    """Of two fields that have one card, the later is at fault."""
    spot, players, dead = _Spot(game, wording), [*map(str, iterate("players", typed.players, 24))], typed.dead
    with suppress(CardError):  # Each field that has no suits then says so.
        *players, dead = suit_hands([*players, dead], game)
    live = [seat for seat, text in enumerate(players) if not _has_folded(text)]
    return {
        "game": game_document(game),
        "deck": card_names(CARDS[card] for card in deck_ids(game)),
        "grid": [[*map(class_name, row)] for row in grid_rows(game)] if game.hole_size == 2 else None,
        "seats": most_seats(game),
        "players": [spot.player(text, f"players[{seat}]") for seat, text in enumerate(players)],
        "board": spot.cards(typed.board, "board", game.board_size),
        "more_boards": [
            spot.cards(text, f"more_boards[{at}]", game.board_size) for at, text in enumerate(typed.more_boards)
        ],
        "dead": spot.cards(dead, "dead", len(deck_ids(game))),
        **_money_document(typed, live, wording),
    }


def _has_folded(text: str) -> bool:
    return text.strip() in ("-", "－")


def _money_document(typed: ReadRequest, live: list[int], wording: Wording) -> Document:
    """A seat that has folded needs no bet."""
    amounts: dict[str, Amount] = {}

    def read(text: str, where: str) -> Document:
        try:
            if text.strip():
                if (amount := typed_amount(text, where)) >= _MOST_AMOUNT:
                    raise GameError(Message("typed_amount_too_large", where))
                amounts[where] = amount
        except GameError as error:
            return {"cards": [], "error": wording.whole(message_of(error))}
        return {"cards": [], "error": None, "amount": amounts.get(where)}

    bets = [read(text, f"bets[{seat}]") for seat, text in enumerate(typed.bets)]
    dead_money, pots = read(typed.dead_money, "dead_money"), None
    if live and len(bets) == len(typed.players) and all(f"bets[{seat}]" in amounts for seat in live):
        layers = list_pots([amounts.get(f"bets[{seat}]", 0) for seat in range(len(bets))], live, len(bets))
        extras = chain([amounts.get("dead_money", 0)], repeat(0))
        pots = [{"amount": pot + extra, "seats": seats} for (pot, seats), extra in zip(layers, extras, strict=False)]
    return {"bets": bets, "dead_money": dead_money, "pots": pots}


def _pieces(text: str) -> list[str]:
    """The cards with which each word starts, and the rest of it. The page can then take a card out of faulty text."""
    if len(text) > _MOST_CHARACTERS_IN_PIECES:
        return [text]
    pieces = []
    for word in re.findall(r"[^\s,，]+", text):
        while size := next((size for size in range(_LONGEST_CARD, 0, -1) if count_cards(word[:size]) == 1), 0):
            pieces.append(format_cards(word[:size]))
            word = word[size:]
        if word:
            pieces.append(word)
    return pieces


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

    def fault(self, error: Exception, text: str) -> Document:
        return {"cards": [], "error": self.wording.whole(message_of(error)), "pieces": _pieces(text)}

    def cards(self, text: str, where: str, most: int) -> Document:
        try:
            return {"cards": self.take(text, where, most), "error": None}
        except CardError as error:
            return self.fault(error, text)

    def player(self, text: str, where: str) -> Document:
        if _has_folded(text):
            return {"cards": [], "error": None, "folded": True}
        size = self.game.hole_size
        try:
            found = self.hand_or_range(text, where)
            if isinstance(found, Range):
                return {"cards": [], "error": None, "player": text, "range": grid_document(found, self.game)}
            cards = self.take(found, where, size)
            return {"cards": cards, "error": None, "player": " ".join(cards + ["*"] * (size - len(cards)))}
        except (CardError, RangeError) as error:
            return self.fault(error, text)

    def hand_or_range(self, text: str, where: str) -> tuple[Card, ...] | Range:
        """Unlike `equity`, it takes a hand that is still short of cards. JK is king-jack, not a joker."""
        bare = with_stars(text).replace("*", " ").strip()
        if not bare or (0 < count_cards(bare) < self.game.hole_size and bare.upper() != "JK"):
            return named_cards(bare, where)
        if bare.lower() == "random" and self.game.hole_size == 2:  # As a range, it shows in the grid.
            return Range(bare, self.game)
        return read_player(text, self.game, where)
