"""`TextHand`: reads the lines of one hand, by the tables of its site.

A hand has a heading, a line for each seat, and then its play. A line of play is something that a player does, if it
starts with that player's name, and otherwise news of the table.
"""

import re
from collections.abc import Callable, Mapping
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import ClassVar, NoReturn

from wildhand.cards.card import Card
from wildhand.cards.reader import named_cards
from wildhand.histories.bookkeeper import Bookkeeper
from wildhand.histories.faults import BadHand
from wildhand.histories.hand import Heading, PlayedHand
from wildhand.histories.money import LOCAL_AMOUNT, ZERO, local_amount
from wildhand.histories.text.phrases import Phrases, follow_lines
from wildhand.messages.message import Message
from wildhand.rules.game import structure_of
from wildhand.support.options import shown

LONGEST_LINE = 2000
CARDS_OUT = {"flop": 3, "turn": 4, "river": 5}

_POSTS = "posts (?:an? |the )?"
_OF = r"(?: of)? ?[\[(]? ?<amount>"
# What players do in the same words on every site. An amount may stand in brackets.
USUAL_DEEDS = {
    r"folds\.?$": "fold",
    r"checks\b": "check",
    f"calls{_OF}": "call",
    f"bets{_OF}": "bet",
    f"{_POSTS}ante{_OF}": "post_ante",
    f"{_POSTS}small blind{_OF}": "post_small_blind",
    f"{_POSTS}(?:big|button) blind{_OF}": "post_big_blind",
    f"{_POSTS}straddle{_OF}": "post",
    f"(?:brings?[ -]ins?(?: for)?|{_POSTS}bring[ -]in){_OF}": "post",
    "(?:shows|showed) ?<cards>": "show",
    "mucks ?<cards>": "muck",
    "mucks": "muck",
    r"discards(?:[^[]{0,20}<cards>)?|stands pat": "discard",
    "folds <cards>": "fold_and_show",
    # These change nothing.
    r"(?:is (?!all)|was|has|will|did|does|doesn't|could|sits|leaves|joins|finished|said,|re-?buys|denies)": "ignore",
}

_BUTTON = re.compile(r"Seat #?([0-9]{1,3}) is the button")
_TIME = re.compile(r"([0-9]{4})[/-]([0-9]{1,2})[/-]([0-9]{1,2})[ -]+([0-9]{1,2}):([0-9]{2}):([0-9]{2})")
_FEE = re.compile(rf"\|[A-Za-z :(]{{1,40}}+{LOCAL_AMOUNT}")
_GROUP = re.compile(r"\[([^][]*)\]")
_UNSEEN = re.compile(r"\bXx?\b|\?\?", re.IGNORECASE)


def time_of(*parts: str) -> datetime | None:
    """From the year to the seconds."""
    try:
        return datetime(*map(int, parts))  # type: ignore[arg-type]
    except ValueError:
        return None


def time_in(text: str) -> tuple[datetime | None, int]:
    """The first that starts with the year, and where it stands."""
    when = _TIME.search(text)
    return (time_of(*when.groups()), when.start()) if when else (None, len(text))


