"""The first line of a hand in PokerStars' text, and how that text writes an amount."""

import re
from datetime import datetime
from decimal import Decimal
from functools import lru_cache

from wildhand.histories.bookkeeper import BadHand, Heading
from wildhand.messages.message import Message
from wildhand.rules.game import Game
from wildhand.support.options import shown

HEADER = r"[ \t]*+(\w++) (?:Zoom |Home Game |Home )?(?:Hand|Game) #([\w-]++):"
AMOUNT = r"[$€£₹¥]?[0-9][0-9,]*+(?:\.[0-9]++)?"

_HEADER = re.compile(HEADER, re.IGNORECASE)
_TIME = re.compile(r"([0-9]{4})[/-]([0-9]{1,2})[/-]([0-9]{1,2})[ -]+([0-9]{1,2}):([0-9]{2}):([0-9]{2})")
_EXACT_AMOUNT = re.compile(r"[$€£₹¥]?([0-9]{1,15}|[0-9]{1,3}(?:,[0-9]{3}){1,4})(\.[0-9]{1,8})?")
_STAKES = re.compile(rf"[(, ]({AMOUNT})/({AMOUNT})")
_CURRENCY = re.compile(r"[0-9-] +(USD|EUR|GBP|CAD|AUD|INR|CNY|BRL|USDT)\)")
_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY"}
_SITES = {"poker": "GGPoker", "pokerstars": "PokerStars"}

# A longer name stands before any that it contains. None is a game that we lack.
_GAMES = {
    "Courchevel Hi/Lo": Game("courchevel-hi-lo"),
    "Courchevel": Game("courchevel"),
    "5 Card Omaha Hi/Lo": Game("omaha5-hi-lo"),
    "6 Card Omaha Hi/Lo": Game("omaha6-hi-lo"),
    "5 Card Omaha|PLO-?5|Omaha5": Game("omaha5"),
    "6 Card Omaha|PLO-?6|Omaha6": Game("omaha6"),
    "Omaha Hi/Lo|Omaha H/L": Game("omaha-hi-lo"),
    "Omaha|PLO": Game("omaha"),
    r"6\+ Hold'?em|Short ?Deck(?: Hold'?em)?": Game(deck="short"),
    "Hold'?em|NLH": Game(),
    "7 Card Stud Hi/Lo": Game("stud-hi-lo"),
    "7 Card Stud": Game("stud"),
    "Razz": Game("razz"),
    "Draw 2-7": Game("2-7"),
    "Draw A-5": Game("a-5"),
    "Badugi": Game("badugi"),
    "5 Card Draw": Game("draw"),
    "Fusion|Irish|Pineapple": None,
}
_GAME = re.compile(rf"\b(?:{'|'.join(f'({names})' for names in _GAMES)})\b", re.IGNORECASE)


@lru_cache(4096)
def amount_of(text: str) -> Decimal:
    match = _EXACT_AMOUNT.fullmatch(text)
    if not match:
        raise BadHand(Message("no_amount_in_history", given=shown(text)))
    return Decimal(match[1].replace(",", "") + (match[2] or ""))


def read_heading(line: str) -> Heading | None:
    """None if the line starts no hand. The big blind is as the stakes give it."""
    header = _HEADER.match(line)
    if not header:
        return None
    when = _TIME.search(line, header.end())
    try:
        time = when and datetime(*map(int, when.groups()))  # type: ignore[arg-type]
    except ValueError:
        time = None
    site = _SITES.get(header[1].lower(), header[1])
    return Heading(site, header[2], time, *_table_of(line[header.end() : when and when.start()][:1000]))


@lru_cache(256)
def _table_of(words: str) -> tuple[Game, str, Decimal | None]:
    """A tournament's own name may speak of another game, and so may a mixed table's. The true one comes last."""
    *_, named = None, *_GAME.finditer(words)
    game = named and [*_GAMES.values()][(named.lastindex or 1) - 1]
    if not named or not game:
        raise BadHand(Message("game_that_we_lack", given=shown(words.strip(" -"))))
    rest = words[named.end() :]
    code = _CURRENCY.search(rest)
    unit = code[1] if code else next((_SIGNS[sign] for sign in rest if sign in _SIGNS), "chips")
    stakes = _STAKES.search(rest)
    has_fixed_bets = rest.lstrip().removeprefix("Lowball ").startswith(("Limit", "Fixed"))
    big_blind = amount_of(stakes[1 if has_fixed_bets else 2]) if stakes and game.hole_size != 7 else None
    return game, "chips" if "Tournament" in words else unit, big_blind
