"""Deals ranges that nearly always clash, without rejecting any deal.

A node is a set of cards used by the first ranges, and an edge is a hand of the next. An edge's chance is its weight
times the weight of all ways to go on from its target, so a walk from the root is an exact draw. Ranges that clash a lot
share few cards, and so have few nodes. Where they have too many, the graph covers the first ranges only.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_MOST_TESTS = 2_500_000  # of a node against a hand, for one range
_MOST_EDGES = 700_000


class Graph(NamedTuple):
    depth: int
    first_edges: NDArray[np.int32]  # by node, and one more for the end
    edge_targets: NDArray[np.int32]
    edge_hands: NDArray[np.uint64]
    edge_bounds: NDArray[np.float64]  # the running sum of the chances, from 0


class _Layer(NamedTuple):
    node_count: int
    sources: NDArray[np.int32]
    targets: NDArray[np.int32]
    hands: NDArray[np.uint64]
    weights: NDArray[np.float64]


def build_graph(ranges: list[list[tuple[int, float]]]) -> Graph | None:
    """From each range's (mask of ids, weight) pairs. None if the ranges cannot all be dealt."""
    layers, last_count = _grow(ranges)
    onward = np.ones(last_count)
    for layer in reversed(layers):
        np.multiply(layer.weights, onward[layer.targets], out=layer.weights)
        onward = np.bincount(layer.sources, layer.weights, layer.node_count).astype(np.float64)
        if not onward.any():
            return None
        np.divide(layer.weights, onward[layer.sources], out=layer.weights, where=layer.weights > 0)
        onward /= onward.max()  # against underflow

    sources, targets, hands, chances = [], [], [], [np.zeros(1)]
    first_node = 0
    for layer in layers:
        live = layer.weights > 0
        sources.append(layer.sources[live] + first_node)
        first_node += layer.node_count
        targets.append(layer.targets[live] + first_node)
        hands.append(layer.hands[live])
        chances.append(layer.weights[live])
    first_edges = np.searchsorted(np.concatenate(sources), np.arange(first_node + 1, dtype=np.int32)).astype(np.int32)
    return Graph(
        len(layers), first_edges, np.concatenate(targets), np.concatenate(hands), np.concatenate(chances).cumsum()
    )


def _grow(ranges: list[list[tuple[int, float]]]) -> tuple[list[_Layer], int]:
    layers: list[_Layer] = []
    nodes = np.zeros(1, np.uint64)
    edge_count = 0
    for options in ranges:
        if len(nodes) * len(options) > _MOST_TESTS:
            break
        hands = np.array([hand for hand, _ in options], np.uint64)
        fits = nodes[:, None] & hands == 0
        edge_count += int(np.count_nonzero(fits))
        if edge_count > _MOST_EDGES:
            break
        sources, chosen = np.nonzero(fits)
        following, targets = np.unique(nodes[sources] | hands[chosen], return_inverse=True)
        weights = np.array([weight for _, weight in options])[chosen]
        layers.append(_Layer(len(nodes), sources.astype(np.int32), targets.astype(np.int32), hands[chosen], weights))
        nodes = following
    return layers, len(nodes)
