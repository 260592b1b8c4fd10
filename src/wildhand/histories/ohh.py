"""Open Hand History: a JSON object for each hand, one after another. An action's amount is what it adds."""

import json
import re
from collections import Counter
from datetime import datetime
from decimal import Decimal
from typing import Any

from wildhand.cards.card import Card
from wildhand.cards.reader import named_cards
from wildhand.histories.bookkeeper import ZERO, BadHand, Bookkeeper, Heading, checked_amount
from wildhand.histories.hand import PlayedHand
from wildhand.messages.message import Message
from wildhand.rules.game import Game
from wildhand.support.options import shown

START = re.compile(r'\{\s*+"ohh"\s*+:')

# By the name, and in Omaha by the size of a hole, which the name does not give.
_GAMES = {
    ("Holdem", 0): Game(),
    ("Omaha", 0): Game("omaha"),
    ("Omaha", 5): Game("omaha5"),
    ("Omaha", 6): Game("omaha6"),
    ("OmahaHiLo", 0): Game("omaha-hi-lo"),
    ("OmahaHiLo", 5): Game("omaha5-hi-lo"),
    ("OmahaHiLo", 6): Game("omaha6-hi-lo"),
    ("Stud", 0): Game("stud"),
    ("StudHiLo", 0): Game("stud-hi-lo"),
    ("Draw", 0): Game("draw"),
}
_CARDS_OUT = {"flop": 3, "turn": 4, "river": 5}
_BETS = ("post sb", "post bb", "straddle", "post extra blind", "bet", "raise")
_DECODER = json.JSONDecoder(parse_float=Decimal)


def read_hand(text: str) -> PlayedHand | None:
    """None for what stands before the first hand, such as the bracket of a list."""
    if not START.match(text):
        if '"action"' in text:
            raise BadHand(Message("hand_without_start"))
        return None
    fields = _DECODER.raw_decode(text)[0]["ohh"]
    seats = {player["id"]: seat for seat, player in enumerate(fields["players"])}
    books = Bookkeeper([str(player["name"]) for player in fields["players"]])
    books.hero = seats.get(fields.get("hero_player_id"))
    numbers = [player.get("seat") for player in fields["players"]]
    books.button = numbers.index(fields["dealer_seat"]) if fields.get("dealer_seat", -1) in numbers else None
    _read_rounds(books, seats, fields["rounds"])
    rake = sum((_read_pot(books, seats, pot) for pot in fields["pots"]), ZERO)
    name, size = fields["game_type"], max(len(hole or ()) for hole in books.holes)
    game = _GAMES.get((name, size)) or _GAMES.get((name, 0))
    if game is None:
        raise BadHand(Message("game_that_we_lack", given=shown(name)))
    unit = "chips" if fields.get("tournament") else str(fields.get("currency") or "chips")
    site, number = str(fields.get("site_name", "")), str(fields.get("game_number", ""))
    heading = Heading(site, number, _time_of(fields), game, unit, _amount(fields, "big_blind_amount") or None)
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


def _read_rounds(books: Bookkeeper, seats: dict[object, int], rounds: list[dict[str, Any]]) -> None:
    """A street that comes again is of the next board."""
    times: Counter[str] = Counter()
    for each in rounds:
        street = each["street"].lower()
        if street in _CARDS_OUT:
            books.start_street(_CARDS_OUT[street])
            books.boards += [()] * (times[street] + 1 - len(books.boards))
            board = books.boards[times[street]]
            books.boards[times[street]] += tuple(card for card in _cards(each) if card not in board)
            times[street] += 1
        for action in each.get("actions") or ():
            kind = action["action"].lower()
            if kind in ("add to pot", "added to pot") and action.get("player_id") not in seats:
                books.gifts += _amount(action, "amount")
            elif action.get("player_id") in seats:
                _act(books, seats[action["player_id"]], kind, action)


def _act(books: Bookkeeper, seat: int, kind: str, action: dict[str, Any]) -> None:
    if kind in _BETS:
        books.bet(seat, _amount(action, "amount"))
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
        books.holes[seat] = tuple(dict.fromkeys((*(books.holes[seat] or ()), *_cards(action)))) or None
    elif kind in ("shows cards", "mucks cards"):
        books.show(seat, _cards(action))
        books.mucked[seat] = kind == "mucks cards"


def _read_pot(books: Bookkeeper, seats: dict[object, int], pot: dict[str, Any]) -> Decimal:
    """Returns what the house took. A player who cashed out gets that in place of what it would have won."""
    for win in pot["player_wins"]:
        if cashed_out := _amount(win, "cashout_amount"):
            books.cashed_out[seats[win["player_id"]]] += cashed_out
        else:
            books.collected[seats[win["player_id"]]] += _amount(win, "win_amount")
    return _amount(pot, "rake") + _amount(pot, "jackpot")
