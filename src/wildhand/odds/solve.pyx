"""Answers an equity question: picks the method and runs it."""

import time

cimport cython
from libc.math cimport INFINITY

from wildhand.odds.model.parsed_spot cimport ParsedSpot

from wildhand.cards.boards import read_boards
from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.odds.exact.counters import cheapest_plan, check_ranges
from wildhand.odds.exact.run import run_plan
from wildhand.odds.limits import NO_LIMITS, read_limits
from wildhand.odds.model.parsed_spot import read_plain_spot
from wildhand.odds.model.players import read_spot, read_staked_spot
from wildhand.odds.model.stakes import Stakes
from wildhand.odds.reporter import Reporter
from wildhand.odds.sampling.dealer_choice import by_draws, choose_dealer
from wildhand.odds.sampling.run import run_sample, sample_at_once
from wildhand.pots.chips import refuse_without_bets
from wildhand.rules.draws import read_draws
from wildhand.rules.game import PLAIN_GAME, structure_of
from wildhand.support.options import is_missing, shown, whole_number

MOST_EXACT_DEALS = 10**13
AUTO_EXACT_NANOSECONDS = 250_000_000


@cython.final
cdef class Question:
    """The arguments of `equity`, of which the cards and the amounts are not read yet.

    At `deadline`, a time of `time.monotonic`, a sample stops and a count is refused. A named tuple in place of this
    class would add a third to the time of a short count.
    """

    cdef object players, board, dead, game, method, limits, threads, progress, bets, boards, dead_money
    cdef object draws, keep, stand
    cdef bint detail
    cdef double deadline

    def __init__(
        self, players, board=None, dead=None, game=PLAIN_GAME, method="auto", trials=None, stderr=None, seconds=None,
        seed=None, detail=False, threads=None, progress=None, bets=None, boards=None, dead_money=0, draws=1, keep=None,
        stand=None, deadline=INFINITY,
    ):
        self.players, self.board, self.dead, self.game, self.boards = players, board, dead, game, boards
        self.bets, self.dead_money, self.method, self.detail = bets, dead_money, method, detail
        self.threads, self.progress, self.deadline = threads, progress, deadline
        self.draws, self.keep, self.stand = draws, keep, stand
        is_plain = type(method) is str and method == "auto" and trials is stderr is seconds is seed is None
        self.limits = NO_LIMITS if is_plain else read_limits(method, trials, stderr, seconds, seed)
        if progress is not None and not callable(progress):
            raise GameError(Message("not_a_function", "progress", given=shown(progress)))
        if threads is not None and not (type(threads) is int and threads > 0):
            whole_number("threads", threads, 1)


def solve(Question question not None):
    method, limits, detail, threads = question.method, question.limits, question.detail, question.threads
    players, board, dead, game = question.players, question.board, question.dead, question.game
    if question.boards is not None and not is_missing(question.boards):
        board = read_boards(board, question.boards, structure_of(game).street_ends)
    if question.bets is None or is_missing(question.bets):
        refuse_without_bets("dead_money", question.dead_money)
        parsed = read_plain_spot(players, board, dead, game) or read_spot(players, board, dead, game)
    else:
        stakes = Stakes(players, question.bets, question.dead_money)
        parsed = read_staked_spot(stakes, board, dead, game)
        if len(stakes.live) == 1:
            read_draws(question.draws, question.keep, question.stand, parsed.game, stakes.seat_count)
            return stakes.uncontested(parsed.labels[0], structure_of(parsed.game).is_split, detail)
    dealing = _dealing_of_draws(question, parsed)
    if dealing is not None:
        if method == "exact":
            raise GameError(Message("draws_are_sampled", "method"))
    elif method != "sample" and not limits.end_a_sample:
        plan = cheapest_plan(parsed, detail)
        if result := plan.quick_result():
            return result
        if not plan.deals:  # the estimate met no deal. This proves or disproves one, or gives up.
            dealing = choose_dealer(parsed, INFINITY, question.deadline - time.monotonic())
            plan = cheapest_plan(parsed, detail, range_ways=max(1, dealing.weight))
        if method == "exact" or _suits_auto(plan, question.deadline):
            deadline = question.deadline if method == "exact" else INFINITY
            return _count(plan, threads, Reporter(question.progress), deadline)
    elif result := sample_at_once(parsed, limits, detail):
        return result
    else:
        check_ranges(parsed)
    limits = limits._replace(seconds=min(limits.seconds, max(question.deadline - time.monotonic(), 1e-6)))
    reporter = Reporter(question.progress)
    return reporter.last_result(*run_sample(parsed, dealing, limits, detail, threads, reporter.go_on))


cdef object _dealing_of_draws(Question question, ParsedSpot parsed):
    cdef bint is_usual = type(question.draws) is int and question.draws == 1 and question.keep is question.stand is None
    if is_usual and (parsed.spot.rules.board or "dealt" not in parsed.labels):
        return None
    stakes = parsed.stakes
    seats = parsed.spot.players if stakes is None else stakes.seat_count
    draws = read_draws(question.draws, question.keep, question.stand, parsed.game, seats)
    return by_draws(parsed, draws if stakes is None else draws.of_seats(stakes.live))


def _suits_auto(plan, deadline):
    allowed = min(AUTO_EXACT_NANOSECONDS, 1e9 * (deadline - time.monotonic()) / 4)
    return plan.cost <= allowed and plan.deals <= MOST_EXACT_DEALS


def _count(plan, threads, reporter, deadline):
    if plan.deals > MOST_EXACT_DEALS:
        raise GameError(Message("too_many_deals", "method", deals=plan.deals, advice=Message("advice_sample")))
    if plan.cost > 2e9 * (deadline - time.monotonic()):
        raise GameError(Message("count_too_long", "method"))

    def goes_on(sums):
        if time.monotonic() > deadline:
            raise GameError(Message("count_too_long", "method"))
        return reporter.go_on(sums, min(sums.deals / plan.deals, 0.999), None)

    return reporter.last_result(run_plan(plan, threads, goes_on), None)
