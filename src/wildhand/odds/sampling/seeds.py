"""From a user's seed to the states of the generator in random.pxd."""

import hashlib
import os

_STATE_BYTES = 1024


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))  # small enough for JSON's numbers


def generator_state(seed: int, stream: int) -> bytes:
    return hashlib.shake_128(b"%x:%x" % (seed, stream)).digest(_STATE_BYTES)


def derived_seed(seed: int, index: int) -> int:
    """The seed of one of many questions."""
    return int.from_bytes(hashlib.shake_128(b"%x/%x" % (seed, index)).digest(6))
