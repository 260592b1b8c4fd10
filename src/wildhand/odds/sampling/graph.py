"""Deals ranges that nearly always clash.

The cards are put in groups: single cards, or whole ranks. A node says how many cards of each tracked group the first
ranges have used. An edge is a kind of hand of the next range: two groups, at the greatest weight of its hands in them.
An edge's chance is that weight, times the ways to pick two such cards, times the weight of all ways to go on.

The dealer walks from the root and picks the cards. It starts again if an untracked card clashes, and keeps each hand
with the chance (its weight / its kind's weight), so the draw is unbiased whatever is tracked. Of two graphs, the one
with less total weight starts again less often. With every single card tracked, it never does.
"""

from bisect import bisect_left
from functools import cache, reduce
from math import fsum
from operator import or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Hands = list[tuple[int, float]]  # a range, as (mask of ids, weight)

_MOST_TESTS = 2_500_000  # of a node against a kind, for one range
_MOST_EDGES = 500_000
_LEAST_WEIGHT = 1e-300  # no possible edge rounds to zero


class Graph(NamedTuple):
    weight: float  # of all walks; zero if the ranges cannot all be dealt
    tracked: int  # a mask of ids
    first_edges: NDArray[np.int32]  # by node, and one more for the end
    edge_targets: NDArray[np.int32]
    edge_kinds: NDArray[np.int32]
    edge_bounds: NDArray[np.float64]  # the running sum of the chances, from 0
    kinds: list[tuple[int, int, float]]  # the masks of the two groups, and the weight


class _Layer(NamedTuple):
    node_count: int
    sources: NDArray[np.int32]
    targets: NDArray[np.int32]
    kinds: NDArray[np.int32]
    weights: NDArray[np.float64]


def build_graph(ranges: list[Hands]) -> Graph:
    by_card = _Grouping(ranges, 1)
    return by_card.graph(len(by_card.contested)) or min(
        by_card.largest_graph(), _Grouping(ranges, 4).largest_graph(), key=lambda graph: graph.weight
    )


class _Grouping:
    """A group is `width` ids in a row, and a node keeps its count in the same bits."""

    def __init__(self, ranges: list[Hands], width: int) -> None:
        named = reduce(or_, (hand for hands in ranges for hand, _ in hands))
        self.width = width
        self.masks = [named & ((1 << width) - 1) << start for start in range(0, 54, width)]
        self.kinds: list[dict[tuple[int, int], float]] = []
        demand = [0.0] * len(self.masks)
        for hands in ranges:
            kinds: dict[tuple[int, int], float] = {}
            total = fsum(weight for _, weight in hands)
            for hand, weight in hands:
                groups = ((hand & -hand).bit_length() - 1) // width, (hand.bit_length() - 1) // width
                kinds[groups] = max(weight, kinds.get(groups, 0))
                for group in groups:
                    demand[group] += weight / total / self.masks[group].bit_count()
            self.kinds.append(kinds)
        self.contested = sorted((group for group, mask in enumerate(self.masks) if mask), key=lambda at: -demand[at])

    def largest_graph(self) -> Graph:
        """Tracking nothing always fits."""
        fits = cache(lambda count: self._grow(self.contested[:count]) is not None)
        graph = self.graph(bisect_left(range(1, len(self.contested) + 1), True, key=lambda count: not fits(count)))
        assert graph is not None
        return graph

    def graph(self, count: int) -> Graph | None:
        """With the `count` most contested groups tracked. None if it is too large."""
        layers = self._grow(self.contested[:count])
        if layers is None:
            return None
        onward = np.ones(len(layers[-1].targets))
        for layer in reversed(layers):
            ahead = onward[layer.targets]
            np.maximum(layer.weights * ahead, _LEAST_WEIGHT * (ahead > 0), out=layer.weights)
            onward = np.bincount(layer.sources, layer.weights, layer.node_count).astype(np.float64)
            np.divide(layer.weights, onward[layer.sources], out=layer.weights, where=layer.weights > 0)

        sources, targets, edge_kinds, chances = [], [], [], [np.zeros(1)]
        kinds: list[tuple[int, int, float]] = []
        first_node = 0
        for layer, own_kinds in zip(layers, self.kinds, strict=True):
            live = layer.weights > 0
            sources.append(layer.sources[live] + first_node)
            first_node += layer.node_count
            targets.append(layer.targets[live] + first_node)
            edge_kinds.append(layer.kinds[live] + len(kinds))
            chances.append(layer.weights[live])
            kinds += [(self.masks[low], self.masks[high], weight) for (low, high), weight in own_kinds.items()]
        return Graph(
            float(onward[0]),
            sum(self.masks[group] for group in self.contested[:count]),
            np.searchsorted(np.concatenate(sources), np.arange(first_node + 1, dtype=np.int32)).astype(np.int32),
            np.concatenate(targets),
            np.concatenate(edge_kinds),
            np.concatenate(chances).cumsum(),
            kinds,
        )

    def _grow(self, tracked: list[int]) -> list[_Layer] | None:
        steps = np.array([(group in tracked) << self.width * group for group in range(len(self.masks))], np.uint64)
        layers: list[_Layer] = []
        nodes = np.zeros(1, np.uint64)
        edge_count = 0
        for kinds in self.kinds:
            if len(nodes) * len(kinds) > _MOST_TESTS:
                return None
            left = np.empty((len(self.masks), len(nodes)), np.int8)
            for group, mask in enumerate(self.masks):
                used = nodes >> np.uint64(self.width * group) & np.uint64((1 << self.width) - 1)
                left[group] = mask.bit_count() - used
            low, high = np.array(list(kinds)).T
            same = (low == high).astype(np.int8)[:, None]
            ways = (left[low] * (left[high] - same) >> same).T
            edge_count += int(np.count_nonzero(ways))
            if edge_count > _MOST_EDGES and tracked:
                return None
            sources, chosen = (indexes.astype(np.int32) for indexes in np.nonzero(ways))
            following, targets = np.unique(nodes[sources] + (steps[low] + steps[high])[chosen], return_inverse=True)
            weights = np.array(list(kinds.values()))[chosen] * ways[sources, chosen]
            layers.append(_Layer(len(nodes), sources, targets.astype(np.int32), chosen, weights))
            nodes = following
        return layers
