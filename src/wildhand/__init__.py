"""Fast poker hand ranking and odds, with jokers and wild cards."""

from wildhand.old_paths import keep_old_paths
from wildhand.support.late_imports import LATE_IMPORTS as _LATE_IMPORTS

__version__ = "2.0.0"

keep_old_paths()
del keep_old_paths

# Each name is imported when it is first asked for, so that a short script waits only for what it uses.
_NAMES_BY_MODULE = {
    "arranging.arrangement": "Arrangement arrange",
    "cards.card": "Card",
    "cards.java_keys": "cards_from_key",
    "cards.reader": "format_cards parse_cards",
    "dealing.hands": "deal",
    "dealing.table": "PokerTable",
    "draw.advice": "holds",
    "draw.hold": "Hold",
    "draw.pay_tables": "PayTable",
    "errors": "CardError GameError HistoryError RangeError TableFileError WildhandError",
    "histories.hand": "PlayedHand",
    "histories.reading": "read_hands",
    "include": "get_include",
    "lookup.store": "is_loaded load",
    "odds.batch": "equity_batch",
    "odds.many": "equity_many",
    "odds.model.result": "Equity",
    "odds.probability": "hand_probability",
    "odds.single": "equity equity_by_hand",
    "pots.icm": "icm",
    "ranges.range": "Range",
    "ranking.batch": "backend evaluate_batch hand_types parse_batch",
    "ranking.hand": "Hand",
    "ranking.showdown": "Showdown",
    "ranking.single": (
        "categories compare get_max get_win_max get_win_position get_win_probability get_win_type showdown"
    ),
    "ranking.strength": "evaluate",
    "ranking.tables.batch": "showdown_batch",
    "rules.game": "Game",
    "rules.hand_type": "HandType",
    "rules.variant": "Variant",
    "study.heads_up": "HeadsUp",
    "study.histograms": "strength_histograms",
    "study.next_cards": "equity_by_card",
    "study.outs": "outs outs_by_pot",
    "study.suit_classes": "SuitClasses",
}
_LATE_NAMES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names.split()}

TYPE_CHECKING = False  # Importing `typing` would take as long as all else that one `evaluate` loads.
if TYPE_CHECKING:
    from wildhand.arranging.arrangement import Arrangement, arrange
    from wildhand.cards.card import Card
    from wildhand.cards.java_keys import cards_from_key
    from wildhand.cards.reader import format_cards, parse_cards
    from wildhand.dealing.hands import deal
    from wildhand.dealing.table import PokerTable
    from wildhand.draw.advice import holds
    from wildhand.draw.hold import Hold
    from wildhand.draw.pay_tables import PayTable
    from wildhand.errors import (
        CardError,
        GameError,
        HistoryError,
        RangeError,
        TableFileError,
        WildhandError,
    )
    from wildhand.histories.hand import PlayedHand
    from wildhand.histories.reading import read_hands
    from wildhand.include import get_include
    from wildhand.lookup.store import is_loaded, load
    from wildhand.odds.batch import equity_batch
    from wildhand.odds.many import equity_many
    from wildhand.odds.model.result import Equity
    from wildhand.odds.probability import hand_probability
    from wildhand.odds.single import equity, equity_by_hand
    from wildhand.pots.icm import icm
    from wildhand.ranges.range import Range
    from wildhand.ranking.batch import backend, evaluate_batch, hand_types, parse_batch
    from wildhand.ranking.hand import Hand
    from wildhand.ranking.showdown import Showdown
    from wildhand.ranking.single import (
        categories,
        compare,
        get_max,
        get_win_max,
        get_win_position,
        get_win_probability,
        get_win_type,
        showdown,
    )
    from wildhand.ranking.strength import evaluate
    from wildhand.ranking.tables.batch import showdown_batch
    from wildhand.rules.game import Game
    from wildhand.rules.hand_type import HandType
    from wildhand.rules.variant import Variant
    from wildhand.study.heads_up import HeadsUp
    from wildhand.study.histograms import strength_histograms
    from wildhand.study.next_cards import equity_by_card
    from wildhand.study.outs import outs, outs_by_pot
    from wildhand.study.suit_classes import SuitClasses
else:
    del TYPE_CHECKING

    def __getattr__(name):
        if name not in _LATE_NAMES:
            raise AttributeError(f"module 'wildhand' has no attribute {name!r}")
        with _LATE_IMPORTS:
            value = globals()[name] = getattr(__import__(f"wildhand.{_LATE_NAMES[name]}", fromlist=[name]), name)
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
