"""Words for arrays of cards, of strengths and of suit classes."""

from wildhand.messages.entry import Lead, Words

WORDS = {
    "uneven_text_rows": Words(
        "the rows before it have {expected} cards, and this has {count}",
        "前面各行都是 {expected} 张牌，这一行却是 {count} 张",
    ),
    "missing_row": Words("it is missing", "缺少这一项"),
    "uneven_rows": Words("the rows differ in length", "各行的长度不同"),
    "row_too_long": Words(
        "a row has {count:,} cards, and a deck at most {most}", "一行有 {count:,} 张牌，而一副牌最多 {most} 张"
    ),
    "wrong_row_length": Words(
        "expected rows of {expected} cards, not {count}", "每行应为 {expected} 张牌，而不是 {count} 张"
    ),
    "nested_too_deep": Words("nested more than {most} deep", "嵌套超过 {most} 层"),
    "not_an_array": Words(
        "expected ids of shape (..., k), not a single value", "应为形状为 (..., k) 的牌编号数组，而不是单个值"
    ),
    "board_axes_differ": Words(
        "cards of shape {cards} and a board of shape {board} differ in their leading axes",
        "牌的形状 {cards} 与公共牌的形状 {board} 在前面的维度上不一致",
        Lead.NONE,
    ),
    "axes_differ_from_tables": Words(
        "its leading axes {axes} do not broadcast with the tables' {tables}",
        "它前面的维度 {axes} 无法与牌桌的 {tables} 广播",
    ),
    "wrong_seats_in_shape": Words(
        "a table has 1 to {most} seats, and the shape {shape} has {count}",
        "一张牌桌有 1 到 {most} 个座位，而形状 {shape} 有 {count} 个",
    ),
    "table_number_too_large": Words("it is outside 0 to 10^17", "它不在 0 到 10^17 之间"),
    "hand_is_part_folded": Words(
        "a folded seat's ids are all -1, and a live seat has none", "弃牌座位的编号应全为 -1，而未弃牌的座位不能有 -1"
    ),
    "board_lacks_cards": Words(
        "a board may have -1 only where all seats but one have folded", "只有在仅剩一个座位未弃牌时，公共牌才可以有 -1"
    ),
    "boards_axes_differ": Words(
        "holes of shape {holes} and boards of shape {boards} differ in their leading axes",
        "手牌的形状 {holes} 与公共牌的形状 {boards} 在前面的维度上不一致",
        Lead.NONE,
    ),
    "wrong_holes_shape": Words(
        "expected ids of shape (..., players, {size}), with -1 for each unknown card, not {shape}",
        "应为形状为 (..., 玩家数, {size}) 的牌编号数组，未知的牌写作 -1，而不是 {shape}",
    ),
    "wrong_players_in_shape": Words(
        "equity needs 2 to {most} players, and {shape} has {count}",
        "计算权益需要 2 到 {most} 位玩家，而 {shape} 有 {count} 位",
    ),
    "wrong_out_shape": Words(
        "has shape {shape}, and the result has {expected}", "形状是 {shape}，而结果的形状是 {expected}", Lead.SUBJECT
    ),
    "wrong_weights_shape": Words(
        "expected an array of shape (..., {hands}), not {shape}", "应为形状为 (..., {hands}) 的数组，而不是 {shape}"
    ),
    "wrong_vector_shape": Words(
        "expected one vector of shape ({hands},), not {shape}", "应为一个形状为 ({hands},) 的向量，而不是 {shape}"
    ),
    "axes_differ_from_spots": Words(
        "its shape {shape} does not broadcast with spots of shape {spots}",
        "它的形状 {shape} 无法与牌局的形状 {spots} 广播",
    ),
    "dead_row_or_column": Words(
        "{count} cards may be one for each spot, or all dead in every spot; use shape ({count}, 1) or (1, {count})",
        "{count} 张牌可能是每个牌局一张，也可能是所有牌局共用；请使用形状 ({count}, 1) 或 (1, {count})",
    ),
    "wrong_bets_shape": Words(
        "expected shape (..., {players}), not {shape}", "形状应为 (..., {players})，而不是 {shape}"
    ),
    "wrong_range_count": Words(
        "expected a range or None for each of the {players} seats, not {count} of them",
        "{players} 个座位应各有一个范围或 None，而不是共 {count} 个",
    ),
    "range_seat_has_cards": Words(
        "seat {seat} has a range, so all its ids must be -1", "座位 {seat} 有范围，因此它的牌号必须全是 -1"
    ),
    "batch_bet_too_large": Words("is over the limit of 2^63 - 1 chips", "超过了 2^63 - 1 个筹码的上限", Lead.SUBJECT),
    "wrong_weight": Words(
        "must be a finite number of 0 or more, not {given}", "必须是不小于 0 的有限数，而不是 {given}", Lead.SUBJECT
    ),
    "vectors_need_holdem": Words(
        "arrays of weights are for hold'em, not {variant}", "权重数组只适用于德州扑克，不适用于 {variant}", Lead.NONE
    ),
    "read_only": Words("is read-only", "是只读的", Lead.SUBJECT),
    "changed_during_call": Words("changed by another thread during the call", "在调用期间被另一个线程改动了"),
    "spots_changed_during_call": Words(
        "holes or boards: changed by another thread during the call", "手牌或公共牌在调用期间被另一个线程改动了"
    ),
    "changed_while_read": Words("they changed while they were read", "在读取期间被改动了"),
    "unknown_strength": Words("no hand of this game has strength {given}", "此玩法中没有牌力为 {given} 的牌"),
    "wrong_group_count": Words(
        "SuitClasses takes 1 to {most} sizes of groups, not {count}",
        "SuitClasses 需要 1 到 {most} 个分组的大小，而不是 {count} 个",
        Lead.NONE,
    ),
    "wrong_group_size": Words(
        "the size of a group must be a whole number from 1 to {most}, not {given}",
        "每组的张数必须是 1 到 {most} 的整数，而不是 {given}",
        Lead.NONE,
    ),
    "groups_exceed_deck": Words(
        "the groups have {count} cards, and the deck {most}", "各组共有 {count} 张牌，而整副牌只有 {most} 张", Lead.NONE
    ),
    "suits_not_alike": Words(
        "suits cannot be renamed in a game in which only some suits of a rank are wild",
        "同一点数只有部分花色是百搭时，花色不能互换",
        Lead.NONE,
    ),
    "too_many_classes": Words(
        "these groups have {count:.1e} classes; the limit is 2^60",
        "这些分组有 {count:.1e} 个类，上限是 2^60",
        Lead.NONE,
    ),
    "too_many_layouts": Words(
        "these groups fall among the suits in more than {most:,} ways",
        "这些分组在各花色间的分布超过 {most:,} 种",
        Lead.NONE,
    ),
    "unknown_class_index": Words(
        "the classes run from 0 to {last:,}, not {given}", "类的编号是 0 到 {last:,}，而不是 {given}"
    ),
}
