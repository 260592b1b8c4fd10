"""The order behind `15%` in Omaha: the suit classes of four cards, by sampled equity against a random hand."""

from collections.abc import Callable, Mapping
from itertools import combinations

from wildhand.odds.model.equity_sums import empty_sums
from wildhand.odds.model.parsed_spot import spot_on_ranks, with_first_hand
from wildhand.odds.sampling.sampler import sample
from wildhand.odds.sampling.seeds import generator_state
from wildhand.rules.game import Game, structure_of
from wildhand.support.workers import run_chunks

TRIALS = 25_600  # for each class. All have one seed, so hands that are nearly alike meet nearly the same deals
_CLASSES_IN_A_CHUNK = 16

Hand = tuple[int, ...]


def class_examples() -> list[Hand]:
    """The first hand of each class. Hands are of one class if their suits hold the same sets of ranks."""
    examples: dict[tuple[int, ...], Hand] = {}
    for hand in combinations(range(52), 4):
        suits = [0] * 4
        for card in hand:
            suits[card % 4] |= 1 << card // 4
        examples.setdefault(tuple(sorted(suits)), hand)
    return list(examples.values())


def omaha_payload(payloads: Mapping[str, bytes], threads: int, report: Callable[[int, int], None]) -> bytes:
    """`report` is told how many more classes are done, and of how many."""
    hands = class_examples()
    return b"".join(_order(name, hands, payloads, threads, report) for name in ("omaha", "omaha-hi-lo"))


def _order(
    variant: str, hands: list[Hand], payloads: Mapping[str, bytes], threads: int, report: Callable[[int, int], None]
) -> bytes:
    tables = [payloads[order.table_name("full", "unique")] for order in structure_of(Game(variant)).orders]
    blank, state = spot_on_ranks(Game(variant), tables), generator_state(0, 0)
    equities: dict[Hand, float] = {}

    def work(start: int) -> dict[Hand, float]:
        all_sums = {
            hand: empty_sums(with_first_hand(blank, hand)) for hand in hands[start : start + _CLASSES_IN_A_CHUNK]
        }
        return {hand: sample(None, state, TRIALS, 0, own).result(1, 0).equities[0] for hand, own in all_sums.items()}

    def collect(part: dict[Hand, float]) -> None:
        equities.update(part)
        report(len(part), 2 * len(hands))

    run_chunks(work, range(0, len(hands), _CLASSES_IN_A_CHUNK), threads, collect)
    return b"".join(map(bytes, sorted(hands, key=equities.__getitem__, reverse=True)))
