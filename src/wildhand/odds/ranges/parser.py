"""Reads range text: its words, and the weights that solvers put around them."""

import re
from collections.abc import Iterator

from wildhand.errors import CardError, RangeCardError, RangeError
from wildhand.odds.ranges.hand_classes import HANDS_OF
from wildhand.odds.ranges.tokens import Selection, Unreadable, select
from wildhand.options import shown
from wildhand.rules.game import Game

MOST_CHARACTERS = 1_000_000

# Possessive throughout, so that no text takes more than linear time.
_NUMBER = r"-?+(?:[0-9]++(?:\.[0-9]*+)?+|\.[0-9]++)(?:[eE][-+]?+[0-9]++)?+"
_SEPARATOR = r"\s,;，；、\ufeff"
_PART = rf"[^{_SEPARATOR}:@()\[\]-]++"
_PIECE = rf"""(?x)
    [{_SEPARATOR}]*+(?P<piece>
        \[(?P<open>{_NUMBER})\]
      | \[/(?P<close>{_NUMBER})\]
      | (?P<factor>{_NUMBER}%?+)\(
      | (?P<end>\))
      | (?P<word>{_PART}(?:\s*+-\s*+{_PART})?+)
        (?:\s*+(?::\s*+(?P<weight>{_NUMBER}%?+)|@\s*+(?P<percent>{_NUMBER})%?+))?+
        (?=[{_SEPARATOR})\[]|\Z)
      | (?P<other>[^{_SEPARATOR}]++)
      | \Z
    )"""


def read_weights(text: str, game: Game) -> dict[int, float]:
    """The weight of each hand, by mask of ids. A later entry replaces an earlier one, and a weight of 0 removes it."""
    if len(text) > MOST_CHARACTERS:
        raise RangeError(f"{len(text):,} characters of range text; the limit is {MOST_CHARACTERS:,}")
    # Of the entries that mean the same, however they are written, only the last is expanded. That bounds the work.
    numbers: dict[Selection, int] = {}
    meanings: dict[str, int] = {}
    latest: dict[int, float] = {}
    for word, weight, match in _entries(text):
        if word not in meanings:
            meanings[word] = numbers.setdefault(_select(word, game, match), len(numbers))
        latest.pop(meanings[word], None)
        latest[meanings[word]] = weight
    weights: dict[int, float] = {}
    selections = list(numbers)
    for number, weight in latest.items():
        for each in selections[number]:
            for hand in (each,) if isinstance(each, int) else HANDS_OF[each]:
                weights[hand] = weight
    if 0 in latest.values():
        weights = {hand: weight for hand, weight in weights.items() if weight}
    if not weights:
        raise RangeError(f"the range {shown(text)} is empty")
    return weights


def _fault(match: re.Match[str], reason: object) -> str:
    return f"cannot read {shown(match['piece'])} at character {match.start('piece') + 1} of the range: {reason}"


def _select(word: str, game: Game, match: re.Match[str]) -> Selection:
    try:
        return select("".join(word.split()), game)
    except Unreadable as error:
        raise RangeError(_fault(match, error)) from None
    except CardError as error:
        raise RangeCardError(_fault(match, error)) from None


def _weight(number: str, match: re.Match[str], percent: bool = False) -> float:
    weight = float(number.rstrip("%")) / (100 if percent or number.endswith("%") else 1)
    if not 0 <= weight <= 1:
        raise RangeError(_fault(match, "a weight lies between 0 and 1, or 0% and 100%"))
    return weight


def _entries(text: str) -> Iterator[tuple[str, float, re.Match[str]]]:
    group: re.Match[str] | None = None
    shared = 1.0
    for match in re.finditer(_PIECE, text):
        if word := match["word"]:
            own = match["weight"] or match["percent"]
            if own and group:
                raise RangeError(_fault(match, "it has a weight, and so has its group"))
            yield word, _weight(own, match, bool(match["percent"])) if own else shared, match
        elif number := match["open"] or match["factor"]:
            if group:
                raise RangeError(_fault(match, "weighted groups do not nest"))
            group, shared = match, _weight(number, match, bool(match["open"]))
        elif match["close"] or match["end"]:
            if not group or not _closes(match, group):
                raise RangeError(_fault(match, "it closes no group"))
            group, shared = None, 1.0
        elif match["other"]:
            raise RangeError(_fault(match, "weights are written like AKs:0.5, AKs@50, [50]AKs[/50] or 0.5(AKs)"))
    if group:
        raise RangeError(_fault(group, "the group is never closed"))


def _closes(match: re.Match[str], group: re.Match[str]) -> bool:
    if match["end"]:
        return bool(group["factor"])
    return bool(group["open"]) and float(group["open"]) == float(match["close"])
