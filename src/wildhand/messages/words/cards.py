"""Words for cards that cannot be read, that repeat, that the deck lacks, or that are too many or too few."""

from wildhand.messages.entry import Words

WORDS = {
    "unreadable_card": Words(
        "cannot read {piece} at character {position} of {text}; cards are written like As, 10h, K♦, 黑2 or W",
        "无法识别 {text} 第 {position} 个字符处的 {piece}；牌的写法如 As、10h、K♦、黑2 或 W",
    ),
    "card_text_too_long": Words(
        "{count:,} characters of card text; the limit is {most:,}", "牌的文字有 {count:,} 个字符，上限是 {most:,} 个"
    ),
    "too_many_cards": Words("more than {most:,} cards", "超过了 {most:,} 张牌"),
    "not_one_card": Words("{given} is {count} cards where one belongs", "{given} 是 {count} 张牌，而这里只能有一张"),
    "unknown_card_id": Words("{given} is no card id; ids run from 0 to 53", "{given} 不是牌的编号；编号是 0 到 53"),
    "unreadable_key": Words(
        "{given} is not two digits for each of 1 to {most} cards", "{given} 不是 1 到 {most} 张牌、每张两位数字的键"
    ),
    "unknown_key_byte": Words(
        "{given} is no texas_algorithm byte (16 * suit + value, or 88 for a joker)",
        "{given} 不是 texas_algorithm 的字节（16 * 花色 + 点数，鬼牌为 88）",
    ),
    "repeated_card": Words("{card} is given twice", "{card} 出现了两次"),
    "rank_is_used_up": Words("more than four cards have the rank {rank}", "点数为 {rank} 的牌超过了四张"),
    "ranks_make_a_flush": Words(
        "the only suits left for {ranks} make a flush; write them out if that is meant",
        "{ranks} 只剩下会构成同花的花色；如果确实如此，请写出花色",
    ),
    "dash_is_no_hand": Words(
        "- is no hand; write * for each unknown card, and leave out a seat that has folded",
        "- 不是手牌；未知的牌写作 *，已弃牌的座位请去掉",
    ),
    "third_joker": Words("a third joker; no deck has more than two", "出现了第三张鬼牌；一副牌最多只有两张"),
    "not_in_short_deck": Words(
        "{card} is not in the short deck, which runs from six to ace", "短牌只有 6 到 A，没有 {card}"
    ),
    "joker_not_in_deck": Words(
        "a joker is given, but the deck has none{advice}", "给出了一张鬼牌，但牌组里没有鬼牌{advice}"
    ),
    "jokers_not_in_deck": Words(
        "{count} jokers are given, but the deck has none{advice}", "给出了 {count} 张鬼牌，但牌组里没有鬼牌{advice}"
    ),
    "more_jokers_than_deck": Words(
        "{count} jokers are given, but the deck has {most}{advice}",
        "给出了 {count} 张鬼牌，但牌组里只有 {most} 张{advice}",
    ),
    "advice_game_with_jokers": Words("; pass game=Game(jokers=2)", "；请传入 game=Game(jokers=2)"),
    "advice_jokers": Words("; pass jokers=2", "；请传入 jokers=2"),
    "wrong_card_count": Words("expected {expected} cards, not {count}", "应为 {expected} 张牌，而不是 {count} 张"),
    "card_count_over": Words("expected at most {most} cards, not {count}", "最多 {most} 张牌，而不是 {count} 张"),
    "card_count_outside": Words(
        "expected {least} to {most} cards, not {count}", "应为 {least} 到 {most} 张牌，而不是 {count} 张"
    ),
    "wrong_count_with_stars": Words(
        "expected {expected} cards, with * for each unknown one, not {count}{advice}",
        "应为 {expected} 张牌（未知的牌写作 *），而不是 {count} 张{advice}",
    ),
    "wrong_hand_size": Words(
        "a hand of this game has {expected} cards, not {count}", "此玩法的一手牌是 {expected} 张，而不是 {count} 张"
    ),
    "hand_too_small": Words(
        "a hand needs at least {least} cards, board included, not {count}",
        "一手牌连同公共牌至少要 {least} 张，而不是 {count} 张",
    ),
    "hand_too_large": Words(
        "a hand has at most {most} cards, board included, not {count}",
        "一手牌连同公共牌最多 {most} 张，而不是 {count} 张",
    ),
    "not_five_to_seven": Words(
        "this call takes 5 to 7 cards, board included, not {count}",
        "此调用需要 5 到 7 张牌（含公共牌），而不是 {count} 张",
    ),
    "wrong_hole_size": Words(
        "this game needs {expected} hole cards, not {count}", "此玩法需要 {expected} 张底牌，而不是 {count} 张"
    ),
    "wrong_board_size": Words(
        "this game needs {least} to {most} board cards, not {count}",
        "此玩法需要 {least} 到 {most} 张公共牌，而不是 {count} 张",
    ),
    "hole_too_large": Words(
        "this game deals {expected} hole cards, not {count}{advice}",
        "此玩法发 {expected} 张底牌，而不是 {count} 张{advice}",
    ),
    "advice_variant": Words(
        "; for {count}, pass game=Game('{variant}')", "；{count} 张底牌请传入 game=Game('{variant}')"
    ),
    "board_too_long": Words(
        "this game has {expected} board cards, not {count}", "此玩法有 {expected} 张公共牌，而不是 {count} 张"
    ),
    "holes_differ": Words(
        "it has {count} of the hole cards and an earlier seat {first}, but on one board all have equally many",
        "它有 {count} 张底牌，而前面的座位有 {first} 张；同一组公共牌上各家的底牌张数必须相同",
    ),
    "wrong_board_count": Words("expected 1 to {most} boards", "应有 1 到 {most} 组公共牌"),
    "boards_share_a_card": Words(
        "{card} is on an earlier board too, and boards share only whole streets with which they all begin",
        "{card} 也在前面的一组公共牌中，而各组只能共用开头完全相同的整轮牌",
    ),
    "boards_differ": Words(
        "its length is {count} and that of the first board {first}, but at a showdown they are equally long",
        "它有 {count} 张牌，而第一组有 {first} 张；摊牌时各组公共牌的张数必须相同",
    ),
    "boards_leave_the_table": Words(
        "it must begin with the table's board, {cards}", "它必须以牌桌上的公共牌 {cards} 开头"
    ),
    "game_has_no_board": Words(
        "{variant} has none; cards that are out of play go in dead", "{variant} 没有公共牌；不再参与的牌请列为死牌"
    ),
}
