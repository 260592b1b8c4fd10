"""Words for games that cannot be played, for calls that a game lacks, and for dealing."""

from wildhand.messages.entry import Lead, Words

WORDS = {
    "not_a_game": Words(
        "must be a Game, such as Game(jokers=2), not {given}",
        "必须是 Game，例如 Game(jokers=2)，而不是 {given}",
        Lead.SUBJECT,
    ),
    "short_deck_with_low": Words(
        "a short deck goes with the high games only, not with {title}",
        "短牌只能用于比大的玩法，不能用于 {title}",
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
    "unplayable_variant": Words("{title} cannot be played: {reason}", "{title} 无法进行：{reason}", Lead.NONE),
    "variant_without_streets": Words(
        "its streets must be one or more of Street(hole, board)", "它的 streets 必须是一个或多个 Street(hole, board)"
    ),
    "variant_streets_fall": Words(
        "a street counts all the cards that are out, so no count may fall",
        "每一轮计的是已发出的全部牌，所以张数不能减少",
    ),
    "variant_sizes": Words(
        "a game has 1 to 7 hole cards, and at most 5 board cards", "一种玩法有 1 到 7 张底牌，最多 5 张公共牌"
    ),
    "variant_orders": Words(
        "a game has one order, or a high and then a low", "一种玩法只有一种排序，或者先比大、后比小"
    ),
    "variant_least_strength": Words("only the second order may have a least strength", "只有第二种排序可以设最低牌力"),
    "variant_hole_plays": Words(
        "{plays} of its hole cards cannot make five with its board", "它的 {plays} 张底牌无法与公共牌凑成五张"
    ),
    "variant_hand_size": Words(
        "its hands have {count} cards, which one of its orders does not rank",
        "它的一手牌有 {count} 张，而它的某种排序不适用于这个张数",
    ),
    "categories_need_board": Words(
        "categories are for the games with a board, not {variant}",
        "牌型分类只用于有公共牌的玩法，不能用于 {variant}",
        Lead.NONE,
    ),
    "outs_need_board": Words(
        "outs is for the games with a board, not {variant}", "补牌只用于有公共牌的玩法，不能用于 {variant}", Lead.NONE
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
        "seat {seat} has drawn already, and there is one draw", "座位 {seat} 已经换过牌，而换牌只有一次", Lead.NONE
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
