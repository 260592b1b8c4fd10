"""`equity_by_card`: the equities after each next card of the board."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any

from wildhand.cards.card import Card, Cards
from wildhand.cards.reader import named_cards, optional_cards
from wildhand.errors import CardError, GameError, NoDealError, RangeError, message_of
from wildhand.messages.message import Message, Quoted
from wildhand.odds.model.players import read_player, read_staked_spot
from wildhand.odds.model.result import Equity
from wildhand.odds.model.stakes import ONLY_FOLDS, Stakes
from wildhand.odds.sampling.dealer_choice import choose_dealer
from wildhand.odds.sampling.run import sharing_effort
from wildhand.odds.single import equity
from wildhand.ranges.range import Range
from wildhand.rules.game import PLAIN_GAME, Game, strict_game
from wildhand.study import outs as next_outs
from wildhand.support.checkpoints import checkpoint
from wildhand.support.options import MOST_ITEMS, is_missing, iterate

Player = Cards | Range | None


def equity_by_card(players: Iterable[Player], board: Cards | None, **options: Any) -> dict[Card, Equity]:
    """Return a dict from each `Card` that can come next on `board`, in order of id, to the `Equity` after it.

    The players and the options are those of `equity`, and the options apply to each card.

    >>> after = equity_by_card(["Js Ts", "Ah Ad"], "9h 8c 2d")
    >>> len(after), round(after[Card("Jh")].equities[0], 3)
    (45, 0.295)
    """
    game, dead = options.pop("game", PLAIN_GAME), options.pop("dead", None)
    if options.get("bets") is not None:
        options["bets"] = list(iterate("bets", options["bets"], MOST_ITEMS))  # it is read many times
    return each_next_card(
        players, board, dead, game, lambda seats, cards, out: equity(seats, cards, dead=out, game=game, **options)
    )


def each_next_card(
    players: object,
    board: object,
    dead: object,
    game: Game,
    equity_of: Callable[[list[Player], Cards, Cards], Equity],
) -> dict[Card, Equity]:
    """`equity_of` gets the players, the longer board and the dead cards. Each range is read once."""
    game = strict_game(game)
    if not game.board_size:
        raise GameError(Message("by_card_needs_board", "game", variant=Quoted(str(game.variant))))
    shared = optional_cards(board, "board")
    if len(shared) >= game.board_size:
        raise CardError(Message("no_card_to_come", "board", count=len(shared)))
    removed = optional_cards(dead, "dead", shared)
    known = shared + removed
    seats: list[Player] = []
    ranges_read: dict[str, Range] = {}
    for seat, entry in enumerate(iterate("players", players, MOST_ITEMS)):
        player = None if is_missing(entry) else read_player(entry, game, f"players[{seat}]", ranges_read)
        if isinstance(player, tuple):
            known += named_cards(player, f"players[{seat}]", known)
            seats.append(" ".join([*map(str, player), *"*" * (game.hole_size - len(player))]))
        else:
            seats.append(player)
    check_ranges = cache(partial(_check_ranges, seats, shared, removed, game))
    cards, found = dict.fromkeys(next_outs.cards_left(known, game)), {}
    for card in cards:
        checkpoint()
        try:
            with sharing_effort(len(cards)):
                found[card] = equity_of(seats, (*shared, card), removed)
        except NoDealError as error:  # the ranges need that card, or the search gave up
            if message_of(error).kind == "no_deal_found":
                check_ranges()
                raise RangeError(Message("next_card_undecided", "players", card=str(card))) from None
        if not found:
            check_ranges()
    if not found:
        equity_of(seats, shared, removed)  # which says why
    return found


def _check_ranges(seats: list[Player], board: Cards, dead: Cards, game: Game) -> None:
    """Refuses those that cannot be dealt whatever comes."""
    choose_dealer(read_staked_spot(Stakes(seats, ONLY_FOLDS), board, dead, game), wanted=1)
