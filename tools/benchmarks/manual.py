"""Chooses the rows for docs/benchmarks.md: those that a user would choose by, and all in which a peer is ahead."""

from collections.abc import Iterable, Iterator

from benchmarks.timing import times_as_fast

PEERS = ("pkrbot", "holdem-hand-evaluator", "pokerfast", "xiapl", "poker-equity", "phevaluator", "pokerkit")
# For each heading of the page, the sections that it draws on, and how the work of each chosen row starts.
CHOSEN = {
    "Ranking": {
        "ranking": (
            "`evaluate`, ",
            "`evaluate_batch`, 5",
            "`evaluate_batch` on two",
            "`evaluate_batch`, a row of (N, 7)",
            "`hand_probability`, flop",
        ),
        "games": ("Omaha `evaluate_batch`",),
        "study": ("seven cards inside",),
    },
    "Odds in hold'em": {
        "small-calls": ("`equity` of two", "a spot of `equity_batch`, flop", "one cold call"),
        "odds": ("exact `QQ+", "exact random", "a trial of `AhKh`", "a long "),
        "ranges": ("range against range", "a hand against a range", "`HeadsUp.values`"),
        "multiway": ("three narrow", "a trial of three", "three of `30%`, ", "a hand against two random hands, flop"),
    },
    "Options": {
        "options": ("hold'em, ", "hold'em with two jokers, three", "100,000 trials with"),
        "pots": ("a table of `showdown_batch`", "exact `equity` of three hands on two flops, holdem", "`icm` of nine"),
    },
    "Other games": {
        "games": ("exact ", "a trial of"),
        "study": ("exact Omaha", "a trial of Omaha"),
        "multiway": ("Omaha, ",),
        "variants": ("exact ",),
        "house-games": ("`arrange`", "a `Variant` with the shape of omaha", "exact lazy"),
        "draws-and-pots": ("`analyze()` of a new `jacks", "`holds`"),
        "advice": ("a trial of 2-7", "`holds` in 2-7"),
    },
    "Files and histories": {"files": ("`rank`, a million rows",), "histories": ("reading a hand of PokerS", "a hand")},
    "Start-up and tables": {"resources": ("import and first", "a new process", "rank and probability", "all tables")},
    "Other builds": {"other-builds": ("",)},
    "Site": {"site": ("",)},
    "Server": {"server": ("",)},
    "Error of hand_probability": {"interpolation": ("",)},
}


def cells_of(line: str) -> list[str]:
    """Without the last two columns, the target and whether it is met, which are for whoever is tuning."""
    return [cell.strip() for cell in line.split("|")[1:-1]][:5]


def is_behind_a_peer(cells: list[str]) -> bool:
    against, ratio = cells[2], cells[4]
    return any(peer in against for peer in PEERS) and bool(ratio) and times_as_fast(ratio) < 1


def _as_table(rows: Iterable[list[str]]) -> str:
    return "".join(f"| {' | '.join(cells)} |\n" for cells in rows)


def tables(output: dict[str, list[str]]) -> Iterator[str]:
    """`output` has the lines of each section's table, the two of its header first."""
    sections = {name: [cells_of(line) for line in lines] for name, lines in output.items()}
    shown: list[list[str]] = []
    for heading, sources in CHOSEN.items():
        rows = []
        for name, starts in sources.items():
            for start in starts:
                if not any(cells[0].startswith(start) for cells in sections[name][2:]):
                    raise LookupError(f"no row of {name} starts with {start!r}")
            rows += [cells for cells in sections[name][2:] if cells[0].startswith(starts)]
        shown += rows
        yield f"### {heading}\n\n{_as_table(sections[name][:2] + rows)}"
    behind = [cells for rows in sections.values() for cells in rows[2:] if is_behind_a_peer(cells)]
    if others := [cells for cells in behind if cells not in shown]:
        yield f"### Other rows in which a peer is ahead\n\n{_as_table(sections['ranking'][:2] + others)}"
