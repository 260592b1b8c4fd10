"""Writes hands of hold'em as other sites do, so that each reader is timed on the same play."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import count
from typing import NamedTuple

from wildhand import PlayedHand, format_cards

STREETS = {"flop": slice(3), "turn": slice(3, 4), "river": slice(4, 5)}


class Wording(NamedTuple):
    """Patterns for `str.format`. `lines` has one for each kind of event."""

    head: str
    lines: dict[str, str]
    separator: str = " "  # between cards


def events_of(hand: PlayedHand) -> Iterator[tuple[str, dict[str, object]]]:
    def of(seat: int, **more: object) -> dict[str, object]:
        return {"seat": seat + 1, "name": hand.players[seat], "cards": hand.holes[seat] or (), **more}

    actions = hand.actions or ()
    yield from (("seat", of(seat, amount=stack)) for seat, stack in enumerate(hand.stacks or ()))
    yield from ((kind, of(seat, amount=actions[seat].amount)) for seat, kind in enumerate(("small", "big")))
    yield "dealt", of(hand.hero or 0)
    for street, (name, part) in enumerate([("", slice(0)), *STREETS.items()]):
        if street and hand.boards[0][part]:
            yield "street", {"street": name.title(), "STREET": name.upper(), "cards": hand.boards[0][part]}
        totals: dict[int, Decimal] = Counter()  # type: ignore[assignment]
        for seat, _, kind, amount in (action for action in actions if action.street == street):
            totals[seat] += amount
            if kind != "post":
                yield kind, of(seat, amount=amount, total=totals[seat])
    if hand.folded.count(False) > 1:
        yield from (("show", of(seat)) for seat, folded in enumerate(hand.folded) if not folded)
    yield from (("win", of(seat, amount=won)) for seat, won in enumerate(hand.won) if won)
    yield "end", {"cards": hand.boards[0], "amount": sum(hand.won)}


def lines_of(hand: PlayedHand, wording: Wording, name_of: Callable[[object], str] = format_cards) -> list[str]:
    lines = wording.head.format(id=hand.id, time=hand.time).split("\n")
    for kind, fields in events_of(hand):
        cards = wording.separator.join([name_of([card]) for card in fields["cards"]])
        lines += wording.lines[kind].format(**fields | {"cards": cards}).split("\n")
    return lines


PACIFIC = Wording(
    "***** 888poker Hand History for Game {id} *****\n$1/$2 Blinds No Limit Holdem - *** {time:%d %m %Y %H:%M:%S}",
    {
        "seat": "Seat {seat}: {name} ( ${amount} )",
        "small": "{name} posts small blind [${amount}]",
        "big": "{name} posts big blind [${amount}]",
        "dealt": "** Dealing down cards **\nDealt to {name} [ {cards} ]",
        "street": "** Dealing {street} ** [ {cards} ]",
        **{kind: f"{{name}} {kind}s" for kind in ("fold", "check")},
        **{kind: f"{{name}} {kind}s [${{amount}}]" for kind in ("call", "bet", "raise")},
        "show": "{name} shows [ {cards} ]",
        "win": "{name} collected [ ${amount} ]",
        "end": "",
    },
    ", ",
)
PARTY = Wording(
    "***** Hand History for Game {id} *****\n$1/$2 USD NL Texas Hold'em - {time:%A, %B %d, %H:%M:%S EST %Y}",
    PACIFIC.lines | {"win": "{name} wins ${amount} USD"},
    ", ",
)
WINAMAX = Wording(
    "Winamax Poker - CashGame - HandId: #{id} - Holdem no limit (1€/2€) - {time:%Y/%m/%d %H:%M:%S} UTC",
    {kind: line.replace("[${amount}]", "{amount}€") for kind, line in PACIFIC.lines.items()}
    | {
        "seat": "Seat {seat}: {name} ({amount}€)",
        "dealt": "Dealt to {name} [{cards}]\n*** PRE-FLOP ***",
        "street": "*** {STREET} *** [{cards}]",
        "raise": "{name} raises {amount}€ to {total}€",
        "win": "{name} collected {amount}€ from pot",
        "end": "*** SUMMARY ***\nTotal pot {amount}€ | No rake\nBoard: [{cards}]",
    },
)
IGNITION = Wording(
    "Ignition Hand #{id} TBL#1 HOLDEM No Limit - {time}",
    {
        "seat": "Seat {seat}: {name} (${amount} in chips)",
        "small": "{name} : Small Blind ${amount}",
        "big": "{name} : Big blind ${amount}",
        "dealt": "*** HOLE CARDS ***\n{name} : Card dealt to a spot [{cards}]",
        "street": "*** {STREET} *** [{cards}]",
        **{kind: f"{{name}} : {kind.title()}s" for kind in ("fold", "check")},
        **{kind: f"{{name}} : {kind.title()}s ${{amount}}" for kind in ("call", "bet")},
        "raise": "{name} : Raises ${amount} to ${total}",
        "show": "{name} : Card dealt to a spot [{cards}]",
        "win": "{name} : Return uncalled portion of bet\n{name} : Hand result ${amount}",
        "end": "*** SUMMARY ***\nTotal Pot(${amount})\nBoard [{cards}]",
    },
)
POKER_NOW = Wording(
    "-- starting hand #1 (id: {id})  (No Limit Texas Hold'em) (dead button) --",
    {
        "seat": '#{seat} "{name} @ {name}" ({amount})',
        **{kind: f'"{{name}} @ {{name}}" posts a {kind} blind of {{amount}}' for kind in ("small", "big")},
        "dealt": "Your hand is {cards}",
        "street": "{street}: [{cards}]",
        **{kind: f'"{{name}} @ {{name}}" {kind}s' for kind in ("fold", "check")},
        **{kind: f'"{{name}} @ {{name}}" {kind}s {{total}}' for kind in ("call", "bet")},
        "raise": '"{name} @ {name}" raises to {total}',
        "show": '"{name} @ {name}" shows a {cards}.',
        "win": '"{name} @ {name}" collected {amount} from pot',
        "end": "-- ending hand #1 --",
    },
    ", ",
)
_ACTION = '<action no="#" player="{name}" type="%d" sum="$%s" cards=""/>'
IPOKER = Wording(
    '<game gamecode="{id}"><general><startdate>{time}</startdate><players>',
    {
        "seat": '<player seat="{seat}" name="{name}" chips="${amount}" dealer="0" win="WON{seat}" bet="$0"/>',
        "small": '</players></general><round no="0">' + _ACTION % (1, "{amount}"),
        "dealt": '</round><round no="1"><cards type="Pocket" player="{name}">{cards}</cards>',
        "street": '</round><round no="2"><cards type="{street}" player="">{cards}</cards>',
        **{kind: _ACTION % (number, "0") for kind, number in (("fold", 0), ("check", 4))},
        **{kind: _ACTION % (number, "{amount}") for kind, number in (("big", 2), ("call", 3), ("bet", 5))},
        "raise": _ACTION % (23, "{total}"),
        "show": '<cards type="Pocket" player="{name}">{cards}</cards>',
        "win": "",
        "end": "</round></game>",
    },
)


def as_text(wording: Wording, hands: list[PlayedHand]) -> str:
    return "".join("\n".join(lines_of(hand, wording)) + "\n\n" for hand in hands)


def as_poker_now(hands: list[PlayedHand]) -> str:
    rows = []
    for hand in hands:
        start, *lines = lines_of(
            hand, POKER_NOW, lambda cards: format_cards(cards).translate(str.maketrans("cdhs", "♣♦♥♠"))
        )
        entries = start, "Player stacks: " + " | ".join(lines[:6]), *lines[6:]
        rows += [(entry, f"{hand.time:%Y-%m-%dT%H:%M:%S}.000Z", 0) for entry in entries]
    csv.writer(log := io.StringIO()).writerows([("entry", "at", "order"), *rows[::-1]])
    return log.getvalue()


def as_ipoker(hands: list[PlayedHand]) -> str:
    general = "<client_version>21</client_version><gametype>Holdem NL $1/$2</gametype><nickname>Hero</nickname>"
    parts, numbers = [f'<session sessioncode="1"><general>{general}</general>'], count()
    for hand in hands:
        text = "\n".join(
            [
                line.replace("#", str(next(numbers)))
                for line in lines_of(hand, IPOKER, lambda cards: format_cards(cards)[::-1].upper())
            ]
        )
        for seat, won in enumerate(hand.won, 1):
            text = text.replace(f"WON{seat}", f"${won}")
        parts.append(text)
    return "\n".join(parts)


def texts_of(hands: list[PlayedHand]) -> dict[str, str]:
    texts = {"888poker": PACIFIC, "partypoker": PARTY, "Winamax": WINAMAX, "Ignition": IGNITION}
    return {site: as_text(wording, hands) for site, wording in texts.items()} | {
        "PokerNow": as_poker_now(hands),
        "iPoker": as_ipoker(hands),
    }
