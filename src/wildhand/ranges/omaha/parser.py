"""Reads an Omaha range, in ProPokerTools' syntax.

entries = entry {"," entry}
entry   = chain [weight]
chain   = [term] {":" term | "!" term | macro}
term    = "(" chain {"," chain} ")" | macro | share ["-" share] | hand | pattern ["+" | "-" [pattern]] ["ds" | "ss"]
"""

import re
from collections.abc import Iterable
from itertools import groupby

from wildhand.cards.names import with_stars
from wildhand.cards.reader import count_cards, named_cards
from wildhand.errors import CardError, RangeCardError, RangeError, message_of
from wildhand.messages.message import Message
from wildhand.ranges.hand_classes import hand_mask
from wildhand.ranges.hand_lists import EXCEPT, GREATER, LATER, HandBits, HandList, from_bits, from_weights
from wildhand.ranges.omaha.patterns import PLACE, Matcher, Pattern, card_count, stepped
from wildhand.ranges.omaha.shorthand import read_filled, refuse_bracketed_ranks, refuse_closing_suits
from wildhand.ranges.reading import FULL_WIDTH, NUMBER, SHARE, Reading, Unreadable
from wildhand.ranges.weights import Weights, read_weight
from wildhand.rules.game import Game, check_in_deck
from wildhand.support.options import shown

MOST_DEPTH = 20

_Entry = tuple[HandBits | int, float]  # its hands, and their weight

_MACROS = {
    "$ds": "xxyy",
    "$ss": "xxyz",
    "$np": "!RR",
    "$op": "RRON",
    "$tp": "RROO",
    "$nt": "!RRR",
    "$0g": "AKQJ-",
    "$1g": "AKQT-,AKJT-,AQJT-",
    "$2g": "AKQ9-,AKT9-,AJT9-",
}
_PLAIN_SIGNS = FULL_WIDTH | str.maketrans("♣♦♥♠;；、\ufeff", "cdhs,,, ")
_SPACE = re.compile(r"\s*+")
_END = r"(?=\s*+(?:[,)]|\Z))"
_MACRO = re.compile("|".join(map(re.escape, _MACROS)))
_SHARES = re.compile(rf"{SHARE}(?:\s*+-\s*+{SHARE})?")
_WEIGHT = re.compile(rf"@\s*+({NUMBER}%?+)|:\s*+((?=[-01]|[0-9]*+\.)(?!10(?![0-9.])){NUMBER}){_END}")
_HAND = re.compile(r"[^-+,:!()@$\[\]*w]{4,120}+(?![^,:!()@$])")
_PATTERN = re.compile(rf"(?:(?:[2-9TJQKA]|10)[cdhs]\s++(?=(?:[2-9TJQKA]|10)[cdhs]|[*W])|[*W]\s++|{PLACE}){{1,20}}+")
_BRACKETED_RANKS = re.compile(r"\(\s*+((?:10|[2-9TJQKA]){1,6}+)\s*+\)", re.IGNORECASE)


def read_omaha(text: str, game: Game, reading: Reading) -> HandList:
    parser = _Parser(text, Matcher(game, reading))
    try:
        return parser.entries()
    except (Unreadable, CardError) as error:
        piece = re.split("[,;]", text[parser.start : parser.start + 80])[0].strip()
        position, reason = parser.start + 1, message_of(error)
        if reason.kind == "separator_missing" and _BRACKETED_RANKS.search(parser.text):
            reason = Message("separator_or_monker")
        if piece:
            fault = Message("unreadable_range", piece=shown(piece), position=position, reason=reason)
        else:
            fault = Message("range_ends_early", position=position, reason=reason)
        raise (RangeCardError if isinstance(error, CardError) else RangeError)(fault) from None


