"""Deals ranges that nearly always clash.

The cards are put in groups: single cards, or whole ranks. A node says how many cards of each tracked group the first
ranges have used. An edge is a kind of hand of the next range: two groups, at the greatest weight of its hands in them.
An edge's chance is that weight, times the most such hands that can be free, times the weight of all ways to go on.

The dealer walks from the root, and picks a number below that most. It starts again if fewer hands are free, and keeps
the hand of that number with the chance (its weight / its kind's weight), so the draw is unbiased whatever is tracked.
Of two graphs, the one with less total weight starts again less often. With every single card tracked, it never does.
"""

from bisect import bisect_left
from functools import cache, reduce
from itertools import product
from math import fsum
from operator import or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Hands = list[tuple[int, float]]  # a range, as (mask of ids, weight)

_MOST_TESTS = 2_500_000  # of a node against a kind, for one range
_MOST_EDGES = 500_000
_LEAST_WEIGHT = 1e-300  # no possible edge rounds to zero


class Kind(NamedTuple):
    low_rank: int
    high_rank: int
    suits: int  # bit 4 * the higher card's suit + the lower one's, for each hand
    equal: bool  # whether all its hands have its weight
    weight: float


class Graph(NamedTuple):
    weight: float  # of all walks; zero if the ranges cannot all be dealt
    first_edges: NDArray[np.int32]  # by node, and one more for the end
    edge_targets: NDArray[np.int32]
    edge_kinds: NDArray[np.int32]
    edge_hands: NDArray[np.uint8]  # the most that can be free
    edge_chances: NDArray[np.float64]
    kinds: list[Kind]


class _Layer(NamedTuple):
    node_count: int
    sources: NDArray[np.int32]
    targets: NDArray[np.int32]
    kinds: NDArray[np.int32]
    hands: NDArray[np.uint8]
    weights: NDArray[np.float64]


def build_graph(ranges: list[Hands]) -> Graph:
    by_card = _Grouping(ranges, 1)
    return by_card.graph(len(by_card.contested)) or min(
        by_card.largest_graph(), _Grouping(ranges, 4).largest_graph(), key=lambda graph: graph.weight
    )


def _kind_of(hands: Hands) -> Kind:
    cards = [((hand & -hand).bit_length() - 1, hand.bit_length() - 1) for hand, _ in hands]
    suits, weights = sum(1 << 4 * (high % 4) + low % 4 for low, high in cards), {weight for _, weight in hands}
    return Kind(cards[0][0] // 4, cards[0][1] // 4, suits, len(weights) == 1, max(weights))


@cache
def _most_free(suits: int, one_group: bool) -> NDArray[np.uint8]:
    """By the cards left of the lower group and of the higher: the most hands of a kind that they can make."""
    most = np.zeros((5, 5), np.uint8)
    for low, high in zip(range(16), range(16), strict=True) if one_group else product(range(16), repeat=2):
        free = sum((suits >> 4 * suit & low).bit_count() for suit in range(4) if high >> suit & 1)
        most[low.bit_count(), high.bit_count()] = max(free, most[low.bit_count(), high.bit_count()])
    return most


class _Grouping:
    """A group is `width` ids in a row, and a node keeps its count in the same bits."""

    def __init__(self, ranges: list[Hands], width: int) -> None:
        named = reduce(or_, (hand for hands in ranges for hand, _ in hands))
        self.width = width
        self.masks = [named & ((1 << width) - 1) << start for start in range(0, 54, width)]
        self.kinds: list[dict[tuple[int, int], Kind]] = []
        demand = [0.0] * len(self.masks)
        for hands in ranges:
            by_groups: dict[tuple[int, int], Hands] = {}
            total = fsum(weight for _, weight in hands)
            for hand, weight in hands:
                groups = ((hand & -hand).bit_length() - 1) // width, (hand.bit_length() - 1) // width
                by_groups.setdefault(groups, []).append((hand, weight))
                for group in groups:
                    demand[group] += weight / total / self.masks[group].bit_count()
            self.kinds.append({groups: _kind_of(own) for groups, own in by_groups.items()})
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

        sources, targets, edge_kinds, hands, chances = [], [], [], [], []
        kinds: list[Kind] = []
        first_node = 0
        for layer, own_kinds in zip(layers, self.kinds, strict=True):
            live = layer.weights > 0
            sources.append(layer.sources[live] + first_node)
            first_node += layer.node_count
            targets.append(layer.targets[live] + first_node)
            edge_kinds.append(layer.kinds[live] + len(kinds))
            hands.append(layer.hands[live])
            chances.append(layer.weights[live])
            kinds += own_kinds.values()
        return Graph(
            float(onward[0]),
            np.searchsorted(np.concatenate(sources), np.arange(first_node + 1, dtype=np.int32)).astype(np.int32),
            np.concatenate(targets),
            np.concatenate(edge_kinds),
            np.concatenate(hands),
            np.concatenate(chances),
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
            most = np.array([_most_free(kind.suits, first == second) for (first, second), kind in kinds.items()])
            ways = np.take_along_axis(most.reshape(-1, 25), 5 * left[low] + left[high], axis=1).T
            edge_count += int(np.count_nonzero(ways))
            if edge_count > _MOST_EDGES and tracked:
                return None
            sources, chosen = (indexes.astype(np.int32) for indexes in np.nonzero(ways))
            following, targets = np.unique(nodes[sources] + (steps[low] + steps[high])[chosen], return_inverse=True)
            hands = ways[sources, chosen]
            weights = np.array([kind.weight for kind in kinds.values()])[chosen] * hands
            layers.append(_Layer(len(nodes), sources, targets.astype(np.int32), chosen, hands, weights))
            nodes = following
        return layers
