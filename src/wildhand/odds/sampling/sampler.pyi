from collections.abc import Sequence
from typing import Self, final

from typing_extensions import disjoint_base

from wildhand.odds.model.equity_sums import EquitySums
from wildhand.odds.model.parsed_spot import ParsedSpot
from wildhand.odds.sampling.dealers.graph import Graph
from wildhand.rules.draws import Draws

LIST_LIMITS: tuple[int, int, int]

@final
class Walker:
    def __new__(cls, graph: Graph, parsed: ParsedSpot) -> Self: ...

@disjoint_base
class Dealer:
    runs: int

@final
class OmahaDealer(Dealer):
    def __new__(cls, parsed: ParsedSpot, range_seats: Sequence[int]) -> Self: ...
    @property
    def tried_weight(self) -> float: ...
    def rehearse(self, state: bytes, wanted: int, tries: int) -> tuple[int, int]: ...

@final
class PairDealer(Dealer):
    def __new__(cls, parsed: ParsedSpot, range_seats: Sequence[int], walker: Walker | None) -> Self: ...
    @property
    def walker(self) -> Walker | None: ...
    def rehearse(self, state: bytes, wanted: int, tries: int) -> tuple[int, int]: ...

@final
class ListDealer(Dealer):
    def __new__(cls, parsed: ParsedSpot, range_seats: Sequence[int]) -> Self: ...

@final
class TurnDealer(Dealer):
    scale: float
    def __new__(cls, parsed: ParsedSpot, range_seats: Sequence[int]) -> Self: ...
    @property
    def has_sound_tilts(self) -> bool: ...
    def rehearse(self, state: bytes, tries: int) -> tuple[list[float], float, float, bool]: ...

@final
class DrawDealer(Dealer):
    def __new__(cls, parsed: ParsedSpot, range_seats: Sequence[int], draws: Draws, dealt: Sequence[bool]) -> Self: ...

def sample_holds(
    dealer: DrawDealer, cards: tuple[int, ...], state: bytes, trials: int, sums: list[EquitySums]
) -> None: ...
def sample(
    dealer: Dealer | None, state: bytes, trials: int, tries: int, sums: EquitySums, plain: bool = False
) -> EquitySums: ...
