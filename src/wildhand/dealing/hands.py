"""`deal`: many hands at once, for simulation."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from wildhand.cards.card import Cards
from wildhand.cards.names import JOKER
from wildhand.cards.reader import optional_cards
from wildhand.dealing.shoe import Shoe
from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.odds.sampling.seeds import fresh_seed, generator_state
from wildhand.rules.game import PLAIN_GAME, Game, check_in_deck, deck_ids, strict_game
from wildhand.support.late_imports import LATE_IMPORTS
from wildhand.support.options import shown, whole_number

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
    dead: Cards | None = None,
    seed: int | np.random.Generator | None = None,
) -> NDArray[np.uint8]:
    """Deal `cards` ids to each player from a shoe of `decks`, `size` times, as an array of ([size,] players, cards).

    No hand holds an id twice (its jokers are 52 and 53), no id is dealt more than `decks` times, and each hand alone is
    uniform. It is for simulation: its generator is fast, not secure. For play, use `PokerTable`.

    The `dead` cards are out of every deck. A NumPy `Generator` as `seed` is advanced, so each call deals afresh.

    >>> hands = deal(6, 7, size=1000, seed=1)
    >>> hands.shape, evaluate_batch(hands).shape
    ((1000, 6, 7), (1000, 6))
    """
    return prepare_deal(players, cards, decks, size, game, seed, dead)()


def most_players(cards: int, decks: int, game: Game) -> int:
    return decks * len(deck_ids(game)) // cards


def prepare_deal(
    players: int, cards: int, decks: int, size: int | None, game: Game, seed: object, dead: object = None
) -> Callable[[], NDArray[np.uint8]]:
    """Check the arguments and build the shoe. The function that it returns deals."""
    with LATE_IMPORTS:
        import numpy as np

    game = strict_game(game)
    players, decks = whole_number("players", players, 1), whole_number("decks", decks, 1)
    deck = _deck_without(dead, game)
    cards = whole_number("cards", cards, 1, len(deck))
    deals = 1 if size is None else whole_number("size", size, 0)
    if players > (most := decks * len(deck) // cards):
        raise GameError(Message("shoe_too_small", "players", cards=cards, most=shown(most), count=shown(players)))
    if max(deals, 1) * players * cards > MOST_CARDS:
        raise GameError(Message("deal_too_large", count=shown(max(deals, 1) * players * cards)))
    if hasattr(seed, "bit_generator") and hasattr(seed, "bytes"):  # not by its type, which would import numpy.random
        seed = int.from_bytes(seed.bytes(16))
    state = generator_state(fresh_seed() if seed is None else whole_number("seed", seed, 0), 0)
    shoe = Shoe(state, deck, min(decks, 1 << 53), players, cards)

    def run() -> NDArray[np.uint8]:
        hands = np.empty((deals * players, cards), np.uint8)
        step = _CARDS_PER_CHUNK // (cards + 8)
        for start in range(0, len(hands), step):
            shoe.deal_into(hands[start : start + step])
        return hands if size is None else hands.reshape(deals, players, cards)

    return run


def _deck_without(dead: object, game: Game) -> list[int]:
    removed = optional_cards(dead, "dead")
    check_in_deck(removed, game, "dead")
    ids = range(deck_ids(game).start, deck_ids(game).stop - removed.count(JOKER))
    return [card for card in ids if card >= JOKER or card not in removed]
