from typing import Self, final

from typing_extensions import disjoint_base

from wildhand.odds.spot import Spot
from wildhand.odds.tally import Tally

@disjoint_base
class Counter:
    def run(self, batch: HoleBatch, tally: Tally) -> Tally: ...

@final
class ClassCounter(Counter):
    def __new__(cls, spot: Spot) -> Self: ...

@final
class MatchupCounter(Counter):
    def __new__(cls, spot: Spot) -> Self: ...

@final
class VersusCounter(Counter):
    def __new__(cls, spot: Spot, seat: int, part: int, parts: int) -> Self: ...

@final
class ColumnCounter(Counter):
    def __new__(cls, spot: Spot) -> Self: ...

@final
class HoleBatch: ...

@final
class HoleBatches:
    def __new__(cls, spot: Spot, room: int, symmetric: bool, skipped: int) -> Self: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> HoleBatch: ...

def survey_ranges(spot: Spot, probes: int) -> tuple[float, float, bool]: ...

@final
class Sweep:
    def __new__(cls, spot: Spot) -> Self: ...
    def run(self, part: int, parts: int, tally: Tally) -> Tally: ...

def versus_random(hole_bits: int, board_bits: int, deck_jokers: int) -> tuple[int, int, int]: ...
