"""partypoker's text, in its older form and in the one that ends with each player's balance."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import ClassVar

from wildhand.histories.faults import BadHand
from wildhand.histories.game_names import game_in
from wildhand.histories.hand import Heading
from wildhand.histories.money import CHIPS, LOCAL_AMOUNT, PLAY_MONEY, ZERO, currency_in, local_amount
from wildhand.histories.text.parser import USUAL_DEEDS, TextHand, time_of
from wildhand.messages.message import Message

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_HEADER = re.compile(r"Game (\w+) \*.*\n\s*(.*)")
_TIME = re.compile(
    rf"(?i)\b({'|'.join(_MONTHS)})[a-z]* +([0-9]{{1,2}}),? ([0-9]{{1,2}}):([0-9]{{2}}):([0-9]{{2}}) \S+ ([0-9]{{4}})"
)
_TOURNAMENT = re.compile(r"(?:Trny: ?|Tournament #)([0-9]+)")
_BLINDS = re.compile(rf"Blinds(?:-Antes)?\({LOCAL_AMOUNT}/{LOCAL_AMOUNT}")
_STAKES = re.compile(rf"{LOCAL_AMOUNT}/{LOCAL_AMOUNT}")
_NEWCOMER = re.compile(r"\n(.{1,100}?) posts (?:big|small) blind")
_JOINED_LINES = re.compile(r"(does not show cards\.|is sitting out)(?=[^\s.])")


class PartyHand(TextHand):
    START = re.compile(r"\n[ \t]*+\*{3,9} Hand History for Game ", re.IGNORECASE)
    SEAT = re.compile(rf"\n[ \t]*[Ss]eat ([0-9]{{1,2}}): (.{{1,100}}?) \( ?{LOCAL_AMOUNT}(?: [A-Z]{{3}})? ?\)")
    DEEDS: ClassVar[Mapping[str, str]] = {
        r"(?:raises|completes) ?[\[(] ?<amount>": "raise_by",
        r"raises \S+ to <amount>": "raise_to",
        r"is all-In +[\[(] ?<amount>": "go_all_in",
        r"wins (?:Lo \()?<amount>": "collect",
        r"posts big blind \+ dead ?[\[(] ?<amount>": "post_both_blinds",
        "(?:doesn't|does not) show ?<cards>": "muck",
        r"balance (.*)": "sum_up_seat",
        **USUAL_DEEDS,
        r"is all-In\.?$|opens|shows": "ignore",
    }
    NEWS: ClassVar[Mapping[str, str]] = {
        r"\*\* Dealing down cards": "start_deal",
        r"\*\* Dealing (Flop|Turn|River) \*\*[ :]*<cards>": "deal_street",
        r"\*\* Dealing (?:Fourth|Fifth|Sixth|River)": "start_street",
        r"\*\* Summary": "start_summary",
        r"Dealt to (.*\])$": "deal_to",
        r"Game #\w+ (?:has been|is) cancell?ed": "cancel",
    }

    def __init__(self, text: str) -> None:
        super().__init__(_JOINED_LINES.sub("\\1\n", text))

    def heading_of(self, head: str) -> Heading:
        header = _HEADER.search(head)
        if not header:
            raise BadHand(Message("hand_without_first_line"))
        when, words = _TIME.search(header[2]), header[2]
        time = when and time_of(when[6], str(_MONTHS.index(when[1].lower()) + 1), *when.groups()[1:5])
        game = game_in(words[: when.start() if when else None])[0]
        stakes = _BLINDS.search(self.text) or _STAKES.match(words)
        has_fixed_bets = not re.search(r"\b[NP]L\b|Blinds|Game Table", words)
        big_blind = local_amount(stakes[1 if has_fixed_bets else 2]) if stakes and game.board_size else None
        if tournament := _TOURNAMENT.search(self.text):
            return Heading("partypoker", header[1], time, game, CHIPS, big_blind, tournament[1])
        seat = self.SEAT.search(self.text)
        unit = (
            None
            if "Play Money" in head
            else currency_in(words) or (seat and currency_in(seat[0][seat.end(2) - seat.start() :]))
        )
        return Heading("partypoker", header[1], time, game, unit or PLAY_MONEY, big_blind)

    def seat_players(self, names: list[str], stacks: list[Decimal | None]) -> None:
        """One who has just joined may post a blind, and has no line of its own."""
        posters = _NEWCOMER.findall(self.text, 0, max(0, self.text.find("\n** ")))
        newcomers = [name for name in dict.fromkeys(posters) if name not in names and ": " not in name]
        super().seat_players(names + newcomers, stacks + [None] * len(newcomers))

    def start_deal(self) -> None:
        """An older tournament does not say who posts the blinds, so they follow the button."""
        super().start_deal()
        books, blinds = self.books, _BLINDS.search(self.text)
        if books.has_blind or not blinds or self.button_number is None:
            return
        numbers, button = [*map(int, self.numbers)], int(self.button_number)
        order = sorted(range(len(numbers)), key=lambda seat: (numbers[seat] - button - 1) % 1000)
        small, big = order[::-1] if len(order) == 2 else order[:2]
        if "There is no Small Blind" in self.text:
            big = order[0]
        else:
            books.post_small_blind(small, self.affordable(small, blinds[1]))
        books.post_big_blind(big, self.affordable(big, blinds[2]))

    def affordable(self, seat: int, amount: str) -> Decimal:
        return max(ZERO, min(self.amount(amount), (self.books.stacks[seat] or ZERO) - self.books.put_in(seat)))

    def sum_up_seat(self, seat: int, rest: str) -> None:
        if collected := re.search(f"collected {LOCAL_AMOUNT}", rest):
            self.collect(seat, collected[1])
        if cards := re.search(r"\[([^][]{0,40})\]", rest):
            self.show(seat, cards[1])
