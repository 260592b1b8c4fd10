"""Reads a hold'em range: its words, and the weights that solvers put around them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from wildhand.errors import CardError, RangeCardError, RangeError, message_of
from wildhand.messages.message import Message
from wildhand.ranges.hand_lists import HandList, from_weights
from wildhand.ranges.reading import FULL_WIDTH, NUMBER, Reading, Unreadable
from wildhand.ranges.tokens import Selection, hands_in, select
from wildhand.ranges.weights import Weights, read_weight
from wildhand.rules.game import Game
from wildhand.support.options import shown

_PLAIN_SIGNS = FULL_WIDTH | str.maketrans("【】。", "[].")  # as a Chinese keyboard types them

# Possessive throughout, so that no text takes more than linear time.
_SEPARATOR = r"\s,;，；、\ufeff"
_PART = rf"[^{_SEPARATOR}:@()\[\]!-]++"
_ENDS = rf"(?=[{_SEPARATOR})\[]|\Z)"
# "75: AQs" and "75: 22" weigh what follows, where "75: 0.5" and "75:50%" are the weights of seven-five.
_HEADING = rf"{NUMBER}(?=\s*+:(?!{NUMBER}%?+{_ENDS}|\s*+(?:(?=[-01]|[0-9]*+\.){NUMBER}|{NUMBER}%){_ENDS}))"
_PIECE = rf"""(?x)
    [{_SEPARATOR}]*+(?P<piece>
        \[(?P<open>{NUMBER})%?+\]
      | \[/(?P<close>{NUMBER})%?+\]
      | (?P<factor>{NUMBER}%?+)\(
      | (?P<end>\))
      | (?P<heading>{_HEADING})\s*+:
      | (?i:weights)\s*+:
      | (?P<word>{_PART}(?:\s*+[-!]\s*+{_PART})*+)
        (?:\s*+(?::\s*+(?P<weight>{NUMBER}%?+)|@\s*+(?P<percent>{NUMBER}%?+)))?+
        {_ENDS}
      | (?P<other>[^{_SEPARATOR}]++)
      | \Z
    )"""


def read_holdem(text: str, game: Game, reading: Reading) -> HandList:
    # Of the entries that mean the same, however they are written, only one is expanded. That bounds the work.
    numbers: dict[Selection, int] = {}
    meanings: dict[str, int] = {}
    latest: dict[int, float] = {}
    text = text.translate(_PLAIN_SIGNS)
    written = Weights(text)
    for word, weight, match in _entries(text, written):
        if word not in meanings:
            with _blaming(match):
                meanings[word] = numbers.setdefault(select("".join(word.split()), game, reading), len(numbers))
        latest[meanings[word]] = written.of_both(latest.pop(meanings[word], None), weight)
    weights: dict[int, float] = {}
    selections = list(numbers)
    entries = list(latest.items())
    if written.greatest_counts:
        entries.sort(key=lambda entry: entry[1] or inf)
    for number, weight in entries:
        weights.update(dict.fromkeys(hands_in(selections[number]), weight))
    return from_weights(weights)


def _fault(match: re.Match[str], reason: Message) -> Message:
    return Message("unreadable_range", piece=shown(match["piece"]), position=match.start("piece") + 1, reason=reason)


@contextmanager
def _blaming(match: re.Match[str]) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise RangeError(_fault(match, message_of(error))) from None
    except CardError as error:
        raise RangeCardError(_fault(match, message_of(error))) from None


def _weight(match: re.Match[str], written: Weights) -> float:
    with _blaming(match):
        if match["percent"]:
            return written.after_at(match["percent"])
        if match["heading"]:
            return written.of_heading(match["heading"])
        return read_weight(match["open"] or match["weight"] or match["factor"], percent=bool(match["open"]))


def _entries(text: str, written: Weights) -> Iterator[tuple[str, float, re.Match[str]]]:
    group: re.Match[str] | None = None
    shared = headed = 1.0
    has_headings = False
    for number, match in enumerate(re.finditer(_PIECE, text)):
        if word := match["word"]:
            own = match["weight"] or match["percent"]
            if own and group:
                raise RangeError(_fault(match, Message("weight_in_weighted_group")))
            yield word, _weight(match, written) if own else shared if group else headed, match
        elif match["open"] or match["factor"]:
            if group:
                raise RangeError(_fault(match, Message("nested_groups")))
            group, shared = match, _weight(match, written)
        elif match["close"] or match["end"]:
            if not group or not _closes(match, group):
                raise RangeError(_fault(match, Message("group_not_open")))
            group = None
        elif match["heading"] and (has_headings or number == 0):
            has_headings, headed = True, _weight(match, written)
        elif match["other"] or match["heading"]:
            raise RangeError(_fault(match, Message("weight_notation")))
    if group:
        raise RangeError(_fault(group, Message("group_not_closed")))


def _closes(match: re.Match[str], group: re.Match[str]) -> bool:
    if match["end"]:
        return bool(group["factor"])
    return bool(group["open"]) and float(group["open"]) == float(match["close"])
