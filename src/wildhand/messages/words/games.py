"""Words for games that cannot be played, for calls that a game lacks, and for dealing."""

from wildhand.messages.entry import Lead, Words

WORDS = {
    "not_a_game": Words(
        "must be a Game, such as Game(jokers=2), not {given}",
        "必须是 Game，例如 Game(jokers=2)，而不是 {given}",
        Lead.SUBJECT,
    ),
    "short_deck_with_low": Words(
        "a short deck goes with the five-card high games only, not with {title}",
        "短牌只能用于五张牌比大的玩法，不能用于 {title}",
        Lead.NONE,
    ),
    "bug_with_wild_cards": Words(
        "wild='bug' is a rule for jokers alone, so it cannot go with wild_cards",
        "wild='bug' 是只用于鬼牌的规则，不能与 wild_cards 同用",
        Lead.NONE,
    ),
    "wild_rule_without_jokers": Words(
        "wild='{rule}' is a rule for jokers, so jokers must be 1 or 2",
        "wild='{rule}' 是鬼牌的规则，所以 jokers 必须是 1 或 2",
        Lead.NONE,
    ),
    "joker_in_wild_cards": Words(
        "a joker is always wild, so it is counted in jokers, not listed here",
        "鬼牌总是百搭，请设定鬼牌的张数，不要列在这里",
    ),
    "too_many_wild_cards": Words(
        "at most {most} cards may be wild, not {count}", "百搭牌最多 {most} 张，而不是 {count} 张"
    ),
    "low_without_split": Words(
        "low=True is for the split games; in any other, the strength is already that of its one order",
        "low=True 只用于高低分池的玩法；其他玩法只有一种排序，牌力已按它计算",
        Lead.NONE,
    ),
    "variant_name": Words(
        "must be text of 1 to {most} characters, not {given}",
        "必须是 1 到 {most} 个字符的文本，而不是 {given}",
        Lead.SUBJECT,
    ),
    "variant_too_small": Words(
        "the order {order} needs {size} cards, and there are only {hole} in the hole and {board} on the board",
        "排序 {order} 需要 {size} 张牌，而底牌只有 {hole} 张，公共牌只有 {board} 张",
    ),
    "variant_plays": Words(
        "must be a number of 0 to {most}, or a pair (least, most) of such numbers, not {given}",
        "必须是 0 到 {most} 的整数，或者一对这样的数（最少，最多），而不是 {given}",
        Lead.SUBJECT,
    ),
    "variant_plays_unmet": Words(
        "with {plays} of the hole cards and the whole board, no hand has the {size} cards of the order {order}",
        "用 {plays} 张底牌加上全部公共牌，也凑不成排序 {order} 所需的 {size} 张",
    ),
    "variant_orders": Words(
        "must be one order, or two different ones, not {given}",
        "必须是一种排序，或者两种不同的排序，而不是 {given}",
        Lead.SUBJECT,
    ),
    "variant_qualifier_first": Words(
        "{order} can only be second, since there may be no such hand", "{order} 只能排在第二，因为可能没有人凑得成"
    ),
    "variant_streets": Words(
        "must be a list of (hole, board) counts, not {given}",
        "必须是（底牌张数，公共牌张数）的列表，而不是 {given}",
        Lead.SUBJECT,
    ),
    "variant_street_deals_nothing": Words(
        "a street counts all the cards that are out, so it has more than the one before, which {given} has not",
        "每一轮计的是已发出的全部牌，所以必须比上一轮多，而 {given} 没有",
    ),
    "variant_streets_end": Words(
        "the last street must be the whole deal, {last}, not {given}", "最后一轮必须是全部的牌 {last}，而不是 {given}"
    ),
    "variant_json": Words("is no JSON object: {reason}", "不是 JSON 对象：{reason}", Lead.SUBJECT),
    "variant_fields": Words(
        "a variant needs name and hole, and may have board, plays, orders, streets and draw; this has {given}",
        "自定义玩法必须有 name 和 hole，还可以有 board、plays、orders、streets 和 draw；而这里是 {given}",
    ),
    "variant_cannot_draw": Words(
        "needs one street, no board, and no order of three cards",
        "要求只有一轮发牌、没有公共牌，且不按三张牌比大小",
        Lead.SUBJECT,
    ),
    "unplayable_variant": Words("it cannot be played: {reason}", "这种玩法无法进行：{reason}"),
    "own_wild_with_board": Words(
        "goes by a player's own cards, so it needs a game with no board, and {title} has one",
        "取决于玩家自己的牌，所以只用于没有公共牌的玩法，而 {title} 有公共牌",
        Lead.SUBJECT,
    ),
    "own_wild_with_low": Words(
        "needs a game that the best high hand alone wins, not {title}",
        "只用于仅比大的玩法，不能用于 {title}",
        Lead.SUBJECT,
    ),
    "own_wild_with_bug": Words(
        "cannot go with the bug, which is a rule for jokers alone", "不能与只用于鬼牌的 bug 规则同用", Lead.SUBJECT
    ),
    "own_wild_in_rows": Words(
        "a hand that is set in rows cannot have own_wild", "分道摆牌的玩法不能使用 own_wild", Lead.NONE
    ),
    "categories_of_badugi": Words("a badugi has no categories", "巴杜吉没有牌型分类", Lead.NONE),
    "categories_need_board": Words(
        "categories are for the games with a board of three or more, not {variant}",
        "牌型分类只用于有三张或更多公共牌的玩法，不能用于 {variant}",
        Lead.NONE,
    ),
    "outs_need_board": Words(
        "outs is for the games with a board, not {variant}", "补牌只用于有公共牌的玩法，不能用于 {variant}", Lead.NONE
    ),
    "outs_need_earlier_hand": Words(
        "{variant} has no outs, since a hand is made only with its last card",
        "{variant} 要发完最后一张牌才能成牌，所以没有补牌",
        Lead.NONE,
    ),
    "by_card_needs_board": Words(
        "equity_by_card is for the games with a board, not {variant}",
        "equity_by_card 只用于有公共牌的玩法，不能用于 {variant}",
        Lead.NONE,
    ),
    "by_hand_needs_holdem": Words(
        "equity_by_hand is for hold'em, not {variant}", "equity_by_hand 只用于德州扑克，不能用于 {variant}", Lead.NONE
    ),
    "histograms_need_holdem": Words(
        "strength_histograms is for hold'em, not {variant}",
        "strength_histograms 只用于德州扑克，不能用于 {variant}",
        Lead.NONE,
    ),
    "holds_need_draw": Words(
        "holds are for the draw games ({choices}), not {variant}",
        "留牌建议只用于换牌玩法（{choices}），不能用于 {variant}",
        Lead.NONE,
    ),
    "cards_to_arrange": Words(
        "13 cards are set in Chinese poker and 7 in pai gow poker, not {count}",
        "十三水要 13 张牌，牌九扑克要 7 张，而不是 {count} 张",
    ),
    "row_sizes": Words(
        "from the front, the rows have 3, 5 and 5 cards, or 2 and 5, not {sizes}",
        "从头道起，各道应为 3、5、5 张，或者 2、5 张，而不是 {sizes}",
    ),
    "arrangements_differ": Words(
        "arrangements compare only if they have the same rows, deck and wheel",
        "只有道数、牌组和 wheel 都相同的摆法才能比较",
    ),
    "shoe_too_small": Words(
        "with {cards} cards each, the shoe serves at most {most}, not {count}",
        "每人 {cards} 张牌时，牌靴最多够 {most} 人，而不是 {count} 人",
    ),
    "deal_too_large": Words(
        "{count} cards are too many for one deal; the limit is 10^9", "一次发 {count} 张牌太多了，上限是 10^9"
    ),
    "river_is_dealt": Words("the river is dealt, so there is no next round", "河牌已经发出，没有下一轮了"),
    "all_is_dealt": Words("every card is dealt", "所有的牌都已发出"),
    "game_has_no_draw": Words("{title} has no draw", "{title} 不能换牌"),
    "last_seat_folds": Words(
        "seat {seat} is the last one in the hand, so it cannot fold",
        "座位 {seat} 是最后一位未弃牌的玩家，不能弃牌",
        Lead.NONE,
    ),
    "seat_has_folded": Words("seat {seat} has folded", "座位 {seat} 已经弃牌", Lead.NONE),
    "seat_has_drawn": Words(
        "seat {seat} has drawn already, and has no draw left", "座位 {seat} 已经换过牌，不能再换", Lead.NONE
    ),
    "needs_low_draw": Words(
        "is for draw games whose first order is 2-7, a-5 or badugi, not {title}",
        "只用于先按 2-7、a-5 或 badugi 比小的换牌玩法，不能用于 {title}",
        Lead.SUBJECT,
    ),
    "not_a_rank_to_keep": Words(
        'must be a rank as text, such as "8" or "J", not {given}',
        '必须是写成文本的点数，如 "8" 或 "J"，而不是 {given}',
        Lead.SUBJECT,
    ),
    "rank_for_each_seat": Words(
        "must be one rank, or one for each of the {seats} seats, not {count}",
        "必须是一个点数，或为 {seats} 个座位各给一个，而不是 {count} 个",
        Lead.SUBJECT,
    ),
    "dealt_needs_draw": Words(
        "dealt is a player of draw games, not of {title}; an unknown hand is random",
        "dealt 只用于换牌玩法，不能用于 {title}；未知的手牌请写 random",
    ),
    "too_few_to_redraw": Words(
        "a seat may have to replace {count} cards, and with every hand full the deck has only {left}",
        "一个座位可能要换 {count} 张牌，而发满手牌后只剩 {left} 张",
    ),
    "draws_are_sampled": Words(
        "several draws, or a player that is dealt, as the default opponent of holds is, can only be sampled",
        "多次换牌或 dealt 玩家（holds 的默认对手）只能抽样，不能精确计算",
    ),
    "seat_lacks_discards": Words("seat {seat} does not hold {cards}", "座位 {seat} 手里没有 {cards}"),
    "seat_is_short": Words(
        "seat {seat} has {count} of its {expected} hole cards", "座位 {seat} 的 {expected} 张底牌只发了 {count} 张"
    ),
    "deck_runs_out": Words("{count} cards are wanted, and only {left} are left", "需要 {count} 张牌，但只剩 {left} 张"),
    "flop_not_dealt": Words(
        "the board has {count} cards, and a hand needs the flop", "公共牌只有 {count} 张，要发出翻牌才能成牌"
    ),
    "place_is_full": Words(
        "that makes {count} cards, and it holds {most}", "这样就有 {count} 张牌了，而最多只能有 {most} 张"
    ),
}
