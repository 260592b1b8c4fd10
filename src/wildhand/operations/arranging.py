"""The best settings of cards in rows."""

from dataclasses import dataclass
from typing import Annotated

from typing_extensions import TypedDict

from wildhand.arranging.arrangement import WHEELS, Arrangement, arrange
from wildhand.operations.forms.answer import Answer, card_names
from wildhand.operations.forms.fields import About, Cards
from wildhand.operations.forms.request import UNLIMITED, Allowance, RankingRequest


@dataclass(kw_only=True)
class ArrangeRequest(RankingRequest):
    cards: Annotated[Cards, About("13 for Chinese poker, or 7 for pai gow poker.")]
    wheel: Annotated[str, About("Among straights, A-2-3-4-5 is low, or second to the highest.", choices=WHEELS)] = "low"


class ArrangementAnswer(TypedDict):
    rows: Annotated[list[list[str]], About("The front first.")]
    descriptions: list[str]


class ArrangementsAnswer(TypedDict):
    arrangements: Annotated[list[ArrangementAnswer], About("The best back row first.")]


def find_arrangements(
    request: ArrangeRequest, allowance: Allowance = UNLIMITED
) -> Answer[tuple[Arrangement, ...], ArrangementsAnswer]:
    """Every legal setting of the cards in rows that no other beats in one row without losing in another."""
    found = arrange(request.cards, game=request.game, wheel=request.wheel)

    def document(each: Arrangement) -> ArrangementAnswer:
        return {"rows": [*map(card_names, each.rows)], "descriptions": list(each.descriptions(request.language))}

    return Answer(found, lambda: {"arrangements": [*map(document, found)]})
