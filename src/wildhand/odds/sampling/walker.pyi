from typing import Self, final

from wildhand.odds.sampling.graph import Graph

@final
class Walker:
    def __new__(cls, graph: Graph) -> Self: ...
