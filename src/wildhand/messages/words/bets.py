"""Words for bets, folded seats and pay tables."""

from wildhand.messages.entry import Lead, Words

WORDS = {
    "wrong_bet_count": Words(
        "expected one for each of the {seats} seats, folded ones too, not {count}",
        "{seats} 个座位（包括已弃牌的）应各有一个下注额，而不是共 {count} 个",
    ),
    "bet_too_large": Words("is over the limit of 10^30 chips", "超过了 10^30 个筹码的上限", Lead.SUBJECT),
    "not_an_amount": Words(
        "must be a finite number of 0 or more, not {given}", "必须是不小于 0 的有限数，而不是 {given}", Lead.SUBJECT
    ),
    "chip_too_small": Words(
        "must be at least 10^-18, not {given}", "不能小于 10^-18，而给出的是 {given}", Lead.SUBJECT
    ),
    "fraction_of_a_chip": Words(
        "must be a multiple of the chip, {chip}, not {given}",
        "必须是最小筹码 {chip} 的整数倍，而不是 {given}",
        Lead.SUBJECT,
    ),
    "needs_bets": Words("needs bets", "需要同时给出下注额", Lead.SUBJECT),
    "rake_too_large": Words(
        "can be at most the matched bets and the dead money, {most}, not {given}",
        "最多为已跟注的筹码与死钱之和 {most}，而不是 {given}",
        Lead.SUBJECT,
    ),
    "wrong_stack_count": Words(
        "expected 1 to {most} stacks, not {count}", "应有 1 到 {most} 位玩家的筹码量，而不是 {count} 位"
    ),
    "more_prizes_than_players": Words(
        "there are {count} prizes for only {players} players; give the prizes that are left",
        "有 {count} 份奖金，却只有 {players} 位玩家；请只给出尚未发放的奖金",
    ),
    "all_folded": Words("all have folded", "所有玩家都已弃牌"),
    "no_hands": Words("a showdown needs at least one hand", "摊牌至少需要一手牌"),
    "no_live_hands": Words("a showdown needs at least one hand that has not folded", "摊牌至少需要一手未弃的牌"),
    "wrong_pay": Words(
        "must pay a number from 0 to 10^9, not {given}", "赔付必须是 0 到 10^9 的数，而不是 {given}", Lead.SUBJECT
    ),
    "unknown_line": Words(
        "a line must be one of {choices}, not {given}", "赔付项必须是 {choices} 之一，而不是 {given}", Lead.NONE
    ),
    "pay_table_with_option": Words(
        "a pay table is exact and has no opponent, so it cannot go with {option}",
        "赔付表是精确计算的，也没有对手，不能与 {option} 同用",
        Lead.NONE,
    ),
    "pay_table_with_game": Words(
        "the pay table has a game of its own, {game}", "赔付表有自己的玩法：{game}", Lead.NONE
    ),
    "pay_table_has_no_joker": Words("{name} has no joker", "{name} 没有鬼牌"),
    "pay_table_has_one_joker": Words("{name} has only one joker", "{name} 只有一张鬼牌"),
}
