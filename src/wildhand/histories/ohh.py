"""Open Hand History: a JSON object for each hand, one after another. An action's amount is what it adds."""

import json
import re
from datetime import datetime
from decimal import Decimal
from typing import Any

from wildhand.cards.card import Card
from wildhand.cards.reader import named_cards
from wildhand.histories.bookkeeper import Bookkeeper
from wildhand.histories.faults import BadHand
from wildhand.histories.game_names import game_in
from wildhand.histories.hand import Heading, PlayedHand
from wildhand.histories.money import CHIPS, PLAY_MONEY, ZERO, checked_amount
from wildhand.messages.message import Message
from wildhand.rules.game import Game
from wildhand.support.options import shown

SIGN = re.compile(r'"ohh"\s*+:\s*+\{')
START = re.compile(r'\{(?:\s*+"[^"]{1,40}"\s*+:[^{}]{1,200}?,){0,8}?\s*+"ohh"\s*+:')  # Other keys may stand first.

_GAMES = {
    "Holdem": Game(),
    "Omaha": Game("omaha"),
    "OmahaHiLo": Game("omaha-hi-lo"),
    "Stud": Game("stud"),
    "StudHiLo": Game("stud-hi-lo"),
    "Draw": Game("draw"),
}
_PLAY_MONEY = ("PPC", "XPM")
_CARDS_OUT = {"flop": 3, "turn": 4, "river": 5}
_BLINDS = ("post sb", "post bb", "straddle", "post extra blind")
_WITHOUT_CHIPS = ("added chips", "sits down", "stands up", "add to stack", "player adjustment")
_DECODER = json.JSONDecoder(parse_float=Decimal)


def read_hand(text: str) -> PlayedHand | None:
    """None for what stands before the first hand, such as the bracket of a list."""
    if not START.match(text):
        if '"action"' in text or '"ohh"' in text:
            raise BadHand(Message("hand_without_start"))
        return None
    fields = _DECODER.raw_decode(text)[0]["ohh"]
    seats = {player["id"]: seat for seat, player in enumerate(fields["players"])}
    stacks = [
        None if each.get("starting_stack") is None else _amount(each, "starting_stack") for each in fields["players"]
    ]
    books = Bookkeeper([str(player["name"]) for player in fields["players"]], stacks)
    books.hero = seats.get(fields.get("hero_player_id"))
    numbers = [player.get("seat") for player in fields["players"]]
    books.button = numbers.index(fields["dealer_seat"]) if fields.get("dealer_seat", -1) in numbers else None
    game = _GAMES.get(fields["game_type"]) or game_in(fields["game_type"][:100])[0]
    _read_rounds(books, seats, fields["rounds"], game)
    rake = sum((_read_pot(books, seats, pot) for pot in fields["pots"]), ZERO)
    if any(pot.get("rake") is None for pot in fields["pots"]) and not any(books.cashed_out):
        rake = books.rake_left_over(pays_uncalled=False, is_tournament=False)
    # Before version 1.3.0, only its details said that a hand was of a tournament.
    details = fields.get("tournament_info") or {}
    is_tournament = bool(details) if fields.get("tournament") is None else fields["tournament"]
    currency = str(fields.get("currency") or CHIPS)
    unit = CHIPS if is_tournament else PLAY_MONEY if currency.upper() in _PLAY_MONEY else currency
    tournament = str(details.get("tournament_number") or "") or None if is_tournament else None
    site, number = str(fields.get("site_name") or ""), str(fields.get("game_number") or "")
    big_blind = _amount(fields, "big_blind_amount") or None
    heading = Heading(site, number, _time_of(fields), game, unit, big_blind, tournament)
    return books.close(heading, rake, None if number else text.strip(), withheld=any(books.cashed_out))


def _amount(fields: dict[str, Any], name: str) -> Decimal:
    return checked_amount(fields.get(name) or 0)


def _cards(fields: dict[str, Any]) -> tuple[Card, ...]:
    return named_cards(fields.get("cards") or (), "")


def _time_of(fields: dict[str, Any]) -> datetime | None:
    try:
        return datetime.fromisoformat(fields["start_date_utc"]).replace(tzinfo=None)
    except (KeyError, TypeError, ValueError):
        return None


def _read_rounds(books: Bookkeeper, seats: dict[object, int], rounds: list[dict[str, Any]], game: Game) -> None:
    for each in rounds:
        street = each["street"].lower()
        if street in _CARDS_OUT and game.board_size:
            books.deal_street(_CARDS_OUT[street], _cards(each))
        elif any(kind != "post" for _, _, kind, _ in books.actions[-1:]) and street != "preflop":
            books.start_street(books.cards_out)
        for action in each.get("actions") or ():
            kind = action["action"].lower()
            if kind in ("add to pot", "added to pot") and action.get("player_id") not in seats:
                books.gifts += _amount(action, "amount")
            elif action.get("player_id") in seats:
                _act(books, seats[action["player_id"]], kind, action)


def _act(books: Bookkeeper, seat: int, kind: str, action: dict[str, Any]) -> None:
    if kind in _BLINDS:
        books.bet(seat, _amount(action, "amount"), "post")
    elif kind in ("bet", "raise"):
        books.bet(seat, _amount(action, "amount"), kind)
    elif kind == "call":
        books.call(seat, _amount(action, "amount"))
    elif kind == "post ante":
        books.post_ante(seat, _amount(action, "amount"))
    elif kind in ("post dead", "add to pot", "added to pot"):
        books.post_dead(seat, _amount(action, "amount"))
    elif kind == "check":
        books.check(seat)
    elif kind == "fold":
        books.fold(seat)
    elif kind == "dealt cards":
        books.deal(seat, _cards(action))
    elif kind in ("shows cards", "mucks cards"):
        books.show(seat, _cards(action))
        books.mucked[seat] = kind == "mucks cards"
    elif kind not in _WITHOUT_CHIPS:
        raise BadHand(Message("unreadable_action", given=shown(kind)))


def _read_pot(books: Bookkeeper, seats: dict[object, int], pot: dict[str, Any]) -> Decimal:
    """Returns what the house took. A player who cashed out gets that in place of what it would have won."""
    for win in pot["player_wins"]:
        books.bonuses[seats[win["player_id"]]] += _amount(win, "bonus_amount")
        if cashed_out := _amount(win, "cashout_amount"):
            books.cashed_out[seats[win["player_id"]]] += cashed_out
        else:
            books.collected[seats[win["player_id"]]] += _amount(win, "win_amount")
    return _amount(pot, "rake") + _amount(pot, "jackpot")
