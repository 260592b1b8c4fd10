"""The best settings of cards in rows."""

from wildhand.arranging.arrangement import Arrangement, arrange
from wildhand.cards.card import Cards
from wildhand.operations.forms.answer import Answer
from wildhand.operations.json_forms import Document, card_names
from wildhand.rules.game import Game


def find_arrangements(cards: Cards, game: Game, wheel: str, language: str) -> Answer[tuple[Arrangement, ...]]:
    found = arrange(cards, game=game, wheel=wheel)

    def document() -> Document:
        return {
            "arrangements": [
                {"rows": [*map(card_names, each.rows)], "descriptions": list(each.descriptions(language))}
                for each in found
            ]
        }

    return Answer(found, document)
