"""PokerStars' English text, which GGPoker, CoinPoker and others also write."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import ClassVar

from wildhand.histories.faults import BadHand
from wildhand.histories.game_names import game_in
from wildhand.histories.hand import Heading
from wildhand.histories.money import CHIPS, ENGLISH_AMOUNT, PLAY_MONEY, ZERO, currency_in, english_amount
from wildhand.histories.text.parser import USUAL_DEEDS, TextHand, time_in
from wildhand.messages.message import Message
from wildhand.rules.game import Game

HEADER = r"[ \t]*+((?:[\w.]++ ){1,6}?)(?:Hand|Game) #([\w-]++):"

_HEADER = re.compile(HEADER, re.IGNORECASE)
_KIND_OF_TABLE = re.compile(r"(?i) (?:Zoom|Home Game|Home)$")
_STAKES = re.compile(rf"[(, ]{ENGLISH_AMOUNT}/{ENGLISH_AMOUNT}")
_CLUB = re.compile(r"\{[^{}]*\}")
# By the first line, or as CoinPoker writes it, by the second.
_TOURNAMENT = re.compile(r"Tournament #([\w-]+)|\nTournament '.*'([\w-]+)' |(?<![{\w])Tournament\b")
_SITES = {"poker": "GGPoker", "pokerstars": "PokerStars"}


@lru_cache(256)
def _table_of(words: str, table: str) -> tuple[Game, str | None, Decimal | None, str | None]:
    """The game, the unit if that is told, the big blind, and the tournament."""
    words = _CLUB.sub("", words)
    game, rest = game_in(words)
    stakes = _STAKES.search(rest)
    has_fixed_bets = rest.lstrip().removeprefix("Lowball ").startswith(("Limit", "Fixed"))
    big_blind = english_amount(stakes[1 if has_fixed_bets else 2]) if stakes and game.hole_size != 7 else None
    if tournament := _TOURNAMENT.search(f"{words}\n{table}" if table.startswith("Tournament") else words):
        return game, CHIPS, big_blind, tournament[1] or tournament[2]
    return game, PLAY_MONEY if "(Play Money)" in table else currency_in(rest), big_blind, None


@lru_cache(64)
def _site_of(words: str) -> str:
    name = _KIND_OF_TABLE.sub("", words.strip())
    return _SITES.get(name.lower(), name)


class StarsHand(TextHand):
    START = re.compile(rf"\n(?=[^\n#:]{{0,80}}+#){HEADER}", re.IGNORECASE)
    SEAT = re.compile(rf"\n[ \t]*Seat ([0-9]{{1,2}}): +(.{{1,100}}) \({ENGLISH_AMOUNT} in chips")
    AMOUNT = ENGLISH_AMOUNT
    NAME_ENDS = ("", ":")
    DEEDS: ClassVar[Mapping[str, str]] = {
        r"(?:raises|completes) (?:\S+ )?to <amount>": "raise_to",
        "collected <amount> from": "collect",
        **USUAL_DEEDS,
        "straddles? <amount>": "post_up_to",
        "posts small & big blinds <amount>": "post_both_blinds",
        "posts (?:auto|a missed) big blind(?: of)? <amount>": "post",
        "posts [a-z ]{0,9}(?:missed|missing|dead)[a-z ]{0,20} <amount>": "post_dead",
        "posts [a-z &]{0,30}<amount>": "post",
        "cashed out the hand for <amount>": "cash_out",
        r"Receives Cashout \(<amount>": "receive_for_cashing_out",
        r"Pays Cashout[a-z ]{0,20}\(<amount>": "pay_for_cashing_out",
        "ALLIN <amount>": "go_all_in",
        "AUTOBB <amount>": "post_early",
        "folds": "fold",
        "RETURN|Chooses|wins (?:the|an? )|shows|cashed out$": "ignore",
    }
    NEWS: ClassVar[Mapping[str, str]] = {
        r"Seat ([0-9]{1,2}): (?=[^[]*+\[)(.*) (?:showed|mucked) <cards>": "show_in_summary",
        r"\*\*\* (?:FIRST |SECOND |THIRD )?(FLOP|TURN|RIVER|DRAW|[4-7]th STREET) \*\*\*": "start_street",
        r"\*\*\* SUMMARY": "start_summary",
        r"Dealt to (.*\])$": "deal_to",
        "Total pot:? (.*)": "sum_up",
        "(?:[A-Z]+ )?Board:? <cards>$": "give_board",
        "(?:Cash Drop to Pot : total|STP added:) <amount>": "add_to_pot",
        "Hand cancell?ed": "cancel",
    }
    amount = staticmethod(english_amount)

    early_blinds: Mapping[int, Decimal] = {}

    def heading_of(self, head: str) -> Heading:
        line, _, table = head.partition("\n")
        header = _HEADER.match(line)
        if not header:
            raise BadHand(Message("hand_without_first_line"))
        site, rest = _site_of(header[1]), line[header.end() :]
        time, start = time_in(rest)
        game, unit, big_blind, tournament = _table_of(rest[:start], (table.rpartition("Seat #")[0] or table).lstrip())
        moment = time_in(rest[rest.rindex("[") :])[0] if rest.endswith("]") and "[" in rest else None
        return Heading(site, header[2], time, game, unit or self.unmarked_unit(site), big_blind, tournament, moment)

    def unmarked_unit(self, site: str) -> str:
        """That of a cash game whose stakes have no currency."""
        if site == "CoinPoker":
            return "USDT"
        seat = self.SEAT.search(self.text)
        return PLAY_MONEY if site == "PokerStars" and seat and seat[0].count(f"({seat[3]} in") else CHIPS

    def final_rake(self) -> Decimal:
        books = self.books
        if not self.has_summary:
            raise BadHand(Message("hand_without_summary"))
        if self.rake is None or (self.heading.game.board_size and books.cards_out > 1 and not books.boards):
            raise BadHand(Message("summary_cut_off"))
        return self.rake

    def show_in_summary(self, number: str, name: str, cards: str) -> None:
        if number in self.numbers and len(name) >= len(self.books.players[seat := self.numbers.index(number)]):
            self.show(seat, cards)

    def post_early(self, seat: int, amount: str) -> None:
        """CoinPoker's big blind out of turn is live, but the total of the seat's next raise leaves it out."""
        self.post(seat, amount)
        self.early_blinds = {**self.early_blinds, seat: self.amount(amount)}

    def raise_to(self, seat: int, total: str) -> None:
        books, whole = self.books, self.amount(total)
        if self.early_blinds and not books.street:
            whole += self.early_blinds.get(seat, ZERO)
        books.bet(seat, books.to_add(seat, whole), "raise")

    def receive_for_cashing_out(self, seat: int, amount: str) -> None:
        """GGPoker awards the pot as usual, and then settles the difference."""
        self.books.cashed_out[seat] += self.amount(amount)

    def pay_for_cashing_out(self, seat: int, amount: str) -> None:
        self.books.cashed_out[seat] -= self.amount(amount)
