"""PokerNow's log: CSV with a row for each line of play, the latest first. It is held in memory."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import ClassVar, NamedTuple

from wildhand.histories.cutting import Reading
from wildhand.histories.faults import BadHand
from wildhand.histories.game_names import game_in
from wildhand.histories.hand import Heading, PlayedHand
from wildhand.histories.money import CHIPS, ENGLISH_AMOUNT, english_amount
from wildhand.histories.text.parser import USUAL_DEEDS, TextHand
from wildhand.messages.message import Message
from wildhand.rules.game import Game

_COLUMN = r'[ "]*+(?:entry|at|order)[ "]*+'
SIGN = re.compile(rf"\n[,;\t]*+{_COLUMN}([,;\t|])\1*+{_COLUMN}(?:\1|\n)", re.IGNORECASE)
LONGEST_LOG = 50_000_000

_START = "-- starting hand #"
_HEADER = re.compile(
    r'#([0-9]+)(?: +\(id: ([\w-]+)\))?(?: +\((?!dealer|dead)([^"]{1,80}?)\)(?= +\(dea| +--))?(?: +\(dealer: "(.*)"\))?'
)
_YOUR_HAND = re.compile(r"\nYour hand is (.{1,80})")
_SHOWN = re.compile(r'\n"(.{1,200})" (?:shows a |wins .{1,80}\(hand: )([^.)\n]{1,80})')
_CARD = re.compile(r"\w{1,2}[♠♥♦♣]")


class Owner(NamedTuple):
    """A player is `name @ id`, and may change either."""

    ids: set[str]
    names: set[str]


def hands_of(blocks: Iterator[str]) -> Iterator[tuple[int, Reading]]:
    hands = _hand_texts(_rows_in_order(blocks))
    owner = Owner(set(), set())
    for _, _, text in hands:
        if own := _YOUR_HAND.search(text):
            held = set(_CARD.findall(own[1]))
            for player, cards in _SHOWN.findall(text):
                if held & set(_CARD.findall(cards)):
                    name, _, key = player.rpartition(" @ ")
                    owner.ids.add(key)
                    owner.names.add(name)
    for line, time, text in hands:
        yield line, partial(_read_hand, text, time, owner)


def _rows_in_order(blocks: Iterator[str]) -> list[tuple[int, str, str]]:
    """Each row's line, time and entry. A spreadsheet may have turned the log round."""
    log = io.StringIO("\n")
    log.seek(1)
    for block in blocks:
        if log.write(block) and log.tell() > LONGEST_LOG:
            raise ValueError(Message("log_too_long", megabytes=LONGEST_LOG // 10**6))
    log.seek(0)
    header = SIGN.search(log.read(1 << 17))
    log.seek(1)
    reader = csv.reader(log, delimiter=header[1] if header else ",", skipinitialspace=True)
    try:
        names = next((names for row in reader if "entry" in (names := [cell.strip().lower() for cell in row])), [])
        if "at" not in names:
            raise ValueError(Message("hand_lacks_a_field", name="entry, at"))
        entry, time = names.index("entry"), names.index("at")
        whole_rows = (row for row in reader if len(row) > max(entry, time))
        rows = [(reader.line_num, row[time], row[entry].strip()) for row in whole_rows if row[time][:1].isdigit()]
    except csv.Error as error:
        raise ValueError(str(error)) from None
    return rows if rows and rows[0][1] < rows[-1][1] else rows[::-1]


def _hand_texts(rows: list[tuple[int, str, str]]) -> list[tuple[int, str, str]]:
    """A hand has the rows up to the next one, since cards may be shown after its end."""
    starts = [at for at, row in enumerate(rows) if at == 0 or row[2].startswith(_START)]
    return [
        (*rows[start][:2], "\n" + "\n".join([row[2] for row in rows[start:end]]))
        for start, end in zip(starts, [*starts[1:], len(rows)], strict=False)
    ]


def _read_hand(text: str, time: str, owner: Owner) -> PlayedHand | None:
    if not text.startswith(_START, 1):
        if "\n-- ending hand" in text:
            raise BadHand(Message("hand_without_start"))
        return None
    return PokerNowHand(text, time, owner).played()


class PokerNowHand(TextHand):
    SEAT = re.compile(rf'#([0-9]{{1,2}}) "(.{{1,200}}?)" \({ENGLISH_AMOUNT}\)')
    AMOUNT = ENGLISH_AMOUNT
    SEPARATOR = '" '
    DEEDS: ClassVar[Mapping[str, str]] = {
        r"(?:posts a bet of|calls|bets) <amount>(?: and go all in)? \(bomb pot": "post_up_to",
        "calls(?: with)? <amount>": "call_to",
        "(?:raises to|raises with|bets) <amount>": "put_up_to",
        "collected <amount> from the .{0,20}bounty": "collect_bounty",
        "paid <amount> for the .{0,20}bounty": "pay_bounty",
        "(?:collected|gained) <amount>": "collect",
        r"wins <amount>(?:.{0,80}\(hand: ([^)]{1,80}))?": "win",
        "shows a ([^.]{1,80})": "show",
        "posts a missing small blind of <amount>": "post_dead",
        "posts a (?:missed big blind|straddle) of <amount>": "post_up_to",
        **USUAL_DEEDS,
        "chooses": "ignore",
    }
    NEWS: ClassVar[Mapping[str, str]] = {
        r"([Ff]lop|[Tt]urn|[Rr]iver)(?: \([a-z ]{1,20}\))?:[^[]{0,80}<cards>": "deal_street",
        "-- ending hand": "start_summary",
        "Your hand is (.{1,80})": "deal_own",
    }
    amount = staticmethod(english_amount)
    pays_uncalled = False

    def __init__(self, text: str, time: str, owner: Owner) -> None:
        super().__init__(text)
        self.time, self.owner = time, owner

    def read_seats(self) -> str:
        """Players are known by their names alone, unless two at the table have the same."""
        head, _, play = self.text[1:].partition("\n")
        header, stacks = _HEADER.search(head), re.search(r"(?m)^Players? stacks: .*", play)
        if not header or not stacks:
            raise BadHand(Message("hand_without_seats"))
        time = None
        with suppress(ValueError):
            time = datetime.fromisoformat(self.time).replace(tzinfo=None, microsecond=0)
        game = game_in(header[3])[0] if header[3] else Game()
        self.heading = Heading("PokerNow", header[2] or header[1], time, game, CHIPS, None)
        rows = self.SEAT.findall(stacks[0])
        players = [row[1] for row in rows]
        parts = [player.rpartition(" @ ") for player in players]
        names = [name for name, _, _ in parts]
        known_as = [
            name if name and names.count(name) == 1 else player for name, player in zip(names, players, strict=True)
        ]
        self.seat_players(known_as, [self.amount(row[2]) for row in rows])
        self.seats = {f'"{player}': seat for seat, player in enumerate(players)}
        self.books.button = self.seats.get(f'"{header[4]}')
        by_id = [seat for seat, part in enumerate(parts) if part[2] in self.owner.ids]
        owners = by_id or [seat for seat, name in enumerate(names) if name in self.owner.names]
        self.books.hero = owners[0] if len(owners) == 1 else None
        return play

    def call_to(self, seat: int, total: str) -> None:
        """An amount is always the seat's whole bet on the street."""
        self.books.bet(seat, self.books.to_add(seat, self.amount(total)), "call")

    def put_up_to(self, seat: int, total: str) -> None:
        self.books.put(seat, self.books.to_add(seat, self.amount(total)))

    def win(self, seat: int, amount: str, cards: str | None) -> None:
        self.collect(seat, amount)
        self.books.show(seat, self.cards(cards))

    def collect_bounty(self, seat: int, amount: str) -> None:
        self.books.cashed_out[seat] += self.amount(amount)

    def pay_bounty(self, seat: int, amount: str) -> None:
        self.books.cashed_out[seat] -= self.amount(amount)

    def deal_own(self, cards: str) -> None:
        if self.books.hero is not None:
            self.books.holes[self.books.hero] = self.cards(cards)
