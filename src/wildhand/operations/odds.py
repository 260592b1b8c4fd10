"""The equities of one situation, and the chance that two cards beat an unknown hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf

from wildhand.cards.card import Cards
from wildhand.cards.reader import named_cards
from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message
from wildhand.odds.model.result import Equity
from wildhand.odds.probability import hand_probability
from wildhand.odds.solve import Question, solve
from wildhand.operations.forms.answer import Answer
from wildhand.operations.forms.effort import Allowance, Effort
from wildhand.operations.json_forms import equity_document, probability_document
from wildhand.pots.amounts import AnyAmount
from wildhand.ranges.range import Range
from wildhand.rules.game import Game


@dataclass(frozen=True)
class Situation:
    """What an equity request says about the table, as it was given. A player that is None has folded."""

    players: Sequence[Cards | Range | None]
    board: Cards | None
    dead: Cards | None
    game: Game
    bets: Sequence[AnyAmount] | None = None
    boards: Sequence[Cards] | None = None
    dead_money: AnyAmount = 0

    def __post_init__(self) -> None:
        for seat, player in enumerate(self.players):
            if player is None and self.bets is None:
                raise GameError(Message("folded_without_bets", f"players[{seat}]"))


def equity_until(
    deadline: float,
    situation: Situation,
    effort: Effort,
    threads: int | None,
    detail: bool = False,
    progress: Callable[[Equity], object] | None = None,
) -> Equity:
    """The one call of the engine behind every operation. At `deadline` a sample stops, and a count is refused."""
    return solve(
        Question(
            **vars(situation), **effort._asdict(), detail=detail, threads=threads, progress=progress, deadline=deadline
        )
    )


def find_equity(
    situation: Situation,
    effort: Effort,
    allowance: Allowance,
    detail: bool,
    report: Callable[[Equity], None] | None = None,
) -> Answer[Equity]:
    """`report` gets the result so far, about ten times a second."""
    result = equity_until(allowance.deadline(), situation, effort, allowance.threads, detail, report)
    return Answer(result, partial(equity_document, result))


def find_probability(hole: Cards, board: Cards | None, jokers: int, exact: bool, formula: str) -> Answer[float]:
    """Under hold'em's default rules, which alone have tables."""
    chance = hand_probability(hole, board, jokers=jokers, exact=exact, formula=formula)
    return Answer(chance, partial(probability_document, chance, exact, jokers))


def count_probability(hole: Cards, board: Cards | None, game: Game, allowance: Allowance) -> Answer[float]:
    """Under any rules of hold'em. The count is short, so it has no deadline."""
    cards = named_cards(hole, "hole")
    if len(cards) != 2:
        raise CardError(Message("wrong_card_count", "hole", expected=2, count=len(cards)))
    situation = Situation([cards, "random"], board, None, game)
    chance = equity_until(inf, situation, Effort("exact"), allowance.threads).equities[0]
    return Answer(chance, partial(probability_document, chance, True, game.jokers))
