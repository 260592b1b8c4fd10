"""Errors in the words of a JSON request, and in those of the calculator."""

import json
from typing import ClassVar

from wildhand.messages.entry import Lead, Words
from wildhand.messages.message import Wording


class JsonWording(Wording):
    own_words: ClassVar = {
        "advice_game_with_jokers": Words('; send "game": {{"jokers": 2}}', '；请发送 "game": {{"jokers": 2}}'),
        "advice_jokers": Words('; send "jokers": 2', '；请发送 "jokers": 2'),
        "advice_sample": Words('; send "method": "sample"', '；请发送 "method": "sample"'),
        "advice_variant": Words(
            '; for {count}, send "game": {{"variant": "{variant}"}}',
            '；{count} 张底牌请发送 "game": {{"variant": "{variant}"}}',
        ),
        "bug_with_wild_cards": Words(
            '"wild": "bug" is a rule for jokers alone, so it cannot go with wild_cards',
            '"wild": "bug" 是只用于鬼牌的规则，不能与 wild_cards 同用',
            Lead.NONE,
        ),
        "by_card_needs_board": Words(
            "/equity-by-card is for the games with a board, not {variant}",
            "/equity-by-card 只用于有公共牌的玩法，不能用于 {variant}",
            Lead.NONE,
        ),
        "limits_with_exact": Words(
            'trials, stderr and seconds end a sample, so they cannot go with "method": "exact"',
            'trials、stderr 和 seconds 用于结束抽样，不能与 "method": "exact" 同用',
            Lead.NONE,
        ),
        "pay_table_with_game": Words(
            'the pay table has a game of its own; leave "game" out', '赔付表有自己的玩法；请去掉 "game"', Lead.NONE
        ),
        "wild_rule_without_jokers": Words(
            '"wild": "{rule}" is a rule for jokers, so jokers must be 1 or 2',
            '"wild": "{rule}" 是鬼牌的规则，所以 jokers 必须是 1 或 2',
            Lead.NONE,
        ),
    }

    def quote(self, value: str | float) -> str:
        return json.dumps(value, ensure_ascii=False)


class PageWording(JsonWording):
    """For somebody who fills in the calculator's fields, and so can neither pass a keyword nor send JSON."""

    own_words: ClassVar = {
        **JsonWording.own_words,
        "advice_game_with_jokers": Words("", ""),
        "advice_variant": Words("", ""),
        "brackets_ambiguous": Words(
            "it is ambiguous; write {suited} for cards of one suit, or {plain} for any suits",
            "它有歧义；同花色请写 {suited}，不限花色请写 {plain}",
        ),
        "bug_with_wild_cards": Words(
            "the bug is a rule for jokers alone, so it cannot go with other wild cards",
            "这条百搭规则只用于鬼牌，不能与其他百搭牌同用",
            Lead.NONE,
        ),
    }
