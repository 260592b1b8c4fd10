"""What each release stored and dealt, against this source. released.py made the records."""

import base64
import json
import pickle
import re
import shutil

import pytest

import released
from helpers import ROOT, run_python
from wildhand import Equity, GameError, HeadsUp, PlayedHand, PokerTable
from wildhand.lookup import table_files
from wildhand.rules.variants import VARIANTS


@pytest.fixture(params=["1.0.0", "1.1.0", "1.2.0", "2.0.0"])
def record(request):
    return json.loads((ROOT / f"tests/data/release-{request.param}.json").read_text(encoding="utf-8"))


def loaded(record, name):
    return [pickle.loads(base64.b64decode(stored)) for stored in record["pickles"][name]]


def without_later_variants(text, earlier_text):
    """One error lists the variants of its release."""
    for name in VARIANTS:
        if f"'{name}'" not in earlier_text:
            text = re.sub(f"(, |、)'{name}'", "", text)
    return text


def assert_same(old, new):
    assert type(old) is type(new) or (type(old) is dict and isinstance(new, dict))
    if isinstance(old, tuple):
        for pair in zip(old, new, strict=True):
            assert_same(*pair)
    elif isinstance(old, Exception):
        assert str(old) == without_later_variants(str(new), str(old))
        assert old.field in (None, new.field)  # Errors have had a field since 1.2.0.
        assert old.field is None or old.describe("zh") == without_later_variants(new.describe("zh"), str(old))
    elif isinstance(old, PlayedHand):
        later = () if old.actions else ("stacks", "button", "tournament", "actions")
        for name in {name for name in dir(new) if name[0] != "_"} - {"showdown", *later}:
            assert_same(getattr(old, name), getattr(new, name))
    elif isinstance(old, float):
        assert old == pytest.approx(new, abs=1e-14)
    elif isinstance(old, Equity):
        assert (str(old), old.exact, old.done, old.outcomes) == (str(new), new.exact, new.done, new.outcomes)
        assert_same(old.equities, new.equities)
        for before, now in zip(old.players, new.players, strict=True):
            assert before.hand_types == now.hand_types
            assert_same((before.chips, before.low_win), (now.chips, now.low_win))
    else:
        assert (repr(old), str(old)) == (repr(new), str(new))
        assert old == new or isinstance(old, PokerTable | HeadsUp)


def test_every_pickle_loads_as_the_object_that_is_made_now(record):
    fresh = released.objects() | dict.fromkeys(["CardWarning", "RangeWarning"], UserWarning)  # 2.0 has neither.
    for name in record["pickles"]:
        for old in loaded(record, name):
            assert_same(old, fresh[name])
            assert_same(pickle.loads(pickle.dumps(old)), fresh[name])


@pytest.mark.parametrize("name", ["exact equity", "showdown", "ranges", "tables"])
def test_a_pickle_loads_before_the_package_is_imported(record, name):
    stored = base64.b64decode(record["pickles"][name][-1])
    assert run_python("-c", f"import pickle; pickle.loads({stored!r})").stderr == ""


def test_a_stored_table_deals_on_as_it_would_have(record):
    for _, table, _ in loaded(record, "tables"):
        table.next_round()
        assert str(table) == str(released.played(3, 3, game=released.JOKERS, seed=5))


def test_seeds_deal_the_same_cards(record):
    assert released.dealt_cards() == record["dealt cards"]


def test_a_folder_of_that_releases_tables_serves_every_game(record, tmp_path):
    """format-1.tsv pins their bytes, so ours are the same. The manifest alone differs from release to release."""
    names = [name.removesuffix(".bin") for name in record["tables"] if name != "manifest.bin"]
    for name in names:
        shutil.copy(ROOT / "tables" / f"{name}.bin", tmp_path)
    if "manifest.bin" in record["tables"]:
        (tmp_path / "manifest.bin").write_bytes(
            table_files.encode("manifest", "".join(f"{name}\n" for name in names).encode())
        )
    program = "import wildhand as w; w.load(); print(w.evaluate('As Ks W', game=w.Game('teen-patti', jokers=1)) > 0)"
    assert run_python("-c", program, WILDHAND_TABLES=str(tmp_path)).stdout == "True\n"


def test_a_hand_from_before_it_had_actions_has_none():
    record = json.loads((ROOT / "tests/data/release-1.2.0.json").read_text(encoding="utf-8"))
    for hand in loaded(record, "played hand"):
        assert (hand.stacks, hand.button, hand.tournament, hand.actions) == (None,) * 4
        assert hand.expected == pytest.approx(released.played_hand().expected)


def test_a_stored_table_has_the_draws_that_were_left():
    record = json.loads((ROOT / "tests/data/release-2.0.0.json").read_text(encoding="utf-8"))
    for table in loaded(record, "table after a draw"):
        fresh = released.table_after_a_draw()
        for _ in range(2):
            assert table.draw(0, table.hands[0][:3]) == fresh.draw(0, fresh.hands[0][:3])
        with pytest.raises(GameError, match="draw"):
            table.draw(0, table.hands[0][:1])
