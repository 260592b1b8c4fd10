"""PokerStars' English text, which GGPoker and others also write.

A line that says nothing of cards or money is passed over. If one did after all, the hand does not add up.
"""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import chain

from wildhand.cards.card import Card
from wildhand.cards.reader import named_cards
from wildhand.histories.bookkeeper import ZERO, BadHand, Bookkeeper, Heading
from wildhand.histories.hand import PlayedHand
from wildhand.histories.stars_heading import AMOUNT, HEADER, amount_of, read_heading
from wildhand.messages.message import Message
from wildhand.rules.game import structure_of
from wildhand.support.options import shown

START = re.compile(rf"\n{HEADER}", re.IGNORECASE)

_BUTTON = re.compile(r"Seat #([0-9]{1,2}) is the button$")
_SEAT = re.compile(r"Seat ([0-9]{1,2}): +(.+) \([^ ]+ in chips")
_STREET = re.compile(r"\*\*\* (?:FIRST |SECOND |THIRD )?(FLOP|TURN|RIVER|DRAW|[4-7]th STREET|SUMMARY) \*\*\*")
_CARDS_OUT = {"FLOP": 3, "TURN": 4, "RIVER": 5}
_POST = re.compile(rf"([a-z &]*?) ?({AMOUNT})(?: and .*)?")
_PAYMENT = re.compile(rf"(.+?) (?:collected ({AMOUNT}) from [\w -]+|cashed out the hand for ({AMOUNT})(?: \|.*)?)")
_GIFT = re.compile(rf"(?:Cash Drop to Pot : total|STP added:) ({AMOUNT})")
_FEE = re.compile(rf"\| *[A-Za-z][A-Za-z ]* ({AMOUNT})")
_GROUP = re.compile(r"\[([^][]*)\]")
_BOARD = re.compile(r"(?:[A-Z]+ )?Board \[([^][]*)\]$")
_SUMMED_UP = re.compile(r"Seat ([0-9]{1,2}): .* (showed|mucked) \[([^][]*)\]")


def read_hand(text: str) -> PlayedHand | None:
    """None for text that is no hand, such as the greeting of an email."""
    lines = filter(None, map(str.strip, text.split("\n")))
    heading = read_heading(next(lines, ""))
    if heading is None and ("in chips" in text or "*** SUMMARY" in text):
        raise BadHand(Message("hand_without_first_line"))
    return heading and _StarsHand(heading, lines).read()


def _cards_in(text: str) -> tuple[Card, ...]:
    """Those in all its brackets."""
    return named_cards(" ".join(_GROUP.findall(text)), "")


def _name_at_start(line: str, names: list[str]) -> str | None:
    return next((name for name in names if line.startswith((name + ": ", name + " "))), None)


@lru_cache(1024)
def _post_in(words: str) -> tuple[str, Decimal]:
    post = _POST.fullmatch(words)
    if not post:
        raise BadHand(Message("unreadable_post", given=shown(words)))
    return post[1], amount_of(post[2])


