"""Heads-up in hold'em: the equity of each hand of a range."""

from math import fsum

from wildhand.errors import GameError, RangeError
from wildhand.messages.message import Message, Quoted
from wildhand.odds.exact.counters import cheapest_plan
from wildhand.odds.exact.run import run_plan
from wildhand.odds.model.players import read_player, read_spot
from wildhand.odds.model.result import HandEquities
from wildhand.ranges.range import Range, levelled
from wildhand.rules.game import Game, strict_game, structure_of

_HOUR_NANOSECONDS = 3600e9


def solve_by_hand(hero: object, villain: object, board: object, dead: object, game: Game) -> HandEquities:
    """A hand's equity does not depend on the hero's own weights, so the count leaves them out, and none underflows."""
    game = strict_game(game)
    if not structure_of(game).is_holdem:
        raise GameError(Message("by_hand_needs_holdem", "game", variant=Quoted(str(game.variant))))
    own_hands = None
    if isinstance(hero, str | Range) and isinstance(hands := read_player(hero, game, "hero"), Range):
        hero, own_hands = levelled(hands)
    parsed = read_spot([hero, villain], board, dead, game, ["hero", "villain"], labelled=False)
    plan = cheapest_plan(parsed, detail=False, by_hand=True)
    if game.wild_cards and plan.cost > _HOUR_NANOSECONDS:
        raise GameError(Message("too_many_wild_deals", deals=plan.deals))
    equities, weights = run_plan(plan, None).hand_equities(own_hands)
    total = fsum(weights.values())
    if not total:
        raise RangeError(Message("tiny_weights", "players"))
    result = HandEquities(equities)
    result.weights = {hand: weight / total for hand, weight in weights.items()}
    return result
