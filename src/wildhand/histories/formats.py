"""Tells a history's format by the start of its text."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from wildhand.histories import ipoker, ohh, phh
from wildhand.histories.cutting import Reading, hands_starting_with
from wildhand.histories.text import poker_now
from wildhand.histories.text.ignition import IgnitionHand
from wildhand.histories.text.pacific import PacificHand
from wildhand.histories.text.party import PartyHand
from wildhand.histories.text.stars import StarsHand
from wildhand.histories.text.winamax import WinamaxHand
from wildhand.messages.message import Message


class Format(NamedTuple):
    sign: re.Pattern[str]  # which the start of a file has
    hands_of: Callable[[Iterator[str]], Iterator[tuple[int, Reading]]]  # From blocks of text, each hand and its line.


_FORMATS = (
    Format(poker_now.SIGN, poker_now.hands_of),
    Format(ipoker.SIGN, ipoker.hands_of),
    Format(ohh.SIGN, partial(hands_starting_with, ohh.START, ohh.read_hand)),
    Format(phh.SIGN, partial(hands_starting_with, phh.START, phh.read_hand)),
    *(
        Format(site.START, partial(hands_starting_with, site.START, site.read))
        for site in (IgnitionHand, WinamaxHand, PartyHand, PacificHand, StarsHand)
    ),
)

# What a line starts with, in the histories of the sites that we do not read.
_OTHER_SITES = {
    "Full Tilt Poker": "Full ?Tilt ?Poker Game #",
    "Absolute Poker": "Stage #[0-9]+",
    "Betfair": r"\*+ Betfair Poker Hand History",
    "BetOnline": r"(?:BetOnline|SportsBetting\.ag|Gear|Tiger ?Gaming|PayNoRake|ActionPoker\.com)(?: Poker)? Game #",
    "Boss Media": "<HISTORY ID=",
    "Cake Poker": "Hand#[0-9A-Z]+ - ",
    "Entraction": "Game # [0-9]+ - ",
    "Everest Poker": "<SESSION time=",
    "Everleaf": r"Everleaf Gaming Game #|\*+ Hand history for game #",
    "the Merge network": "<description type=|<game id=",
    "Microgaming": r"<Game hhversion=|\*\*Hand ID#",
    "Ongame": r"\*+ History for hand ",
    "PKR": "Starting Hand #[0-9]+",
    "Poker Mavens": "Hand #[0-9]+-[0-9]+ - ",
    "Unibet": "Unibet Hand #|Game #[0-9]+: Table ",
    "iPoker, as a tracker's text": "GAME #[0-9]+(?: Version|: )",
    "the Winning Poker Network": "Game Hand #|Hand #[0-9]+ - |Game started at:",
}
_NOT_IN_ENGLISH = "(?:Platz|Lugar|Asiento|Siège|Place|Posto|Место) [0-9]+ ?:"
_SUMMARY = r"(?:PokerStars )?Tournament #[0-9]+,|Winamax Poker - Tournament summary|\*+ .{0,30}Tournament Summary"
_OTHERS = {
    **{pattern: Message("history_of_a_site", site=site) for site, pattern in _OTHER_SITES.items()},
    _NOT_IN_ENGLISH: Message("history_not_in_english"),
}
_LINE_START = r"\n[ \t]*+(?:<\?xml[^>\n]{0,80}>)?+"
_OTHER = re.compile(f"{_LINE_START}(?:{'|'.join(f'({pattern})' for pattern in _OTHERS)})")
_FIRST_LINES = 2000  # characters


def format_of(start: str) -> Format | Message | None:
    """Or, for a file that we do not read, what it is. That is None if it is no history at all."""
    first_lines = "\n" + start[:_FIRST_LINES]
    if other := _OTHER.search(first_lines):
        return [*_OTHERS.values()][(other.lastindex or 1) - 1]
    for text in first_lines, "\n" + start:
        for each in _FORMATS:
            if each.sign.search(text):
                return each
    return Message("tournament_summary") if re.search(f"{_LINE_START}(?:{_SUMMARY})", first_lines) else None
