"""The chance that two cards beat an unknown hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Self

from typing_extensions import TypedDict

from wildhand.cards.reader import named_cards
from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message
from wildhand.odds.probability import FORMULAS, hand_probability
from wildhand.odds.solve import Question, solve
from wildhand.operations.forms.answer import Answer
from wildhand.operations.forms.fields import About, Board, Cards
from wildhand.operations.forms.game_fields import game_over
from wildhand.operations.forms.request import UNLIMITED, Allowance, Defaults, Request
from wildhand.rules.game import Game, structure_of
from wildhand.support.options import one_of


@dataclass(kw_only=True)
class ProbabilityRequest(Request):
    hole: Cards
    board: Board = None
    jokers: Annotated[int | None, About("In the deck, where by default there are 2.")] = None
    exact: Annotated[bool, About("Count every deal. The tables are within 0.01 of that.")] = False
    formula: Annotated[str, About("With texas_algorithm, give that Java library's own score.", choices=FORMULAS)] = (
        "tables"
    )

    def __post_init__(self) -> None:
        jokers = self.game.jokers if self.jokers is None else self.jokers
        self.game = Game("holdem", self.game.deck, jokers, self.game.wild if jokers else "unique")

    @classmethod
    def from_json(cls, values: Mapping[str, Any], defaults: Defaults) -> Self:
        game, own = game_over(defaults.ranking_game, values.get("game")), defaults.ranking_game
        has_own_rules = game.deck == own.deck and game.wild in (own.wild, "unique")
        if not structure_of(game).is_holdem or game.wild_cards or not (has_own_rules or _has_tables(game)):
            raise GameError(Message("probability_of_other_game", "game"))
        return cls(**{**values, "game": game})

    @property
    def is_quick(self) -> bool:
        return _has_tables(self.game) and not self.exact


class ProbabilityAnswer(TypedDict):
    probability: float
    exact: bool
    jokers: int


def _has_tables(game: Game) -> bool:
    return game == Game(jokers=game.jokers)


def find_probability(request: ProbabilityRequest, allowance: Allowance = UNLIMITED) -> Answer[float, ProbabilityAnswer]:
    """Two hole cards against one unknown hand. Without `exact` it is read from tables, to within 0.01.

    Only hold'em's default rules have tables. Under the server's own other rules the answer is always exact.
    """
    game, board, exact = request.game, request.board, request.exact
    if _has_tables(game):
        chance = hand_probability(request.hole, board, jokers=game.jokers, exact=exact, formula=request.formula)
    else:
        one_of("formula", request.formula, ["tables"])
        cards, exact = named_cards(request.hole, "hole"), True
        if len(cards) != 2:
            raise CardError(Message("wrong_card_count", "hole", expected=2, count=len(cards)))
        question = Question([cards, "random"], board, game=game, method="exact", threads=allowance.threads)
        chance = solve(question).equities[0]
    return Answer(chance, lambda: {"probability": chance, "exact": exact, "jokers": game.jokers})