class _Parser:
    def __init__(self, text: str, matcher: Matcher) -> None:
        self.text, self.matcher, self.reading = with_stars(text).translate(_PLAIN_SIGNS), matcher, matcher.reading
        self.at = self.start = 0  # of what is next, and of what is being read
        self.weights = Weights(self.text)

    def peek(self) -> str:
        self.at = _SPACE.match(self.text, self.at).end()  # type: ignore[union-attr]
        return self.text[self.at : self.at + 1]

    def take(self, sign: str) -> bool:
        found = self.peek() == sign
        self.at += found
        return found

    def read(self, piece: re.Pattern[str]) -> re.Match[str] | None:
        self.peek()
        if match := piece.match(self.text, self.at):
            self.at = match.end()
        return match

    def entries(self) -> HandList:
        """Entries in a row are gathered if they are whole hands, or if they have one weight."""
        hands = removed = from_weights({})
        for weight, run in groupby(
            iter(self.entry, None), lambda entry: None if isinstance(entry[0], int) else entry[1]
        ):
            added, dropped = self.hands_of_run(run, weight)
            self.reading.spend(10 * (len(hands) + len(removed) + len(added) + len(dropped)))
            if self.weights.greatest_counts:
                removed = removed.merged(dropped, LATER)
            elif dropped:
                hands = hands.merged(dropped, EXCEPT)
            hands = hands.merged(added, GREATER if self.weights.greatest_counts else LATER) if hands else added
        return hands.merged(removed, EXCEPT) if removed else hands

    def hands_of_run(self, run: Iterable[_Entry], weight: float | None) -> tuple[HandList, HandList]:
        """Those with a weight, and those that a weight of 0 removes. Whole hands come with a `weight` of None."""
        if weight is None:
            listed: dict[int, float] = {}
            for hand, own in run:
                assert isinstance(hand, int)
                listed[hand] = self.weights.of_both(listed.get(hand), own)
            return from_weights(listed), from_weights({hand: 1 for hand, own in listed.items() if not own})
        found = self.matcher.empty()
        for matched, _ in run:
            found.unite(self.as_set(matched))
        self.reading.spend(0, len(found))
        hands, none = from_bits(found, weight or 1), from_weights({})
        return (hands, none) if weight else (none, hands)

    def entry(self) -> _Entry | None:
        while self.take(","):
            pass
        if not self.peek():
            return None
        hands, weight = self.chain(0), 1.0
        if match := self.read(_WEIGHT):
            weight = self.weights.after_at(match[1]) if match[1] else read_weight(match[2])
        self.expect(",", "")
        return hands, weight

    def expect(self, *signs: str) -> None:
        if (sign := self.peek()) in signs:
            return
        if not sign:
            raise Unreadable(Message("bracket_not_closed"))
        self.start = self.at
        if _WEIGHT.match(self.text, self.at):
            raise Unreadable(Message("weight_misplaced"))
        raise Unreadable(Message("bracket_not_open") if sign == ")" else Message("separator_missing"))

    def chain(self, depth: int) -> HandBits | int:
        hands = self.matcher.matching([("*",)]) if self.peek() == "!" else self.term(depth)
        while True:
            if self.take("!"):
                hands = self.as_set(hands)
                hands.subtract(self.as_set(self.term(depth)))
            elif _MACRO.match(self.text, self.at) or (not _WEIGHT.match(self.text, self.at) and self.take(":")):
                hands = self.as_set(hands)
                hands.intersect(self.as_set(self.term(depth)))
            else:
                return hands

    def as_set(self, hands: HandBits | int) -> HandBits:
        if not isinstance(hands, int):
            return hands
        found = self.matcher.empty()
        found.add(hands)
        return found

    def any_of(self, depth: int) -> HandBits:
        if depth > MOST_DEPTH:
            raise Unreadable(Message("brackets_too_deep", most=MOST_DEPTH))
        hands = self.as_set(self.chain(depth))
        while self.take(","):
            hands.unite(self.as_set(self.chain(depth)))
        return hands

    def term(self, depth: int) -> HandBits | int:
        """A whole hand is its mask of ids."""
        self.peek()
        self.start = opening = self.at
        if match := _BRACKETED_RANKS.match(self.text, self.at):
            refuse_bracketed_ranks(match[1])
        if self.take("("):
            hands = self.any_of(depth + 1)
            self.start = opening
            self.expect(")")
            self.at += 1
            return hands
        if match := self.read(_MACRO):
            return self.macro(match[0])
        if match := self.read(_SHARES):
            shares = sorted(filter(None, match.groups()), key=float)
            hands = self.matcher.best_share(shares.pop())
            for share in shares:  # A whole percent is the first that belongs, as the 16th does to 16%-50%.
                hands.subtract(self.matcher.best_share(str(max(0, int(share) - 1)) if share.isdigit() else share))
            return hands
        if (match := _HAND.match(self.text, self.at)) and self.is_whole_hand(match[0]):
            self.at = match.end()
            cards = named_cards(match[0], "")
            check_in_deck(cards, self.matcher.game)
            return hand_mask(*cards)
        if self.text[self.at : self.at + 6].lower() == "random":
            self.at += 6
            return self.matcher.matching([("*",)])
        return self.patterns()

    def is_whole_hand(self, text: str) -> bool:
        return count_cards(text) == self.matcher.size

    def macro(self, name: str) -> HandBits:
        return _Parser(_MACROS[name], self.matcher).any_of(0)

    def patterns(self) -> HandBits:
        pattern, suffix = self.pattern()
        steps = [pattern]
        if self.take("+"):
            steps = stepped(pattern, "+", None)
        elif self.take("-"):
            end = None
            if self.peek() and _PATTERN.match(self.text, self.at) and not self.suffix_after(pattern):
                end, end_suffix = self.pattern()
                suffix = suffix or end_suffix
            steps = stepped(pattern, "-", end)
        if not suffix and (suffix := self.suffix_after(pattern)):
            self.at += 2
        hands = self.matcher.matching(steps)
        if suffix:
            hands.intersect(self.macro("$" + suffix))
        return hands

    def suffix_after(self, pattern: Pattern) -> str:
        ahead = re.match(r"(?i)(ds|ss)(?!\w)", self.text[self.at : self.at + 3])
        return ahead[1].lower() if ahead and card_count(pattern) == self.matcher.size else ""

    def pattern(self) -> tuple[Pattern, str]:
        """With the ds or ss that follows it, if it has a whole hand's length without."""
        match = self.read(_PATTERN)
        if not match:
            raise Unreadable(Message("pattern_notation"))
        text, suffix = match[0].strip(), ""
        size = self.matcher.size
        if text[-2:].lower() in ("ds", "ss") and card_count(read_filled(text[:-2], size)) == size:
            text, suffix = text[:-2], text[-2:].lower()
        else:
            refuse_closing_suits(text)
        return read_filled(text, size), suffix
