"""Errors in the command's words: options for keywords, and seats counted from 1 as printed tables count them."""

from typing import ClassVar

from wildhand.messages.entry import Lead, Words
from wildhand.messages.message import Wording

_FIELDS = {"wild_cards": "--wild-cards", "hero": "seat 1", "villain": "seat 2", "boards": "--board"}
_OPTIONS = (
    "bets",
    "dead_money",
    "rake",
    "chip",
    "odd_chips",
    "prizes",
    "variant",
    "trials",
    "stderr",
    "seconds",
    "seed",
    "draws",
    "keep",
    "stand",
    "jokers",
    "own_wild",
)
_ITEMS = {
    "hands": "seat",
    "players": "seat",
    "boards": "board",
    "bets": "the bet of seat",
    "stacks": "stack",
    "prizes": "prize",
}


class CommandWording(Wording):
    own_words: ClassVar = {
        "advice_encoding": Words("; name the file's with --encoding"),
        "advice_game_with_jokers": Words("; pass --jokers 2"),
        "advice_jokers": Words("; pass --jokers 2"),
        "advice_load": Words(""),
        "advice_sample": Words("; pass --method sample"),
        "advice_variant": Words("; for {count}, pass --variant {variant}"),
        "bug_with_wild_cards": Words(
            "--wild bug is a rule for jokers alone, so it cannot go with --wild-cards", lead=Lead.NONE
        ),
        "by_card_needs_board": Words("--by-card is for the games with a board, not {variant}", lead=Lead.NONE),
        "by_hand_needs_holdem": Words("--grid and --graph are for hold'em, not {variant}", lead=Lead.NONE),
        "folded_without_bets": Words("- is a folded seat, which needs --bets", lead=Lead.NONE),
        "fraction_of_a_chip": Words(
            "must be a multiple of the chip, {chip}, not {given}; pass --chip with the smallest unit", lead=Lead.SUBJECT
        ),
        "lines_without_pays": Words("--line goes with --pays", lead=Lead.NONE),
        "limits_with_exact": Words(
            "--trials, --stderr and --seconds end a sample, so they cannot go with --method exact", lead=Lead.NONE
        ),
        "wild_rule_without_jokers": Words(
            "--wild {rule} is a rule for jokers, so --jokers must be 1 or 2", lead=Lead.NONE
        ),
    }

    def name_of(self, field: str) -> str:
        name, _, index = field.removesuffix("]").partition("[")
        if name in _ITEMS and index:
            return f"{_ITEMS[name]} {int(index) + 1}"
        if name == "against" and index:
            return "--against"
        return f"--{field.replace('_', '-')}" if name in _OPTIONS else _FIELDS.get(field, field)
