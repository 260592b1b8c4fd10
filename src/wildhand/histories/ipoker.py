"""iPoker's XML: a session, with an element for each hand.

Real files are often cut off or joined, so each element is parsed alone. No document type is read, and so no entity is
ever expanded.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from functools import lru_cache, partial
from typing import NamedTuple
from xml.etree import ElementTree

from wildhand.cards.card import Card
from wildhand.cards.reader import named_cards
from wildhand.histories.bookkeeper import Bookkeeper
from wildhand.histories.cutting import Reading, hand_texts, refuse_long_hand
from wildhand.histories.faults import BadHand
from wildhand.histories.game_names import game_in, with_holes_of
from wildhand.histories.hand import Heading, PlayedHand
from wildhand.histories.money import CHIPS, PLAY_MONEY, ZERO, currency_in, local_amount
from wildhand.histories.text.parser import CARDS_OUT
from wildhand.messages.message import Message
from wildhand.rules.game import Game
from wildhand.support.options import shown

SIGN = re.compile(r"<session sessioncode=|<game gamecode=")

_START = re.compile(r"<(?:session|game)\s")
_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,20};)")
_NUMBER = re.compile(r"[0-9](?:.{0,30}[0-9])?")
_TIME_FORMATS = (
    "%d.%m.%Y %H:%M:%S",
    "%Y/%m/%d %H:%M:%S",
    "%d-%b-%Y %H:%M:%S",
    "%d/%m/%Y %H:%M",
    "%d/%m/%Y %H:%M:%S",
    "%d-%m-%Y %H:%M:%S",
)
_FOLD, _SMALL_BLIND, _BIG_BLIND, _CALL, _CHECK, _ANTE, _BRING_IN, _RAISE_TO = "0", "1", "2", "3", "4", "15", "16", "23"
_ADDING = ("5", "6", "7")  # a bet, a raise and an all-in
_WITHOUT_CHIPS = ("8", "9")  # to sit out, and to come back


class _Session(NamedTuple):
    game: Game | None  # Some name no game for Omaha of five or six cards.
    unit: str
    big_blind: Decimal | None
    tournament: str | None
    hero: str
    pays_uncalled: bool


def hands_of(blocks: Iterator[str]) -> Iterator[tuple[int, Reading]]:
    session = ""
    for line, text in hand_texts(blocks, _START):
        if text is None:
            yield line, refuse_long_hand
        elif text.startswith("<session"):
            session = text
        elif text.startswith("<game"):
            yield line, partial(_read_hand, session, text)


def _element(text: str, tag: str) -> ElementTree.Element:
    start, end = text.find(f"<{tag}"), text.rfind(f"</{tag}>")
    if not 0 <= start < end:
        raise BadHand(Message("hand_lacks_a_field", name=f"</{tag}>"))
    text = text[start : end + len(tag) + 3]
    try:
        return ElementTree.fromstring(_BARE_AMPERSAND.sub("&amp;", text) if "&" in text else text)
    except ElementTree.ParseError as error:
        raise BadHand(Message("hand_against_its_format", reason=str(error))) from None


@lru_cache(1024)
def _amount(text: str) -> Decimal:
    """Text with no number, such as the DP of a player who was protected when disconnected, is nothing."""
    number = _NUMBER.search(text)
    return local_amount(number[0]) if number else ZERO


@lru_cache(1)
def _read_session(text: str) -> _Session:
    fields = {each.tag: (each.text or "").strip()[:200] for each in _element(text, "general")}
    kind, table = fields.get("gametype", ""), fields.get("tablename", "")
    game = None if kind.startswith(("PL ", "NL ")) else game_in(kind)[0]
    stakes = kind.split("/")
    big_blind = _amount(stakes[0].rpartition(" ")[2] if " L " in kind else stakes[-1]) if "/" in kind else None
    unit, tournament = fields.get("tablecurrency") or currency_in(kind) or fields.get("currency") or CHIPS, None
    if fields.keys() & {"tournamentname", "tournamentcode"}:
        number = re.search(r"(?:, |#)([0-9]{5,})", table)
        unit, tournament = CHIPS, fields.get("tournamentcode") or (number and number[1])
    elif fields.get("mode", "real") != "real":
        unit = PLAY_MONEY
    pays_uncalled = "client_version" not in fields or fields.get("uncalled_bet_enabled") == "false"
    return _Session(game, unit, big_blind or None, tournament, fields.get("nickname", ""), pays_uncalled)


def _time_of(text: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(text).replace(tzinfo=None)
    for form in _TIME_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(text, form)
    return None


def _cards(text: str) -> tuple[Card, ...]:
    """The suit stands first, and X is a card that is not shown."""
    return named_cards([card[1:] + card[0].lower() for card in text.split() if card not in "Xx"], "")


def _read_hand(session_text: str, text: str) -> PlayedHand:
    session, hand = (
        _read_session(session_text),
        _element(text if "</game>" in text else text.partition("</session>")[0] + "</game>", "game"),
    )
    players = [player.attrib for player in hand.iter("player") if player.get("name")]  # An empty seat has none.
    seats = {player["name"]: seat for seat, player in enumerate(players)}
    if len(seats) < len(players):
        raise BadHand(Message("players_of_one_name"))
    books = Bookkeeper(list(seats), [_amount(player["chips"]) for player in players])
    books.hero = seats.get(session.hero)
    books.button = next((seat for seat, player in enumerate(players) if player.get("dealer") == "1"), None)
    game = session.game or with_holes_of(len(hand.findtext("round/cards", "").split()), Game("omaha"))
    big_blind = session.big_blind if game.board_size else None
    for each in hand.findall("round"):
        for cards in each.findall("cards"):
            _deal(books, seats, cards, game)
        for action in sorted(
            [action.attrib for action in each.findall("action")], key=lambda fields: int(fields["no"])
        ):
            _act(books, seats[action["player"]], action["type"], _amount(action["sum"]), big_blind)
    if "</game>" not in text:
        _check_bets(books, [_amount(player["bet"]) for player in players])
    books.collected = [_amount(player["win"]) for player in players]
    time = _time_of(next((each.text or "" for each in hand.iter("startdate")), "").strip())
    heading = Heading("iPoker", hand.attrib["gamecode"], time, game, session.unit, big_blind, session.tournament)
    return books.close(heading, books.rake_left_over(session.pays_uncalled, session.unit == CHIPS))


def _check_bets(books: Bookkeeper, totals: list[Decimal]) -> None:
    """A hand with no end tag is whole only if its actions make each total. Some clients write those too high."""
    if totals != [*map(books.put_in, range(len(totals)))] and totals != books.paid():
        raise BadHand(Message("results_against_actions"))


def _deal(books: Bookkeeper, seats: dict[str, int], cards: ElementTree.Element, game: Game) -> None:
    street, text, seat = cards.attrib["type"].lower(), cards.text or "", seats.get(cards.get("player", ""))
    if game.board_size and street in CARDS_OUT:
        books.deal_street(CARDS_OUT[street], _cards(text))
    elif seat is None:  # the common card of stud
        books.start_street(0)
        books.boards = [_cards(text)]
    else:
        if street not in ("pocket", "third street"):
            books.start_street(0)
        if text.strip("X "):
            books.deal(seat, _cards(text))


def _act(books: Bookkeeper, seat: int, kind: str, amount: Decimal, big_blind: Decimal | None) -> None:
    if kind == _FOLD:
        books.fold(seat)
    elif kind == _ANTE:
        books.post_ante(seat, amount)
    elif kind == _CALL:
        books.call(seat, amount)
    elif kind == _CHECK:
        books.check(seat)
    elif kind in _ADDING:
        books.put(seat, amount)
    elif kind == _RAISE_TO:
        books.bet(seat, books.to_add(seat, amount), "raise")
    elif kind == _SMALL_BLIND:
        books.post_small_blind(seat, amount)
    elif kind == _BIG_BLIND and books.big_blind is None:
        books.post_big_blind(seat, amount)
    elif kind == _BIG_BLIND:
        books.post_both_blinds(seat, amount, big_blind)
    elif kind == _BRING_IN:
        books.bet(seat, amount, "post")
    elif kind not in _WITHOUT_CHIPS:
        raise BadHand(Message("unreadable_action", given=shown(f"type {kind}")))
