"""Fast poker hand ranking and odds, with jokers and wild cards."""

import typing as _typing
from importlib import import_module as _import_module

from wildhand.cards.card import Card
from wildhand.cards.java_keys import cards_from_key
from wildhand.cards.reader import format_cards, parse_cards
from wildhand.errors import (
    CardError,
    GameError,
    HistoryError,
    RangeError,
    TableFileError,
    WildhandError,
)
from wildhand.lookup.store import is_loaded, load
from wildhand.old_paths import keep_old_paths
from wildhand.ranking.batch import backend, evaluate_batch, hand_types, parse_batch
from wildhand.ranking.hand import Hand
from wildhand.ranking.showdown import Showdown
from wildhand.ranking.single import (
    categories,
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
from wildhand.rules.variant import Variant
from wildhand.support.late_imports import LATE_IMPORTS as _LATE_IMPORTS

__version__ = "2.0.0.dev0"

keep_old_paths()
del keep_old_paths

# All but ranking is imported when first asked for, since it is most of the modules and some of it needs NumPy.
_LATE_NAMES = {
    "Arrangement": "arranging.arrangement",
    "Equity": "odds.model.result",
    "HeadsUp": "study.heads_up",
    "Hold": "draw.hold",
    "PayTable": "draw.pay_tables",
    "PlayedHand": "histories.hand",
    "PokerTable": "dealing.table",
    "Range": "ranges.range",
    "SuitClasses": "study.suit_classes",
    "arrange": "arranging.arrangement",
    "deal": "dealing.hands",
    "equity": "odds.single",
    "equity_batch": "odds.batch",
    "equity_by_card": "study.next_cards",
    "equity_by_hand": "odds.single",
    "equity_many": "odds.many",
    "get_include": "include",
    "hand_probability": "odds.probability",
    "holds": "draw.advice",
    "icm": "pots.icm",
    "outs": "study.outs",
    "outs_by_pot": "study.outs",
    "read_hands": "histories.reading",
    "showdown_batch": "ranking.tables.batch",
    "strength_histograms": "study.histograms",
}

if _typing.TYPE_CHECKING:
    from wildhand.arranging.arrangement import Arrangement, arrange
    from wildhand.dealing.hands import deal
    from wildhand.dealing.table import PokerTable
    from wildhand.draw.advice import holds
    from wildhand.draw.hold import Hold
    from wildhand.draw.pay_tables import PayTable
    from wildhand.histories.hand import PlayedHand
    from wildhand.histories.reading import read_hands
    from wildhand.include import get_include
    from wildhand.odds.batch import equity_batch
    from wildhand.odds.many import equity_many
    from wildhand.odds.model.result import Equity
    from wildhand.odds.probability import hand_probability
    from wildhand.odds.single import equity, equity_by_hand
    from wildhand.pots.icm import icm
    from wildhand.ranges.range import Range
    from wildhand.ranking.tables.batch import showdown_batch
    from wildhand.study.heads_up import HeadsUp
    from wildhand.study.histograms import strength_histograms
    from wildhand.study.next_cards import equity_by_card
    from wildhand.study.outs import outs, outs_by_pot
    from wildhand.study.suit_classes import SuitClasses
else:

    def __getattr__(name):
        if name not in _LATE_NAMES:
            raise AttributeError(f"module 'wildhand' has no attribute {name!r}")
        with _LATE_IMPORTS:
            value = globals()[name] = getattr(_import_module(f"wildhand.{_LATE_NAMES[name]}"), name)
        return value

    def __dir__():
        return sorted({*globals(), *_LATE_NAMES})


__all__ = [
    "Arrangement",
    "Card",
    "CardError",
    "Equity",
    "Game",
    "GameError",
    "Hand",
    "HandType",
    "HeadsUp",
    "HistoryError",
    "Hold",
    "PayTable",
    "PlayedHand",
    "PokerTable",
    "Range",
    "RangeError",
    "Showdown",
    "SuitClasses",
    "TableFileError",
    "Variant",
    "WildhandError",
    "arrange",
    "backend",
    "cards_from_key",
    "categories",
    "compare",
    "deal",
    "equity",
    "equity_batch",
    "equity_by_card",
    "equity_by_hand",
    "equity_many",
    "evaluate",
    "evaluate_batch",
    "format_cards",
    "get_include",
    "get_max",
    "get_win_max",
    "get_win_position",
    "get_win_probability",
    "get_win_type",
    "hand_probability",
    "hand_types",
    "holds",
    "icm",
    "is_loaded",
    "load",
    "outs",
    "outs_by_pot",
    "parse_batch",
    "parse_cards",
    "read_hands",
    "showdown",
    "showdown_batch",
    "strength_histograms",
]
