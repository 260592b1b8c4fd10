"""Lines of a hand history, as poker rooms write them."""

import re
from typing import NamedTuple

from wildhand.cards.text import spells_cards
from wildhand.histories.text.stars import HEADER

_LINE = re.compile(r"[\W_]*(?:dealing\s+)?(?:(?P<hole>dealt\s+to)|flop|turn|river|board)\b", re.IGNORECASE)
_OTHER_STARTS = (
    r"Seat [0-9]+:|Table '|Uncalled bet|Total pot|Dealt to [^[]*$|Hand was run|No low hand|Betting is capped|Cash Drop"
    r"|[A-Z]+ Board \[|\*\*\* (?!(?:FLOP|TURN|RIVER) \*\*\* \[)"
)
_ACTIONS = "posts|folds|checks|calls|bets|raises|shows|mucks|doesn't|discards|stands|sits|brings|straddle|Pays|Receives"
_NEWS = (
    "said,|collected|cashed|joins|leaves|finished|wins|re-buys|will be|was removed|has timed|has returned|is|Chooses"
)
_OTHER_LINE = re.compile(rf"{HEADER}|{_OTHER_STARTS}|.*(?:: (?:{_ACTIONS})| (?:{_NEWS}))(?!\w)")
_GROUP = re.compile(r"\[([^][]*)\]")


class Pasted(NamedTuple):
    hole: bool  # otherwise it is the board, or the newest part of it
    cards: str


def read_pasted(line: str) -> Pasted | None:
    """Such as `Dealt to Hero [9s 4s]` or `*** TURN *** [Kc 4c 3h] [2d]`."""
    start, groups = _LINE.match(line), _GROUP.findall(line)
    if not start or not groups:
        return None
    if start["hole"]:  # a name may have brackets too
        groups = [group for group in groups if spells_cards(group)] or groups
    return Pasted(bool(start["hole"]), " ".join(groups))


def is_other_line(line: str) -> bool:
    """Whether it is a line of a history that changes nothing for the hero, such as a bet or chat."""
    return _OTHER_LINE.match(line.strip().lstrip("\ufeff")) is not None
