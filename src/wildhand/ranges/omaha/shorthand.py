"""Omaha text that players mean in one way, and that ProPokerTools' syntax would read in another."""

import re

from wildhand.cards.names import RANK_LETTERS
from wildhand.messages.message import Message
from wildhand.ranges.omaha.patterns import Pattern, card_count, read_pattern
from wildhand.ranges.reading import Unreadable

_SUITS = "cdhsxyzw"


def read_filled(text: str, size: int) -> Pattern:
    """As in AAxx, closing x's are any cards if they fill up the hand and there is no other suit variable."""
    start = text.rstrip("xX")
    if start and start != text and not re.search("[xyzwXYZ]", start):
        pattern = read_pattern(start) + ("*",) * (len(text) - len(start))
        if card_count(pattern) == size:
            return pattern
    return read_pattern(text)


def refuse_closing_suits(text: str) -> None:
    """In AKs, AKss, AKhh and AAds, players mean the suits for all the ranks. The syntax gives the first to the last."""
    match = re.fullmatch(rf"([^{_SUITS}{_SUITS[:-1].upper()}]++)((?i:ds|s++|c{{2,}}+|d{{2,}}+|h{{2,}}+))", text)
    if not match:
        return
    cards, suits = read_pattern(match[1]), match[2].lower()
    if suits == "ds" or (suits == "ss" and len(cards) > 1):
        meant = f"{match[1]}${suits}"
    elif len(cards) < 2 or not set(cards) <= set(RANK_LETTERS):
        return
    elif len(set(cards)) < len(cards):
        if suits != "s":
            return
        meant = f"{match[1]}$ss"
    else:
        meant = "".join(rank + ("x" if suits == "s" else suits[0]) for rank in cards)
    as_written = "".join([suits[1:], cards[-1], suits[0], *cards[:-1]]) if len(cards) > 1 else f"s{cards[0]}d"
    raise Unreadable(Message("suits_ambiguous", together=meant, last=as_written))


def refuse_bracketed_ranks(ranks: str) -> None:
    """MonkerSolver writes (2345) for cards of one suit. A lone rank, or a pair, can only be a group."""
    cards = read_pattern(ranks)
    if len(set(cards)) == len(cards) > 1:
        raise Unreadable(Message("brackets_ambiguous", suited="".join(rank + "x" for rank in cards), plain=ranks))
