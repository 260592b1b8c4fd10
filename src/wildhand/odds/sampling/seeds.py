"""From a user's seed to the states of the generator in random.pxd."""

import os

from wildhand.support.late_imports import LATE_IMPORTS

_STATE_BYTES = 1024


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))  # small enough for JSON's numbers


def generator_state(seed: int, stream: int) -> bytes:
    return _hashed(b"%x:%x" % (seed, stream), _STATE_BYTES)


def derived_seed(seed: int, index: int) -> int:
    """The seed of one of many questions."""
    return int.from_bytes(_hashed(b"%x/%x" % (seed, index), 6))


def _hashed(text: bytes, size: int) -> bytes:
    with LATE_IMPORTS:
        import hashlib  # it loads OpenSSL, which takes more memory than the package and its first table together

    return hashlib.shake_128(text).digest(size)
