"""Tells a history's format by the start of its text."""

import re
from collections.abc import Callable
from typing import NamedTuple

from wildhand.histories import ohh, phh, stars
from wildhand.histories.hand import PlayedHand


class Format(NamedTuple):
    sign: re.Pattern[str]  # which the start of a file has
    start: re.Pattern[str]  # of each hand
    read_hand: Callable[[str], PlayedHand | None]


_FORMATS = (
    Format(ohh.START, ohh.START, ohh.read_hand),
    Format(phh.SIGN, phh.START, phh.read_hand),
    Format(stars.START, stars.START, stars.read_hand),
)

# What a line of each starts with.
_OTHERS = {
    "a history of Full Tilt Poker": "Full Tilt Poker Game #",
    "a history of 888poker": r"\*+ (?:888poker|Cassava) Hand History|#Game No :",
    "a history of partypoker": r"\*+ Hand History [Ff]or Game",
    "a history of Winamax": "Winamax Poker -",
    "a history of iPoker": "<session |GAME #[0-9]+ Version",
    "a history of Ignition or Bovada": "(?:Ignition|Bovada|Bodog(?:.eu)?) Hand #",
    "a history of the Winning Poker Network": "Game Hand #|Hand #[0-9]+ - |Game started at:",
    "a log of Poker Now": "entry,at,order",
    "a history in another language than English": "(?:Platz|Lugar|Asiento|Siège|Place|Posto|Место) [0-9]+ ?:",
}
_SUMMARY = r"(?m)^[ \t]*(?:PokerStars )?Tournament #[0-9]+,"


def format_of(start: str) -> Format | str:
    """Or, for a file that we do not read, what it is. That is empty if it is no history at all."""
    for name, sign in _OTHERS.items():
        if re.search(rf"\n[ \t]*(?:{sign})", "\n" + start[:2000]):
            return name
    for each in _FORMATS:
        if each.sign.search("\n" + start):
            return each
    return "a tournament summary" if re.search(_SUMMARY, start) else ""
