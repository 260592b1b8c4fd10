"""The best settings of cards in rows."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from wildhand.arranging.arrangement import WHEELS, Arrangement, arrange, ranks_stood_for
from wildhand.arranging.usual_opponents import is_usual
from wildhand.cards.names import RANK_LETTERS
from wildhand.operations.forms.answer import Answer, card_names
from wildhand.operations.forms.fields import About, Cards
from wildhand.operations.forms.request import UNLIMITED, Allowance, RankingRequest


@dataclass(kw_only=True)
class ArrangeRequest(RankingRequest):
    cards: Annotated[Cards, About("13 for Chinese poker, or 7 for pai gow poker.")]
    wheel: Annotated[str, About("Among straights, A-2-3-4-5 is low, or second to the highest.", choices=WHEELS)] = "low"
    wild_ranks: Annotated[bool, About("In JSON: add the ranks that each row's wild cards stand for.")] = False

    @property
    def is_quick(self) -> bool:
        return is_usual(self.game, self.wheel)


class ArrangementAnswer(TypedDict):
    rows: Annotated[list[list[str]], About("The front first.")]
    descriptions: list[str]
    chances: Annotated[list[float], About("That each row beats an opponent's, within 0.03.")]
    value: Annotated[float, About("The rows that it expects to win, less those that it expects to lose.")]
    wild_ranks: NotRequired[list[list[str]]]


class ArrangementsAnswer(TypedDict):
    arrangements: Annotated[list[ArrangementAnswer], About("The best back row first.")]


def find_arrangements(
    request: ArrangeRequest, allowance: Allowance = UNLIMITED
) -> Answer[tuple[Arrangement, ...], ArrangementsAnswer]:
    """Every legal setting of the cards in rows that no other beats in one row without losing in another."""
    found = arrange(request.cards, game=request.game, wheel=request.wheel)

    def document(each: Arrangement) -> ArrangementAnswer:
        rows, words = [*map(card_names, each.rows)], list(each.descriptions(request.language))
        setting = ArrangementAnswer(rows=rows, descriptions=words, chances=list(each.chances), value=each.value)
        if request.wild_ranks:
            setting["wild_ranks"] = [[RANK_LETTERS[rank] for rank in row] for row in ranks_stood_for(each)]
        return setting

    return Answer(found, lambda: {"arrangements": [*map(document, found)]})


def most_valuable_first(found: Iterable[Arrangement]) -> list[Arrangement]:
    """One setting for each set of descriptions, since the others differ from it only in their kickers."""
    best: dict[tuple[str, ...], Arrangement] = {}
    for each in sorted(found, key=lambda each: -each.value):
        best.setdefault(each.descriptions(), each)
    return list(best.values())
