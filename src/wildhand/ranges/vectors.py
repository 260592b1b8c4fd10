"""Hold'em ranges as arrays. Ids `a > b` are hand `a(a-1)/2 + b`, which is also the order of their masks."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wildhand.cards.names import JOKER
from wildhand.errors import GameError, RangeError
from wildhand.messages.message import Message, Quoted
from wildhand.ranges.hand_lists import HandList, from_bytes
from wildhand.ranking.rows.row_names import place_of
from wildhand.rules.game import Game, deck_ids
from wildhand.support.options import refuse_labels

# The hands of a natural card with each joker.
_WITH_FIRST_JOKER, _WITH_SECOND_JOKER = slice(1326, 1378), slice(1378, 1430)


@cache
def numbered_hands(jokers: int) -> NDArray[np.uint8]:
    """The two ids of each hand, the higher first. It cannot be written to."""
    ids = np.column_stack(np.tril_indices(JOKER + jokers, -1)).astype(np.uint8)
    return np.frombuffer(ids.tobytes(), np.uint8).reshape(-1, 2)


def _masks(game: Game) -> NDArray[np.uint64]:
    if game.hole_size != 2 or not game.board_size:
        raise GameError(Message("vectors_need_holdem", "game", variant=Quoted(str(game.variant))))
    masks: NDArray[np.uint64] = (np.uint64(1) << numbered_hands(game.jokers).astype(np.uint64)).sum(axis=1)
    return masks


def weight_array(weights: ArrayLike, hands: int) -> NDArray[Any]:
    """Contiguous, of shape (..., hands), and `float32` if it was; otherwise `float64`. The values are not checked."""
    refuse_labels("weights", weights)
    if np.ma.is_masked(weights):
        raise TypeError("weights: an array with masked entries has no weight for them; fill them in")
    try:
        array = np.asarray(weights)
    except ValueError:
        raise RangeError(Message("uneven_rows", "weights")) from None
    if array.dtype.kind not in "biuf":
        raise TypeError(f"weights must be an array of real numbers, not of {array.dtype}")
    if array.shape[-1:] != (hands,):
        raise RangeError(Message("wrong_weights_shape", "weights", hands=hands, shape=str(array.shape)))
    is_single = array.dtype.kind == "f" and array.dtype.itemsize == 4
    return np.require(array, np.float32 if is_single else np.float64, ["C", "A", "E"])


def check_weights(weights: NDArray[Any]) -> None:
    bad = np.flatnonzero(~((weights >= 0) & np.isfinite(weights)))
    if len(bad):
        field = f"weights[{', '.join(map(str, place_of(int(bad[0]), weights.shape)))}]"
        raise RangeError(Message("wrong_weight", field, given=Quoted(float(weights.flat[bad[0]]))))


def vector_of(hands: HandList, game: Game) -> NDArray[np.float64]:
    masks = _masks(game)
    vector = np.zeros(len(masks))
    places = np.searchsorted(masks, np.frombuffer(hands.hands, np.uint64))
    vector[places] = np.frombuffer(hands.weights) if hands.weights else 1
    if game.jokers == 2:
        vector[_WITH_SECOND_JOKER] = vector[_WITH_FIRST_JOKER]
    return vector


def hands_of(weights: ArrayLike, game: Game) -> HandList:
    """Hands that a short deck lacks count for nothing."""
    masks = _masks(game)
    vector = weight_array(weights, len(masks)).astype(np.float64)
    if vector.ndim != 1:
        raise RangeError(Message("wrong_vector_shape", "weights", hands=len(masks), shape=str(vector.shape)))
    check_weights(vector)
    vector[numbered_hands(game.jokers)[:, 1] < deck_ids(game).start] = 0
    if game.jokers == 2:
        vector[_WITH_FIRST_JOKER] += (vector[_WITH_SECOND_JOKER] - vector[_WITH_FIRST_JOKER]) / 2
        vector[_WITH_SECOND_JOKER] = 0
    vector /= max(1, vector.max())
    kept = vector > 0
    return from_bytes(masks[kept].tobytes(), b"" if (vector[kept] == 1).all() else vector[kept].tobytes())
