"""The text of 888poker and its skins, which was Pacific Poker's."""

import re
from collections.abc import Mapping
from typing import ClassVar

from wildhand.cards.card import Card
from wildhand.histories.faults import BadHand
from wildhand.histories.game_names import game_in
from wildhand.histories.hand import Heading
from wildhand.histories.money import CHIPS, LOCAL_AMOUNT, PLAY_MONEY, SIGN, currency_in, local_amount
from wildhand.histories.text.parser import USUAL_DEEDS, TextHand, time_of
from wildhand.messages.message import Message
from wildhand.support.options import shown

_HEADER = re.compile(r"Game (\w+) \*+\s*\n(.*?)(?:- \*\*\*(.*))?(?:\n|$)")
_STAKES = re.compile(rf"/{LOCAL_AMOUNT}")
_TIME = re.compile(r"([0-9]{1,2}) ([0-9]{1,2}) ([0-9]{4}) ([0-9]{1,2}):([0-9]{2}):([0-9]{2})")
_TOURNAMENT = re.compile(r"\nTournament #([0-9]+)")

# The client writes cards in its own language: German suits, and the court cards of several languages.
_SUITS = {"Herz": "h", "Karo": "d", "Kreuz": "c", "Pik": "s"}
_RANKS = {"H": "K", "R": "K", "К": "K", "D": "Q", "Д": "Q", "B": "J", "Kn": "J", "W": "J", "В": "J", "E": "A", "Т": "A"}
_CARD = re.compile(rf"(10|Kn|\w)({'|'.join(_SUITS)}|[cdhs])")
_DUTCH = re.compile(rf"\b[HB][cdhs][, ]|(?:{SIGN})\s[0-9]")
_FRENCH = re.compile(rf"\bR[cdhs][, ]|[0-9]\s(?:{SIGN})")


class PacificHand(TextHand):
    START = re.compile(r"\n[ \t]*+\*{3,9} [^*\n]{1,40} Hand History for Game ")
    SEAT = re.compile(rf"\n[ \t]*Seat ([0-9]{{1,2}}): (.{{1,100}}) \( ?{LOCAL_AMOUNT} ?\)")
    DEEDS: ClassVar[Mapping[str, str]] = {
        **USUAL_DEEDS,
        r"raises \[ ?<amount>": "raise_by",
        r"collected \[ ?<amount>": "collect",
        r"posts dead blind \[ ?<amount> ?\+ ?<amount>": "post_dead_and_live",
        r"posts dead blind \[ ?<amount>": "post_dead",
    }
    NEWS: ClassVar[Mapping[str, str]] = {
        r"\*\* Dealing down cards": "start_deal",
        r"\*\* Dealing (?i:first |second )?((?i:flop|turn|river)) \*\* <cards>": "deal_street",
        r"\*\* Summary": "start_summary",
        r"Dealt to (.*\])$": "deal_to",
    }
    pays_uncalled = False

    def heading_of(self, head: str) -> Heading:
        header = _HEADER.search(head)
        if not header:
            raise BadHand(Message("hand_without_first_line"))
        stakes, when = _STAKES.search(header[2]), _TIME.search(header[3] or "")
        time = when and time_of(when[3], when[2], when[1], *when.groups()[3:])
        game, big_blind = game_in(header[2])[0], stakes and local_amount(stakes[1])
        if tournament := _TOURNAMENT.search(head):
            return Heading("888poker", header[1], time, game, CHIPS, big_blind, tournament[1])
        unit = None if "(Practice Play)" in head else currency_in(header[2])
        return Heading("888poker", header[1], time, game, unit or PLAY_MONEY, big_blind)

    def post_dead_and_live(self, seat: int, dead: str, live: str) -> None:
        self.post_dead(seat, dead)
        self.post(seat, live)

    def cards(self, text: str | None) -> tuple[Card, ...]:
        return super().cards(text and _CARD.sub(self.in_english, text))

    def in_english(self, card: re.Match[str]) -> str:
        """V is the queen in Dutch and the jack in French. The other cards tell which, or the way of writing money."""
        rank, suit = card.groups()
        if rank == "V":
            is_dutch, is_french = _DUTCH.search(self.text), _FRENCH.search(self.text)
            if bool(is_dutch) == bool(is_french):
                raise BadHand(Message("queen_or_jack", given=shown(card[0])))
            rank = "Q" if is_dutch else "J"
        return _RANKS.get(rank, rank) + _SUITS.get(suit, suit)
