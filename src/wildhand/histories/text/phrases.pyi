from collections.abc import Mapping
from typing import Self, final

@final
class Phrases:
    def __new__(cls, table: Mapping[str, str], amount: str, owner: type, flags: int = 0) -> Self: ...

def follow_lines(
    hand: object, text: str, seats: dict[str, int], separator: str, deeds: Phrases, news: Phrases
) -> list[str]: ...
