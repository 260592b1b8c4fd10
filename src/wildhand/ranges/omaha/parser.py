"""Reads an Omaha range, in ProPokerTools' syntax.

entries = entry {"," entry}
entry   = chain [weight]
chain   = [term] {":" term | "!" term | macro}
term    = "(" chain {"," chain} ")" | macro | share ["-" share] | hand | pattern ["+" | "-" [pattern]] ["ds" | "ss"]
"""

import re
from itertools import groupby

from wildhand.cards.names import with_stars
from wildhand.cards.reader import count_cards, named_cards
from wildhand.errors import CardError, RangeCardError, RangeError, message_of
from wildhand.messages.message import Message
from wildhand.ranges.hand_classes import hand_mask
from wildhand.ranges.hand_lists import EXCEPT, LATER, HandBits, HandList, from_bits, from_weights
from wildhand.ranges.omaha.patterns import PLACE, Matcher, Pattern, card_count, read_pattern, stepped
from wildhand.ranges.reading import FULL_WIDTH, NUMBER, SHARE, Reading, Unreadable
from wildhand.rules.game import Game, check_in_deck
from wildhand.support.options import shown

MOST_DEPTH = 20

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
_LAST_SHARE = re.compile(rf"\s*+{SHARE}{_END}")
_LOOSE_SUIT = re.compile(r"(?i)(?:[]*]|\$.)[cdhsxyz]")
_WEIGHT = re.compile(rf"@\s*+({NUMBER}%?+)|:\s*+((?=[-01]|[0-9]*+\.)(?!10(?![0-9.])){NUMBER}){_END}")
_HAND = re.compile(r"[^-+,:!()@$\[\]*w]{4,120}+(?![^,:!()@$])")
_PATTERN = re.compile(rf"(?:(?:[2-9TJQKA]|10)[cdhs]\s++(?=(?:[2-9TJQKA]|10)[cdhs]|[*W])|[*W]\s++|{PLACE}){{1,20}}+")
_BRACKETED_RANKS = re.compile(r"\(((?:10|[2-9TJQKA]){1,6}+)\)", re.IGNORECASE)
_FILLED_WITH_X = re.compile("((?:10|[2-9TJQKA])++)(x++)", re.IGNORECASE)


def read_omaha(text: str, game: Game, reading: Reading) -> HandList:
    """A later entry replaces an earlier one, and a weight of 0 removes it."""
    parser = _Parser(text, Matcher(game, reading))
    bracketed = _BRACKETED_RANKS.search(parser.text)
    try:
        hands = parser.entries()
    except (Unreadable, CardError) as error:
        piece = re.split("[,;]", text[parser.start : parser.start + 80])[0].strip()
        position, reason = parser.start + 1, message_of(error)
        if bracketed and reason.kind == "separator_missing":
            reason = Message("separator_or_monker")
        if piece:
            fault = Message("unreadable_range", piece=shown(piece), position=position, reason=reason)
        else:
            fault = Message("range_ends_early", position=position, reason=reason)
        raise (RangeCardError if isinstance(error, CardError) else RangeError)(fault) from None
    if bracketed:
        suited = "".join(rank + "x" for rank in read_pattern(bracketed[1]))
        reading.warn(
            f"{bracketed[0]} is {bracketed[1]} in any suits here; in MonkerSolver its cards share a suit, and for that"
            f' write {suited}, or pass syntax="monker" to Range'
        )
    return hands


class _Parser:
    def __init__(self, text: str, matcher: Matcher) -> None:
        self.text, self.matcher, self.reading = with_stars(text).translate(_PLAIN_SIGNS), matcher, matcher.reading
        self.at = self.start = 0  # of what is next, and of what is being read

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
        hands = from_weights({})
        for weight, run in groupby(
            iter(self.entry, None), lambda entry: None if isinstance(entry[0], int) else entry[1]
        ):
            if weight is None:
                listed = {hand: own for hand, own in run if isinstance(hand, int)}
                hands = hands.merged(from_weights(dict.fromkeys(listed, 1)), EXCEPT).merged(from_weights(listed), LATER)
                self.reading.spend(10 * len(hands))
                continue
            found = self.matcher.empty()
            for matched, _ in run:
                found.unite(self.as_set(matched))
            count = len(found)
            self.reading.spend(10 * (count + len(hands)), count)
            added = from_bits(found, weight or 1)
            hands = hands.merged(added, LATER if weight else EXCEPT) if len(hands) or not weight else added
        return hands

    def entry(self) -> tuple[HandBits | int, float] | None:
        while self.take(","):
            pass
        if not self.peek():
            return None
        hands, weight = self.chain(0), 1.0
        if match := self.read(_WEIGHT):
            weight = self.reading.weight_after_at(match[1]) if match[1] else self.reading.weight(match[2])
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
                if not depth and (share := _LAST_SHARE.match(self.text, self.at)):
                    self.reading.warn(
                        f":{share[1]}% keeps the best {share[1]}% here; for a weight write @{share[1]}%,"
                        f" and for this :({share[1]}%)"
                    )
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
            for share in shares:
                hands.subtract(self.matcher.best_share(share))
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
        if text[-2:].lower() in ("ds", "ss") and card_count(self.places(text[:-2], False)) == self.matcher.size:
            text, suffix = text[:-2], text[-2:].lower()
        if _LOOSE_SUIT.search(text):
            self.reading.warn(
                f"in {text[:60]}, a suit after a set or * is a card of its own; write [As-Js] for one card,"
                " and s[A-J] for two"
            )
        return self.places(text, True), suffix

    def places(self, text: str, warn: bool) -> Pattern:
        filled = _FILLED_WITH_X.fullmatch(text)
        if not filled or len(read_pattern(filled[1])) + len(filled[2]) != self.matcher.size:
            return read_pattern(text)
        if warn:
            plain, suited = filled[1] + "*" * len(filled[2]), filled[1] + "y" * len(filled[2])
            self.reading.warn(f"{text} is {plain} here; in ProPokerTools x is a suit, and for that write {suited}")
        return (*read_pattern(filled[1]), *"*" * len(filled[2]))
