"""Writes a range as short text that reads back as the same range."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from wildhand.cards.names import ACE
from wildhand.ranges.hand_classes import HANDS_OF, JOKER_RANK, HandClass, cards_in_mask, class_name, classes_in
from wildhand.rules.game import Game


def write_weights(weights: Iterable[tuple[int, float]], game: Game) -> str:
    """Of each hand's mask and weight. Omaha hands are only listed."""
    by_weight: dict[float, set[int]] = {}
    for hand, weight in weights:
        by_weight.setdefault(weight, set()).add(hand)
    return ",".join(
        word if weight == 1 else f"{word}:{weight!r}"
        for weight in sorted(by_weight, reverse=True)
        for word in (_words(by_weight[weight], game) if game.hole_size == 2 else _listed(by_weight[weight]))
    )


def _words(hands: set[int], game: Game) -> Iterator[str]:
    whole = {each for each in classes_in(game) if hands.issuperset(HANDS_OF[each])}
    if len(whole) == len(classes_in(game)):
        yield "random"
        return
    yield from (class_name(each) for each in sorted(whole, reverse=True) if each[0] == JOKER_RANK)
    yield from _runs([(rank, rank, "") for rank in range(ACE, -1, -1)], whole)
    if whole:
        yield from _unpaired_runs(whole)
    yield from _listed(hands.difference(*(HANDS_OF[each] for each in whole)))


def _unpaired_runs(whole: set[HandClass]) -> Iterator[str]:
    """A run that is whole both suited and offsuit is written once, with neither letter."""
    for high in range(ACE, 0, -1):
        suited, offsuit = (list(_runs([(high, low, kind) for low in range(high - 1, -1, -1)], whole)) for kind in "so")
        both = {word.replace("s", "") for word in suited} & {word.replace("o", "") for word in offsuit}
        yield from (word.replace("s", "") if word.replace("s", "") in both else word for word in suited)
        yield from (word for word in offsuit if word.replace("o", "") not in both)


def _listed(hands: set[int]) -> Iterator[str]:
    for hand in sorted(hands, reverse=True):
        yield "".join(sorted(map(str, cards_in_mask(hand)), key="W".__eq__))


def _runs(line: list[HandClass], whole: set[HandClass]) -> Iterator[str]:
    """The stretches of a line of classes, best first, that are whole."""
    for present, stretch in groupby(line, whole.__contains__):
        first, *rest = stretch
        if present and not rest:
            yield class_name(first)
        elif present:
            yield f"{class_name(rest[-1])}+" if first == line[0] else f"{class_name(first)}-{class_name(rest[-1])}"
