"""The JSON form of results. Cards are ASCII names, a type is its lower-case name, and seats count from 0."""

from collections.abc import Iterable, Mapping, Sequence

import simplejson

from wildhand.cards.card import Card
from wildhand.draw.hold import Hold
from wildhand.draw.pay_tables import PayTable
from wildhand.odds.model.result import SIDE_FIELDS, Equity, HandEquities, PlayerEquity
from wildhand.ranges.hand_classes import HandClass, class_name
from wildhand.ranges.range import Range, class_shares
from wildhand.ranking.hand import Hand
from wildhand.ranking.showdown import Showdown
from wildhand.rules.game import Game
from wildhand.rules.hand_type import HandType
from wildhand.rules.variant import fields_of
from wildhand.study.outs import PotOuts

Document = dict[str, object]

MOST_LISTED_HANDS = 320_000  # That is more than there are of four cards.

# `json` has no way to write a Decimal as a number, and a float would lose the cents of a large one.
_ENCODER = simplejson.JSONEncoder(use_decimal=True, allow_nan=True, namedtuple_as_object=False)


def json_text(document: object) -> str:
    """In ASCII, with each `Decimal` as a number that has all its digits."""
    return _ENCODER.encode(document)


def card_names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def type_name(hand_type: HandType) -> str:
    return hand_type.name.lower()


def hand_document(hand: Hand, language: str = "en") -> Document:
    return {
        "cards": card_names(hand.cards),
        "substitutes": card_names(hand.substitutes),
        "strength": hand.strength,
        "type": type_name(hand.type),
        "description": hand.describe(language),
    }


def low_document(low: Hand | None, language: str) -> Document:
    """What a split game adds to a hand's document."""
    return {"low": low and hand_document(low, language)}


def sides_document(high: Hand, lows: Sequence[Hand | None], language: str) -> Document:
    """`lows` has one item in a split game, and none in any other."""
    return hand_document(high, language) | (low_document(lows[0], language) if lows else {})


def showdown_document(result: Showdown, language: str, by_board: bool = False) -> Document:
    document: Document = {
        "winners": list(result.winners),
        "hands": [hand and hand_document(hand, language) for hand in result.hands],
        "descriptions": list(result.descriptions(language)),
        "shares": list(result.shares),
    }
    if result.lows is not None:
        document["lows"] = [low and hand_document(low, language) for low in result.lows]
        document["low_winners"] = list(result.low_winners or ())
    if by_board:
        document["boards"] = [showdown_document(board, language) for board in result.boards]
    if result.pots is not None:
        document |= {"payouts": result.payouts, "pots": [pot._asdict() for pot in result.pots]}
    return document


def probability_document(probability: float, exact: bool, jokers: int) -> Document:
    return {"probability": probability, "exact": exact, "jokers": jokers}


def _player_document(player: PlayerEquity) -> Document:
    document: Document = {"win": player.win, "tie": player.tie, "equity": player.equity, "stderr": player.stderr}
    if player.high_win is not None:
        document |= {name: getattr(player, name) for name in SIDE_FIELDS}
    if player.chips is not None:
        document["chips"] = player.chips
    if player.hand_types is not None:
        document["hand_types"] = {type_name(kind): share for kind, share in player.hand_types.items()}
    return document


def equity_document(result: Equity) -> Document:
    players = [_player_document(player) for player in result.players]
    document: Document = {"players": players, "exact": result.exact, "deals": result.deals, "seed": result.seed}
    if result.outcomes is not None:
        document["outcomes"] = [{"winners": list(seats), "share": share} for seats, share in result.outcomes.items()]
    return document


def by_hand_document(equities: Mapping[tuple[Card, Card], float], by_class: Mapping[HandClass, float]) -> Document:
    hands = [{"cards": card_names(hand), "equity": equity} for hand, equity in equities.items()]
    return {"grid": {class_name(each): mean for each, mean in by_class.items()}, "hands": hands, "exact": True}


def range_document(hands: Range) -> Document:
    listed = None
    if len(hands) <= MOST_LISTED_HANDS:
        listed = [{"cards": card_names(hand), "weight": weight} for hand, weight in hands]
    return {"range": str(hands), "combinations": len(hands), "hands": listed}


def grid_document(hands: Range, game: Game) -> Document:
    grid = {class_name(each): share for each, share in class_shares(hands).items()} if game.hole_size == 2 else None
    return {"range": str(hands), "combinations": len(hands), "grid": grid}


def outs_document(found: Iterable[Iterable[Card]], pots: Iterable[PotOuts]) -> Document:
    return {
        "outs": [*map(card_names, found)],
        "pots": [
            pot._asdict() | {"wins": [*map(card_names, pot.wins)], "gains": [*map(card_names, pot.gains)]}
            for pot in pots
        ],
    }


def by_card_document(found: Mapping[Card, Equity]) -> Document:
    return {"by_card": {str(card): equity_document(result) for card, result in found.items()}}


def graph_document(seats: Iterable[HandEquities]) -> Document:
    return {
        "graph": [
            [
                {"cards": card_names(hand), "equity": equities[hand], "weight": equities.weights[hand]}
                for hand in sorted(equities, key=equities.__getitem__, reverse=True)
            ]
            for equities in seats
        ]
    }


def holds_document(found: Iterable[Hold]) -> Document:
    return {
        "holds": [
            {
                "keep": card_names(hold.keep),
                "discard": card_names(hold.discard),
                "value": hold.value,
                "stderr": hold.stderr,
            }
            for hold in found
        ]
    }


def game_document(game: Game) -> Document:
    variant = game.variant if isinstance(game.variant, str) else fields_of(game.variant)
    fields = {name: getattr(game, name) for name in ("deck", "jokers", "wild")}
    return {"variant": variant, **fields, "wild_cards": card_names(game.wild_cards)}


def pay_table_document(table: PayTable) -> Document:
    """The table, with its analysis."""
    own: Document = {"name": table.name, "game": game_document(table.game), "lines": dict(table.lines)}
    return own | table.analyze()._asdict()
