"""Tells a history's format by the start of its text."""

import re
from collections.abc import Callable
from typing import NamedTuple

from wildhand.histories import ohh, phh, stars
from wildhand.histories.hand import PlayedHand
from wildhand.messages.message import Message


class Format(NamedTuple):
    sign: re.Pattern[str]  # which the start of a file has
    start: re.Pattern[str]  # of each hand
    read_hand: Callable[[str], PlayedHand | None]


_FORMATS = (
    Format(ohh.START, ohh.START, ohh.read_hand),
    Format(phh.SIGN, phh.START, phh.read_hand),
    Format(stars.START, stars.START, stars.read_hand),
)

# What a line starts with, and what the file then is.
_OTHERS = {
    "Full Tilt Poker Game #": Message("history_of_a_site", site="Full Tilt Poker"),
    r"\*+ (?:888poker|Cassava) Hand History|#Game No :": Message("history_of_a_site", site="888poker"),
    r"\*+ Hand History [Ff]or Game": Message("history_of_a_site", site="partypoker"),
    "Winamax Poker -": Message("history_of_a_site", site="Winamax"),
    "<session |GAME #[0-9]+ Version": Message("history_of_a_site", site="iPoker"),
    "(?:Ignition|Bovada|Bodog(?:.eu)?) Hand #": Message("history_of_a_site", site="Ignition or Bovada"),
    "Game Hand #|Hand #[0-9]+ - |Game started at:": Message("history_of_a_site", site="the Winning Poker Network"),
    "entry,at,order": Message("log_of_poker_now"),
    "(?:Platz|Lugar|Asiento|Siège|Place|Posto|Место) [0-9]+ ?:": Message("history_not_in_english"),
}
_SUMMARY = r"(?m)^[ \t]*(?:PokerStars )?Tournament #[0-9]+,"


def format_of(start: str) -> Format | Message | None:
    """Or, for a file that we do not read, what it is. That is None if it is no history at all."""
    for sign, name in _OTHERS.items():
        if re.search(rf"\n[ \t]*(?:{sign})", "\n" + start[:2000]):
            return name
    for each in _FORMATS:
        if each.sign.search("\n" + start):
            return each
    return Message("tournament_summary") if re.search(_SUMMARY, start) else None
