"""PHH, which is TOML: one hand to a file, or a table for each. It gives no amount for a call, so stacks are kept."""

import re
import tomllib
from datetime import datetime, time
from decimal import Decimal
from typing import Any

from wildhand.cards.card import Card
from wildhand.cards.reader import named_cards
from wildhand.histories.bookkeeper import Bookkeeper
from wildhand.histories.faults import BadHand
from wildhand.histories.hand import Heading, PlayedHand, is_whole
from wildhand.histories.money import CHIPS, SIGNS, ZERO, checked_amount
from wildhand.messages.message import Message
from wildhand.rules.game import Game
from wildhand.support.options import shown

SIGN = re.compile(r"^[ \t]*variant[ \t]*=[ \t]*['\"]", re.MULTILINE)
# A user's own table has a key that starts with _.
START = re.compile(r"""\n[ \t]*+\[(?![ "']*+_|[^]\n]{0,100}\.[ "']*+_)[^][,\n]{1,200}+\][ \t]*+(?:#.*+)?(?=\n)""")
LONGEST_HAND, MOST_POINTS = 100_000, 1000  # TOML takes time and memory by the square of the parts of a key.

_GAMES = {
    "FT": Game(),
    "NT": Game(),
    "NS": Game(deck="short"),
    "PO": Game("omaha"),
    "FO/8": Game("omaha-hi-lo"),
    "F7S": Game("stud"),
    "F7S/8": Game("stud-hi-lo"),
    "FR": Game("razz"),
    "N2L1D": Game("2-7"),
    "F2L3D": Game("2-7"),
    "FB": Game("badugi"),
}
_ENDLESS = Decimal("inf")  # a stack that is unknown


