"""Draws the README's chart from the cells of the benchmark's rows."""

from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from benchmarks.timing import shown_ratio, times_as_fast

# The start of a row's work, and a label that can stand alone.
LABELS = {
    "`evaluate`, a list": "one hand, from a list",
    "`evaluate`, a 14": "one hand, from a string",
    "`evaluate_batch`, 5": "a batch of 5 million hands",
    "Omaha `evaluate_batch`": "a batch of Omaha hands",
    "`equity` of two hands, before": "exact, two hands before the flop",
    "`equity` of two hands, flop": "exact, two hands on a flop",
    "one cold call before the flop: six": "exact, six hands before the flop",
    "exact `QQ+": "exact, two ranges before the flop",
    "range against range, flop": "exact, two ranges on a flop",
    "range against range, river": "exact, two ranges on the river",
    "three narrow ranges, flop": "exact, three ranges on a flop",
    "three narrow ranges, river": "exact, three ranges on the river",
    "exact Omaha `As": "exact, two Omaha hands",
    "exact Omaha `AA`": "exact, an Omaha range on a flop",
    "exact short deck": "exact, three short-deck hands",
    "exact stud `": "exact, stud from fifth street",
    "a trial of `AhKh` against 5": "sampling, six players",
    "a trial of three narrow": "sampling, three ranges",
    "a trial of `AsKsQdJd`": "sampling, Omaha",
    "a new process that ranks": "start Python, and rank one hand",
    "a new process that counts": "start Python, and count one flop",
}


def draw_chart(rows: list[list[str]], path: Path) -> None:
    chosen = [next(row for row in rows if row[0].startswith(start)) for start in LABELS]
    figure = Figure(figsize=(8.5, 6.7), layout="constrained")
    axes = figure.subplots()
    ratios = [times_as_fast(row[4]) for row in chosen]
    starts, colours = [min(ratio, 1) for ratio in ratios], ["#2a7f62" if ratio >= 1 else "#c0563f" for ratio in ratios]
    bars = axes.barh(list(LABELS.values()), [abs(ratio - 1) for ratio in ratios], 0.65, starts, color=colours)
    labels = [f"{shown_ratio(ratio)}× {row[2]}" for ratio, row in zip(ratios, chosen, strict=True)]
    axes.bar_label(bars, labels, padding=4, fontsize=9)
    axes.set(xscale="log", xlim=(0.8 * min(starts), 120 * max(ratios)))
    axes.set_xlabel("times as fast as the peer, on one thread (log scale)")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "wildhand"}):
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
