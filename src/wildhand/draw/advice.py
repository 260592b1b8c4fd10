"""`holds`: what to keep."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import inf
from typing import Any

from wildhand.cards.card import Card, Cards
from wildhand.cards.names import JOKER, RANK_LETTERS
from wildhand.cards.reader import named_cards, optional_cards
from wildhand.draw.drawing import ranked_holds
from wildhand.draw.hold import Deal, Hold, split_hand
from wildhand.draw.pay_tables import NAMED_TABLES, PayTable, counts_of, full_hand, table_cards
from wildhand.draw.shared_sample import sample_together
from wildhand.errors import CardError, GameError
from wildhand.messages.message import Message, Quoted
from wildhand.odds.limits import read_limits
from wildhand.odds.model.players import read_player, read_spot
from wildhand.odds.model.result import PlayerEquity
from wildhand.odds.sampling.run import sharing_effort
from wildhand.odds.single import equity
from wildhand.odds.solve import Question, solve
from wildhand.rules.draws import DEALT, Draws, Ranks, is_dealt, read_draws
from wildhand.rules.game import Game, check_in_deck, checked_game, structure_of, suit_hands
from wildhand.rules.variants import VARIANTS
from wildhand.support.checkpoints import checkpoint
from wildhand.support.options import MOST_ITEMS, is_missing, iterate, one_of

_BY_NAME = {name: PayTable(name) for name in NAMED_TABLES}
_SHARED_OPTIONS = {
    "trials",
    "stderr",
    "seed",
    "threads",
    "draws",
    "keep",
    "stand",
}  # With another, each hold is a call.


def holds(
    hand: Cards,
    *,
    pays: PayTable | str | None = None,
    game: Game | None = None,
    against: Iterable[Cards] | None = None,
    dead: Cards | None = None,
    draws: int = 1,
    keep: Ranks = None,
    stand: Ranks = None,
    **options: Any,
) -> tuple[Hold, ...]:
    """Return a `Hold` for every way to keep some of a full `hand` and draw the rest, best first.

    With `pays`, a `PayTable` or its name, a hold's value is the exact expected pay for a coin. Otherwise it is its
    `equity` in a draw game, against the players in `against`, with `draws`, `keep`, `stand` and `options` passed on.
    `against` lists the cards that each opponent keeps. The default is one that is "dealt" an unknown hand, and draws to
    it. The `dead` cards cannot be drawn.

    >>> holds("As Ks Qs 7h 7d", pays="jacks-or-better")[:2]
    (<Hold As Ks Qs: 1.4366>, <Hold 7h 7d: 0.8237>)
    """
    if not (type(draws) is int and draws == 1 and keep is stand is None):
        options |= {"draws": draws, "keep": keep, "stand": stand}
    if pays is None:
        return holds_against(hand, game, against, dead, options)
    table = pays if isinstance(pays, PayTable) else _BY_NAME[one_of("pays", pays, _BY_NAME)]
    if not is_missing(against) or options:
        option = next(iter(options), "against")
        raise GameError(Message("pay_table_with_option", option, option=option))
    if game is not None and checked_game(game) != table.game:
        raise GameError(Message("pay_table_with_game", "game", game=repr(table.game)))
    deal = _read_deal(table_cards(table, hand, "hand"), dead, table.game)
    if (left := JOKER + deal.game.jokers - 5 - len(deal.gone)) < 5:
        raise CardError(Message("too_few_to_draw", "dead", left=left))
    return ranked_holds(Hold, deal, *counts_of(table).hold_moments(deal.hand, deal.gone), None)


def _read_deal(hand: object, dead: object, game: Game) -> Deal:
    cards = full_hand(hand, game)
    gone = optional_cards(dead, "dead", cards)
    check_in_deck(cards + gone, game, "dead")
    return Deal(cards, gone, game)


def holds_against(
    hand: object, game: Game | None, against: object, dead: object, options: Mapping[str, Any], seconds: float = inf
) -> tuple[Hold, ...]:
    """The `options` are those of `equity`. All the holds together may take so many `seconds`."""
    for name in options.keys() - (equity.__kwdefaults__ or {}).keys():
        raise TypeError(f"holds() got an unexpected keyword argument {name!r}")
    game = Game("draw") if game is None else checked_game(game)
    if not structure_of(game).has_draw:
        choices = tuple(name for name in VARIANTS if structure_of(Game(name)).has_draw)
        raise GameError(Message("holds_need_draw", "game", choices=choices, variant=Quoted(str(game.variant))))
    given = [DEALT] if is_missing(against) else [against] if isinstance(against, str) else against
    hand, *entries, dead = suit_hands([hand, *iterate("against", given, MOST_ITEMS), dead], game)
    deal = cards, gone, _ = _read_deal(hand, dead, game)
    rivals = [read_player(entry, game, f"against[{number}]") for number, entry in enumerate(entries)]
    if not rivals:
        raise GameError(Message("no_opponent", "against"))
    names = ["hand", *(f"against[{number}]" for number in range(len(rivals)))]
    players = [DEALT if is_dealt(entry) else rival for entry, rival in zip(entries, rivals, strict=True)]
    parsed = read_spot(["random", *players], None, gone + cards, game, names)  # the hold that needs the most cards
    draws = read_draws(options.get("draws", 1), options.get("keep"), options.get("stand"), game, parsed.players)
    found = None
    if options.keys() <= _SHARED_OPTIONS:
        limits = read_limits("sample", options.get("trials"), options.get("stderr"), None, options.get("seed"))
        found = sample_together(cards, parsed, draws, limits._replace(seconds=seconds), options.get("threads"))
    values, errors = [], []
    for own in found or _each_alone(deal, players, draws, options, seconds):
        if own.stderr is None:
            raise GameError(Message("hold_count_stopped", "progress"))
        values.append(own.equity)
        errors.append(own.stderr)
    known: tuple[Card, ...] = tuple(card for rival in rivals for card in named_cards(rival, "against"))
    return ranked_holds(Hold, Deal(cards, gone + known, game), values, errors, errors)


def _each_alone(
    deal: Deal, rivals: Sequence[object], draws: Draws, options: Mapping[str, Any], seconds: float
) -> Iterator[PlayerEquity]:
    count, options = 1 << len(deal.hand), dict(options)
    for name, ranks in ("keep", draws.keep), ("stand", draws.stand):
        if options.get(name) is not None:  # It may have been an iterator, which is spent now.
            options[name] = [RANK_LETTERS[rank] for rank in ranks]
    for places in range(count):
        checkpoint()
        keep, discard = split_hand(deal.hand, places)
        deadline = time.monotonic() + seconds / count
        is_certain = all(isinstance(cards, tuple) and len(cards) == len(deal.hand) for cards in (keep, *rivals))
        own = {} if is_certain else options
        question = Question([keep, *rivals], None, deal.gone + discard, deal.game, deadline=deadline, **own)
        with sharing_effort(count):
            result = solve(question)
        yield result.players[0]
