from typing import Self, final

MATCHUPS: int

@final
class MatchupMaker:
    def __new__(cls, ranks: bytes) -> Self: ...
    def run(self, start: int, stop: int) -> bytes: ...
