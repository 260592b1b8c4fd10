"""`wildhand deal`: the work, and what it prints."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import click
import numpy as np
from numpy.typing import NDArray
from rich.text import Text

from wildhand import Game, GameError, HandType, evaluate_batch, format_cards, get_max, hand_types, parse_cards
from wildhand.cli.reports.output import (
    coloured,
    deck_in_words,
    five_cards,
    new_table,
    show,
    show_json,
    terminal_width,
    type_in_words,
)
from wildhand.dealing.hands import prepare_deal
from wildhand.odds.sampling.seeds import fresh_seed
from wildhand.operations.forms.answer import Document, type_name
from wildhand.operations.ranking import hand_document
from wildhand.rules.game import structure_of
from wildhand.rules.orders import BADUGIS

_TIES_SHOWN = 10
_BAR_WIDTH = 40
_LINES_AT_ONCE = 4096


@dataclass
class Dealt:
    game: Game
    decks: int
    seed: int
    hands: NDArray[np.uint8]
    strengths: NDArray[np.int16]
    types: NDArray[np.uint8]
    seconds: dict[str, float]
    language: str

    def extremes(self) -> Iterator[tuple[str, list[int]]]:
        """The seats with the best hand, and those with the worst."""
        for name, strength in ("best", self.strengths.max()), ("worst", self.strengths.min()):
            yield name, np.flatnonzero(self.strengths == strength).tolist()

    def average(self) -> tuple[float, HandType]:
        """The mean strength, and the type of the hand that has it."""
        mean = float(self.strengths.mean())
        try:
            return mean, HandType(int(hand_types(round(mean), game=self.game)))
        except GameError:  # Under the bug rule, nothing lies between a royal flush and five aces.
            return mean, HandType.ROYAL_FLUSH

    def type_counts(self) -> dict[HandType, int]:
        order = structure_of(self.game).orders[0]
        has_fives = order.kind == "high" and self.game.wild != "unique"
        last = HandType.FIVE_OF_A_KIND if has_fives else HandType.ROYAL_FLUSH
        kinds = [HandType[name] for name in order.ladder] or [
            kind for kind in HandType if (kind >= HandType.ONE_CARD if order.kind in BADUGIS else kind <= last)
        ]
        return {kind: int(np.count_nonzero(self.types == kind)) for kind in reversed(kinds)}

    def ranking(self) -> Iterator[tuple[int, int, int, HandType, str]]:
        """Place, seat, strength, type and cards, best first. Equal hands share a place."""
        kinds = {int(kind): kind for kind in HandType}
        order = np.argsort(-self.strengths, kind="stable")
        place = last = 0
        for start in range(0, len(order), _LINES_AT_ONCE):
            seats = order[start : start + _LINES_AT_ONCE]
            columns = (
                column.tolist() for column in (seats, self.strengths[seats], self.types[seats], self.hands[seats])
            )
            for number, (seat, strength, kind, cards) in enumerate(zip(*columns, strict=True), start + 1):
                place, last = place if strength == last else number, strength
                yield place, seat, strength, kinds[kind], format_cards(cards)


def deal_and_rank(players: int, cards: int, decks: int, game: Game, seed: int | None, language: str) -> Dealt:
    seed = fresh_seed() if seed is None else seed
    start = time.perf_counter()
    run = prepare_deal(players, cards, decks, None, game, seed)
    built = time.perf_counter()
    hands = run()
    dealt = time.perf_counter()
    strengths = evaluate_batch(hands, game=game)
    types = hand_types(strengths, game=game)
    end = time.perf_counter()
    seconds = {"shoe": built - start, "dealing": dealt - built, "counting": end - dealt, "total": end - start}
    return Dealt(game, decks, seed, hands, strengths, types, seconds, language)


def show_as_json(dealt: Dealt, stats: bool) -> None:
    players, cards = dealt.hands.shape
    document: Document = {"players": players, "cards": cards, "decks": dealt.decks, "seed": dealt.seed}
    for name, seats in dealt.extremes():
        document[name] = [
            {
                "seat": seat,
                "dealt": format_cards(dealt.hands[seat]).split(),
                **hand_document(get_max(dealt.hands[seat], game=dealt.game), dealt.language),
            }
            for seat in seats
        ]
    if stats:
        mean, mean_type = dealt.average()
        document["average"] = {"strength": mean, "type": type_name(mean_type)}
        document["hand_types"] = {type_name(kind): count / players for kind, count in dealt.type_counts().items()}
        document["ranking"] = [
            {"place": place, "seat": seat, "strength": strength, "type": type_name(kind), "dealt": cards.split()}
            for place, seat, strength, kind, cards in dealt.ranking()
        ]
        document["seconds"] = dealt.seconds
    show_json(document)


def show_as_text(dealt: Dealt, stats: bool) -> None:
    players, cards = dealt.hands.shape
    show(
        f"Players: {players:,}   Cards: {cards}   Decks: {dealt.decks:,}   Seed: {dealt.seed}"
        f"   Game: {deck_in_words(dealt.game)}"
    )
    if dealt.decks > 1:
        show("No hand repeats a card, though different hands may share one.")
    for name, seats in dealt.extremes():
        _show_extreme(dealt, name, seats)
    if not stats:
        return
    mean, mean_type = dealt.average()
    show(f"\nAverage strength: {mean:.1f} ({type_in_words(mean_type).lower()})\n")
    _show_type_counts(dealt.type_counts(), players)
    _show_ranking(dealt)
    labels = "Building the shoe", "dealing", "counting", "in all"
    show(
        "\n"
        + ", ".join(
            f"{label} {1e3 * spent:.2f} ms" for label, spent in zip(labels, dealt.seconds.values(), strict=True)
        )
    )


def _show_extreme(dealt: Dealt, name: str, seats: list[int]) -> None:
    hands = [get_max(dealt.hands[seat], game=dealt.game) for seat in seats[:_TIES_SHOWN]]
    tie = f", a tie of {len(seats):,} players" if len(seats) > 1 else ""
    show(f"\n{name.title()}{tie}: {hands[0].describe(dealt.language)} (strength {hands[0].strength})")
    for seat, hand in zip(seats, hands, strict=False):
        cards = parse_cards(dealt.hands[seat])
        held = Text.assemble("  from  ", coloured(cards)) if len(cards) > len(hand.cards) else ""
        show(Text.assemble(f"  Seat {seat + 1}: ", five_cards(hand), held))
    if len(seats) > len(hands):
        show(f"  and {len(seats) - len(hands):,} more")


def _show_type_counts(counts: dict[HandType, int], players: int) -> None:
    table = new_table("Hand type", "Count", "Share", "", numbers=("Count", "Share"))
    room = max(0, min(_BAR_WIDTH, terminal_width() - len(f"Three of a kind  {players:5,}  100.00%  ")))
    for kind, count in counts.items():
        bar = "#" * -(-room * count // max(counts.values()))
        table.add_row(type_in_words(kind), f"{count:,}", f"{count / players:.2%}", Text(bar, "green"))
    show(table)


def _show_ranking(dealt: Dealt) -> None:
    """As plain lines: a table of millions of rows would be too slow to lay out."""
    width = max(5, len(str(len(dealt.hands))))
    words = {kind: type_in_words(kind) for kind in HandType}
    gap = "  " if terminal_width() >= 2 * width + 30 + 3 * min(dealt.hands.shape[1], 7) else "\n" + " " * (width + 2)
    click.echo(f"\n{'Place':>{width}}  {'Seat':>{width}}  Strength  {'Hand':15}{gap}Cards")
    lines = (
        f"{place:{width}}  {seat + 1:{width}}  {strength:8}  {words[kind]:15}{gap}{cards}"
        for place, seat, strength, kind, cards in dealt.ranking()
    )
    while block := list(islice(lines, _LINES_AT_ONCE)):
        click.echo("\n".join(block))
