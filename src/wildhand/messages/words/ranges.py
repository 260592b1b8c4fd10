"""Words for ranges that cannot be read or dealt."""

from wildhand.messages.entry import Lead, Words

WORDS = {
    "unreadable_range": Words(
        "cannot read {piece} at character {position} of the range: {reason}",
        "无法识别范围第 {position} 个字符处的 {piece}：{reason}",
    ),
    "range_ends_early": Words(
        "cannot read on at character {position} of the range: {reason}",
        "范围在第 {position} 个字符处无法继续识别：{reason}",
    ),
    "in_hand_of_range": Words("a hand of the range: {reason}", "范围中的一手牌：{reason}"),
    "neither_range_nor_hand": Words(
        "{given} is no range, and as a hand: {reason}", "{given} 不是范围；作为手牌：{reason}"
    ),
    "hand_or_range": Words(
        "{given} is ambiguous; write {hand} for one hand, or {given}@100 for a range",
        "{given} 有歧义；一手牌请写 {hand}，范围请写 {given}@100",
    ),
    "no_hand_and_no_ranges": Words(
        "{reason}; ranges are for hold'em and Omaha only", "{reason}；范围只用于德州扑克和奥马哈"
    ),
    "range_in_other_game": Words("ranges are for hold'em and Omaha only", "范围只用于德州扑克和奥马哈"),
    "ranges_need_board": Words(
        "ranges are for the games with a board and 2 to 6 hole cards, such as hold'em and Omaha, not {variant}",
        "范围只用于有公共牌且有 2 到 6 张底牌的玩法，例如德州扑克和奥马哈，不能用于 {variant}",
        Lead.NONE,
    ),
    "range_text_too_long": Words(
        "{count:,} characters of range text; the limit is {most:,}", "范围的文字有 {count:,} 个字符，上限是 {most:,} 个"
    ),
    "syntax_needs_text": Words("is for a range that is given as text", "只用于以文字给出的范围", Lead.SUBJECT),
    "range_file_too_long": Words("a range file has at most {most:,} characters", "范围文件最多有 {most:,} 个字符"),
    "range_file_is_packed": Words("it is packed with gzip; unpack it first", "它是 gzip 压缩文件；请先解压"),
    "range_file_not_text": Words("it is not {encoding} text", "它不是 {encoding} 文本"),
    "monker_weight_missing": Words(
        "{given} must be followed by a line with weight;value", "{given} 的下一行必须是 weight;value"
    ),
    "unreadable_line": Words("cannot read {piece}: {reason}", "无法识别 {piece}：{reason}"),
    "too_many_entries": Words("the range has more than {most:,} entries", "范围的条目超过了 {most:,} 个"),
    "range_too_slow": Words(
        "the range would take too long; use fewer patterns, or list whole hands",
        "这个范围耗时太长；请减少模式，或直接列出完整的手牌",
    ),
    "too_many_range_hands": Words(
        "the ranges of one request may have {most:,} hands", "一次请求中的范围最多共有 {most:,} 手牌"
    ),
    "empty_range_text": Words("the range {given} is empty", "范围 {given} 是空的"),
    "empty_range": Words("the range is empty", "范围是空的"),
    "wrong_entry_weight": Words(
        "the weight of {hand} must lie between 0 and 1, not {given}", "{hand} 的权重必须在 0 到 1 之间，而不是 {given}"
    ),
    "wrong_factor": Words(
        "a weight lies between 0 and 1, so the range cannot be scaled by {given}",
        "权重在 0 到 1 之间，所以范围不能乘以 {given}",
    ),
    "ranges_of_other_decks": Words(
        "one range is for {first}, and the other for {second}", "一个范围用于{first}，另一个却用于{second}"
    ),
    "range_of_other_deck": Words(
        "the range was made for {made_for}, and this game has {played}; pass the same game to Range",
        "这个范围用于{made_for}，而此玩法是{played}；请给 Range 传入同一个 game",
    ),
    "full_deck_hands": Words("{size} cards of the full deck with {jokers}", "带{jokers}的整副牌中的 {size} 张"),
    "short_deck_hands": Words("{size} cards of the short deck with {jokers}", "带{jokers}的短牌中的 {size} 张"),
    "one_joker": Words("1 joker", "一张鬼牌"),
    "jokers": Words("{count} jokers", " {count} 张鬼牌"),
    "range_is_blocked": Words("every hand of the range clashes with a known card", "范围中的每一手牌都与已知的牌冲突"),
    "ranges_clash": Words(
        "the ranges cannot all be dealt; their hands always clash", "这些范围无法同时发出，它们的手牌总是冲突"
    ),
    "too_few_deals": Words(
        "these ranges so seldom fit together that a sample of them is worth only {deals:,} deals; widen them",
        "这些范围极难同时发出，抽样只相当于 {deals:,} 次发牌；请放宽范围",
    ),
    "flops_with_dead": Words(
        "goes with a board, and flops are counted from the whole deck",
        "需与公共牌同用；翻牌统计总是基于整副牌",
        Lead.SUBJECT,
    ),
    "flops_need_two_cards": Words(
        "flops are counted for hands of two cards, and these have {size}",
        "只能统计两张底牌的翻牌情况，而这些手牌有 {size} 张",
    ),
    "no_deal_found": Words(
        "found no deal in {tries:,} tries; the ranges clash always, or nearly always",
        "尝试 {tries:,} 次仍未能发牌；这些范围总是或几乎总是冲突",
    ),
    "next_card_undecided": Words(
        "with {card} next, no deal of the ranges was found, though there may be one; widen them, or ask about fewer",
        "下一张是 {card} 时，未能为这些范围找到发牌方式，但也无法排除；请放宽范围，或减少玩家",
    ),
    "tiny_weights": Words(
        "the weights of the only deals are too small to compute with", "仅有的几种发牌权重太小，无法计算"
    ),
    # The rest are the reasons of `unreadable_range`.
    "hand_notation": Words(
        "hands are written like AA, AKs, AhKh, TT+, A5s-A2s or 15%", "手牌的写法如 AA、AKs、AhKh、TT+、A5s-A2s 或 15%"
    ),
    "pattern_notation": Words(
        "patterns are written like AA, AsK, xxyy, KK+, [T+], $ds or 15%",
        "模式的写法如 AA、AsK、xxyy、KK+、[T+]、$ds 或 15%",
    ),
    "set_notation": Words("a set is written like [T+], [A-J] or [2c,A]", "集合的写法如 [T+]、[A-J] 或 [2c,A]"),
    "weight_notation": Words(
        "weights are written like AKs:0.5, AKs@50, [50]AKs[/50] or 0.5(AKs)",
        "权重的写法如 AKs:0.5、AKs@50、[50]AKs[/50] 或 0.5(AKs)",
    ),
    "weight_ambiguous": Words(
        "{given} is ambiguous; write {as_fraction} for that fraction, or {as_percent} for that percent",
        "{given} 有歧义；表示小数请写 {as_fraction}，表示百分比请写 {as_percent}",
    ),
    "suits_ambiguous": Words(
        "its closing suits are ambiguous; write {together} if they are for all its cards, or {last} if not",
        "末尾的花色有歧义；若针对所有的牌请写 {together}，否则请写 {last}",
    ),
    "brackets_ambiguous": Words(
        "it is ambiguous; write {suited} for cards of one suit, or {plain} for any suits;"
        ' for the names of MonkerSolver, pass syntax="monker" to Range',
        "它有歧义；同花色请写 {suited}，不限花色请写 {plain}；"
        '如果是 MonkerSolver 的写法，请给 Range 传入 syntax="monker"',
    ),
    "suit_after_set": Words(
        "a suit may follow only a set of single ranks; for a card of its own, write the suit first",
        "花色只能跟在单个点数的集合后面；若是另一张牌，请把花色写在前面",
    ),
    "weight_out_of_range": Words("a weight lies between 0 and 1, or 0% and 100%", "权重在 0 到 1 之间，即 0% 到 100%"),
    "weight_in_weighted_group": Words("it has a weight, and so has its group", "它有权重，而它所在的组也有"),
    "weight_misplaced": Words(
        "a weight goes at the end of an entry, outside any brackets", "权重要写在条目的末尾、所有括号之外"
    ),
    "nested_groups": Words("weighted groups do not nest", "带权重的组不能嵌套"),
    "group_not_open": Words("it closes no group", "没有与它对应的组"),
    "group_not_closed": Words("the group is never closed", "这个组没有结束"),
    "bracket_not_open": Words("it closes no bracket", "没有与它对应的左括号"),
    "bracket_not_closed": Words("a bracket is never closed", "有括号没有闭合"),
    "brackets_too_deep": Words("brackets nest at most {most} deep", "括号最多嵌套 {most} 层"),
    "separator_missing": Words("a comma, : or ! must come before it", "它前面必须有逗号、: 或 !"),
    "separator_or_monker": Words(
        'a comma, : or ! must come before it; for the names of MonkerSolver, pass syntax="monker" to Range',
        '它前面必须有逗号、: 或 !；如果是 MonkerSolver 的写法，请给 Range 传入 syntax="monker"',
    ),
    "monker_notation": Words(
        "MonkerSolver's names have {count} ranks, with brackets around those that share a suit, as in (AK)QJ",
        "MonkerSolver 的名称有 {count} 个点数，同花色的写在括号里，如 (AK)QJ",
    ),
    "monker_suits": Words(
        "each bracket and each loose card has a suit of its own, and there are only four",
        "每个括号和每张单独的牌各占一种花色，而花色只有四种",
    ),
    "monker_rank_twice": Words("cards of one suit cannot share a rank", "同花色的牌不能点数相同"),
    "suited_pair": Words("a pair takes no s or o", "对子不能加 s 或 o"),
    "span_suits_differ": Words("both ends of a span must have the same suits", "区间两端的花色必须一一相同"),
    "span_suit_differs": Words("both ends of a span must have the same suit", "区间两端的花色必须相同"),
    "span_suitedness_differs": Words(
        "both ends of a span must be suited, offsuit or neither", "区间两端必须都是同花、都是不同花，或都不指定"
    ),
    "span_ranks_differ": Words(
        "the ends of a span must share their higher rank, or the gap between their ranks",
        "区间两端的较大点数必须相同，或点数的间隔必须相同",
    ),
    "span_gaps_differ": Words(
        "the ends of a span must have the same gaps and suits, since all ranks step together",
        "所有点数一起增减，所以区间两端的间隔和花色必须相同",
    ),
    "step_without_rank": Words("{sign} needs a rank to step", "{sign} 需要一个可以增减的点数"),
    "pattern_too_long": Words(
        "it has {count} cards, and a hand has {expected}", "它有 {count} 张牌，而一手牌是 {expected} 张"
    ),
    "share_too_large": Words("a share is at most 100%", "比例最多是 100%"),
    "no_holdem_order": Words(
        "an order of two-card hands is known only for hold'em, without wild cards",
        "只有不带百搭牌的德州扑克才有两张手牌的排名",
    ),
    "no_omaha_order": Words(
        "an order of hands is known only for Omaha and Omaha hi-lo, from 52 cards with none wild",
        "只有用 52 张牌且没有百搭的奥马哈和奥马哈高低才有手牌的排名",
    ),
}
