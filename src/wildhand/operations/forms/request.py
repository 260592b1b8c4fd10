"""What all requests share. A request says what is asked, and its `Allowance` how much work the front end permits."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import inf
from typing import Annotated, Any, NamedTuple, Self

from wildhand.messages.message import LANGUAGES
from wildhand.odds.model.result import Equity
from wildhand.operations.forms.fields import About, SeatRanks
from wildhand.operations.forms.game_fields import GameFields, game_over
from wildhand.rules.game import PLAIN_GAME, Game


class Defaults(NamedTuple):
    """What a front end that takes JSON was started with. A request's `game` changes one of the two games."""

    ranking_game: Game = Game(jokers=2)
    equity_game: Game = PLAIN_GAME
    max_seconds: float = 5


@dataclass(kw_only=True)
class Request:
    """Its values are as they were given. They are the library's to refuse, in its own words."""

    game: Annotated[Game, About(json=GameFields | None)] = PLAIN_GAME
    language: Annotated[str, About('"en" or "zh", for errors and hands in words.', choices=LANGUAGES)] = "en"

    @classmethod
    def from_json(cls, values: Mapping[str, Any], defaults: Defaults) -> Self:
        """The values have the shapes of their fields."""
        return cls(**{**values, "game": game_over(cls.default_game(values, defaults), values.get("game"))})

    @staticmethod
    def default_game(values: Mapping[str, Any], defaults: Defaults) -> Game:
        return defaults.equity_game

    @property
    def is_quick(self) -> bool:
        """Whether it is sure to take only a moment, although others of its kind may take long."""
        return False


@dataclass(kw_only=True)
class RankingRequest(Request):
    """Unlike odds, a rank is the same with jokers in the deck as without, so by default there are some."""

    @staticmethod
    def default_game(values: Mapping[str, Any], defaults: Defaults) -> Game:
        return defaults.ranking_game


@dataclass(kw_only=True)
class SamplingRequest(Request):
    trials: Annotated[int | float | None, About("The number of deals in a sample.")] = None
    stderr: Annotated[float | None, About("Sample until the standard error is this small.")] = None
    seed: Annotated[int | None, About("Repeat a sample.")] = None


@dataclass(kw_only=True)
class DrawingRequest(SamplingRequest):
    draws: Annotated[int, About("How many draws are to come: up to 3 in 2-7, a-5 and badugi.")] = 1
    keep: Annotated[
        SeatRanks | None, About("The highest rank kept before a later draw; one, or one for each seat.")
    ] = None
    stand: Annotated[SeatRanks | None, About("The highest drawn rank to stand pat on; one, or one for each seat.")] = (
        None
    )


class Allowance(NamedTuple):
    """The command allows any time on any threads. A route allows one thread, for a few seconds."""

    seconds: float = inf
    threads: int | None = None
    progress: Callable[[Equity], object] | None = None  # It gets an equity so far, about ten times a second.

    def deadline(self, share: float = 1) -> float:
        """The time of `time.monotonic` at which that share of the seconds is spent, if work starts now."""
        return time.monotonic() + share * self.seconds


UNLIMITED = Allowance()
