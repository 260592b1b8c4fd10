"""Generates every table, and writes or checks a folder of them."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from math import comb, inf
from tempfile import TemporaryFile

from wildhand.arranging.settings import RowJudge
from wildhand.arranging.usual_opponents import STORED_HANDS, USUAL_RULES
from wildhand.errors import TableFileError
from wildhand.generate.chances.table import Deck, chance_payload
from wildhand.generate.hand_orders import order_payload
from wildhand.generate.kernels import MATCHUPS, MatchupMaker, class_examples, probability_payload
from wildhand.generate.low_ranks import low_payload
from wildhand.generate.omaha_orders import omaha_payload
from wildhand.generate.ranks import SIZES, position_payload, rank_payload, take_census
from wildhand.generate.three_card_ranks import three_card_payload
from wildhand.lookup import table_files
from wildhand.lookup.store import TABLE_NAMES
from wildhand.rules.decks import RANKINGS
from wildhand.rules.game import Game, deck_ids
from wildhand.rules.orders import HIGH, TABLE_USERS
from wildhand.support.atomic_files import draft_of, finish
from wildhand.support.workers import run_chunks, thread_count

# Told the step under way, how much more of it is done, and its size.
Progress = Callable[[str, int, int], None]


def quiet(step: str, more: int, total: int) -> None:
    """Progress that shows nothing."""


def generate_core(threads: int, progress: Progress = quiet) -> dict[str, bytes]:
    """The payloads of the default rules' rank, position and probability tables, by name."""
    ranks, positions = _scan("full", "unique", threads, progress)
    payloads = {"ranks-full-unique": ranks, "positions": positions}
    examples = class_examples()
    for jokers in range(3):
        payloads[f"probability-{jokers}"] = probability_payload(ranks, positions, examples, jokers)
        progress("probability tables", 1, 3)
    return payloads


def generate(threads: int | None = None, progress: Progress = quiet) -> dict[str, bytes]:
    """The payload of every table, by name."""
    threads = thread_count(threads, inf)
    payloads = generate_core(threads, progress)
    for deck, wild in RANKINGS[1:]:
        payloads[HIGH.table_name(deck, wild)], _ = _scan(deck, wild, threads, progress)
    others = {name: user for name, user in TABLE_USERS.items() if name not in payloads}
    for name, (order, _, wild) in others.items():
        like = payloads["ranks-full-unique"]
        payloads[name] = three_card_payload(order, wild, like) if order.ladder else low_payload(order.kind, like)
        progress("the other orders", 1, len(others))
    for jokers in range(3):
        payloads[f"chances-{jokers}"] = chance_payload(Deck(payloads["ranks-full-unique"], jokers, threads))
        progress("the chances against one hand", 1, 3)
    payloads["matchups"] = _matchups(payloads["ranks-full-unique"], threads, progress)
    payloads["opponents"] = opponents_payload(payloads, threads, progress)
    payloads["hand-orders"] = _hand_orders(payloads, threads, progress)
    payloads["omaha-orders"] = omaha_payload(payloads, threads, partial(progress, "the order of Omaha hands"))
    return {name: payloads[name] for name in TABLE_NAMES}


def _scan(deck: str, wild: str, threads: int, progress: Progress) -> tuple[bytes, bytes]:
    hands = sum(comb(len(deck_ids(Game(deck=deck, jokers=2))), size) for size in SIZES)
    report = partial(progress, f"{hands:,} hands, {deck} deck, {wild}")
    census = take_census(deck, wild, threads, lambda more: report(more, hands))
    return rank_payload(census), position_payload(census)


def _matchups(ranks: bytes, threads: int, progress: Progress) -> bytes:
    maker, step = MatchupMaker(ranks), 32
    parts: list[bytes] = []

    def collect(part: bytes) -> None:
        parts.append(part)
        progress(f"{MATCHUPS:,} matchups before the flop", step, MATCHUPS)

    run_chunks(lambda at: maker.run(at, min(at + step, MATCHUPS)), range(0, MATCHUPS, step), threads, collect)
    return b"".join(parts)


def opponents_payload(payloads: dict[str, bytes], threads: int, progress: Progress = quiet) -> bytes:
    tournaments = [(game, wheel, size) for game, wheel in USUAL_RULES for size in STORED_HANDS]
    parts: list[bytes] = []

    def play(tournament: tuple[Game, str, int]) -> bytes:
        game, wheel, size = tournament
        judge = RowJudge(game, wheel == "second", payloads[HIGH.table_name(game.deck, game.wild)])
        return judge.opponent(size, STORED_HANDS[size])

    def collect(part: bytes) -> None:
        parts.append(part)
        progress("how opponents set their rows", 1, len(tournaments))

    run_chunks(play, tournaments, threads, collect)
    return b"".join(parts)


def _hand_orders(payloads: dict[str, bytes], threads: int, progress: Progress) -> bytes:
    games = [(deck, wild if jokers else "unique", jokers) for deck, wild in RANKINGS for jokers in range(3)]
    parts = dict.fromkeys(games, b"")
    for deck, wild, jokers in parts:
        parts[deck, wild, jokers] = order_payload(deck, wild, jokers, payloads[HIGH.table_name(deck, wild)], threads)
        progress("the order of starting hands", 1, len(parts))
    return b"".join(map(parts.__getitem__, games))


def build(folder: str, threads: int | None = None, progress: Progress = quiet) -> None:
    try:  # before the long part
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise TableFileError(f"cannot make the folder {folder} ({error.strerror})") from error
    try:
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise TableFileError(f"cannot write tables to {folder} ({error.strerror})") from error
    write_folder(folder, generate(threads, progress))


def write_folder(folder: str, payloads: dict[str, bytes]) -> None:
    """Every file is on the disk before the first replaces an old one, and the manifest goes last."""
    payloads = {**payloads, table_files.MANIFEST: table_files.manifest_payload(payloads)}
    try:
        with ExitStack() as drafts:
            for name, payload in reversed(payloads.items()):  # the stack unwinds backwards
                draft = drafts.enter_context(draft_of(table_files.table_path(folder, name), "xb"))
                draft.write(table_files.encode(name, payload))
                finish(draft)
    except OSError as error:
        raise TableFileError(f"cannot write tables to {folder} ({error.strerror}); no old one is damaged") from error


def check(folder: str, threads: int | None = None, progress: Progress = quiet, complete: bool = False) -> int:
    """Check that a folder's tables are whole, and equal to freshly generated ones. Returns how many there are.

    An earlier release's folder lacks the later tables, which is a fault only if it should be `complete`.
    """
    listed = table_files.listed_tables(folder)
    if complete and listed != list(TABLE_NAMES):
        raise table_files.refusal(
            table_files.table_path(folder, table_files.MANIFEST), "does not list this release's tables"
        )
    stored = {name: table_files.read_payload(folder, name) for name in listed if name in TABLE_NAMES}
    fresh = generate(threads, progress)
    for name, payload in stored.items():
        if payload != fresh[name]:
            raise table_files.refusal(table_files.table_path(folder, name), "differs from what this release generates")
    return len(stored)
