"""Things whose iteration gives labels or columns, and so would be misread as cards."""

import pytest

import wildhand as w

pd, pl, pa = map(pytest.importorskip, ("pandas", "polars", "pyarrow"))

ROYAL = [51, 47, 43, 39, 35, 0, 5]
LABELLED = {
    "dict": dict(enumerate(ROYAL)),
    "pandas": pd.DataFrame([ROYAL]),
    "polars": pl.DataFrame({"a": [51, 40], "b": [50, 41]}),
    "arrow": pa.table({"a": [51, 40], "b": [50, 41]}),
}
CALLS = {
    "get_max": w.get_max,
    "board": lambda value: w.evaluate("9s 9d", value),
    "parse_cards": w.parse_cards,
    "cards_from_key": w.cards_from_key,
    "hands": lambda value: w.showdown(value, "2c 7d 9h"),
    "a hand": lambda value: w.showdown([value, "3c 3d"], "2h 7d 9h"),
    "players": w.equity,
    "a player": lambda value: w.equity([value, "QQ"]),
    "equity_many": lambda value: list(w.equity_many([{"board": None}], players=value)),
    "rows": lambda value: w.evaluate_batch([value, value]),
}


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("kind", LABELLED)
def test_it_is_refused(kind, call):
    with pytest.raises(TypeError):
        CALLS[call](LABELLED[kind])


def test_what_has_one_meaning_is_read():
    assert w.evaluate(pd.Series(ROYAL, index=range(10, 17))) == w.evaluate(pl.Series(ROYAL)) == 7462
    for frame in pd.DataFrame([ROYAL]), pl.DataFrame([ROYAL], orient="row"):
        assert w.evaluate_batch(frame).tolist() == [7462]


def test_another_librarys_card_is_named_with_its_library():
    foreign = type("Card", (), {"__module__": "eval7.cards"})
    with pytest.raises(TypeError, match=r"not eval7\.Card .*as text"):
        w.parse_cards([foreign()])
