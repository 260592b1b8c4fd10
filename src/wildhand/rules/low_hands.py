"""The low orders. This is the definition of their strengths; the tables remember it."""

from itertools import combinations, combinations_with_replacement

from wildhand.cards.names import ACE
from wildhand.rules import high_hands
from wildhand.rules.hand_type import HandType
from wildhand.rules.high_hands import Shape, grouped
from wildhand.rules.orders import BADUGIS


def low_value(rank: int, kind: str) -> int:
    return -1 if rank == ACE and kind in ("ace-to-five", "badugi") else rank


def low_shape(ranks: tuple[int, ...], kind: str) -> Shape:
    """Without straights and flushes. In badugi, the ranks are those of the cards that count."""
    hand_type, ordered = grouped(ranks, lambda rank: low_value(rank, kind))
    return (HandType(HandType.ONE_CARD + len(ranks) - 1) if kind in BADUGIS else hand_type), ordered


def low_key(shape: Shape, kind: str) -> tuple[int, ...]:
    """Greater for the better hand. One that runs out of cards first loses."""
    hand_type, ranks = shape
    return (hand_type if kind in BADUGIS else -hand_type, *(-low_value(rank, kind) for rank in ranks))


def shapes_by_strength(kind: str) -> list[Shape]:
    """Every distinct hand, worst first: the one at index i has strength i + 1."""
    if kind in BADUGIS:
        shapes = [low_shape(ranks, kind) for size in range(1, 5) for ranks in combinations(range(13), size)]
    elif kind == "ace-to-five":
        shapes = [low_shape(ranks, kind) for ranks in combinations_with_replacement(range(13), 5)]
    else:
        wheel, ace_high = (3, 2, 1, 0, ACE), (ACE, 3, 2, 1, 0)
        no_wheel: dict[Shape, Shape] = {(HandType.STRAIGHT, wheel): (HandType.HIGH_CARD, ace_high)}
        no_wheel[HandType.STRAIGHT_FLUSH, wheel] = HandType.FLUSH, ace_high
        shapes = [no_wheel.get(shape, shape) for shape in high_hands.shapes_by_strength("full")]
    return sorted(
        (shape for shape in shapes if shape[0] != HandType.FIVE_OF_A_KIND), key=lambda shape: low_key(shape, kind)
    )
