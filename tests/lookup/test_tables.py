"""Loading, and every way in which a table file can be wrong."""

import os
import shutil
import threading

import numpy as np
import pytest

import wildhand
from helpers import ROOT, random_rows, run_python
from wildhand import TableFileError, evaluate, evaluate_batch, load
from wildhand.lookup import table_files
from wildhand.lookup.store import TABLE_NAMES

ROYAL = "As Ks Qs Js Ts"


@pytest.fixture
def folder(tmp_path):
    yield shutil.copytree(ROOT / "tables", tmp_path / "表 folder", copy_function=shutil.copy)  # Wine lacks copy2.
    load()


def rewrite(folder, name, payload):
    (folder / f"{name}.bin").write_bytes(table_files.encode(name, payload))


def test_import_is_light_and_tables_load_on_first_use():
    script = """
import sys, wildhand
assert wildhand.evaluate("As Ks Qs Js Ts") == 7462
assert not {"numpy", "click", "rich"} & set(sys.modules)
assert not wildhand.is_loaded()
wildhand.load()
assert wildhand.is_loaded()
"""
    result = run_python("-c", script)
    assert (result.returncode, result.stderr) == (0, "")


def test_the_environment_names_a_folder(folder):
    script = f"import wildhand; print(wildhand.evaluate({ROYAL!r}))"
    assert run_python("-c", script, WILDHAND_TABLES=str(folder)).stdout == "7462\n"
    (folder / "ranks-full-unique.bin").unlink()
    assert "ranks-full-unique.bin is missing" in run_python("-c", script, WILDHAND_TABLES=str(folder)).stderr


@pytest.mark.parametrize("name", [*TABLE_NAMES, "manifest"])
def test_damaged_files(folder, name):
    path = folder / f"{name}.bin"
    whole = path.read_bytes()

    def flipped(offset):
        return whole[:offset] + bytes([whole[offset] ^ 1]) + whole[offset + 1 :]

    faults = [
        (b"", "cut short"),
        (whole[:30], "cut short"),
        (whole[:-1], "cut short"),
        (whole + b"\0", "damaged"),
        (flipped(0), "not a wildhand table"),
        (flipped(9), "has format 257"),
        (flipped(12), "damaged"),
        (flipped(30), "damaged"),
        (flipped(len(whole) - 1), "damaged"),
        (table_files.encode("other", whole[64:]), "another table"),
    ]
    for contents, message in faults:
        path.write_bytes(contents)
        with pytest.raises(TableFileError, match=f"{name}.bin .*{message}.*wildhand tables build"):
            load(folder)
    places = [*range(0, 64, 5), *np.random.default_rng(len(whole)).integers(64, len(whole), 6)]
    for contents in [*map(flipped, places), *(whole[:place] for place in places)]:
        path.write_bytes(contents)
        with pytest.raises(TableFileError, match=f"{name}.bin"):
            load(folder)
    path.unlink()
    with pytest.raises(TableFileError, match="missing"):
        load(folder)
    path.mkdir()
    with pytest.raises(TableFileError, match="not a file"):
        load(folder)


@pytest.mark.parametrize("name", TABLE_NAMES)
def test_a_right_checksum_does_not_excuse_impossible_contents(folder, name):
    payload = table_files.read_payload(str(folder), name)
    wrong = [payload[:-4], payload + bytes(4)]
    if name.startswith(("ranks", "probability", "chances")):
        wrong.append(b"\xff" * len(payload))
    for contents in wrong:
        rewrite(folder, name, contents)
        with pytest.raises(TableFileError, match="impossible"):
            load(folder)


def test_a_failed_load_changes_nothing_and_a_good_one_is_used(folder):
    ranks = table_files.read_payload(str(folder), "ranks-full-any")
    rewrite(folder, "ranks-full-unique", ranks)
    last = folder / f"{TABLE_NAMES[-1]}.bin"
    last.rename(folder / "aside")
    with pytest.raises(TableFileError):
        load(folder)
    assert evaluate("As Ah Ad Ac W") == 7452
    (folder / "aside").rename(last)
    load(folder)
    assert evaluate("As Ah Ad Ac W") == 7475


def test_tables_that_a_manifest_lacks_come_from_the_package(folder):
    (folder / "positions.bin").unlink()
    rewrite(folder, "manifest", b"ranks-full-unique\nfrom-a-later-release\n")
    load(folder)
    assert wildhand.get_win_position(ROYAL) == 7461


def test_format_1_stays_readable():
    """Users keep folders of this format, so neither the header nor a payload's layout may change under its name."""
    pinned = dict(line.split() for line in (ROOT / "tests/data/format-1.tsv").read_text().splitlines()[1:])
    assert len(pinned) >= 13
    for name, header in pinned.items():
        assert (ROOT / "tables" / f"{name}.bin").read_bytes()[:24].hex() == header


def test_load_is_safe_beside_running_threads(folder):
    rows = random_rows(1, 50_000, 7)
    expected = evaluate_batch(rows)
    loader = threading.Thread(target=lambda: [load(folder) for _ in range(20)])
    loader.start()
    while loader.is_alive():
        assert np.array_equal(evaluate_batch(rows), expected)
    loader.join()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_threads_work_after_fork():
    script = """
import os, numpy as np, wildhand
rows = np.tile(np.arange(7, dtype=np.uint8), (2_000_000, 1))
expected = wildhand.evaluate_batch(rows, threads=2)
if os.fork() == 0:
    os._exit(int((wildhand.evaluate_batch(rows, threads=2) != expected).any()))
print(os.wait()[1])
"""
    assert run_python("-c", script).stdout == "0\n"