class _StarsHand:
    def __init__(self, heading: Heading, lines: Iterator[str]) -> None:
        self.heading, self.lines = heading, lines
        self.numbers: dict[str, int] = {}  # each seat by its number in the file
        self.seats: dict[str, int] = {}  # and by its player's name
        self.big_blind: Decimal | None = None  # as it was first posted
        self.has_small_blind = self.withheld = False
        self.dealt_whole: list[int] = []

    def read(self) -> PlayedHand:
        line = self.read_seats()
        self.read_play(line)
        rake = self.read_summary()
        if len(self.dealt_whole) == 1:
            self.books.hero = self.dealt_whole[0]
        elif self.seats.get("Hero") in self.dealt_whole:
            self.books.hero = self.seats["Hero"]
        heading = self.heading
        if self.big_blind and self.big_blind != heading.big_blind:
            heading = heading._replace(big_blind=self.big_blind)
        return self.books.close(heading, rake, withheld=self.withheld)

    def read_seats(self) -> str:
        """Returns the line after them."""
        names: list[str] = []
        button, line = None, ""
        for line in self.lines:
            if seat := _SEAT.match(line):
                self.numbers[seat[1]] = self.seats[seat[2]] = len(names)
                names.append(seat[2])
            elif names:
                break
            elif line.startswith("Table"):
                button = _BUTTON.search(line)
        if len(self.seats) < len(names):
            raise BadHand(Message("players_of_one_name"))
        if not names:
            raise BadHand(Message("hand_without_seats"))
        self.books = Bookkeeper(names)
        self.books.button = button and self.numbers.get(button[1])
        self.books.cards_out = structure_of(self.heading.game).street_ends[0]
        return line

    def read_play(self, first: str) -> None:
        """Up to the summary. A player's line starts with its name and a colon, which chat never does."""
        seats = self.seats
        with_colons = sorted([name for name in seats if ":" in name], key=len, reverse=True)
        plain_actions = {"folds": self.books.fold, "checks": self.books.check}  # They are half of all lines.
        for line in chain([first], self.lines):
            name, _, said = line.partition(": ")
            if with_colons and (own := _name_at_start(line, with_colons)):
                name, said = own if line[len(own)] == ":" else "", line[len(own) + 2 :]
            if (seat := seats.get(name)) is not None:
                if plain := plain_actions.get(said):
                    plain(seat)
                else:
                    verb, _, rest = said.partition(" ")
                    if action := _ACTIONS.get(verb):
                        action(self, seat, rest)
            elif line[:9] == "Dealt to ":
                if line[-1] == "]":
                    self.deal(line[9:])
            elif street := _STREET.match(line):
                if street[1] == "SUMMARY":
                    return
                self.books.start_street(_CARDS_OUT.get(street[1], 0))
            elif line[-1:] != "*":
                self.read_other(line)
        raise BadHand(Message("hand_without_summary"))

    def read_other(self, line: str) -> None:
        payment = (" collected " in line or " cashed out " in line) and _PAYMENT.fullmatch(line)
        if payment and payment[1] in self.seats:
            seat = self.seats[payment[1]]
            (self.books.collected if payment[2] else self.books.cashed_out)[seat] += amount_of(payment[2] or payment[3])
            self.withheld |= not payment[2]
        elif gift := _GIFT.fullmatch(line):
            self.books.gifts += amount_of(gift[1])
        elif line.startswith(("Hand cancelled", "Hand canceled")):
            raise BadHand(Message("hand_cancelled"))

    def deal(self, rest: str) -> None:
        """A later deal lists the cards that the player has kept too. A name may have brackets of its own."""
        name = rest[: rest.rfind(" [")]
        name = name if name in self.seats else name[: name.rfind(" [")]
        if (seat := self.seats.get(name)) is not None:
            cards = _cards_in(rest[len(name) :])
            if self.books.holes[seat] is None and len(cards) >= structure_of(self.heading.game).first_hole:
                self.dealt_whole.append(seat)
            self.books.holes[seat] = cards or None

    def read_summary(self) -> Decimal:
        """Returns all that the house took."""
        rake, books = None, self.books
        for line in self.lines:
            if line[:10] == "Total pot ":
                if rake is not None:
                    raise BadHand(Message("hand_runs_into_another"))
                rake = sum(map(amount_of, _FEE.findall(line)), ZERO)
            elif "[" not in line:
                continue
            elif board := _BOARD.match(line):
                books.boards.append(named_cards(board[1], ""))
            elif (told := _SUMMED_UP.match(line)) and told[1] in self.numbers:
                seat = self.numbers[told[1]]
                if told.start(2) > len(books.players[seat]) + len("Seat 1:"):
                    books.show(seat, named_cards(told[3], ""))
        if rake is None or (self.heading.game.board_size and books.cards_out > 1 and not books.boards):
            raise BadHand(Message("summary_cut_off"))
        return rake

    def post(self, seat: int, rest: str) -> None:
        """A small blind after the usual two is one that was missed, and is dead."""
        (kind, amount), books = _post_in(rest), self.books
        if kind.endswith("ante"):
            books.post_ante(seat, amount)
        elif kind == "small & big blinds":
            live = min(amount, self.big_blind or self.heading.big_blind or amount)
            books.bet(seat, live)
            books.post_dead(seat, amount - live)
        elif "missed" in kind or "dead" in kind or (kind == "small blind" and self.has_small_blind):
            books.post_dead(seat, amount)
        else:
            books.bet(seat, amount)
        self.has_small_blind |= kind in ("small blind", "big blind")
        if kind in ("big blind", "button blind") and not rest.endswith("all-in"):
            self.big_blind = self.big_blind or amount

    def fold(self, seat: int, rest: str) -> None:
        self.books.fold(seat)
        if rest:
            self.books.show(seat, _cards_in(rest))

    def muck(self, seat: int, rest: str) -> None:
        self.books.mucked[seat] = True

    def discard(self, seat: int, rest: str) -> None:
        thrown = _cards_in(rest)
        self.books.holes[seat] = tuple(card for card in self.books.holes[seat] or () if card not in thrown) or None

    def cash_out(self, seat: int, rest: str, sign: int) -> None:
        """GGPoker awards the pot as usual, and then settles the difference."""
        if rest.startswith("Cashout"):
            self.books.cashed_out[seat] += sign * amount_of(rest.partition("(")[2].removesuffix(")"))


def _first_amount(rest: str) -> Decimal:
    return amount_of(rest.partition(" ")[0])


# By a line's first word after the name. Each takes the seat, and the rest of the line.
_ACTIONS: dict[str, Callable[[_StarsHand, int, str], None]] = {
    "folds": _StarsHand.fold,
    "checks": lambda hand, seat, _: hand.books.check(seat),
    "calls": lambda hand, seat, rest: hand.books.call(seat, _first_amount(rest)),
    "bets": lambda hand, seat, rest: hand.books.bet(seat, _first_amount(rest)),
    "raises": lambda hand, seat, rest: hand.books.raise_to(seat, _first_amount(rest.partition("to ")[2])),
    "completes": lambda hand, seat, rest: hand.books.raise_to(seat, _first_amount(rest.partition("to ")[2])),
    "straddle": lambda hand, seat, rest: hand.books.raise_to(seat, _first_amount(rest)),
    "brings": lambda hand, seat, rest: hand.books.bet(seat, _first_amount(rest.partition("for ")[2])),
    "posts": _StarsHand.post,
    "shows": lambda hand, seat, rest: hand.books.show(seat, _cards_in(rest)),
    "mucks": _StarsHand.muck,
    "discards": _StarsHand.discard,
    "Receives": lambda hand, seat, rest: hand.cash_out(seat, rest, 1),
    "Pays": lambda hand, seat, rest: hand.cash_out(seat, rest, -1),
}
