"""The games of histories, by the names that sites give them."""

import re

from wildhand.histories.faults import BadHand
from wildhand.messages.message import Message
from wildhand.rules.game import Game
from wildhand.support.options import shown

_ALONE = r"(?![0-9/.,])"  # A digit of a game's name is no part of its stakes.
_HI_LO = rf"[ -]?(?:Hi[ /-]?Low?|H/?L|8{_ALONE})"
_OMAHA = "(?:Omaha|PLO)"
_STUD = "(?:7[ -]?(?:Card[ -]?)?Stud|Seven Card Stud|7CARD)"


def _omaha_of(digit: int, word: str) -> str:
    return rf"(?:(?:{digit}|{word})[ -]?(?:Cards?|C)[ -]?{_OMAHA}|{_OMAHA}[ -]?{digit}{_ALONE}(?:[ -]?Cards?|C)?)"


# A longer name stands before any that it contains. None is a game that we lack.
_GAMES = {
    "Fusion|Irish|Pineapple|Double Hold'?em|Drawmaha|Swap Hold'?em": None,
    f"Courchevel{_HI_LO}": Game("courchevel-hi-lo"),
    "Courchevel": Game("courchevel"),
    f"{_omaha_of(5, 'Five')}{_HI_LO}|Big[ -]?O": Game("omaha5-hi-lo"),
    f"{_omaha_of(6, 'Six')}{_HI_LO}": Game("omaha6-hi-lo"),
    _omaha_of(5, "Five"): Game("omaha5"),
    _omaha_of(6, "Six"): Game("omaha6"),
    f"{_OMAHA}(?:[ -]?4)?{_HI_LO}": Game("omaha-hi-lo"),
    f"{_OMAHA}4?": Game("omaha"),
    r"(?:6\+|Six Plus|Short ?Deck)(?: Texas)? Hold'?em|Short ?Deck|Hold'?em (?:Six Plus|Short ?Deck)": Game(
        deck="short"
    ),
    "Hold['’]?em|NLHE?": Game(),
    f"{_STUD}{_HI_LO}": Game("stud-hi-lo"),
    _STUD: Game("stud"),
    "Razz": Game("razz"),
    "Draw 2-7|2-7 (?:Triple|Single) Draw": Game("2-7"),
    "Draw A-5": Game("a-5"),
    "Badugi": Game("badugi"),
    "Badacey": Game("badacey"),
    "Badeucy": Game("badeucy"),
    "5[ -]Card Draw": Game("draw"),
}
_NAME = re.compile(rf"\b(?:{'|'.join(f'({names})' for names in _GAMES)})\b", re.IGNORECASE)
_LARGER = {
    (game, size): Game(game.replace("omaha", f"omaha{size}")) for game in ("omaha", "omaha-hi-lo") for size in (5, 6)
}


def game_in(words: str) -> tuple[Game, str]:
    """With the words after its name. A tournament's name may speak of another game, so the last one counts."""
    *_, named = None, *_NAME.finditer(words)
    game = named and [*_GAMES.values()][(named.lastindex or 1) - 1]
    if not named or not game:
        raise BadHand(Message("game_that_we_lack", given=shown(words.strip(" -"))))
    return game, words[named.end() :]


def with_holes_of(size: int, game: Game) -> Game:
    """Many sites call Omaha with five or six cards just Omaha."""
    return _LARGER.get((str(game.variant), size), game)
