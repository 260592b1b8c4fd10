"""Lines of a hand history, as poker rooms write them."""

import re
from typing import NamedTuple

from wildhand.cards.text import spells_cards

_LINE = re.compile(r"[\W_]*(?:dealing\s+)?(?:(?P<hole>dealt\s+to)|flop|turn|river|board)\b", re.IGNORECASE)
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
