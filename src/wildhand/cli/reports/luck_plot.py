"""`wildhand luck --plot`: the two running totals of each unit, in order of time."""

import warnings
from array import array
from collections import defaultdict
from datetime import datetime
from typing import IO

import numpy as np
from matplotlib.figure import Figure

from wildhand.cli.reports.output import one_line
from wildhand.histories.luck import Result, heap_in_words, heap_of

FORMATS = ("png", "svg", "pdf", "jpg")
_MOST_UNITS = 8


class LuckPlot:
    """It keeps three numbers for each hand. One without a time stays after the hand that was read before it."""

    def __init__(self) -> None:
        self.numbers: defaultdict[str, array[float]] = defaultdict(lambda: array("d"))
        self.seconds = 0.0

    def add(self, result: Result) -> None:
        if result.hand.time:
            self.seconds = (result.hand.time - datetime.min).total_seconds()
        self.numbers[heap_in_words(*heap_of(result.hand))].extend((self.seconds, float(result.won), result.expected))

    def draw(self, file: IO[bytes], form: str, title: str) -> None:
        """A player's name is never read as a formula. Letters that the font lacks are boxes."""
        units = sorted(self.numbers, key=lambda unit: -len(self.numbers[unit]))[:_MOST_UNITS]
        figure = Figure((8, 0.5 + 3.5 * len(units)), layout="constrained")
        figure.suptitle(title, parse_math=False)
        for number, unit in enumerate(units, 1):
            hands = np.frombuffer(self.numbers[unit]).reshape(-1, 3)
            in_order = hands[hands[:, 0].argsort(kind="stable"), 1:]
            won, expected = np.vstack([(0, 0), in_order]).cumsum(axis=0).T
            axes = figure.add_subplot(len(units), 1, number, xlabel="Hands")
            axes.axhline(0, color="grey", linewidth=0.5)
            axes.plot(won, color="tab:green", label="Won")
            axes.plot(expected, color="tab:orange", linestyle="--", label="Expected")
            axes.set_ylabel(one_line(unit)[:30], parse_math=False)
            axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2, frameon=False)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")
            figure.savefig(file, format=form)
