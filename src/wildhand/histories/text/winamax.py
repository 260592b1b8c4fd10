"""Winamax's text."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import ClassVar

from wildhand.histories.faults import BadHand
from wildhand.histories.game_names import game_in
from wildhand.histories.hand import Heading
from wildhand.histories.money import CHIPS, LOCAL_AMOUNT, PLAY_MONEY, currency_in, local_amount
from wildhand.histories.text.parser import USUAL_DEEDS, TextHand, time_in
from wildhand.messages.message import Message

_HEADER = re.compile(r"HandId: #([\w-]+) - (.*)")
_TOURNAMENT = re.compile(r"\(([0-9]+)\)#[0-9]+'")
_LAST_STAKES = re.compile(rf"{LOCAL_AMOUNT}/{LOCAL_AMOUNT}\)")


class WinamaxHand(TextHand):
    START = re.compile(r"\n[ \t]*+Winamax Poker - (?=.{0,200}HandId)")
    SEAT = re.compile(rf"\n[ \t]*Seat ([0-9]{{1,2}}): (.{{1,100}}) \({LOCAL_AMOUNT}[,)]")
    DEEDS: ClassVar[Mapping[str, str]] = {
        r"raises -\S+ to <amount>": "raise_by",  # In stud, a short all-in has what it adds in the total's place.
        r"(?:raises|completes) (?:\S+ )?to <amount>": "raise_to",
        "collected <amount> from": "collect",
        "posts small blind <amount> out of position": "post_dead",
        **USUAL_DEEDS,
        "straddles? <amount>": "post",
    }
    NEWS: ClassVar[Mapping[str, str]] = {
        r"\*\*\* (FLOP|TURN|RIVER|[4-7]th STREET|FOURTH|FIFTH|SIXTH|SEVENTH|\w+ DRAW) \*\*\*": "start_street",
        r"Dealt to (.*\])$": "deal_to",
        "Total pot (.*)": "sum_up",
        "Board[ 0-9]{0,3}: <cards>": "give_board",
        "(?:Escape to Pot|Hold-?up[a-z ]{0,9}): total <amount>": "add_to_pot",
        "Hand cancell?ed": "cancel",
    }

    def heading_of(self, head: str) -> Heading:
        header = _HEADER.search(head)
        if not header:
            raise BadHand(Message("hand_without_first_line"))
        time, start = time_in(header[2])
        game, rest = game_in(header[2][:start])
        stakes = _LAST_STAKES.search(rest)
        big_blind = local_amount(stakes[1 if "fixed" in rest else 2]) if stakes and game.hole_size != 7 else None
        if re.match("Winamax Poker - (?:Tournament|Sit)", head) or " buyIn: " in head:
            tournament = _TOURNAMENT.search(head)
            return Heading("Winamax", header[1], time, game, CHIPS, big_blind, tournament and tournament[1])
        unit = PLAY_MONEY if "(play money)" in head else currency_in(rest) or "EUR"
        return Heading("Winamax", header[1], time, game, unit, big_blind)

    def final_rake(self) -> Decimal:
        if self.rake is None:
            raise BadHand(Message("hand_without_summary"))
        return self.rake
