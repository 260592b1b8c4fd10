"""Reads a spot as somebody is typing it: each field on its own, so that a fault in one does not hide the others."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from wildhand import Card, CardError, Game, GameError, Range, RangeError, format_cards
from wildhand.cards.boards import MOST_BOARDS
from wildhand.cards.card import CARDS
from wildhand.cards.names import with_stars
from wildhand.cards.reader import count_cards, named_cards
from wildhand.errors import message_of
from wildhand.messages.message import Message, Wording
from wildhand.odds.model.players import read_player
from wildhand.operations.amounts import typed_amount
from wildhand.operations.forms import fields
from wildhand.operations.forms.answer import Answer, card_names
from wildhand.operations.forms.fields import About
from wildhand.operations.forms.game_fields import GameAnswer, game_document
from wildhand.operations.forms.request import Allowance, Request
from wildhand.operations.forms.wording import PageWording
from wildhand.operations.ranges import RangeAnswer, range_document
from wildhand.pots.amounts import Amount
from wildhand.pots.chips import list_pots
from wildhand.ranges.hand_classes import grid_names
from wildhand.rules.draws import DEALT, is_dealt
from wildhand.rules.game import check_in_deck, deck_ids, most_seats, suit_hands
from wildhand.support.checkpoints import checkpoint
from wildhand.support.options import iterate

_MOST_AMOUNT = 10**13  # A browser's numbers hold every cent below it.
_MOST_CHARACTERS_IN_PIECES = 200
_LONGEST_CARD = 6
_FOLDS = ("-", "－", "fold", "folds", "folded", "弃牌", "已弃牌")
_DECIMAL_COMMA = re.compile(r"(?<=[0-9])[,，](?=[0-9]{1,2}\b)")  # The keypad of some phones has no point.


@dataclass(kw_only=True)
class ReadRequest(Request):
    players: Annotated[Sequence[str], About("One that is - or fold has folded.", json=list[str])] = ()
    board: str = ""
    more_boards: Annotated[Sequence[str], About("Further cards of boards, none repeated.", json=list[str])] = ()
    runs: Annotated[bool, About("Whether each of more_boards is the rest of the board.")] = False
    dead: str = ""
    bets: Annotated[Sequence[str], About("As typed, one for each player.", json=list[str])] = ()
    dead_money: str = ""


class FieldAnswer(TypedDict):
    cards: Annotated[list[str], About("Those that are known.")]
    error: str | None
    player: NotRequired[Annotated[str, About("Of a player: the text for /equity.")]]
    range: NotRequired[RangeAnswer]
    folded: NotRequired[bool]
    pieces: NotRequired[Annotated[list[str], About("With an error: the text's cards, and its other words.")]]
    amount: NotRequired[Annotated[fields.Amount | None, About("Of a bet or dead money. It is null if that is empty.")]]


class OpenPotAnswer(TypedDict):
    amount: fields.Amount
    seats: Annotated[list[int], About("Those that may win it.")]
    returned: Annotated[fields.Amount, About("The part of it that is a bet which nobody called.")]


class _MoneyAnswer(TypedDict):
    bets: list[FieldAnswer]
    dead_money: FieldAnswer
    pots: Annotated[list[OpenPotAnswer] | None, About("Once each live seat has a bet. The main pot is first.")]


class ReadAnswer(_MoneyAnswer):
    game: GameAnswer
    deck: list[str]
    grid: Annotated[list[list[str]] | None, About("In hold'em: the classes of hands, row by row.")]
    seats: Annotated[int, About("The most that the deck can deal to.")]
    players: list[FieldAnswer]
    board: FieldAnswer
    more_boards: list[FieldAnswer]
    dead: FieldAnswer


def read_typed_spot(request: ReadRequest, allowance: Allowance) -> Answer[None, ReadAnswer]:
    """The cards or the range of each field of a spot, or what is wrong with it. A hand may be unfinished.

    Of two fields that have one card, the later is at fault.
    """
    game, wording, dead = request.game, PageWording(request.language), request.dead
    if len(request.more_boards) > MOST_BOARDS:
        raise GameError(Message("too_many_items", "more_boards", most=MOST_BOARDS))
    spot, players = _Spot(game, wording), [*map(str, iterate("players", request.players, 24))]
    with suppress(CardError):  # Each field that has no suits then says so.
        *players, dead = suit_hands([*players, dead], game)
    live = [seat for seat, text in enumerate(players) if not _has_folded(text)]
    seats = [spot.player(text, f"players[{seat}]") for seat, text in enumerate(players)]
    board = spot.cards(request.board, "board", game.board_size)
    room = game.board_size - (len(board["cards"]) if request.runs else 0)
    document: ReadAnswer = {
        "game": game_document(game),
        "deck": card_names(CARDS[card] for card in deck_ids(game)),
        "grid": grid_names(game) if game.hole_size == 2 else None,
        "seats": most_seats(game),
        "players": seats,
        "board": board,
        "more_boards": [spot.cards(text, f"more_boards[{at}]", room) for at, text in enumerate(request.more_boards)],
        "dead": spot.cards(dead, "dead", len(deck_ids(game))),
        **_money_document(request, live, wording),
    }
    return Answer(None, lambda: document)


def _has_folded(text: str) -> bool:
    return text.strip().lower() in _FOLDS


def _money_document(typed: ReadRequest, live: list[int], wording: Wording) -> _MoneyAnswer:
    """A seat that has folded needs no bet."""
    amounts: dict[str, Amount] = {}

    def read(text: str, where: str) -> FieldAnswer:
        try:
            if text.strip():
                if (amount := typed_amount(_DECIMAL_COMMA.sub(".", text), where)) >= _MOST_AMOUNT:
                    raise GameError(Message("typed_amount_too_large", where))
                amounts[where] = amount
        except GameError as error:
            return {"cards": [], "error": wording.whole(message_of(error))}
        return {"cards": [], "error": None, "amount": amounts.get(where)}

    bets = [read(text, f"bets[{seat}]") for seat, text in enumerate(typed.bets)]
    dead_money, pots = read(typed.dead_money, "dead_money"), None
    if live and len(bets) == len(typed.players) and all(f"bets[{seat}]" in amounts for seat in live):
        stakes = [amounts.get(f"bets[{seat}]", 0) for seat in range(len(bets))]
        layers = list_pots(stakes, live, len(bets))
        extras = chain([amounts.get("dead_money", 0)], repeat(0))
        pots = [OpenPotAnswer(amount=pot + next(extras), seats=list(seats), returned=0) for pot, seats in layers]
        *_, called, greatest = sorted([0, *stakes])
        if pots and pots[-1]["seats"] == [stakes.index(greatest)]:
            pots[-1]["returned"] = greatest - called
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

    def fault(self, error: Exception, text: str) -> FieldAnswer:
        return {"cards": [], "error": self.wording.whole(message_of(error)), "pieces": _pieces(text)}

    def cards(self, text: str, where: str, most: int) -> FieldAnswer:
        try:
            return {"cards": self.take(text, where, most), "error": None}
        except CardError as error:
            return self.fault(error, text)

    def player(self, text: str, where: str) -> FieldAnswer:
        if _has_folded(text):
            return {"cards": [], "error": None, "folded": True}
        size = self.game.hole_size
        try:
            found = self.hand_or_range(text, where)
            if isinstance(found, Range):
                return {"cards": [], "error": None, "player": text, "range": range_document(found, self.game)}
            if is_dealt(text):
                return {"cards": [], "error": None, "player": DEALT}
            cards = self.take(found, where, size)
            return {"cards": cards, "error": None, "player": " ".join(cards + ["*"] * (size - len(cards)))}
        except (CardError, GameError, RangeError) as error:
            checkpoint()  # If the whole request was stopped, that is no fault of this field.
            return self.fault(error, text)

    def hand_or_range(self, text: str, where: str) -> tuple[Card, ...] | Range:
        """Unlike `equity`, it takes a hand that is still short of cards. JK is king-jack, not a joker."""
        bare = with_stars(text).replace("*", " ").strip()
        if not bare or (0 < count_cards(bare) < self.game.hole_size and bare.upper() != "JK"):
            return named_cards(bare, where)
        if bare.lower() == "random" and self.game.hole_size == 2:  # As a range, it shows in the grid.
            return Range(bare, self.game)
        return read_player(text, self.game, where)
