import os

import pytest

from wildhand.odds.sampling.seeds import fresh_seed


def test_fresh_seeds_differ_and_fit_json():
    seeds = {fresh_seed() for _ in range(300)}
    assert len(seeds) == 300
    assert 2**47 < max(seeds) < 2**48


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_has_seeds_of_its_own():
    for _ in range(2):  # in one round at least, the parent has unused seeds when it forks
        fresh_seed()
        reader, writer = os.pipe()
        if not (child := os.fork()):
            try:
                os.write(writer, fresh_seed().to_bytes(6))
            finally:
                os._exit(0)
        os.close(writer)
        os.waitpid(child, 0)
        with open(reader, "rb") as pipe:
            theirs = pipe.read()
        assert len(theirs) == 6
        assert int.from_bytes(theirs) not in [fresh_seed() for _ in range(64)]
