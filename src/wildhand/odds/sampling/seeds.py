"""From a user's seed to the states of the generator in random.pxd."""

import os
import struct
from collections.abc import Callable
from functools import cache
from typing import Any

from wildhand.support.late_imports import LATE_IMPORTS

_STATE_BYTES = 1024
_SEEDS_AT_ONCE = struct.Struct("64Q")

# To ask the system for each seed would take as long as fifty trials. A forked child must not repeat its parent's.
_unused_seeds: list[int] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_unused_seeds.clear)


def fresh_seed() -> int:
    while True:
        try:
            return _unused_seeds.pop() >> 16  # small enough for JSON's numbers
        except IndexError:
            _unused_seeds.extend(_SEEDS_AT_ONCE.unpack(os.urandom(_SEEDS_AT_ONCE.size)))


def generator_state(seed: int, stream: int) -> bytes:
    state: bytes = _shake()(b"%x:%x" % (seed, stream)).digest(_STATE_BYTES)
    return state


def derived_seed(seed: int, index: int) -> int:
    """The seed of one of many questions."""
    return int.from_bytes(_shake()(b"%x/%x" % (seed, index)).digest(6))


@cache
def _shake() -> Callable[[bytes], Any]:
    with LATE_IMPORTS:
        import hashlib  # it loads OpenSSL, which takes more memory than the package and its first table together

    return hashlib.shake_128
