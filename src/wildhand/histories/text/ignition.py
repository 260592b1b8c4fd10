"""The text of Ignition, Bovada and Bodog. It names players by their positions, and shows everybody's cards."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import ClassVar

from wildhand.histories.faults import BadHand
from wildhand.histories.game_names import game_in
from wildhand.histories.hand import Heading
from wildhand.histories.money import CHIPS, ENGLISH_AMOUNT, PLAY_MONEY, currency_in, english_amount
from wildhand.histories.text.parser import TextHand, time_in
from wildhand.messages.message import Message

HERO = "Hero"  # It stands for the position that has [ME].

_SITE = r"(Ignition|Bovada|Bodog)[\w. ]{0,10}? Hand #"
_HEADER = re.compile(rf"{_SITE}(\w+)(.*)")
_TOURNAMENT = re.compile(r"Tournament #([\w-]+)")
_STAKES = re.compile(rf"Level [0-9]+ \({ENGLISH_AMOUNT}/{ENGLISH_AMOUNT}")
_OWN_POSITION = re.compile(r": (.{1,20}?) +\[ME\]")
# The site sometimes writes a line several times. These are those that no player can really do twice in a row.
_REPEATED = re.compile(
    r"(\n[^\n:]{1,30}+: (?:Bets|Call|Raises|All-in|Ante|Small|Big|Fold|Hand Result )[^\n]*+)(?:\1(?=\n))+"
)
_HOW = r"(?: chip)?(?: info)?(?: ?\([\w -]{0,30}\))? "  # such as (timeout)


class IgnitionHand(TextHand):
    START = re.compile(rf"\n[ \t]*+{_SITE}")
    SEAT = re.compile(rf"\n[ \t]*Seat ([0-9]{{1,4}}): (.{{1,40}}) \({ENGLISH_AMOUNT} in chips")
    AMOUNT = ENGLISH_AMOUNT
    SEPARATOR = " : "
    DEEDS: ClassVar[Mapping[str, str]] = {
        "Card dealt to a spot <cards>": "deal",
        "Fold": "fold",
        "Check": "check",
        f"Calls?{_HOW}<amount>": "call",
        f"Bets{_HOW}<amount>": "bet",
        rf"(?:Raises|All-in(?=\(raise)){_HOW}<amount> to": "raise_by",
        rf"(?:Raises|All-in(?=\(raise)){_HOW}<amount>": "raise_to",
        f"All-in{_HOW}<amount>": "go_all_in",
        "Ante chip <amount>": "post_ante",
        "(?:Ante/)?Small blind <amount>": "post_small_blind",
        "Big blind(?:/Bring in)? <amount>": "post_big_blind",
        f"(?:Posts|Bring[_ ]in|Straddle){_HOW}<amount>": "post",
        "Posts dead chip <amount>": "post_both_blinds",
        "Hand result(?:-Side pot)? <amount>": "collect",
        "Return uncalled": "take_back",
        "Set dealer": "take_button",
        "Mucks": "muck",
        "Showdown|Does not show|Ranking|Prize|Bounty|Rebuy|Double rebuy|Addon|Draw for|Table|Seat|Sit|Stand|Re-join"
        "|Enter|Leave": "ignore",
    }
    NEWS: ClassVar[Mapping[str, str]] = {
        r"\*\*\* HOLE CARDS": "start_deal",
        r"\*\*\* (FLOP|TURN|RIVER|[4-7](?:th|TH) STREET) \*\*\*": "start_street",
        "Board <cards>": "give_board",
        r"Total Pot\([^|]*(\|.*)": "sum_up",
    }
    amount = staticmethod(english_amount)

    def __init__(self, text: str) -> None:
        if own := _OWN_POSITION.search(text):
            for spaces in " ", "  ":
                text = text.replace(f"{own[1]}{spaces}[ME]", HERO)
        super().__init__(text)
        if "HiLo" not in text[:200]:  # There, one seat may win two equal halves.
            self.text = _REPEATED.sub(r"\1", text)
        self.own_position = own and own[1]
        self.marks_streets = "*** FLOP" in text or "\nBoard" not in text

    def heading_of(self, head: str) -> Heading:
        header = _HEADER.match(head)
        if not header:
            raise BadHand(Message("hand_without_first_line"))
        site, number, rest = header.groups()
        time, start = time_in(rest)
        game = game_in(rest[:start].replace("ZonePoker", ""))[0]
        if tournament := _TOURNAMENT.search(rest):
            stakes = _STAKES.search(rest)
            return Heading(site, number, time, game, CHIPS, stakes and english_amount(stakes[2]), tournament[1])
        seat = self.SEAT.search(self.text)
        return Heading(site, number, time, game, (seat and currency_in(seat[0])) or PLAY_MONEY, None)

    def seat_players(self, names: list[str], stacks: list[Decimal | None]) -> None:
        super().seat_players(names, stacks)
        self.books.hero = self.seats.get(HERO)
        self.books.button = self.seats.get(HERO if self.own_position == "Dealer" else "Dealer")

    def read_play(self, play: str) -> None:
        """The oldest hands do not mark their streets. A deed after the betting has closed then starts the next."""
        if self.marks_streets:
            super().read_play(play)
            return
        books = self.books
        for line in play.split("\n"):
            if re.search(" : (?:Fold|Check|Call|Bets|Raises|All-in)", line) and self.is_betting_closed():
                books.start_street(min(5, max(3, books.cards_out + 1)))
            super().read_play(line)

    def is_betting_closed(self) -> bool:
        books = self.books
        acted = {seat for seat, street, kind, _ in books.actions[-50:] if street == books.street and kind != "post"}
        able = [seat for seat in books.live_seats() if books.put_in(seat) != books.stacks[seat]]
        return bool(acted) and all(seat in acted and not books.to_call(seat) for seat in able)

    def deal(self, seat: int, cards: str) -> None:
        self.books.deal(seat, self.cards(cards))
        self.books.dealt_in[seat] = True

    def go_all_in(self, seat: int, amount: str) -> None:
        """Before the deal, it is what the seat has for its ante or its blind."""
        if self.is_dealt or any(self.books.holes):
            super().go_all_in(seat, amount)
        elif "Ante chip" in self.text and not self.books.antes[seat]:
            self.post_ante(seat, amount)
        else:
            self.post(seat, amount)

    def take_back(self, seat: int) -> None:
        self.pays_uncalled = False

    def take_button(self, seat: int) -> None:
        self.books.button = seat
