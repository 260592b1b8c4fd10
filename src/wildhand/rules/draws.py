"""`Draws`: how many draws are to come, and what each seat keeps before one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wildhand.cards.names import RANK_LETTERS
from wildhand.errors import GameError
from wildhand.messages.message import Message
from wildhand.rules.game import Game, structure_of
from wildhand.support.options import MOST_ITEMS, iterate, shown, whole_number

Ranks = str | Iterable[str | None] | None  # One rank for all seats, or one for each. None is the default.

DEALT = "dealt"  # the player that is dealt a whole unknown hand, and then has all the draws
MOST_DRAWS = 3

# By the first order: the default `keep` and `stand`.
_USUAL_RANKS = {"2-7": ("8", "9"), "a-5": ("7", "8"), "badugi": ("8", "K"), "ace-high-badugi": ("8", "A")}
_WITH_SEVERAL_DRAWS = ("2-7", "a-5", "badugi")


class Draws(NamedTuple):
    rounds: int
    keep: list[int]  # These have a rank for each seat, and mean nothing in a high game.
    stand: list[int]

    def of_seats(self, seats: Sequence[int]) -> "Draws":
        return Draws(self.rounds, [self.keep[seat] for seat in seats], [self.stand[seat] for seat in seats])


def is_dealt(player: object) -> bool:
    return isinstance(player, str) and player.strip().lower() == DEALT


def typed_ranks(text: str) -> str | list[str | None]:
    """One rank, or a list with commas in which an empty place has the default."""
    return [rank.strip() or None for rank in text.split(",")] if "," in text else text


def most_draws(game: Game) -> int:
    structure = structure_of(game)
    return MOST_DRAWS if structure.has_draw and structure.orders[0].name in _WITH_SEVERAL_DRAWS else 1


def read_draw_count(draws: object, game: Game) -> int:
    count = whole_number("draws", draws, 1, MOST_DRAWS)
    if count > most_draws(game):
        raise GameError(Message("needs_low_draw", "draws", title=structure_of(game).title))
    return count


def read_draws(draws: object, keep: object, stand: object, game: Game, seats: int) -> Draws:
    count, structure = read_draw_count(draws, game), structure_of(game)
    usual = _USUAL_RANKS.get(structure.orders[0].name) if structure.has_draw else None
    if usual is None and not (keep is stand is None):
        raise GameError(Message("needs_low_draw", "stand" if keep is None else "keep", title=structure.title))
    kept, stood = usual or ("A", "A")
    return Draws(count, _read_ranks("keep", keep, kept, seats), _read_ranks("stand", stand, stood, seats))


def _read_ranks(name: str, given: object, usual: str, seats: int) -> list[int]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        return [_read_rank(name, given, usual)] * seats
    ranks = [_read_rank(name, rank, usual) for rank in iterate(name, given, MOST_ITEMS)]
    if len(ranks) != seats:
        raise GameError(Message("rank_for_each_seat", name, seats=seats, count=len(ranks)))
    return ranks


def _read_rank(name: str, given: object, usual: str) -> int:
    letter = usual if given is None else given.strip().upper().replace("10", "T") if isinstance(given, str) else ""
    if len(letter) != 1 or letter not in RANK_LETTERS:
        raise GameError(Message("not_a_rank_to_keep", name, given=shown(given)))
    return RANK_LETTERS.index(letter)
