"""Many equity questions, in order, on any executor."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any

from wildhand.errors import GameError, WildhandError, placed_error
from wildhand.messages.message import Message
from wildhand.odds.model.result import Equity
from wildhand.odds.sampling.seeds import derived_seed, fresh_seed
from wildhand.odds.single import equity
from wildhand.ranges.range import Range
from wildhand.support.late_imports import LATE_IMPORTS
from wildhand.support.options import MOST_ITEMS, has_labels, shown, whole_number

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

CHUNKS_IN_FLIGHT = 64
MOST_SPOTS_IN_A_CHUNK = 32
_CHUNK_SECONDS = 0.1
_CARD_DEPTHS = {"players": 2, "board": 1, "boards": 2, "dead": 1, "bets": 1, "keep": 1, "stand": 1}
_ARGUMENTS = {"players", "board", *(equity.__kwdefaults__ or ())}

# A bad spot's error travels as a value, so the results beside it are not lost.
Outcome = Equity | WildhandError | TypeError


def equity_many(
    spots: Iterable[Mapping[str, Any]], *, executor: Executor | None = None, seed: int | None = None, **options: Any
) -> Iterator[Equity]:
    """Yield the `Equity` of each spot, in order and in bounded memory.

    A spot is a dict of arguments for `equity`, which override `options`. `executor` is any
    `concurrent.futures.Executor`, such as Dask's `client.get_executor()`. One `seed` gives the same results on any of
    them. A bad spot's error gives its index, and comes after the results before it.

    >>> spots = [{"players": [pair, "AhKh"]} for pair in ("QsQc", "9s9d")]
    >>> [round(result.equities[0], 3) for result in equity_many(spots, board="2h 7h 9c")]
    [0.459, 0.754]
    """
    return _results(outcomes(spots, executor, seed, options))


def outcomes(
    spots: Iterable[Mapping[str, Any]], executor: Executor | None, seed: int | None, options: Mapping[str, Any]
) -> Iterator[Outcome]:
    """The arguments are checked now, and the spots as they are reached."""
    seed = fresh_seed() if seed is None else whole_number("seed", seed, 0)
    _check_names(options)
    options = _snapshot(options)
    if isinstance(spots, str | Mapping) or not isinstance(spots, Iterable):
        raise TypeError(f"spots must be an iterable of dicts, not {shown(spots)}")
    if executor is None:
        return (_solve(index, spot, seed, options) for index, spot in enumerate(spots))
    if not _is_executor(executor):
        raise GameError(Message("not_an_executor", "executor", given=shown(executor)))
    if options.get("progress") is not None:
        raise GameError(Message("progress_with_executor", "progress"))
    return _on_executor(iter(spots), executor, seed, {"threads": 1, **options})


def _results(found: Iterator[Outcome]) -> Iterator[Equity]:
    for index, outcome in enumerate(found):
        if isinstance(outcome, Exception):
            del found  # cancels the work in flight now, not when the traceback goes
            raise placed_error(outcome, Message("in_item", name="spots", index=index))
        yield outcome


def _is_executor(executor: object) -> bool:
    with LATE_IMPORTS:
        from concurrent.futures import Executor  # it imports logging, which only its own users should wait for

    return isinstance(executor, Executor)


def _check_names(arguments: Mapping[str, Any]) -> None:
    for name in arguments:
        if name not in _ARGUMENTS:
            raise GameError(Message("unknown_argument", given=shown(name)))


def _snapshot(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """With the cards as they are now: the caller may go on to change a list, and an iterator can be read only once."""
    return {name: _copied(value, _CARD_DEPTHS.get(name, 0)) for name, value in arguments.items()}


def _copied(value: Any, depth: int) -> object:
    if not depth or isinstance(value, str | Range) or not isinstance(value, Iterable) or has_labels(value):
        return value
    if hasattr(value, "dtype"):
        return value.copy() if hasattr(value, "copy") else value
    return [_copied(item, depth - 1) for item in islice(value, MOST_ITEMS + 1)]  # enough to be refused


def _solve(index: int, spot: object, seed: int, options: Mapping[str, Any]) -> Outcome:
    try:
        if not isinstance(spot, Mapping):
            raise TypeError(f"a spot is a dict of equity's arguments, not {shown(spot)}")
        _check_names(spot)
        arguments = {**options, **spot}
        if arguments.get("seed") is None:
            arguments["seed"] = derived_seed(seed, index)
        if "players" not in arguments:
            raise GameError(Message("spot_without_players", "players"))
        return equity(**arguments)
    except (WildhandError, TypeError) as error:
        return error


def _solve_chunk(
    first: int, spots: list[object], seed: int, options: Mapping[str, Any], sweep: int
) -> tuple[list[Outcome], float]:
    """`sweep` only tells sweeps apart: Dask merges equal calls, so cancelling one would cancel the other."""
    start = time.perf_counter()
    found = [_solve(index, spot, seed, options) for index, spot in enumerate(spots, first)]
    return found, time.perf_counter() - start


def _on_executor(
    spots: Iterator[object], executor: Executor, seed: int, options: Mapping[str, Any]
) -> Iterator[Outcome]:
    """Chunks are sized by how long the last one took. No result depends on that, since seeds go by index."""
    in_flight: deque[tuple[Future[tuple[list[Outcome], float]], int, list[object]]] = deque()
    sent, size, sweep = 0, 1, fresh_seed()
    ended: Exception | None = None  # how `spots` ended; an error waits until the spots before it are answered
    try:
        while True:
            while ended is None and len(in_flight) < CHUNKS_IN_FLIGHT:
                chunk = []
                try:
                    for _ in range(size):
                        spot = next(spots)
                        chunk.append(_snapshot(spot) if isinstance(spot, Mapping) else spot)
                except StopIteration:
                    ended = StopIteration()  # with no traceback, which would keep this frame in a cycle
                except Exception as error:
                    ended = error
                if chunk:
                    in_flight.append((executor.submit(_solve_chunk, sent, chunk, seed, options, sweep), sent, chunk))
                    sent += len(chunk)
            if not in_flight:
                break
            future, first, chunk = in_flight.popleft()
            if isinstance(future.exception(), ValueError):  # Dask's, if the worker dies just as its answer is fetched
                future = executor.submit(_solve_chunk, first, chunk, seed, options, sweep + 1)
            found, seconds = future.result()
            size = max(1, int(min(MOST_SPOTS_IN_A_CHUNK, len(found) * _CHUNK_SECONDS / max(seconds, 1e-9))))
            yield from found
    finally:
        for future, _, _ in in_flight:
            future.cancel()
    if ended is not None and not isinstance(ended, StopIteration):
        raise ended
