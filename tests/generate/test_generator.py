import errno
import os
import shutil
import sys

import numpy as np
import pytest

from helpers import ROOT, random_rows, run_python
from wildhand import TableFileError, WildhandError, evaluate, load
from wildhand.generate import build
from wildhand.generate.chances.fitting import ENDS
from wildhand.generate.chances.key_census import PLACES
from wildhand.generate.chances.table import Deck, prove_bounds
from wildhand.generate.listing import normalized_hands
from wildhand.generate.ranks import take_census
from wildhand.lookup import table_files
from wildhand.lookup.store import TABLE_NAMES

pytestmark = pytest.mark.slow


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix in (".bin", ".tmp")}


@pytest.fixture
def committed():
    return {name: table_files.read_payload(str(ROOT / "tables"), name) for name in TABLE_NAMES}


def test_it_writes_the_committed_bytes_with_no_table_present(tmp_path):
    out = tmp_path / "new" / "tables"
    result = run_python(ROOT / "tools/generate_tables.py", "--out", out, "--threads", 3, WILDHAND_TABLES=str(tmp_path))
    assert result.returncode == 0
    assert "206,090,235 hands" in result.stderr
    assert contents(out) == contents(ROOT / "tables")
    load(out)
    load()


def test_one_thread_writes_the_same_bytes(committed):
    assert build.generate_core(1).items() <= committed.items()


def test_hands_that_share_a_slot_must_share_a_value():
    census = take_census("short", "unique", 2, lambda more: None)
    counts = np.zeros_like(census.counts[0])
    with pytest.raises(WildhandError, match="share a slot"):
        census.add(7, census.slots + np.uint16(1), counts, 0)
    with pytest.raises(WildhandError, match="share a slot"):
        census.add(7, census.slots, counts, 1)


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(OSError(errno.ENOSPC, "No space left"), TableFileError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_full_disk_or_an_interrupt_leaves_the_old_tables_whole(tmp_path, monkeypatch, fault, raised):
    build.write_folder(str(tmp_path), {"a": b"old", "b": b"old"})
    before = contents(tmp_path)
    synced = []

    def fail_on_the_second(descriptor):
        synced.append(descriptor)
        if len(synced) == 2:
            raise fault

    monkeypatch.setattr(os, "fsync", fail_on_the_second)
    with pytest.raises(raised):
        build.write_folder(str(tmp_path), {"a": b"new", "b": b"new"})
    assert contents(tmp_path) == before


def test_check_finds_a_well_formed_table_with_a_wrong_value(tmp_path, monkeypatch, committed, command):
    monkeypatch.setattr(build, "generate", lambda *_: committed)
    folder = shutil.copytree(ROOT / "tables", tmp_path / "tables", copy_function=shutil.copy)  # Wine lacks copy2.
    assert command("tables", "check", folder)[0] == 0
    (folder / "positions.bin").write_bytes(table_files.encode("positions", b"\1" + committed["positions"][1:]))
    status, _, errors = command("tables", "check", folder)
    assert status == 2
    assert "positions.bin differs" in errors


def test_an_older_folder_passes_unless_it_should_be_complete(tmp_path, monkeypatch, committed):
    monkeypatch.setattr(build, "generate", lambda *_: committed)
    build.write_folder(str(tmp_path), {"positions": committed["positions"]})
    assert build.check(str(tmp_path)) == 1
    with pytest.raises(TableFileError, match="does not list"):
        build.check(str(tmp_path), complete=True)


def normal_form(hand):
    """The ranks held, and those of the suit that makes five with the jokers."""
    suits = [sorted(card // 4 for card in hand if card >= 52 or card % 4 == suit) for suit in range(4)]
    return tuple(sorted(card // 4 for card in hand)), *(tuple(suit) for suit in suits if len(suit) >= 5)


@pytest.mark.parametrize(("size", "distinct"), [(5, 7462), (6, 6075), (7, 4824)])
def test_the_listing_has_one_hand_for_each_normal_form(size, distinct):
    hands = normalized_hands(size)
    strengths = {normal_form(hand): evaluate(hand) for hand in hands}
    assert len(strengths) == len(hands)
    assert list(strengths.values()) == sorted(strengths.values())
    assert len(set(strengths.values())) == distinct
    for row in random_rows(size, 5000, size, crowded=True).tolist():
        assert strengths[normal_form(row)] == evaluate(row)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a folder that not even root can write to")
def test_a_folder_that_cannot_be_written_is_refused_before_the_work(monkeypatch):
    monkeypatch.setattr(build, "generate", lambda *_: pytest.fail("it started to generate"))
    with pytest.raises(TableFileError, match="cannot write tables to /proc/self"):
        build.build("/proc/self")


def test_the_proof_refuses_a_chance_table_with_a_few_ends_astray(committed):
    deck, table = Deck(committed["ranks-full-unique"], 0, 2), bytearray(committed["chances-0"])
    prove_bounds(deck, bytes(table), 3)
    ends = np.frombuffer(table, ENDS, PLACES)
    ends["low"][::500] += 200
    ends["high"][::500] += 200
    with pytest.raises(WildhandError, match=r"on boards of 3 cards, a chance is off by 0\.0[23]"):
        prove_bounds(deck, bytes(table), 3)
