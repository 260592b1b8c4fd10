"""Fast poker hand ranking and odds, with up to two wild jokers."""

from wildhand.cards.card import Card
from wildhand.cards.java_keys import cards_from_key
from wildhand.cards.reader import format_cards, parse_cards
from wildhand.dealing.hands import deal
from wildhand.dealing.table import PokerTable
from wildhand.errors import CardError, GameError, RangeError, TableFileError, WildhandError
from wildhand.lookup.store import is_loaded, load
from wildhand.odds.batch import equity_batch
from wildhand.odds.many import equity_many
from wildhand.odds.probability import hand_probability
from wildhand.odds.ranges.range import Range
from wildhand.odds.result import Equity
from wildhand.odds.single import equity, equity_by_hand
from wildhand.old_paths import keep_old_paths
from wildhand.ranking.batch import backend, evaluate_batch, hand_types, parse_batch
from wildhand.ranking.hand import Hand
from wildhand.ranking.showdown import Showdown
from wildhand.ranking.single import (
    compare,
    evaluate,
    get_max,
    get_win_max,
    get_win_position,
    get_win_probability,
    get_win_type,
    showdown,
)
from wildhand.rules.game import Game
from wildhand.rules.hand_type import HandType

keep_old_paths()
del keep_old_paths

__all__ = [
    "Card",
    "CardError",
    "Equity",
    "Game",
    "GameError",
    "Hand",
    "HandType",
    "PokerTable",
    "Range",
    "RangeError",
    "Showdown",
    "TableFileError",
    "WildhandError",
    "backend",
    "cards_from_key",
    "compare",
    "deal",
    "equity",
    "equity_batch",
    "equity_by_hand",
    "equity_many",
    "evaluate",
    "evaluate_batch",
    "format_cards",
    "get_max",
    "get_win_max",
    "get_win_position",
    "get_win_probability",
    "get_win_type",
    "hand_probability",
    "hand_types",
    "is_loaded",
    "load",
    "parse_batch",
    "parse_cards",
    "showdown",
]
