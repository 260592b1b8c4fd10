"""Words for questions of equity, outs and holds that have no answer."""

from wildhand.messages.entry import Lead, Words

WORDS = {
    "too_many_players": Words("more than {most:,} players", "玩家超过了 {most:,} 位"),
    "too_few_players": Words("equity needs at least 2, not {count}", "计算权益至少需要 2 位玩家，而不是 {count} 位"),
    "deck_seats_fewer": Words("the deck seats {most}, not {count}", "这副牌最多够 {most} 位玩家，而不是 {count} 位"),
    "live_deck_seats_fewer": Words(
        "the deck, less the dead cards, seats {most}, not {count}",
        "除去死牌后，这副牌最多够 {most} 位玩家，而不是 {count} 位",
    ),
    "boards_seat_fewer": Words(
        "beside these boards, the deck seats {most}, not {count}",
        "发出这几组公共牌后，这副牌最多够 {most} 位玩家，而不是 {count} 位",
    ),
    "spot_without_players": Words("a spot needs players", "每个局面都要有玩家", Lead.NONE),
    "limits_with_exact": Words(
        "trials, stderr and seconds end a sample, so they cannot go with method 'exact'",
        "trials、stderr 和 seconds 用于结束抽样，不能与 method='exact' 同用",
        Lead.NONE,
    ),
    "formula_with_exact": Words(
        "the formula of texas_algorithm is no count, so it cannot go with exact",
        "texas_algorithm 的公式不是精确计算，不能与 exact 同用",
        Lead.NONE,
    ),
    "too_many_deals": Words(
        "about {deals:.1e} deals are too many to count (the limit is 10^13){advice}",
        "约 {deals:.1e} 种发牌太多，无法逐一计算（上限是 10^13）{advice}",
        Lead.NONE,
    ),
    "advice_sample": Words("; sample them", "；请改用抽样"),
    "too_many_deals_in_batch": Words(
        "about {deals:.1e} deals are too many to count (the limit is 3 * 10^10); pass trials",
        "约 {deals:.1e} 种发牌太多，无法逐一计算（上限是 3 * 10^10）；请传入 trials",
    ),
    "too_many_wild_deals": Words(
        "with wild cards, counting {deals:.1e} deals would take over an hour; narrow the ranges",
        "有百搭牌时，计算 {deals:.1e} 种发牌要一个多小时；请缩小范围",
    ),
    "count_too_long": Words(
        "an exact count would take longer than one request may; sample instead",
        "精确计算会超过单次请求的时限；请改用抽样",
        Lead.NONE,
    ),
    "outs_need_flop_or_turn": Words(
        "outs need a flop or a turn, not a board of {count}", "计算补牌需要翻牌或转牌，而不是 {count} 张公共牌"
    ),
    "outs_need_whole_hand": Words(
        "outs need all {expected} cards, not {count}", "计算补牌需要全部 {expected} 张牌，而不是 {count} 张"
    ),
    "heads_up_board_size": Words(
        "expected no cards or 3 to 5, not {count}", "应为 0 张或 3 到 5 张牌，而不是 {count} 张"
    ),
    "heads_up_before_the_flop": Words(
        "before the flop, HeadsUp needs the full deck, the rule 'unique', no wild cards but jokers, and no dead cards",
        "翻牌前的 HeadsUp 需要完整牌组和 'unique' 规则，且不能有鬼牌以外的百搭牌或死牌",
    ),
    "outs_need_hand": Words("outs need at least one hand", "计算补牌至少需要一手牌"),
    "no_card_to_come": Words("with {count} cards, none is to come", "已有 {count} 张牌，没有下一张了"),
    "no_opponent": Words("give at least one player", "请至少给出一位对手"),
    "too_few_to_draw": Words(
        "that leaves {left} cards to draw, and a hold may need 5", "这样只剩 {left} 张牌可换，而换牌最多需要 5 张"
    ),
    "hold_count_stopped": Words(
        "progress stopped a count, which leaves that hold without a value",
        "progress 中止了计算，那种留法因此没有结果",
        Lead.NONE,
    ),
}
