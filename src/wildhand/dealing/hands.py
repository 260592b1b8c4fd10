"""`deal`: many hands at once, for simulation."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from wildhand.dealing.shoe import Shoe
from wildhand.errors import GameError
from wildhand.late_imports import LATE_IMPORTS
from wildhand.odds.sampling.seeds import fresh_seed, generator_state
from wildhand.options import shown, whole_number
from wildhand.rules.game import PLAIN_GAME, Game, deck_ids, strict_game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MOST_CARDS = 10**9
_CARDS_PER_CHUNK = 1_000_000  # Ctrl-C is seen between chunks


def deal(
    players: int,
    cards: int,
    *,
    decks: int = 1,
    size: int | None = None,
    game: Game = PLAIN_GAME,
    seed: int | None = None,
) -> NDArray[np.uint8]:
    """Deal `cards` ids to each player from a shoe of `decks`, `size` times: an array of ([size,] players, cards).

    No hand holds an id twice (its jokers are 52 and 53), no id is dealt more than `decks` times, and each hand alone is
    uniform. It is for simulation: its generator is fast, not secure. For play, use `PokerTable`.
    """
    return prepare_deal(players, cards, decks, size, game, seed)()


def most_players(cards: int, decks: int, game: Game) -> int:
    return decks * len(deck_ids(game)) // cards


def prepare_deal(
    players: int, cards: int, decks: int, size: int | None, game: Game, seed: int | None
) -> Callable[[], NDArray[np.uint8]]:
    """Check the arguments and build the shoe. The function that it returns deals."""
    with LATE_IMPORTS:
        import numpy as np

    game = strict_game(game)
    players, decks = whole_number("players", players, 1), whole_number("decks", decks, 1)
    cards = whole_number("cards", cards, 1, len(deck_ids(game)))
    deals = 1 if size is None else whole_number("size", size, 0)
    state = generator_state(fresh_seed() if seed is None else whole_number("seed", seed, 0), 0)
    if players > (most := most_players(cards, decks, game)):
        raise GameError(
            f"players: with {cards} cards each, the shoe serves at most {shown(most)}, not {shown(players)}"
        )
    if max(deals, 1) * players * cards > MOST_CARDS:
        raise GameError(f"{shown(max(deals, 1) * players * cards)} cards are too many for one deal; the limit is 10^9")
    shoe = Shoe(state, deck_ids(game), min(decks, 1 << 53), players, cards)

    def run() -> NDArray[np.uint8]:
        hands = np.empty((deals * players, cards), np.uint8)
        step = _CARDS_PER_CHUNK // (cards + 8)
        for start in range(0, len(hands), step):
            shoe.deal_into(hands[start : start + step])
        return hands if size is None else hands.reshape(deals, players, cards)

    return run
