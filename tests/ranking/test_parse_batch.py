"""`parse_batch`, and the columns of text that `evaluate_batch` takes."""

import numpy as np
import pytest

import oracle
from helpers import random_rows
from wildhand import CardError, Game, evaluate, evaluate_batch, format_cards, parse_batch

pd, pl, pa = map(pytest.importorskip, ("pandas", "polars", "pyarrow"))

ROWS = np.minimum(random_rows(1, 300, 7, crowded=True), 52)
TEXTS = [format_cards(row, ("ascii", "ascii", "unicode", "chinese")[at % 4]) for at, row in enumerate(ROWS)]
COLUMNS = {
    "list": list,
    "tuple": tuple,
    "objects": lambda texts: np.array(texts, object),
    "pandas": lambda texts: pd.Series(texts, index=range(len(texts), 0, -1)),
    "pandas strings": lambda texts: pd.Series(texts, dtype="string"),
    "pandas categories": lambda texts: pd.Series(texts, dtype="category"),
    "polars": pl.Series,
    "arrow": pa.array,
    "arrow chunks": lambda texts: pa.chunked_array([texts[:1], texts[1:]], pa.string()),
    "arrow dictionary": lambda texts: pa.chunked_array([texts]).dictionary_encode(),
    "masked": lambda texts: np.ma.masked_array([text or "" for text in texts], [text is None for text in texts]),
}
WITHOUT_GAPS = {
    "numpy": np.array,
    "numpy strided": lambda texts: np.repeat(texts, 2)[::2],
    "numpy wide and swapped": lambda texts: np.array(texts, ">U200"),
}


@pytest.mark.parametrize("kind", COLUMNS | WITHOUT_GAPS)
def test_each_kind_of_column(kind):
    column = (COLUMNS | WITHOUT_GAPS)[kind](TEXTS)
    ids = parse_batch(column)
    assert ids.dtype == np.int8
    assert ids.flags.writeable
    assert np.array_equal(ids, ROWS)
    assert np.array_equal(evaluate_batch(column), oracle.rank(ROWS))


@pytest.mark.parametrize("kind", COLUMNS)
def test_short_and_missing_rows(kind):
    column = COLUMNS[kind](["As Kd", None, "", "2c W 黑3"])
    assert parse_batch(column, pad=True).tolist() == [[51, 45, -1], [-1, -1, -1], [-1, -1, -1], [0, 52, 7]]
    with pytest.raises(CardError, match="row 1, column: it is missing"):
        parse_batch(column)


@pytest.mark.parametrize("kind", [list, np.array])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("As Kx", "cannot read 'Kx'"),
        ("As K\u0173", "cannot read"),  # its low byte is an s
        ("As\0Ks", "cannot read"),
        ("As As", "As is given twice"),
        ("W W W", "a third joker"),
        ("As", "the rows before it have 7 cards, and this has 1"),
        ("As" + " " * 5000, "5,002 characters"),
    ],
    ids=range(7),
)
def test_an_error_names_the_first_bad_row(kind, text, message):
    with pytest.raises(CardError, match=f"^row 200, column: {message}"):
        parse_batch(kind([*TEXTS[:200], text, "also bad"]))


def test_empty_columns_and_long_rows():
    assert parse_batch([]).shape == parse_batch(np.array([], str)).shape == (0, 0)
    assert parse_batch([None, np.nan], pad=True).shape == parse_batch(np.array(["", ""])).shape == (2, 0)
    deck = format_cards(range(53))
    assert parse_batch(["2c", *[deck] * 500], pad=True)[1:].tolist() == [list(range(53))] * 500


@pytest.mark.parametrize(
    "column",
    [
        "As Ks",
        b"As",
        {"As": 1},
        {"As"},
        None,
        [["As"]],
        [51],
        np.arange(3),
        np.array([b"As"]),
        pd.DataFrame({"As": ["Ks"]}),
    ],
    ids=range(10),
)
def test_what_is_no_column_of_text(column):
    with pytest.raises(TypeError, match="card text"):
        parse_batch(column)


def test_evaluate_batch_takes_text_of_any_shape():
    holes, boards = [["AsKs", "2c2d"], ["W 9h", "黑3 黑4"]], [["Qs Js Ts"], ["5s 6s 7s"]]
    expected = [[evaluate(hole, board[0]) for hole in seats] for seats, board in zip(holes, boards, strict=True)]
    assert evaluate_batch(holes, boards).tolist() == expected
    assert evaluate_batch(np.array(holes), np.array(boards, object)).tolist() == expected
    assert evaluate_batch(np.array(["As", "Ks", "Qs", "Js", "Ts"])).tolist() == 7462
    with pytest.raises(CardError, match=r"row \(1, 0\), .*deck has none"):
        evaluate_batch(holes, boards, game=Game())
    with pytest.raises(CardError, match=r"row \(0, 1\), cards: cannot read"):
        evaluate_batch([["AsKs", "2x2d"]], "Qs Js Ts")
    with pytest.raises(CardError, match=r"cards\[0, 0\]"):
        evaluate_batch([["", "Ks", "Qs", "Js", "Ts"]])
    with pytest.raises(CardError, match="row 0, board: it is missing"):
        evaluate_batch("AsKs", [None, "Qs Js Ts"])
