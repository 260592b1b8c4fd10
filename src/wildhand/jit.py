"""The evaluator inside `numba.njit`. It needs the `numba` extra."""

import ctypes
import operator
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from wildhand.c_api import addresses
from wildhand.rules.game import Game

try:
    from llvmlite import ir
    from numba import config, literal_unroll, njit, types
    from numba.core import cgutils
    from numba.extending import intrinsic, overload
except ModuleNotFoundError:
    raise ImportError("wildhand.jit needs the extra 'numba': pip install numba") from None

__all__ = ["evaluator"]

_IDS = 54
_BYTES = types.CPointer(types.uint8)


def evaluator(game: Game | None = None, low: bool = False, *, raises: bool = True) -> Callable[..., int]:
    """Return a function, `f(cards)` or `f(cards, board)`, that gives what `evaluate` does for this `game` and `low`.

    It works inside `numba.njit` or outside it. Cards are ids, in a 1-D integer array, a list or a tuple. Bad ones raise
    `ValueError`. Inside `prange`, which would lose the error, or with `raises=False`, they give a negative code.

    >>> from wildhand.jit import evaluator
    >>> strength = evaluator()
    >>> strength(parse_batch(["As Ks Qs Js Ts"])[0])
    7462
    """
    addresses(game, low)  # so that a bad game is refused now
    if config.DISABLE_JIT:
        return partial(_interpreted, game, low, raises)

    @intrinsic
    def strength_of(typing_context: Any, cards: Any, count: Any, board: Any, board_count: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            # Found when compiling, and marked as dynamic: neither a pickle nor Numba's cache keeps an address.
            function, handle = (context.add_dynamic_addr(builder, at, "wildhand") for at in addresses(game, low))
            kind = ir.FunctionType(ir.IntType(32), [handle.type, *(each.type for each in arguments)])
            return builder.call(builder.bitcast(function, kind.as_pointer()), [handle, *arguments])

        return types.int32(_BYTES, types.intp, _BYTES, types.intp), generate

    def strength_or_code(cards: Any, board: Any) -> Any:
        own, count = _as_bytes(cards, _room())
        shared, board_count = _as_bytes(board, _room())
        return strength_of(own, count, shared, board_count)

    unchecked = njit(strength_or_code, forceinline=True)

    # The cards are done with before anything can be raised. Numba then counts no references to them, which is slow.
    def evaluate(cards: Any, board: Any = None) -> Any:
        strength = unchecked(cards, board)
        return _checked(strength, _can_raise(strength))

    def evaluate_to_code(cards: Any, board: Any = None) -> Any:
        return unchecked(cards, board)

    compiled: Callable[..., int] = njit(evaluate if raises else evaluate_to_code, inline="always")
    return compiled


def _interpreted(
    game: Game | None, low: bool, raises: bool, cards: Iterable[int], board: Iterable[int] | None = None
) -> int:
    """The same call, for a program that is being debugged with NUMBA_DISABLE_JIT."""
    function, handle = addresses(game, low)
    own, shared = (
        bytes(card if 0 <= card < _IDS else _IDS for card in map(operator.index, ids))
        for ids in (cards, () if board is None else board)
    )
    kind = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, *[ctypes.c_char_p, ctypes.c_ssize_t] * 2)
    strength: int = kind(function)(handle, own, len(own), shared, len(shared))
    return int(_checked(strength, True)) if raises else strength


@njit(forceinline=True)
def _checked(strength: Any, can_raise: Any) -> Any:
    if strength >= 0 or not can_raise:
        return strength
    if strength == -1:
        raise ValueError("an id lies outside 0 to 53")
    if strength == -2:
        raise ValueError("a card is given twice, or there are three jokers")
    if strength == -3:
        raise ValueError("the game's deck lacks one of the cards")
    raise ValueError("the wrong number of cards for the game")


@intrinsic
def _can_raise(typing_context: Any, strength: Any) -> Any:
    """Numba drops an exception in a parallel loop, and with it the rest of that thread's rows.

    The loop's own body is known by its name. In a function that it calls, Numba's threads are known by having no state
    in Python, which is asked only after bad cards.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if "numba_parfor_gufunc" in builder.function.name:
            return cgutils.false_bit
        answer = cgutils.alloca_once_value(builder, cgutils.true_bit)
        with builder.if_then(cgutils.is_neg_int(builder, arguments[0]), likely=False):
            kind = ir.FunctionType(cgutils.voidptr_t, [])
            state_of_thread = cgutils.get_or_insert_function(builder.module, kind, "PyGILState_GetThisThreadState")
            builder.store(cgutils.is_not_null(builder, builder.call(state_of_thread, [])), answer)
        return builder.load(answer)

    return types.boolean(strength), generate


@intrinsic
def _room(typing_context: Any) -> Any:
    """On the stack, for one id more than any hand has."""
    return _BYTES(), lambda context, builder, *_: cgutils.alloca_once(builder, ir.IntType(8), _IDS + 1)


@intrinsic
def _data(typing_context: Any, array: Any) -> Any:
    return _BYTES(array), lambda context, builder, _, given: context.make_array(array)(context, builder, given[0]).data


def _as_bytes(ids: Any, room: Any) -> Any:
    """A pointer and a count. An id that a byte cannot hold becomes another bad one."""


@overload(_as_bytes, jit_options={"forceinline": True}, strict=False)  # strictly, annotations must match too
def _as_bytes_by_type(ids: Any, room: Any) -> Any:
    def copied(ids: Any, room: Any) -> Any:
        count = min(len(ids), _IDS + 1)
        for at in range(count):
            card = ids[at] >> 0  # a float has no shift, so it does not compile
            room[at] = card if 0 <= card < _IDS else _IDS
        return room, count

    def copied_one_by_one(ids: Any, room: Any) -> Any:
        count = 0
        for card in literal_unroll(ids):
            if count <= _IDS:
                room[count] = card >> 0 if 0 <= card < _IDS else _IDS
                count += 1
        return room, count

    is_tuple = isinstance(ids, types.BaseTuple)
    if ids is None or isinstance(ids, types.NoneType | types.Omitted) or (is_tuple and not len(ids)):
        return lambda ids, room: (room, 0)
    if is_tuple and not isinstance(ids, types.UniTuple):  # Its items differ in type, so no index can go over them.
        return copied_one_by_one
    if isinstance(ids, types.Array) and (ids.ndim, ids.layout) == (1, "C") and ids.dtype in (types.uint8, types.int8):
        return lambda ids, room: (_data(ids), len(ids))
    return copied
