"""The equity of one spot."""

from collections.abc import Callable, Iterable

from wildhand.cards.card import Cards
from wildhand.odds.by_hand import solve_by_hand
from wildhand.odds.model.result import Equity, HandEquities
from wildhand.odds.solve import Question, solve
from wildhand.pots.amounts import AnyAmount
from wildhand.ranges.range import Range
from wildhand.rules.draws import Ranks
from wildhand.rules.game import PLAIN_GAME, Game


def equity(
    players: Iterable[Cards | Range | None],
    board: Cards | None = None,
    *,
    dead: Cards | None = None,
    game: Game = PLAIN_GAME,
    method: str = "auto",
    trials: int | None = None,
    stderr: float | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    detail: bool = False,
    threads: int | None = None,
    progress: Callable[[Equity], object] | None = None,
    bets: Iterable[AnyAmount] | None = None,
    boards: Iterable[Cards] | None = None,
    dead_money: AnyAmount = 0,
    draws: int = 1,
    keep: Ranks = None,
    stand: Ranks = None,
) -> Equity:
    """Return an `Equity` that says how often each of `players` wins and ties, once the rest of `board` is dealt.

    A player is exact cards, cards with `*` for each unknown one, "random", or in hold'em and Omaha a range. The `dead`
    cards cannot be dealt. The default deck has no jokers; pass `game=Game(jokers=2)` for them.

    method: "exact" counts every deal. "sample" draws deals until the first of `trials`, `stderr` or `seconds`; with no
        limit, until an error of 0.0002 or some ten seconds' work. "auto" samples if a limit is given, or if counting
        would take over about 0.25 s.
    seed: gives the same sample on any number of threads and any processor, unless `seconds` ends it.
    detail: adds each player's `.hand_types`, and the result's `.outcomes`.
    progress: is called about ten times a second with the result so far. If it returns False, that is returned.
    bets: what each player has put in. They add its `.chips`, and a player that is None has folded.
    boards: one to four, as in `showdown`. A player's `.win` is then the whole pot on every board, and its `.tie` any
        smaller part.
    dead_money: goes into the main pot, and is nobody's bet.
    draws: in a draw game, how many are to come, up to 3 in lowball and badugi. A player is then the cards that it
        keeps, or "dealt" for a whole unknown hand that has all the draws.
    keep, stand: before a later draw, a seat stands pat if it drew no rank above `stand`, and otherwise keeps the cards
        up to `keep`. Each is a rank as text, or a list with one for each seat.

    >>> [round(share, 3) for share in equity(["AhKh", "QsQc"], "2h 7h 9c").equities]
    [0.541, 0.459]
    >>> round(equity(["AA", "KK", "random"], trials=20_000, seed=1).equities[0], 1)
    0.7
    """
    question = Question(
        players,
        board,
        dead,
        game,
        method,
        trials,
        stderr,
        seconds,
        seed,
        detail,
        threads,
        progress,
        bets,
        boards,
        dead_money,
        draws,
        keep,
        stand,
    )
    return solve(question)


def equity_by_hand(
    hero: Cards | Range,
    villain: Cards | Range = "random",
    board: Cards | None = None,
    *,
    dead: Cards | None = None,
    game: Game = PLAIN_GAME,
) -> HandEquities:
    """Return a dict of the exact heads-up hold'em equity of each live combination of `hero` against `villain`.

    Both are cards or a range, as in `equity`. A key is two `Card`s, the higher id first. The dict's `.weights` has the
    share of the deals in which the hero holds each.

    >>> equity_by_hand("AhKh,AsKs", "QQ", "2h 7h 9c Td Jh")
    {(Card('As'), Card('Ks')): 0.0, (Card('Ah'), Card('Kh')): 1.0}
    """
    return solve_by_hand(hero, villain, board, dead, game)