def read_hand(text: str) -> PlayedHand | None:
    """None for comments before the first hand."""
    if len(text) > LONGEST_HAND or text.count(".") > MOST_POINTS:
        raise BadHand(Message("phh_too_large", kilobytes=LONGEST_HAND // 1000, points=MOST_POINTS))
    fields = tomllib.loads(text, parse_float=Decimal)
    while len(fields) == 1 and isinstance(inner := next(iter(fields.values())), dict):
        fields = inner
    return _PhhHand(fields).read(text) if fields else None


def _known_cards(text: str) -> tuple[Card, ...]:
    return named_cards([card for card in re.findall("..?", text) if "?" not in card], "")


class _PhhHand:
    def __init__(self, fields: dict[str, Any]) -> None:
        self.fields = fields
        if fields["variant"] not in _GAMES:
            raise BadHand(Message("game_that_we_lack", given=shown(fields["variant"])))
        self.game = _GAMES[fields["variant"]]
        self.stacks = [stack if stack == _ENDLESS else checked_amount(stack) for stack in fields["starting_stacks"]]
        self.seats = {f"p{seat + 1}": seat for seat in range(len(self.stacks))}
        names = self.by_seat("players") or [""] * len(self.seats)
        players = [str(name) or label for name, label in zip(names, self.seats, strict=True)]
        self.books = Bookkeeper(players, [None if stack == _ENDLESS else stack for stack in self.stacks])
        self.books.trims_antes = fields.get("ante_trimming_status") is True
        self.books.button = len(players) - 1 if "blinds_or_straddles" in fields else None
        self.board: tuple[Card, ...] = ()
        self.has_acted = False  # on this street
        self.has_shown: set[int] = set()

    def by_seat(self, name: str) -> list[Any]:
        values = self.fields.get(name, [])
        if name in self.fields and (not isinstance(values, list) or len(values) != len(self.stacks)):
            raise BadHand(Message("item_for_each_player", name=name, count=len(self.stacks)))
        return list(values)

    def read(self, text: str) -> PlayedHand:
        fields, books = self.fields, self.books
        # A blind that a newcomer posts is negative.
        blinds = [checked_amount(abs(blind)) for blind in self.by_seat("blinds_or_straddles")]
        order = -1 if len(self.stacks) == 2 else 1  # Heads-up, the button has the small blind.
        for seat, ante in enumerate(self.by_seat("antes")[::order]):
            books.post_ante(seat, self.affordable(seat, checked_amount(ante)))
        for seat, blind in enumerate(blinds[::order]):
            books.bet(seat, self.affordable(seat, blind), "post")
        for action in fields["actions"]:
            self.act(action)
        self.cut_boards()
        big_blind = (blinds[1] or max(blinds) or None) if blinds else None
        symbol = str(fields.get("currency_symbol", ""))
        unit = str(fields.get("currency") or SIGNS.get(symbol, symbol) or CHIPS)
        heading = Heading(
            str(fields.get("venue", "")), str(fields.get("hand", "")), self.time(), self.game, unit, big_blind
        )
        # Its ids are often just counts from 1, and many hands have no time.
        content = (str(fields.get("table")), *self.stacks, *fields["actions"]) if heading.id else text.strip()
        return books.close(heading, self.read_results(), content)

    def time(self) -> datetime | None:
        try:
            day = datetime(*(self.fields[name] for name in ("year", "month", "day")))
            return datetime.combine(day, self.fields.get("time", time()))
        except (KeyError, TypeError, ValueError, OverflowError):
            return None

    def affordable(self, seat: int, amount: Decimal) -> Decimal:
        return min(amount, self.stacks[seat] - self.books.put_in(seat))

    def act(self, action: str) -> None:
        books, seats = self.books, self.seats
        match action.partition("#")[0].split():
            case []:
                return
            case ["d", "db", cards]:
                self.board += _known_cards(cards)
                books.start_street(len(self.board))
            case ["d", "dh", player, cards] if player in seats:
                if self.has_acted:
                    books.start_street(len(self.board))
                books.holes[seats[player]] = (books.holes[seats[player]] or ()) + _known_cards(cards) or None
                books.dealt_in[seats[player]] = True
            case [player, "sd", *cards] if player in seats:
                books.discard(seats[player], _known_cards("".join(cards)))
            case [player, "sm", *cards] if player in seats:
                self.show(seats[player], "".join(cards))
            case [player, *words] if player in seats and self.bet(seats[player], words):
                self.has_acted = True
            case _:
                raise BadHand(Message("unreadable_action", given=shown(action)))

    def show(self, seat: int, cards: str) -> None:
        """To show cards that stay unknown is to give up, as to muck is."""
        self.books.show(seat, _known_cards(cards.strip("-")))
        self.books.mucked[seat] = not cards or ("?" in cards and not is_whole(self.books.holes[seat], (), self.game))
        self.has_shown.add(seat)

    def bet(self, seat: int, words: list[str]) -> bool:
        """False if the words are no part of the betting."""
        match words:
            case ["f"]:
                self.books.fold(seat)
            case ["cc"]:
                self.books.put(seat, self.affordable(seat, self.books.to_call(seat)))
            case ["pb"]:
                self.books.bet(seat, self.affordable(seat, checked_amount(self.fields["bring_in"])), "post")
            case ["cbr", amount]:
                self.books.put(seat, self.books.to_add(seat, checked_amount(Decimal(amount))))
                if self.books.put_in(seat) > self.stacks[seat]:
                    raise BadHand(Message("bet_above_stack", seat=seat + 1))
            case _:
                return False
        return True

    def cut_boards(self) -> None:
        """To run it again, the dealer deals once more all that came after the last action."""
        size = self.game.board_size or 1
        step = max(1, size - self.books.cards_out_at_last_action)
        self.books.boards = [
            self.board[:size],
            *(self.board[at : at + step] for at in range(size, len(self.board), step)),
        ]

    def read_results(self) -> Decimal | None:
        """Returns the rake, which is what the results leave over; or None if there are none."""
        books, seats = self.books, range(len(self.stacks))
        finishing, winnings = self.by_seat("finishing_stacks"), self.by_seat("winnings")
        paid = books.paid()
        if finishing and _ENDLESS not in self.stacks:
            books.collected = [checked_amount(finishing[seat]) - self.stacks[seat] + paid[seat] for seat in seats]
        elif any(winnings):
            books.collected = [*map(checked_amount, winnings)]
        else:
            self.check_finished()
            return None
        if min(books.collected) < 0 or (any(paid) and not any(books.collected)):
            raise BadHand(Message("results_against_actions"))
        return max(ZERO, sum(paid, ZERO) - sum(books.collected))

    def check_finished(self) -> None:
        """Several hands must all be shown or mucked, unless nobody could bet any more."""
        books = self.books
        live = books.live_seats()
        staying = [seat for seat in live if not books.mucked[seat]]
        with_chips = [seat for seat in live if books.put_in(seat) < self.stacks[seat]]
        is_over = self.has_shown.issuperset(live) or (len(with_chips) < 2 and not any(map(books.to_call, with_chips)))
        if not staying and len(live) > 1:
            raise BadHand(Message("hand_without_results"))
        if len(staying) > 1 and not (
            is_over and all(is_whole(books.holes[at], self.board, self.game) for at in staying)
        ):
            raise BadHand(Message("hand_without_results"))
