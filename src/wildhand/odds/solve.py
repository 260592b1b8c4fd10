"""Answers an equity question: picks the method and runs it."""

import time
from collections.abc import Callable
from math import inf

from wildhand.cards.boards import read_boards
from wildhand.cards.card import Cards
from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.odds.exact.counters import CountPlan, cheapest_plan, check_ranges
from wildhand.odds.exact.run import run_plan
from wildhand.odds.limits import Limits
from wildhand.odds.model.equity_sums import EquitySums
from wildhand.odds.model.parsed_spot import ParsedSpot, read_plain_spot
from wildhand.odds.model.players import read_spot, read_staked_spot
from wildhand.odds.model.result import Equity
from wildhand.odds.model.stakes import Stakes
from wildhand.odds.reporter import Reporter
from wildhand.odds.sampling.dealer_choice import Dealing, EarlierDealing, choose_dealer
from wildhand.odds.sampling.run import run_sample, sample_at_once
from wildhand.pots.chips import refuse_without_bets
from wildhand.ranges.range import Range
from wildhand.rules.game import Game, structure_of
from wildhand.support.options import is_missing, shown, whole_number

MOST_EXACT_DEALS = 10**13
AUTO_EXACT_NANOSECONDS = 250_000_000
DEFAULT_STDERR = 0.0002


class PlayersAfterCard(list[Cards | Range | None]):
    """Players of a spot that is an earlier one with one more card, so that their ranges are not prepared again."""

    earlier_dealing: EarlierDealing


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
    boards: object = None,
    dead_money: object = 0,
) -> Equity:
    """At `deadline`, a time of `time.monotonic`, a sample stops and a count is refused."""
    if progress is not None and not callable(progress):
        raise GameError(Message("not_a_function", "progress", given=shown(progress)))
    if threads is not None and not (type(threads) is int and threads > 0):
        whole_number("threads", threads, 1)
    if boards is not None and not is_missing(boards):
        board = read_boards(board, boards, structure_of(game).street_ends)
    if bets is None or is_missing(bets):
        refuse_without_bets("dead_money", dead_money)
        parsed = read_plain_spot(players, board, dead, game) or read_spot(players, board, dead, game)
    else:
        stakes = Stakes(players, bets, dead_money)
        parsed = read_staked_spot(stakes, board, dead, game)
        if len(stakes.live) == 1:
            return stakes.uncontested(parsed.labels[0], structure_of(parsed.game).is_split, detail)
    dealing, earlier = None, players.earlier_dealing if type(players) is PlayersAfterCard else None
    if method != "sample" and not limits.end_a_sample:
        plan = cheapest_plan(parsed, detail)
        if result := plan.quick_result():
            return result
        if not plan.deals:  # the estimate met no deal. This proves or disproves one, or gives up.
            dealing = choose_dealer(parsed, earlier)
            plan = cheapest_plan(parsed, detail, range_ways=max(1, dealing.weight))
        if method == "exact" or _suits_auto(plan, deadline):
            return _count(plan, threads, Reporter(progress), deadline if method == "exact" else inf)
    elif result := sample_at_once(parsed, limits, detail):
        return result
    else:
        check_ranges(parsed)
    return _sample(parsed, dealing, earlier, limits, detail, threads, Reporter(progress), deadline)


def _suits_auto(plan: CountPlan, deadline: float) -> bool:
    allowed = min(AUTO_EXACT_NANOSECONDS, 1e9 * (deadline - time.monotonic()) / 4)
    return plan.cost <= allowed and plan.deals <= MOST_EXACT_DEALS


def _count(plan: CountPlan, threads: object, reporter: Reporter, deadline: float) -> Equity:
    if plan.deals > MOST_EXACT_DEALS:
        raise GameError(Message("too_many_deals", "method", deals=plan.deals, advice=Message("advice_sample")))
    if plan.cost > 2e9 * (deadline - time.monotonic()):
        raise GameError(Message("count_too_long", "method"))

    def goes_on(sums: EquitySums) -> bool:
        if time.monotonic() > deadline:
            raise GameError(Message("count_too_long", "method"))
        return reporter.go_on(sums, min(sums.deals / plan.deals, 0.999), None)

    return reporter.last_result(run_plan(plan, threads, goes_on), None)


def _sample(
    parsed: ParsedSpot,
    dealing: Dealing | None,
    earlier: EarlierDealing | None,
    limits: Limits,
    detail: bool,
    threads: object,
    reporter: Reporter,
    deadline: float,
) -> Equity:
    seconds = min(limits.seconds, max(deadline - time.monotonic(), 1e-6))
    limits = Limits(limits.trials, limits.stderr if limits.end_a_sample else DEFAULT_STDERR, seconds, limits.seed, True)
    return reporter.last_result(*run_sample(parsed, dealing, earlier, limits, detail, threads, reporter.go_on))