class TextHand:
    """A subclass has a site's tables, and reads its heading."""

    START: ClassVar[re.Pattern[str]]  # of each hand, from the end of the line before it
    SEAT: ClassVar[re.Pattern[str]]  # with the seat's number, the player's name and the stack
    DEEDS: ClassVar[Mapping[str, str]]  # what stands after a player's name, in any letter case
    NEWS: ClassVar[Mapping[str, str]]
    AMOUNT: ClassVar[str] = LOCAL_AMOUNT
    SEPARATOR: ClassVar[str] = " "  # between a name and a deed
    NAME_ENDS: ClassVar[tuple[str, ...]] = ("",)  # what a name may have before that
    amount: Callable[[str], Decimal] = staticmethod(local_amount)

    pays_uncalled = True  # The winnings include a bet that nobody called. It matters only if no rake is stated.
    rake: Decimal | None = None  # if it is stated
    withheld = False  # The house may have kept a pot, for a player who cashed out.
    is_dealt = has_summary = False

    @classmethod
    def read(cls, text: str) -> PlayedHand | None:
        """None for text that is no hand, such as the greeting of an email."""
        if cls.START.match(text):
            return cls(text).played()
        if cls.SEAT.search(text) or "** summary" in text.lower():
            raise BadHand(Message("hand_without_first_line"))
        return None

    @classmethod
    @cache
    def phrases(cls) -> tuple[Phrases, Phrases]:
        """They are compiled when a site is first read."""
        return Phrases(cls.DEEDS, cls.AMOUNT, cls, re.IGNORECASE), Phrases(cls.NEWS, cls.AMOUNT, cls)

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_LINE and max(map(len, text.split("\n"))) > LONGEST_LINE:
            raise BadHand(Message("history_line_too_long", most=LONGEST_LINE))
        self.text = text
        self.dealt_whole: list[int] = []
        self.unknown_deeds: list[str] = []

    def heading_of(self, head: str) -> Heading:
        """From the lines before the seats."""
        raise NotImplementedError

    def played(self) -> PlayedHand:
        play = self.read_seats()
        try:
            self.read_play(play)
            if len(self.dealt_whole) == 1:
                self.books.hero = self.dealt_whole[0]
            elif self.dealt_whole and "Hero" in self.books.players:
                self.books.hero = self.books.players.index("Hero")
            hand = self.books.close(self.heading, self.final_rake(), None, self.withheld)
        except BadHand:
            if self.unknown_deeds:
                self.refuse_unknown(self.unknown_amounts() or self.unknown_deeds)
            raise
        if self.rake is None and self.unknown_amounts():  # With no rake to check by, such an amount could pass for one.
            self.refuse_unknown(self.unknown_amounts())
        return hand

    def unknown_amounts(self) -> list[str]:
        return [deed for deed in self.unknown_deeds if re.search("[0-9]", deed)]

    def refuse_unknown(self, deeds: list[str]) -> NoReturn:
        raise BadHand(Message("unreadable_action", given=shown(deeds[0]))) from None

    def final_rake(self) -> Decimal | None:
        """None if the results are to be worked out: one seat is left, and no rake can have been taken."""
        if self.rake is not None:
            return self.rake
        books, is_tournament = self.books, self.heading.tournament is not None
        is_unraked = is_tournament or not books.street
        if self.has_summary and is_unraked and not any(books.collected) and len(books.live_seats()) == 1:
            return None
        return books.rake_left_over(self.pays_uncalled, is_tournament)

    def read_seats(self) -> str:
        """Returns the text after them."""
        first = self.SEAT.search(self.text)
        head = self.text[: first.start() if first else LONGEST_LINE].strip()
        self.heading = self.heading_of(head[:LONGEST_LINE])
        if not first:
            raise BadHand(Message("hand_without_seats"))
        end = self.text.find("\n**", first.end())
        rows = self.SEAT.findall(self.text, first.start(), end if end > 0 else len(self.text))
        self.numbers, names, stacks = zip(*rows, strict=True)
        self.seat_players([*names], [*map(self.amount, stacks)])
        self.button_number = button[1] if (button := _BUTTON.search(head)) else None  # That seat may be empty.
        if self.button_number in self.numbers:
            self.books.button = self.numbers.index(self.button_number)
        return self.text[first.start() :].split("\n", len(rows) + 1)[-1]

    def seat_players(self, names: list[str], stacks: list[Decimal | None]) -> None:
        self.books = Bookkeeper(names, stacks)
        self.books.cards_out = structure_of(self.heading.game).streets[0][1]
        if len(set(names)) < len(names):
            raise BadHand(Message("players_of_one_name"))
        self.seats = {name + end: seat for end in self.NAME_ENDS for seat, name in enumerate(names)}

    def read_play(self, play: str) -> None:
        self.unknown_deeds += follow_lines(self, play, self.seats, self.SEPARATOR, *self.phrases())

    def cards(self, text: str | None) -> tuple[Card, ...]:
        """Less those that the file does not show."""
        if text and ("X" in text or "x" in text or "?" in text):
            text = _UNSEEN.sub("", text)
        return named_cards(text, "") if text else ()

    # What a player does.

    def ignore(self, *_: object) -> None:
        pass

    def fold(self, seat: int) -> None:
        self.books.fold(seat)

    def fold_and_show(self, seat: int, cards: str) -> None:
        self.books.fold(seat)
        self.show(seat, cards)

    def check(self, seat: int) -> None:
        self.books.check(seat)

    def call(self, seat: int, amount: str) -> None:
        self.books.call(seat, self.amount(amount))

    def bet(self, seat: int, amount: str) -> None:
        self.books.bet(seat, self.amount(amount), "bet")

    def raise_by(self, seat: int, amount: str) -> None:
        self.books.bet(seat, self.amount(amount), "raise")

    def raise_to(self, seat: int, total: str) -> None:
        self.books.bet(seat, self.books.to_add(seat, self.amount(total)), "raise")

    def go_all_in(self, seat: int, amount: str) -> None:
        self.books.put(seat, self.amount(amount))

    def post(self, seat: int, amount: str) -> None:
        self.books.bet(seat, self.amount(amount), "post")

    def post_up_to(self, seat: int, total: str) -> None:
        self.books.bet(seat, self.books.to_add(seat, self.amount(total)), "post")

    def post_ante(self, seat: int, amount: str) -> None:
        self.books.post_ante(seat, self.amount(amount))

    def post_dead(self, seat: int, amount: str) -> None:
        self.books.post_dead(seat, self.amount(amount))

    def post_small_blind(self, seat: int, amount: str) -> None:
        self.books.post_small_blind(seat, self.amount(amount))

    def post_big_blind(self, seat: int, amount: str) -> None:
        self.books.post_big_blind(seat, self.amount(amount))

    def post_both_blinds(self, seat: int, amount: str) -> None:
        self.books.post_both_blinds(seat, self.amount(amount), self.heading.big_blind)

    def show(self, seat: int, cards: str) -> None:
        self.books.show(seat, self.cards(cards))

    def muck(self, seat: int, cards: str | None = None) -> None:
        self.books.mucked[seat] = True
        self.books.show(seat, self.cards(cards))

    def discard(self, seat: int, cards: str | None) -> None:
        self.books.discard(seat, self.cards(cards))

    def collect(self, seat: int, amount: str) -> None:
        self.books.collected[seat] += self.amount(amount)

    def cash_out(self, seat: int, amount: str) -> None:
        self.books.cashed_out[seat] += self.amount(amount)
        self.withheld = True

    # News of the table.

    def start_deal(self) -> None:
        if self.is_dealt:
            raise BadHand(Message("hand_runs_into_another"))
        self.is_dealt = True

    def deal_to(self, rest: str) -> None:
        """The player's name and the cards. A name may have brackets of its own."""
        name = rest[: rest.rfind(" [")]
        name = name if name in self.seats else name[: name.rfind(" [")]
        if (seat := self.seats.get(name)) is None:
            return
        cards, structure = self.cards(" ".join(_GROUP.findall(rest, len(name)))), structure_of(self.heading.game)
        if self.books.holes[seat] is None and len(cards) >= structure.first_hole and not self.books.street:
            self.dealt_whole.append(seat)
        if len(cards) >= structure.hole:
            self.books.holes[seat] = cards
        else:
            self.books.deal(seat, cards)

    def start_street(self, name: str = "") -> None:
        self.books.start_street(CARDS_OUT.get(name.lower(), 0))

    def deal_street(self, name: str, cards: str) -> None:
        self.books.deal_street(CARDS_OUT[name.lower()], self.cards(cards))

    def start_summary(self) -> None:
        self.has_summary = True

    def give_board(self, cards: str) -> None:
        self.books.boards.append(self.cards(cards))

    def add_to_pot(self, amount: str) -> None:
        self.books.gifts += self.amount(amount)

    def sum_up(self, fees: str) -> None:
        """Each fee that the house took follows a bar."""
        if self.rake is not None:
            raise BadHand(Message("hand_runs_into_another"))
        self.rake = sum(map(self.amount, _FEE.findall(fees)), ZERO)

    def cancel(self) -> None:
        raise BadHand(Message("hand_cancelled"))
