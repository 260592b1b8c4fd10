"""Deals six-seat hold'em at $1/$2 to players who bet at random, and writes it as PokerStars does."""

import random
from collections.abc import Iterator
from datetime import datetime, timedelta

from wildhand import format_cards, get_max, showdown

NAMES = ["Ada", "Ben", "Cy", "Hero", "Eve", "Flo"]
STACK = 200
STREETS = {"FLOP": 3, "TURN": 4, "RIVER": 5}


class DealtHand:
    """The first seat has the small blind, and the last the button."""

    def __init__(self, number: int, source: random.Random) -> None:
        self.source, self.names = source, NAMES[number % 6 :] + NAMES[: number % 6]
        cards = source.sample(range(52), 17)
        self.holes, self.board = [cards[at : at + 2] for at in range(0, 12, 2)], cards[12:]
        self.bets, self.live = [1, 2, 0, 0, 0, 0], list(range(6))
        time = datetime(2026, 1, 1) + timedelta(minutes=number)
        self.lines = [
            f"PokerStars Hand #{10**11 + number}:  Hold'em No Limit ($1/$2 USD) - {time:%Y/%m/%d %H:%M:%S} ET",
            "Table 'Dealt' 6-max Seat #6 is the button",
            *(f"Seat {seat}: {name} (${STACK} in chips)" for seat, name in enumerate(self.names, 1)),
            f"{self.names[0]}: posts small blind $1",
            f"{self.names[1]}: posts big blind $2",
            "*** HOLE CARDS ***",
            f"Dealt to Hero [{format_cards(self.holes[self.names.index('Hero')])}]",
        ]

    def text(self) -> str:
        self.bet([2, 3, 4, 5, 0, 1], 0)
        shown = 0
        for street, size in STREETS.items():
            if len(self.live) > 1:
                groups = (f"[{format_cards(cards)}]" for cards in (self.board[:shown], self.board[shown:size]) if cards)
                self.lines.append(f"*** {street} *** {' '.join(groups)}")
                self.bet(self.live[:] if max(self.bets) < STACK else [], max(self.bets))
                shown = size
        self.pay(shown)
        return "\n".join(self.lines) + "\n\n\n\n"

    def bet(self, waiting: list[int], before: int) -> None:
        """High cards play more often."""
        while waiting and len(self.live) > 1:
            seat, level = waiting.pop(0), max(self.bets)
            urge = self.source.random() * (sum(self.holes[seat]) / 60) ** 2
            if urge > 1.1 and level < STACK:
                total = STACK if 4 * level > STACK or self.source.random() < 0.15 else 3 * level
                words = f"raises ${total - level} to ${total - before}" if level > before else f"bets ${total - level}"
                waiting = [other for other in (*range(seat + 1, 6), *range(seat)) if other in self.live]
            elif level == self.bets[seat] or urge > 0.5 + level / 500:
                total, words = level, f"calls ${level - self.bets[seat]}" if level > self.bets[seat] else "checks"
            else:
                total, words = self.bets[seat], "folds"
                self.live.remove(seat)
            self.bets[seat] = total
            self.lines.append(f"{self.names[seat]}: {words}{' and is all-in' if total == STACK else ''}")

    def pay(self, shown: int) -> None:
        *_, called, greatest = sorted(self.bets)
        if greatest > called:
            self.lines.append(f"Uncalled bet (${greatest - called}) returned to {self.names[self.live[0]]}")
            self.bets[self.live[0]] = called
        else:
            self.lines.append("*** SHOW DOWN ***")
            for seat in self.live:
                best = get_max(self.holes[seat], self.board).description.lower()
                self.lines.append(f"{self.names[seat]}: shows [{format_cards(self.holes[seat])}] ({best})")
        hands = [hole if seat in self.live else None for seat, hole in enumerate(self.holes)]
        payouts = showdown(hands, self.board, bets=self.bets).payouts or ()
        self.lines += [
            f"{name} collected ${won} from pot" for name, won in zip(self.names, payouts, strict=True) if won
        ]
        self.lines += ["*** SUMMARY ***", f"Total pot ${sum(self.bets)} | Rake $0"]
        if shown:
            self.lines.append(f"Board [{format_cards(self.board[:shown])}]")
        for seat, (name, won) in enumerate(zip(self.names, payouts, strict=True)):
            ending = f"collected (${won})" if won else "lost" if seat in self.live else "folded before Flop"
            self.lines.append(f"Seat {seat + 1}: {name} {ending}")


def dealt_hands(count: int, seed: int = 1) -> Iterator[str]:
    source = random.Random(seed)
    return (DealtHand(number, source).text() for number in range(count))
