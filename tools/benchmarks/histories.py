"""Reading hand histories that we deal ourselves, and `wildhand luck`."""

import contextlib
import io
import json
import tempfile
import warnings
from collections import deque
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pokerkit import HandHistory

from benchmarks.dealt_hands import STACK, dealt_hands
from benchmarks.resources import peak_megabytes
from benchmarks.site_texts import texts_of
from benchmarks.timing import Row, as_long, race, require, speedup
from wildhand import read_hands
from wildhand.cli.commands.luck import luck_command

HANDS, PEER_HANDS, MANY_HANDS = 5000, 100, 100_000
_READ_ALL = "import wildhand; assert sum(1 for _ in wildhand.read_hands(*[{!r}] * {})) == {}"


def net_of_hero(path: Path) -> float:
    return float(sum(hand.won[hand.hero] - hand.paid[hand.hero] for hand in read_hands(path)))


def luck_of_hero(path: Path) -> float:
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.redirect_stderr(io.StringIO()):
        luck_command.main([str(path), "--json"], standalone_mode=False)
    return json.loads(output.getvalue())["totals"][0]["won"]


def other_sites(stars: Path) -> Iterator[Row]:
    hands, other = list(read_hands(stars)), stars.with_name("other.txt")
    coin_poker = stars.read_text(encoding="utf-8").replace("PokerStars", "CoinPoker").replace("$", "₮")
    for site, text in ({"CoinPoker": coin_poker} | texts_of(hands)).items():
        other.write_text(text, encoding="utf-8", newline="")
        require([hand.paid for hand in read_hands(other)] == [hand.paid for hand in hands], site)
        own, theirs = race(lambda: deque(read_hands(other), 0), lambda: deque(read_hands(stars), 0), rounds=5)
        yield as_long(f"reading a hand of {site}", own / HANDS, "one of PokerStars", theirs / HANDS, 2)


def rows() -> Iterator[Row]:
    warnings.filterwarnings("ignore", module="pokerkit")
    hands = list(dealt_hands(HANDS))
    few = "".join(hands[:PEER_HANDS])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.txt")
        path.write_text("".join(hands), encoding="utf-8")
        for ours, theirs in zip(read_hands(path), HandHistory.from_pokerstars(few), strict=False):
            net = {name: won - paid for name, won, paid in zip(ours.players, ours.won, ours.paid, strict=True)}
            stacks = zip(theirs.players, tuple(theirs)[-1].stacks, strict=True)
            require(all(abs(stack - STACK - net[name]) <= 1 for name, stack in stacks), f"hand {ours.id}")
        require(len(list(HandHistory.from_pokerstars(few))) == PEER_HANDS, "the hands that pokerkit reads")
        require(luck_of_hero(path) == net_of_hero(path), "luck")
        reading, luck, peer = race(
            partial(net_of_hero, path),
            partial(luck_of_hero, path),
            lambda: list(HandHistory.from_pokerstars(few)),
            rounds=5,
        )
        yield speedup("reading a hand of PokerStars' text", reading / HANDS, "pokerkit", peer / PEER_HANDS, 50)
        yield as_long("a hand of `wildhand luck`", luck / HANDS, "reading it", reading / HANDS, 1.5)
        yield from other_sites(path)
        small, large = (
            peak_megabytes(_READ_ALL.format(str(path), count // HANDS, count)) for count in (HANDS, MANY_HANDS)
        )
    work, against = f"memory for reading {MANY_HANDS:,} hands", f"for {HANDS:,}"
    yield Row(work, f"{large:.1f} MB", against, f"{small:.1f} MB", "", "no more", large < small + 1)
