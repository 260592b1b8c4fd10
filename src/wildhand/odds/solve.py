"""Answers an equity question: picks the method and runs it."""

import time
from collections.abc import Callable
from functools import partial
from math import fsum, inf

from wildhand.cards.card import CARDS
from wildhand.errors import GameError, NoDealError, RangeError
from wildhand.messages.message import Message, Quoted
from wildhand.odds.exact.counters import count_at_once, survey_ranges
from wildhand.odds.exact.plan import run_plan
from wildhand.odds.exact.planner import Survey, cheapest_plan, hand_equities
from wildhand.odds.limits import Limits
from wildhand.odds.model.parsed_spot import EquitySums, ParsedSpot, empty_sums, read_plain_spot
from wildhand.odds.model.players import read_spot, read_staked_spot
from wildhand.odds.model.result import Equity, HandEquities
from wildhand.odds.model.stakes import Stakes
from wildhand.odds.reporter import Reporter
from wildhand.odds.sampling.dealer_choice import choose_dealer
from wildhand.odds.sampling.run import run_sample, sample_at_once
from wildhand.ranges.hand_classes import hand_mask
from wildhand.rules.game import Game, strict_game
from wildhand.rules.variants import VARIANTS
from wildhand.support.options import shown, whole_number

MOST_EXACT_DEALS = 10**13
AUTO_EXACT_NANOSECONDS = 250_000_000
DEFAULT_STDERR = 0.0002
_PROBES = 400  # of the survey: enough to tell a count of seconds from one of minutes


def solve(
    players: object,
    board: object,
    dead: object,
    game: Game,
    method: str,
    limits: Limits,
    detail: bool,
    threads: object,
    progress: Callable[[Equity], object] | None,
    deadline: float = inf,
    bets: object = None,
) -> Equity:
    """At `deadline`, a time of `time.monotonic`, a sample stops and a count is refused."""
    if progress is not None and not callable(progress):
        raise GameError(Message("not_a_function", "progress", given=shown(progress)))
    if threads is not None and not (type(threads) is int and threads > 0):
        whole_number("threads", threads, 1)
    if bets is None:
        parsed = read_plain_spot(players, board, dead, game) or read_spot(players, board, dead, game)
    else:
        parsed = read_staked_spot(players, board, dead, game, bets)
        stakes: Stakes = parsed.stakes
        if len(stakes.live) == 1:
            return stakes.uncontested(parsed.labels[0], VARIANTS[parsed.game.variant].is_split, detail)
    if method != "sample" and not limits.end_a_sample:
        if sums := count_at_once(parsed, detail):
            return sums.result(1.0, None)
    elif result := sample_at_once(parsed, limits, detail):
        return result
    return solve_in_chunks(parsed, method, limits, detail, threads, Reporter(progress), deadline)


def solve_in_chunks(
    parsed: ParsedSpot, method: str, limits: Limits, detail: bool, threads: object, reporter: Reporter, deadline: float
) -> Equity:
    may_count = method != "sample" and not limits.end_a_sample
    survey, dealing = _survey(parsed, _PROBES if may_count else _PROBES // 10), None
    if may_count:
        if not survey.ways:  # it met no deal. This proves or disproves one, or gives up.
            dealing = choose_dealer(parsed)
            survey = survey._replace(ways=max(1, dealing.weight))
        plan = cheapest_plan(parsed, survey, detail)
        if method == "exact" and plan.deals > MOST_EXACT_DEALS:
            raise GameError(Message("too_many_deals", "method", deals=plan.deals, advice=Message("advice_sample")))
        allowed = 1e9 * (deadline - time.monotonic())
        if method == "exact" and plan.cost > 2 * allowed:
            raise GameError(Message("count_too_long", "method"))
        if method == "exact" or (
            plan.cost <= min(AUTO_EXACT_NANOSECONDS, allowed / 4) and plan.deals <= MOST_EXACT_DEALS
        ):

            def counting_goes_on(sums: EquitySums) -> bool:
                if method == "exact" and time.monotonic() > deadline:
                    raise GameError(Message("count_too_long", "method"))
                return reporter.go_on(sums, min(sums.deals / plan.deals, 0.999), None)

            sums = run_plan(plan, partial(empty_sums, parsed, detail), threads, counting_goes_on)
            return reporter.last_result(sums, None)

    seconds = min(limits.seconds, max(deadline - time.monotonic(), 1e-6))
    limits = Limits(limits.trials, limits.stderr if limits.end_a_sample else DEFAULT_STDERR, seconds, limits.seed, True)
    return reporter.last_result(*run_sample(parsed, dealing, limits, detail, threads, reporter.go_on))


def solve_by_hand(hero: object, villain: object, board: object, dead: object, game: Game) -> HandEquities:
    game = strict_game(game)
    if game.variant != "holdem":
        raise GameError(Message("by_hand_needs_holdem", "game", variant=Quoted(game.variant)))
    parsed = read_spot([hero, villain], board, dead, game, ["hero", "villain"])
    own_weights = parsed.level_range(0)  # a hand's equity does not depend on them, so they cannot make it underflow
    found = hand_equities(parsed, _survey(parsed, 5 * _PROBES))  # so many that it misses no deal
    most = max(weight for _, weight in found.values())
    result, weights = HandEquities(), {}
    for high, low in sorted(found, reverse=True):
        hand = CARDS[high], CARDS[low]
        result[hand], weight = found[high, low]
        weights[hand] = weight / most * own_weights.get(hand_mask(high, low), 1)
    total = fsum(weights.values())
    if not total:
        raise RangeError(Message("tiny_weights", "players"))
    result.weights = {hand: weight / total for hand, weight in weights.items()}
    return result


def _survey(parsed: ParsedSpot, probes: int) -> Survey:
    survey = Survey(*survey_ranges(parsed, probes))
    if survey.exact and not survey.ways:
        raise NoDealError(Message("ranges_clash", "players"))
    return survey
